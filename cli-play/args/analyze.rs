//! The options of `analyze`.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::Context;
use mines_engine::{Cell, FirstClick, Spec, Tile};

use super::shared::{EffortArgs, ReadingArgs};

#[derive(Debug, clap::Args)]
pub struct AnalyzeArgs {
    /// A screenshot, typed rows, .mine text, a JSMinesweeper link, a saved game or a replay; - is stdin
    #[arg(required_unless_present_any = ["interactive", "board"])]
    pub file: Option<PathBuf>,
    /// Print one JSON object; a file of many positions gets a line for each
    #[arg(long)]
    pub json: bool,
    /// Open the analysis board, on which you edit the position
    #[arg(long, short, conflicts_with_all = ["json", "top", "cell", "rollouts", "threads"])]
    pub interactive: bool,
    /// How many moves to rank [default: 5; with --json, none]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub top: Option<u16>,
    /// Rank this move too; may be repeated
    #[arg(long, value_name = "X,Y")]
    pub cell: Vec<Cell>,
    /// Ask what if a covered cell showed a number, or with =mine held one; may be repeated
    #[arg(long, value_name = "X,Y=N")]
    pub assume: Vec<Assumption>,
    #[command(flatten)]
    pub effort: EffortArgs,
    /// The rule that the game was dealt under; corner and windows change the odds
    #[arg(long, value_name = "RULE")]
    pub first_click: Option<FirstClick>,
    /// The game's first click [default: the rule's usual one]
    #[arg(long, value_name = "X,Y")]
    pub start: Option<Cell>,
    /// Only print a link that opens the position in JSMinesweeper
    #[arg(long, conflicts_with_all = ["json", "interactive"])]
    pub link: bool,
    /// A blank board in place of a file: beginner, intermediate, expert or WxHxM
    #[arg(long, value_name = "BOARD", conflicts_with = "file")]
    pub board: Option<Spec>,
    /// Draw the analysis board with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Clone, Copy, Debug)]
pub struct Assumption {
    pub cell: Cell,
    pub tile: Tile,
}

impl FromStr for Assumption {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        const FORM: &str = "write X,Y=N with a number from 0 to 8, or X,Y=mine";
        let (cell, content) = text.split_once('=').context(FORM)?;
        let tile = match content.trim().to_lowercase().as_str() {
            "mine" | "flag" | "f" | "*" => Tile::Flagged,
            number => Tile::Open(number.parse().ok().filter(|&number| number <= 8).context(FORM)?),
        };
        Ok(Self { cell: cell.parse()?, tile })
    }
}
