//! Takes up the rows of an unfinished run, checking that each is one that this run would write.

use anyhow::{Result, ensure};
use cli_common::{Schedule, check_revision};
use mines_engine::format::Source;

use super::plan::Plan;
use crate::ending::Ending;
use crate::row::{GameFacts, Places, Row};
use crate::store::Replay;
use crate::tournament::{Score, Tournament};

pub struct Resumption<'a> {
    plan: &'a Plan,
    tournament: &'a Tournament,
    /// The games that are yet to be seen whole.
    schedule: Schedule,
    /// The results so far in the first of them.
    endings: Vec<Ending>,
    score: Score,
    places: Places,
    expected: Vec<u8>,
}

impl<'a> Resumption<'a> {
    pub fn new(plan: &'a Plan, tournament: &'a Tournament) -> Result<Self> {
        let columns = tournament.rows.unwrap_or_default().columns();
        let places = Places::new(|name| columns.iter().position(|&column| column == name))?;
        let (schedule, score) = (plan.schedule, tournament.empty_score());
        Ok(Self { plan, tournament, schedule, endings: Vec::new(), score, places, expected: Vec::new() })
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
        if self.endings.len() == self.tournament.players.len() {
            self.score.tally(found.game.spec).count(&self.endings);
            self.endings.clear();
            self.schedule.split_off(1);
        }
        Ok(())
    }

    fn is_whole(&self) -> bool {
        self.endings.is_empty()
    }
}
