//! Takes up the rows of an unfinished run, checking that each is one that this run would write.

use anyhow::{Result, ensure};
use cli_common::Schedule;
use cli_common::boards::Boards;
use mines_engine::format::Source;

use super::plan::Plan;
use crate::field::{Fields, Groups};
use crate::row::{self, GameFacts, Row};
use crate::run_files::Resumable;
use crate::tournament::{Score, Tournament};

#[derive(Clone)]
pub struct Resumption<'a> {
    pub score: Score,
    plan: &'a Plan,
    tournament: &'a Tournament,
    /// The games that are yet to be seen whole.
    schedule: Schedule,
    /// The rows so far of the first of them.
    rows: Vec<Row<'a>>,
}

impl<'a> Resumption<'a> {
    pub fn new(plan: &'a Plan, tournament: &'a Tournament) -> Self {
        let score = Score::new(&tournament.players);
        Self { score, plan, tournament, schedule: plan.schedule, rows: Vec::new() }
    }

    /// What was found, with all that the options dictate put right.
    fn expected_game(&self, found: GameFacts) -> GameFacts {
        let (number, seed) = (self.schedule.first, self.plan.manifest.seed);
        let Some(boards @ Boards { dealer, .. }) = self.plan.dealt() else {
            return GameFacts { number, seed, source: Source::File, ..found };
        };
        let (spec, first_click, start) = (dealer.spec(), dealer.rule(), dealer.start_cell(seed, number));
        GameFacts { number, seed, spec, first_click, start, source: boards.source(), ..found }
    }
}

impl Resumable for Resumption<'_> {
    const GROUPS: Groups = row::GROUPS;

    fn take_up(&mut self, fields: Fields, line: &mut Vec<u8>) -> Result<()> {
        let is_over = self.schedule.count == 0 || self.tournament.is_settled(&self.score);
        ensure!(!is_over, "it holds more games than these options ask for");
        let Row { game, revision, outcome, diagnosis, given_away, .. } = Row::parse(fields)?;
        let (game, strategy) = (self.expected_game(game), self.tournament.players[self.rows.len()].name());
        let row = Row { game, strategy, revision, outcome, diagnosis, given_away };
        row.write(line);
        self.rows.push(row);
        if self.rows.len() == self.tournament.players.len() {
            let tally = self.score.tally(game.spec);
            tally.count(&self.rows.iter().map(|row| row.outcome).collect::<Vec<_>>());
            for (totals, row) in tally.players.iter_mut().zip(self.rows.drain(..)) {
                totals.losses.count(&row, &self.tournament.watch);
            }
            self.schedule.split_off(1);
        }
        Ok(())
    }
}
