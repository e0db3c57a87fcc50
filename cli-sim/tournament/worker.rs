//! What each thread of a tournament does: deal, play, judge, count, and format its own rows.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use cli_common::boards::Boards;
use mines_engine::format::{GameMode, Replay};
use mines_engine::{Deal, Move};
use mines_solver::analysis::{Diagnoser, Diagnosis};
use mines_solver::{Fingerprint, Outcome};

use super::player::{Recording, Seat, play_own, record_bot, record_own};
use super::supply::{Batch, Heading};
use super::{Conduct, Score, Tally, Tournament};
use crate::row::{GameFacts, Row, rounded};

/// What some games add to the files of a run.
#[derive(Default)]
pub struct Written {
    pub rows: Vec<u8>,
    pub moves: Vec<u8>,
}

/// One thread's players, with room for their results.
pub struct Worker {
    tournament: Tournament,
    seats: Vec<Seat>,
    diagnoser: Diagnoser,
    outcomes: Vec<Outcome>,
    written: Written,
}

impl Worker {
    pub fn new(tournament: Tournament) -> Self {
        let (seats, (diagnoser, outcomes, written)) = (tournament.seats(), Default::default());
        Self { tournament, seats, diagnoser, outcomes, written }
    }

    pub fn work(&mut self, batch: Batch, stop: &AtomicBool) -> Result<(Score, Written)> {
        let mut score = Score::new(&self.tournament.players);
        let is_wanted = || !stop.load(Ordering::Relaxed);
        match batch {
            Batch::Dealt(boards, schedule) => {
                let tally = score.tally(boards.dealer.spec());
                let Boards { seed, no_guess, .. } = boards;
                let (first_click, source) = (boards.dealer.rule(), boards.source());
                let numbers = schedule.games().take_while(|_| is_wanted());
                let headings = numbers.map(|number| Heading { number, seed, first_click, source, no_guess });
                let is_plain =
                    !self.tournament.keeps_rows && !self.tournament.needs_clicks() && !boards.no_guess;
                if let ([Seat::Own(strategy)], true) = (&mut self.seats[..], is_plain) {
                    // The boards go straight from dealer to strategy. Passing them through the general
                    // path would cost a twentieth of a `basic` game.
                    for heading in headings {
                        let deal = boards.dealer.deal(seed, heading.number);
                        tally.count(&[play_own(&mut **strategy, heading, deal)]);
                    }
                } else {
                    for heading in headings {
                        self.play(heading, &boards.deal(heading.number)?, tally, stop)?;
                    }
                }
            }
            Batch::Read(games) => {
                for (heading, deal) in games.into_iter().take_while(|_| is_wanted()) {
                    self.play(heading, &deal, score.tally(deal.board.spec()), stop)?;
                }
            }
        }
        let room = Written { rows: Vec::with_capacity(self.written.rows.len() * 5 / 4), moves: Vec::new() };
        Ok((score, std::mem::replace(&mut self.written, room)))
    }

    /// Lets every player play one board.
    #[inline(always)]
    fn play(&mut self, heading: Heading, deal: &Deal, tally: &mut Tally, stop: &AtomicBool) -> Result<()> {
        let Tournament { extras, keeps_rows, .. } = self.tournament;
        let facts = (keeps_rows || extras.diagnosis).then(|| facts(heading, deal, extras.board_hash));
        self.outcomes.clear();
        for (place, totals) in tally.players.iter_mut().enumerate() {
            let (outcome, diagnosis) = match &mut self.seats[place] {
                Seat::Own(strategy) if !self.tournament.needs_clicks() => {
                    (play_own(&mut **strategy, heading, deal.clone()), None)
                }
                _ => self.record(place, heading, deal, &mut totals.conduct, stop)?,
            };
            self.outcomes.push(outcome);
            let (Some(game), player) = (facts, &self.tournament.players[place]) else { continue };
            let given_away = diagnosis.filter(|_| extras.given_away).map(|diagnosis| diagnosis.given_away);
            let (strategy, revision) = (player.name(), player.revision());
            let row = Row { game, strategy, revision, outcome, diagnosis, given_away };
            totals.losses.count(&row, &self.tournament.watch);
            if keeps_rows {
                row.write(&mut self.written.rows);
            }
        }
        tally.count(&self.outcomes);
        Ok(())
    }

    /// Lets one player play click by click, and does with the clicks what was asked for.
    fn record(
        &mut self,
        place: usize,
        heading: Heading,
        deal: &Deal,
        conduct: &mut Conduct,
        stop: &AtomicBool,
    ) -> Result<(Outcome, Option<Diagnosis>)> {
        let Tournament { extras, keeps_moves, on_failure, .. } = self.tournament;
        let (name, rule) = (self.tournament.players[place].name(), heading.first_click);
        let Recording { outcome, clicks, failure } = match &mut self.seats[place] {
            Seat::Own(strategy) => record_own(&mut **strategy, heading, deal.clone()),
            Seat::Bot(bot) => record_bot(bot, heading, deal, &mut self.diagnoser, stop)?,
        };
        conduct.timing = conduct.timing + self.seats[place].take_timing();
        if let Some(failure) = failure {
            let who = format!("`{name}` in game {} of seed {}", heading.number, heading.seed);
            conduct.count_failure(failure.context(who), on_failure)?;
        }
        if keeps_moves {
            let cells = [deal.start].into_iter().chain(clicks.iter().copied());
            let mut replay = Replay::new(deal.board.clone(), cells.map(Move::Open));
            (replay.game, replay.player, replay.first_click) =
                (Some(heading.number), Some(name.to_owned()), Some(rule));
            if heading.no_guess {
                replay.mode = GameMode::NoGuess;
            }
            self.written.moves.extend(replay.to_rawvf().into_bytes());
        }
        let diagnose = if heading.no_guess { Diagnoser::diagnose_no_guess } else { Diagnoser::diagnose };
        let diagnosis = extras.diagnosis.then(|| diagnose(&mut self.diagnoser, deal, rule, &clicks));
        Ok((outcome, diagnosis.transpose()?.map(rounded)))
    }
}

#[inline(always)]
fn facts(heading: Heading, deal: &Deal, has_hash: bool) -> GameFacts {
    let Heading { number, seed, first_click, source, .. } = heading;
    let board_hash = has_hash.then(|| Fingerprint::of_deal(deal));
    let (spec, bbbv) = (deal.board.spec(), deal.board.bbbv());
    GameFacts { number, seed, spec, first_click, start: deal.start, bbbv, source, board_hash }
}
