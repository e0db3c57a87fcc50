//! What was proven of one board, as a table, as JSON and as CSV.

use std::fmt;

use cli_common::Column::{Left, Right};
use cli_common::{Table, grouped};
use mines_engine::{Cell, FirstClick, Spec};
use serde::Serialize;

use crate::figures::percent;

/// Frozen: new columns may only follow these.
pub const CSV_HEADER: &str = "width,height,mines,first_click,start_x,start_y,wins,layouts,win_rate";

#[derive(Serialize)]
pub struct Proof {
    pub cell: Cell,
    /// The mirror image of the start that stands for all of them.
    #[serde(skip)]
    pub image: Cell,
    pub wins: u64,
    pub layouts: u64,
    pub win_rate: f64,
}

#[derive(Serialize)]
pub struct Answer {
    pub board: Spec,
    pub first_click: FirstClick,
    pub complete: bool,
    /// Best first, with mirror images together.
    pub starts: Vec<Proof>,
}

impl Answer {
    pub fn rows(&self) -> String {
        let Self { board, first_click, .. } = self;
        let board =
            format!("{},{},{},{first_click}", board.dims().width(), board.dims().height(), board.mines());
        let row = |Proof { cell, wins, layouts, win_rate, .. }: &Proof| {
            format!("{board},{cell},{wins},{layouts},{win_rate:.9}\n")
        };
        self.starts.iter().map(row).collect()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = Table::new([Right("win rate"), Right("wins"), Right("layouts"), Left("start")]);
        for images in self.starts.chunk_by(|a, b| a.image == b.image) {
            let Proof { wins, layouts, win_rate, .. } = images[0];
            let cells: Vec<String> = images.iter().map(|proof| proof.cell.to_string()).collect();
            table.push([percent(win_rate, 3), grouped(wins), grouped(layouts), cells.join(" ")]);
        }
        let state = if self.complete { "" } else { ", from the starts proven so far" };
        write!(f, "{}, first click {}: perfect play{state}\n\n{table}", self.board, self.first_click)
    }
}
