//! Gives a reading its number of mines.

use mines_engine::format::{Count, Fault, Reading, Sides};
use mines_engine::{Spec, View};

use super::settled::{Hints, Note, Settled};
use crate::{Contradiction, Solver};

/// Where a number of mines comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    User(Count),
    Sketch(Count),
    Preset(Spec),
    None,
}

/// The sources to try, best first. There is at least one.
pub fn sources(reading: &Reading, hints: &Hints) -> Vec<Source> {
    if let Some(count) = hints.count {
        return vec![Source::User(count)];
    }
    let preset = Spec::PRESETS.iter().map(|&(_, spec)| spec).find(|spec| spec.dims() == reading.dims());
    let known = reading.count().map(Source::Sketch).into_iter().chain(preset.map(Source::Preset));
    known.chain([Source::None]).collect()
}

pub fn counted(
    solver: &mut Solver,
    reading: &Reading,
    hints: &Hints,
    source: Source,
) -> Result<Settled, Fault> {
    let flags = reading.flags();
    let (mines, note) = match source {
        Source::User(Count::Total(mines)) | Source::Sketch(Count::Total(mines)) => (mines, None),
        Source::User(Count::Left(left)) | Source::Sketch(Count::Left(left)) => {
            let too_few =
                || Fault::Malformed(format!("a counter of {left} needs more flags than the {flags} here"));
            (flags.checked_add_signed(left).ok_or_else(too_few)?, Some(Note::Counter { left, flags }))
        }
        Source::Preset(spec) => (spec.mines(), Some(Note::Preset(spec))),
        Source::None => (some_count(solver, reading.view(flags)?), Some(Note::NoCount)),
    };
    let as_read = reading.view(mines)?;
    Ok(Settled {
        view: if hints.ignore_flags { as_read.without_flags() } else { as_read.clone() },
        as_read,
        has_count: source != Source::None,
        doubts: Vec::new(),
        open_sides: Sides::default(),
        placement: None,
        notes: note.into_iter().collect(),
    })
}

/// A number of mines that fits the numbers if any does, and the flags if they can be right. It makes the
/// board about as dense as expert.
fn some_count(solver: &mut Solver, mut view: View) -> usize {
    const CELLS_A_MINE: usize = 5;
    const TRIES: usize = 8;
    if !view.flags().is_empty() && solver.certain_without_count(&view).is_err() {
        view = view.without_flags();
    }
    let mut mines = view.flags().len() + view.unknown().len() / CELLS_A_MINE;
    for _ in 0..TRIES {
        mines = match view.with_mines(mines).map(|view| solver.certain(&view)) {
            Ok(Err(Contradiction::TooFewMines { least, .. })) => least,
            Ok(Err(Contradiction::TooManyMines { most, .. })) => most,
            Ok(Err(Contradiction::MineCount { .. })) => mines + 1,
            _ => break,
        };
    }
    mines.min(view.dims().area())
}
