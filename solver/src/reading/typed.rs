//! Chooses among the readings of typed symbols.

use mines_engine::format::{Count, Reading};

use super::mines::{self, Source};
use super::settled::{Hints, Note, Settled, Unsettled};
use crate::Solver;

/// How many unlikely readings are tried, to suggest one where no likely reading fits.
const MOST_SUGGESTIONS: usize = 16;

/// Takes the one reading that fits among the least strained, or else among those that give each symbol
/// a meaning of its own. Any other is only suggested: after a slip in a number, taking more cells for
/// covered would nearly always fit.
pub fn settle(solver: &mut Solver, readings: &[Reading], hints: &Hints) -> Result<Settled, Unsettled> {
    let (likely, strained) =
        readings.split_at(readings.partition_point(|reading| reading.strain() == readings[0].strain()));
    let rare: Vec<_> = strained.iter().filter(|reading| reading.is_one_to_one()).cloned().collect();
    for (candidates, assumes_preset) in [(likely, true), (likely, false), (&rare, true), (&rare, false)] {
        let mut fits: Vec<(&Reading, Settled)> = Vec::new();
        for reading in candidates {
            let fit = fitted(solver, reading, hints, assumes_preset).ok();
            let is_new = |fit: &Settled| fits.iter().all(|(_, known)| known.view != fit.view);
            fits.extend(fit.filter(is_new).map(|fit| (reading, fit)));
        }
        if fits.len() > 1 {
            return Err(Unsettled::Ambiguous(
                fits.iter().map(|(reading, _)| (reading.dims(), reading.legend())).collect(),
            ));
        } else if let Some((_, settled)) = fits.pop() {
            return Ok(settled);
        }
    }
    let fits = |reading: &&Reading| fitted(solver, reading, hints, false).is_ok();
    let suggestion = strained.iter().take(MOST_SUGGESTIONS).find(fits).map(Reading::legend);
    let likeliest = likely.iter().min_by_key(|reading| reading.flags()).unwrap_or(&readings[0]);
    fitted(solver, likeliest, hints, false).map_err(|error| match error {
        Unsettled::Impossible { read, cause, .. } => Unsettled::Impossible { read, cause, other: suggestion },
        error => error,
    })
}

fn fitted(
    solver: &mut Solver,
    reading: &Reading,
    hints: &Hints,
    assumes_preset: bool,
) -> Result<Settled, Unsettled> {
    let is_allowed = |source: &Source| assumes_preset || !matches!(source, Source::Preset(_));
    let source = mines::sources(reading, hints).into_iter().find(is_allowed).unwrap_or(Source::None);
    let mut settled = mines::counted(solver, reading, hints, source)?;
    settled.notes.insert(0, Note::Typed(reading.dims(), reading.legend()));
    if let Source::Sketch(Count::Total(mines)) = source {
        settled.notes.push(Note::Stated(mines));
    }
    match mines::check(solver, &settled.view, settled.has_count) {
        Ok(()) => Ok(settled),
        Err(cause) => Err(Unsettled::Impossible { read: Box::new(settled), cause, other: None }),
    }
}
