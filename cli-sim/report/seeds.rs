//! Catches seeds that have been through floating point.
//!
//! Spreadsheets and R keep 15 digits of a number, and may write the rest as zeros or as noise. A
//! real seed can look just the same, so the test is whether it still deals the row's board.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use cli_common::boards::Boards;
use cli_common::note;
use mines_engine::format::Source;
use mines_engine::format::sheet::may_be_rounded;
use mines_engine::{Dealer, Start};

use crate::row::GameFacts;

const SHORTEST_AT_RISK: u64 = 10_u64.pow(15);
/// Another seed gives a board of the same 3BV one time in ten or so, but not this often running.
const ROWS_TO_CHECK: u32 = 64;

#[derive(Default)]
pub struct SeedCheck {
    checked: HashMap<u64, u32>,
}

impl SeedCheck {
    #[inline]
    pub fn check(&mut self, game: &GameFacts) -> Result<()> {
        if game.seed < SHORTEST_AT_RISK {
            return Ok(());
        }
        let checked = self.checked.entry(game.seed).or_default();
        if *checked == ROWS_TO_CHECK {
            return Ok(());
        }
        *checked += 1;
        if game.source != Source::File {
            return deals_its_board(game);
        }
        if *checked == 1 && may_be_rounded(game.seed) {
            note(format_args!("note: seed {} looks as if a spreadsheet has rounded it", game.seed));
        }
        Ok(())
    }
}

fn deals_its_board(game: &GameFacts) -> Result<()> {
    let GameFacts { number, seed, .. } = *game;
    let dealer = Dealer::new(game.spec, game.first_click, Some(Start::At(game.start)))?;
    let boards = Boards { dealer, no_guess: game.source == Source::NoGuess, seed, first_game: number };
    ensure!(
        boards.deal(number)?.board.bbbv() == game.bbbv,
        "seed {seed} does not deal this row's board: a spreadsheet has probably rounded it; use the original file"
    );
    Ok(())
}
