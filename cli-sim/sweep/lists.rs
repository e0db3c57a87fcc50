//! The lists of boards and rules that `sweep` and `solve` go through.

use anyhow::Result;
use cli_common::{grouped, note, usage};
use mines_engine::{Dims, FirstClick, Spec};

use super::ranges::{Amount, Amounts, Sizes};
use crate::options::distinct;

/// Results stay in memory for the plot. This is enough to try every start on the largest board.
const MAX_CASES: u64 = 1_000_000;
const MAX_NOTES: usize = 20;

#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct ListArgs {
    /// Squares such as 8..16, with both ends, or 10..100:10, in steps; or sizes such as 9x9,30x16
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    sizes: Vec<Sizes>,
    /// Counts such as 10..40, densities such as 12%,20% or 10..30%:5, `cap` for (W-1)(H-1), or
    /// `preset-or-cap`: a preset's count on its size, else the cap [default: preset-or-cap]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    mines: Vec<Amounts>,
    /// Whole boards in place of --sizes, such as beginner,30x16x130 [default: expert]
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "sizes")]
    pub board: Vec<Spec>,
    /// Any of unprotected, safe, opening, corner and windows [default: safe; with --no-guess, opening]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    first_click: Vec<FirstClick>,
}

/// The lists with their ranges spelled out, and no repeats.
pub struct Lists {
    pub sizes: Vec<Dims>,
    /// Empty where each board of `--board` brings its own count.
    pub amounts: Vec<Amount>,
    pub rules: Vec<FirstClick>,
    /// Each size with each of its amounts.
    pub boards: Vec<(Dims, Amount)>,
}

impl ListArgs {
    pub fn expand(&self, default_rule: FirstClick, tries_all_starts: bool) -> Result<Lists> {
        let specs = if self.board.is_empty() { vec![Spec::EXPERT] } else { distinct(self.board.clone()) };
        let mut sizes = distinct(self.sizes.iter().flat_map(|sizes| sizes.0.iter().copied()));
        let mut amounts = distinct(self.mines.iter().flat_map(|amounts| amounts.0.iter().copied()));
        if sizes.is_empty() {
            sizes = distinct(specs.iter().map(|spec| spec.dims()));
        } else if amounts.is_empty() {
            amounts.push(Amount::PresetOrCap);
        }
        let mut rules = distinct(self.first_click.clone());
        if rules.is_empty() {
            rules.push(default_rule);
        }

        let own_counts = specs.iter().map(|spec| (spec.dims(), Amount::Count(spec.mines())));
        let crossed = sizes.iter().flat_map(|&dims| amounts.iter().map(move |&amount| (dims, amount)));
        let boards = own_counts.filter(|_| amounts.is_empty()).chain(crossed);
        let boards: Vec<(Dims, Amount)> = boards.take(MAX_CASES as usize + 1).collect();
        let starts = |dims: Dims| if tries_all_starts { dims.area() as u64 } else { 1 };
        if boards.iter().map(|&(dims, _)| starts(dims)).sum::<u64>() * rules.len() as u64 > MAX_CASES {
            return Err(usage(format!("one run takes at most {} combinations", grouped(MAX_CASES))));
        }
        Ok(Lists { sizes, amounts, rules, boards })
    }
}

/// Describes a board that is left out, whole or in part.
pub fn skipped(
    dims: Dims,
    mines: usize,
    rule: FirstClick,
    is_partly: bool,
    why: impl std::fmt::Display,
) -> String {
    format!("{}{dims}x{mines} under {rule}: {why}", if is_partly { "some starts of " } else { "" })
}

pub fn note_skipped(skipped: &[String]) {
    skipped.iter().take(MAX_NOTES).for_each(|what| note(format_args!("note: skipped {what}")));
    if skipped.len() > MAX_NOTES {
        note(format_args!("note: skipped {} more combinations", skipped.len() - MAX_NOTES));
    }
}
