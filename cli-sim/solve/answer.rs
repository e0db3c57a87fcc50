//! What was proven of one board, as a table, as JSON and as CSV.

use std::fmt;

use cli_common::Column::{Left, Right};
use cli_common::{Table, grouped};
use mines_engine::{Cell, FirstClick, Spec};
use mines_solver::optimum::Optimum;
use serde::Serialize;

/// Frozen: new columns may only follow these.
pub const CSV_HEADER: &str = "width,height,mines,first_click,start_x,start_y,wins,layouts,win_rate";

pub struct Proof {
    pub start: Cell,
    /// The mirror image of the start that stands for all of them.
    pub image: Cell,
    pub optimum: Optimum,
}

pub struct Answer {
    spec: Spec,
    rule: FirstClick,
    /// Best first, with mirror images together.
    proofs: Vec<Proof>,
    is_complete: bool,
}

#[derive(Serialize)]
struct Json {
    board: String,
    first_click: String,
    complete: bool,
    starts: Vec<JsonStart>,
}

#[derive(Serialize)]
struct JsonStart {
    cell: [usize; 2],
    wins: u64,
    layouts: u64,
    win_rate: f64,
}

impl Answer {
    pub fn new(spec: Spec, rule: FirstClick, mut proofs: Vec<Proof>, is_complete: bool) -> Self {
        proofs.sort_by(|a, b| b.optimum.share().total_cmp(&a.optimum.share()).then(a.image.cmp(&b.image)));
        Self { spec, rule, proofs, is_complete }
    }

    pub fn is_empty(&self) -> bool {
        self.proofs.is_empty()
    }

    pub fn json(&self) -> String {
        let starts = self.proofs.iter().map(|&Proof { start, optimum, .. }| JsonStart {
            cell: [start.x, start.y],
            wins: optimum.wins,
            layouts: optimum.layouts,
            win_rate: optimum.share(),
        });
        let (board, first_click) = (self.spec.to_string(), self.rule.to_string());
        let json = Json { board, first_click, complete: self.is_complete, starts: starts.collect() };
        serde_json::to_string(&json).expect("the keys are strings")
    }

    pub fn rows(&self) -> String {
        let Self { spec, rule, .. } = self;
        let board = format!("{},{},{},{rule}", spec.dims().width(), spec.dims().height(), spec.mines());
        let row = |Proof { start, optimum, .. }: &Proof| {
            format!("{board},{start},{},{},{:.9}\n", optimum.wins, optimum.layouts, optimum.share())
        };
        self.proofs.iter().map(row).collect()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut table = Table::new([Right("win rate"), Right("wins"), Right("layouts"), Left("start")]);
        for images in self.proofs.chunk_by(|a, b| a.image == b.image) {
            let optimum = images[0].optimum;
            let starts: Vec<String> = images.iter().map(|proof| proof.start.to_string()).collect();
            let share = format!("{:.3}%", 100.0 * optimum.share());
            table.push([share, grouped(optimum.wins), grouped(optimum.layouts), starts.join(" ")]);
        }
        let state = if self.is_complete { "" } else { ", from the starts proven so far" };
        write!(f, "{}, first click {}: perfect play{state}\n\n{table}", self.spec, self.rule)
    }
}
