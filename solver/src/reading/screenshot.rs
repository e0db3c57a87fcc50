//! Checks a screenshot's digits, counter and flags against its numbers.

use mines_engine::format::{Count, Fault, Reading, Scan, Sides, UnsureDigit};
use mines_engine::{Cell, Tile, View};

use super::mines::{self, Source};
use super::partial::{certain_in_part, without_edge_numbers};
use super::settled::{Hints, Note, Settled, Unsettled};
use crate::Solver;

/// How many positions are checked in choosing the digits. Past it, they are all in doubt.
const MOST_CHECKS: usize = 300;

pub fn settle(
    solver: &mut Solver,
    reading: &Reading,
    hints: &Hints,
    scan: &Scan,
) -> Result<Settled, Unsettled> {
    let open_sides = if hints.whole { Sides::default() } else { scan.open_sides };
    let mut seen = reading.view(reading.flags()).map_err(Fault::from)?;
    let mut doubts = scan.doubts.clone();
    let fitting = fitting(solver, seen.without_flags(), open_sides, &scan.unsure);
    for digit in &scan.unsure {
        let mut tiles = fitting.iter().map(|view| view.tile(digit.cells[0]));
        match tiles.next().filter(|&first| tiles.all(|tile| tile == first)) {
            Some(tile) => seen = showing(&seen, digit, tile),
            None => doubts.extend(&digit.cells),
        }
    }
    doubts.sort();

    let mut notes = vec![Note::Found(reading.dims())];
    notes.extend((!open_sides.is_empty()).then_some(Note::CutOff(open_sides)));
    let mut attempt = |source| {
        let mut settled = mines::counted(solver, reading, hints, source)?;
        settled.notes.retain(|_| open_sides.is_empty());
        settled.notes.splice(..0, notes.iter().cloned());
        settled.notes.extend((!doubts.is_empty()).then(|| Note::Doubts(doubts.clone())));
        settled.as_read = seen.with_mines(settled.view.mines()).map_err(Fault::from)?;
        (settled.doubts, settled.open_sides, settled.placement) =
            (doubts.clone(), open_sides, Some(scan.placement));
        let settled = checked(solver, settled, hints);
        if let (Err(_), Source::Sketch(Count::Left(left))) = (&settled, source) {
            notes.push(Note::CounterUnfit(left));
        }
        settled
    };
    let sources = if open_sides.is_empty() { sources(reading, hints, &doubts) } else { vec![Source::None] };
    let first = attempt(sources[0]);
    // If nothing fits, the fault is in the cells, and the best source is still the best.
    first.or_else(|error| sources[1..].iter().find_map(|&source| attempt(source).ok()).ok_or(error))
}

/// A cell in doubt may have a flag, so then the counter can only bear out a preset, or rule it out.
fn sources(reading: &Reading, hints: &Hints, doubts: &[Cell]) -> Vec<Source> {
    let mut sources = mines::sources(reading, hints);
    if let Source::Sketch(Count::Left(left)) = sources[0]
        && !doubts.is_empty()
    {
        let least = left + reading.flags() as isize;
        let possible = least..=least + doubts.len() as isize;
        sources.retain(|source| match source {
            Source::Preset(spec) => possible.contains(&(spec.mines() as isize)),
            source => *source == Source::None,
        });
    }
    sources
}

/// Makes the position to reason about, if any layout fits what was read.
fn checked(solver: &mut Solver, mut settled: Settled, hints: &Hints) -> Result<Settled, Unsettled> {
    let view = if hints.ignore_flags { settled.as_read.without_flags() } else { settled.as_read.clone() };
    settled.view = without_edge_numbers(&view, settled.open_sides);
    if settled.proven(solver, &view).is_ok() {
        return Ok(settled);
    }
    // Once any flag is wrong, only those that the numbers prove can be trusted.
    let mines = match settled.proven(solver, &view.without_flags()) {
        Ok(certain) => certain.mines,
        Err(cause) => return Err(Unsettled::Impossible { read: Box::new(settled), cause, other: None }),
    };
    let set_aside = view.flags() - &mines;
    settled.notes.extend((!set_aside.is_empty()).then(|| Note::SetAside(set_aside.iter().collect())));
    settled.view = settled.view.with_flags(&(view.flags() & &mines));
    Ok(settled)
}

/// The ways to fill in all the unsure digits that some layout fits, or none if there are too many to check.
fn fitting(solver: &mut Solver, view: View, open_sides: Sides, unsure: &[UnsureDigit]) -> Vec<View> {
    let (mut views, mut checks) = (vec![view], 0);
    for digit in unsure {
        checks += views.len() * digit.numbers.len();
        if checks > MOST_CHECKS {
            return Vec::new();
        }
        let choices =
            |view| digit.numbers.iter().map(move |&number| showing(view, digit, Tile::Open(number)));
        let fits = |view: &View| certain_in_part(solver, view, open_sides).is_ok();
        views = views.iter().flat_map(choices).filter(fits).collect();
    }
    views
}

fn showing(view: &View, digit: &UnsureDigit, tile: Tile) -> View {
    let mut view = view.clone();
    digit.cells.iter().for_each(|&cell| view.set(cell, tile).expect("a digit lies on the board"));
    view
}
