//! Checks a screenshot's cells, counter and flags against its numbers.

use mines_engine::format::{Count, Fault, Reading};
use mines_engine::{Cell, Tile, View};

use super::mines::{self, Source};
use super::settled::{Hints, Note, Settled, Unsettled};
use crate::{Contradiction, Solver};

pub fn settle(
    solver: &mut Solver,
    reading: &Reading,
    hints: &Hints,
    doubts: &[Cell],
) -> Result<Settled, Unsettled> {
    let mut sources = mines::sources(reading, hints);
    // Flags under the unclear cells are the likeliest reason for a count just short of the preset's.
    if let [Source::Sketch(Count::Left(left)), Source::Preset(preset), ..] = sources[..]
        && (1..=doubts.len() as isize).contains(&(preset.mines() as isize - left - reading.flags() as isize))
    {
        sources.swap(0, 1);
    }
    let mut notes = vec![Note::Found(reading.dims())];
    let mut attempt = |source| {
        let settled = with_source(solver, reading, hints, doubts, source, &notes);
        if let (Err(_), Source::Sketch(Count::Left(left))) = (&settled, source) {
            notes.push(Note::CounterUnfit(left));
        }
        settled
    };
    let first = attempt(sources[0]);
    // If nothing fits, the fault is in the cells, and the best source is still the best.
    first.or_else(|error| sources[1..].iter().find_map(|&source| attempt(source).ok()).ok_or(error))
}

fn with_source(
    solver: &mut Solver,
    reading: &Reading,
    hints: &Hints,
    doubts: &[Cell],
    source: Source,
    notes: &[Note],
) -> Result<Settled, Unsettled> {
    let mut settled = mines::counted(solver, reading, hints, source)?;
    settled.notes.splice(..0, notes.iter().cloned());
    settled.notes.extend((!doubts.is_empty()).then(|| Note::Doubts(doubts.to_vec())));
    settled.doubts = doubts.to_vec();
    if mines::check(solver, &settled.view.without_flags(), settled.has_count).is_err() {
        for view in [&mut settled.view, &mut settled.as_read] {
            doubts.iter().try_for_each(|&cell| view.set(cell, Tile::Hidden)).map_err(Fault::from)?;
        }
    }
    match with_sound_flags(solver, &settled.view, settled.has_count) {
        Ok(view) => {
            let set_aside = settled.view.flags() - view.flags();
            settled.notes.extend((!set_aside.is_empty()).then(|| Note::SetAside(set_aside.iter().collect())));
            Ok(Settled { view, ..settled })
        }
        Err(cause) => Err(Unsettled::Impossible { read: Box::new(settled), cause, other: None }),
    }
}

/// Once any flag is wrong, only those that the numbers prove can be trusted.
fn with_sound_flags(solver: &mut Solver, view: &View, has_count: bool) -> Result<View, Contradiction> {
    if mines::check(solver, view, has_count).is_ok() {
        return Ok(view.clone());
    }
    let bare = view.without_flags();
    let certain = if has_count { solver.certain(&bare) } else { solver.certain_without_count(&bare) }?;
    Ok(view.with_flags(&(view.flags() & &certain.mines)))
}
