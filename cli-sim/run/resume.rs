//! Takes up the rows of an unfinished run, checking that each is one that this run would write.

use anyhow::{Result, ensure};
use cli_common::{Schedule, check_revision};
use mines_engine::format::Source;
use mines_solver::analysis::Diagnosis;

use super::plan::Plan;
use crate::ending::Ending;
use crate::row::{GameFacts, Places, Row};
use crate::store::{Moves, Replay};
use crate::tournament::{Score, Tournament};

pub struct Resumption<'a> {
    plan: &'a Plan,
    tournament: &'a Tournament,
    /// The games that are yet to be seen whole.
    schedule: Schedule,
    /// The results so far in the first of them.
    endings: Vec<Ending>,
    diagnoses: Vec<Option<Diagnosis>>,
    moves: Option<&'a mut Moves>,
    score: Score,
    places: Places,
    expected: Vec<u8>,
}

impl<'a> Resumption<'a> {
    pub fn new(plan: &'a Plan, tournament: &'a Tournament, moves: Option<&'a mut Moves>) -> Result<Self> {
        let columns = tournament.rows.unwrap_or_default().columns();
        let places = Places::new(|name| columns.iter().position(|&column| column == name))?;
        let (schedule, score) = (plan.schedule, tournament.empty_score());
        let (endings, diagnoses, expected) = Default::default();
        Ok(Self { plan, tournament, schedule, endings, diagnoses, moves, score, places, expected })
    }

    pub fn into_score(self) -> Score {
        self.score
    }

    /// What was found, with all that the options dictate put right.
    fn expected_game(&self, found: GameFacts) -> GameFacts {
        let (number, seed) = (self.schedule.first, self.plan.seed);
        match self.plan.dealt() {
            Some(boards) => GameFacts {
                number,
                seed,
                spec: boards.dealer.spec(),
                first_click: boards.dealer.rule(),
                start: boards.dealer.start_cell(seed, number),
                source: boards.source(),
                ..found
            },
            None => GameFacts { number, seed, source: Source::File, ..found },
        }
    }
}

impl Replay for Resumption<'_> {
    fn accept(&mut self, line: &[u8]) -> Result<()> {
        let is_over = self.schedule.count == 0 || self.tournament.is_settled(&self.score);
        ensure!(!is_over, "it holds more games than these options ask for");
        let fields: Vec<&[u8]> = line.trim_ascii_end().split(|&byte| byte == b',').collect();
        ensure!(fields.len() == self.places.last() + 1, "it is not a row of ours");
        let found = self.places.row(|place| fields[place])?;
        let player = &self.tournament.players[self.endings.len()];

        self.expected.clear();
        Row { game: self.expected_game(found.game), strategy: player.name(), ..found }
            .write(&mut self.expected);
        ensure!(
            line == self.expected,
            "it is {:?}, where these options give {:?}",
            String::from_utf8_lossy(line).trim_end_matches('\n'),
            String::from_utf8_lossy(&self.expected).trim_end()
        );
        check_revision(player.name(), found.revision, player.revision())?;

        self.endings.push(found.ending);
        self.diagnoses.push(found.diagnosis);
        if self.endings.len() == self.tournament.players.len() {
            let tally = self.score.tally(found.game.spec);
            tally.count(&self.endings);
            let results = self.endings.drain(..).zip(self.diagnoses.drain(..));
            for ((player, losses), (ending, diagnosis)) in
                self.tournament.players.iter().zip(&mut tally.losses).zip(results)
            {
                losses.count(
                    &Row { strategy: player.name(), ending, diagnosis, ..found },
                    &self.tournament.watch,
                );
            }
            self.schedule.split_off(1);
        }
        Ok(())
    }

    fn is_whole(&self) -> bool {
        self.endings.is_empty()
    }

    fn finish(&mut self) -> Result<()> {
        let rows = self.score.games() * self.tournament.players.len() as u64;
        self.moves.as_mut().map_or(Ok(()), |moves| moves.resume(rows))
    }
}
