//! What each thread of a tournament does: deal, play, count, and format its own rows.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use mines_engine::Deal;

use super::player::{Seat, play_own};
use super::supply::{Batch, Heading};
use super::{Player, Score, Tournament};
use crate::ending::Ending;
use crate::fingerprint::Fingerprint;
use crate::row::{GameFacts, Row};

/// The results of one batch.
pub struct Played {
    pub score: Score,
    pub rows: Vec<u8>,
}

/// One thread's players, with room for their results.
pub struct Worker {
    tournament: Tournament,
    seats: Vec<Seat>,
    endings: Vec<Ending>,
    rows: Vec<u8>,
}

impl Worker {
    pub fn new(tournament: Tournament) -> Self {
        let seats: Vec<Seat> = tournament.players.iter().map(Player::seat).collect();
        Self { tournament, endings: vec![Ending::default(); seats.len()], seats, rows: Vec::new() }
    }

    pub fn work(&mut self, batch: Batch, stop: &AtomicBool) -> Result<Played> {
        let mut score = self.tournament.empty_score();
        let is_wanted = || !stop.load(Ordering::Relaxed);
        match batch {
            Batch::Dealt(boards, schedule) => {
                let tally = score.tally(boards.dealer.spec());
                let (seed, first_click, source) = (boards.seed, boards.dealer.rule(), boards.source());
                let numbers = schedule.games().take_while(|_| is_wanted());
                if let ([Seat::Own(strategy)], false) =
                    (&mut self.seats[..], self.tournament.rows.is_some() || boards.no_guess)
                {
                    // The boards go straight from dealer to strategy. Passing them through the general
                    // path would cost a twentieth of a `basic` game.
                    for number in numbers {
                        tally.count(&[play_own(
                            &mut **strategy,
                            boards.dealer.deal(seed, number),
                            seed,
                            number,
                        )]);
                    }
                } else {
                    for number in numbers {
                        let heading = Heading { number, seed, first_click, source };
                        tally.count(self.play(heading, boards.deal(number)?, stop)?);
                    }
                }
            }
            Batch::Read(games) => {
                for (heading, deal) in games.into_iter().take_while(|_| is_wanted()) {
                    score.tally(deal.board.spec()).count(self.play(heading, deal, stop)?);
                }
            }
        }
        let room = Vec::with_capacity(self.rows.len() * 5 / 4);
        Ok(Played { score, rows: std::mem::replace(&mut self.rows, room) })
    }

    /// Lets every player play one board.
    #[inline(always)]
    fn play(&mut self, heading: Heading, deal: Deal, stop: &AtomicBool) -> Result<&[Ending]> {
        let Heading { number, seed, first_click, source } = heading;
        let facts = self.tournament.rows.map(|extras| {
            let board_hash = extras.board_hash.then(|| Fingerprint::of_deal(&deal));
            let (spec, bbbv) = (deal.board.spec(), deal.board.bbbv() as u64);
            GameFacts { number, seed, spec, first_click, start: deal.start, bbbv, source, board_hash }
        });
        // The last player gets the board itself, so a lone one pays for no copy.
        let last = self.seats.len() - 1;
        for (seat, ending) in self.seats[..last].iter_mut().zip(&mut self.endings) {
            *ending = seat.play(deal.clone(), seed, number, stop)?;
        }
        self.endings[last] = self.seats[last].play(deal, seed, number, stop)?;
        if let Some(game) = facts {
            for (player, &ending) in self.tournament.players.iter().zip(&self.endings) {
                Row { game, strategy: player.name(), revision: player.revision(), ending }
                    .write(&mut self.rows);
            }
        }
        Ok(&self.endings)
    }
}
