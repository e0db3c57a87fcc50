//! Chooses among the readings of typed symbols. The numbers decide, and flags are opinions.

use mines_engine::View;
use mines_engine::format::{Count, Fault, Reading};

use super::mines::{self, Source};
use super::settled::{Hints, Note, Settled, Unsettled};
use crate::Solver;

/// How many unlikely readings are tried, to suggest one where no likely reading fits.
const MOST_SUGGESTIONS: usize = 16;
/// The most wrong flags that are taken for a player's slips.
const SLIPS: usize = 2;

/// A reading under which the numbers fit.
struct Fit<'a> {
    reading: &'a Reading<'a>,
    settled: Settled,
    /// The least number of its flags that are wrong, or that no number bears on.
    baseless: usize,
}

/// Takes the reading that fits and outdoes the others, among the likeliest and those that give each symbol a
/// meaning of its own. Any other is only suggested: after a slip in a number, taking more cells for
/// covered would nearly always fit.
pub fn settle(solver: &mut Solver, readings: &[Reading], hints: &Hints) -> Result<Settled, Unsettled> {
    let is_likely = |reading: &Reading| reading.strain() < readings[0].strain() + Reading::ODDITY;
    let (candidates, unlikely): (Vec<_>, Vec<_>) =
        readings.iter().partition(|reading| is_likely(reading) || reading.is_one_to_one());
    let fit = |reading| Some(Fit { reading, settled: fitted(solver, reading, hints).ok()?, baseless: 0 });
    let mut fits: Vec<_> = candidates.into_iter().filter_map(fit).collect();
    if let [_, _, ..] = fits[..] {
        fits.iter_mut().for_each(|fit| fit.baseless = baseless_flags(solver, &fit.settled));
    }
    let mut best: Vec<&Fit> = Vec::new();
    for fit in fits.iter().filter(|fit| !fits.iter().any(|rival| rival.outdoes(fit))) {
        if best.iter().all(|known| known.settled.view != fit.settled.view) {
            best.push(fit);
        }
    }
    let likeliest: Vec<_> = best.iter().map(|fit| fit.reading).collect();
    let ways = || likeliest.iter().map(|reading| (reading.dims(), reading.legend())).collect();
    match (&best[..], doubt(&likeliest)) {
        ([], _) => Err(refusal(solver, readings, &unlikely, hints)),
        ([only], _) => Ok(only.settled.clone()),
        (_, Some(doubt)) => Err(Fault::Unsupported(doubt).into()),
        _ => Err(Unsettled::Ambiguous(ways())),
    }
}

impl Fit<'_> {
    /// Custom decides unless the flags speak against it. A few wrong flags decide nothing, except against
    /// a reading that leaves it to chance that some symbol lies just where a game's zeros would.
    fn outdoes(&self, other: &Self) -> bool {
        let (open, other_open) = (self.settled.as_read.open(), other.settled.as_read.open());
        let (is_flooded, opens_more) = (self.reading.is_flooded(), open.len() > other_open.len());
        match other.baseless.checked_sub(self.baseless) {
            None => false,
            Some(excess) if excess > if opens_more && !is_flooded { 3 * SLIPS } else { SLIPS } => true,
            Some(1..) if opens_more && is_flooded => self.reading.strain() <= other.reading.strain(),
            Some(_) => self.reading.strain() < other.reading.strain(),
        }
    }
}

fn baseless_flags(solver: &mut Solver, settled: &Settled) -> usize {
    let view = &settled.as_read;
    let (mut flags, mut wrong) = (view.flags() & &view.open().grown(), 0);
    let far = view.flags().len() - flags.len();
    for cell in view.open().iter() {
        let around = || view.dims().neighbours(cell);
        let flagged = around().filter(|&cell| flags.contains(cell)).count();
        if let Some(excess @ 1..) = flagged.checked_sub(view.number(cell).unwrap_or(0).into()) {
            wrong += excess;
            around().for_each(|cell| _ = flags.remove(cell));
        }
    }
    (far + wrong).max(settled.proven(solver, view).is_err().into())
}

/// What is in doubt, if the readings differ in which text they take for cells.
fn doubt(readings: &[&Reading]) -> Option<&'static str> {
    readings.iter().find_map(|one| readings.iter().find_map(|other| one.doubt(other)))
}

/// Why nothing fits. The numbers are blamed only if the grid is certain.
fn refusal(solver: &mut Solver, readings: &[Reading], unlikely: &[&Reading], hints: &Hints) -> Unsettled {
    let likeliest: Vec<_> =
        readings.iter().take_while(|reading| reading.strain() == readings[0].strain()).collect();
    let most_covered = likeliest.iter().min_by_key(|reading| reading.flags()).unwrap_or(&likeliest[0]);
    let (read, cause) = match fitted(solver, most_covered, hints) {
        Err(Unsettled::Impossible { read, cause, .. }) => (read, cause),
        Err(error) => return error,
        Ok(_) => unreachable!("a likely reading that fits is taken"),
    };
    if let Some(flaw) = doubt(&likeliest).or_else(|| flaw(&read.as_read)) {
        return Fault::Malformed(format!("no layout fits it, and {flaw}")).into();
    }
    let fits = |reading: &&&Reading| fitted(solver, reading, hints).is_ok();
    let other = unlikely.iter().take(MOST_SUGGESTIONS).find(fits).map(|reading| reading.legend());
    Unsettled::Impossible { read, cause, other }
}

/// A sign that a grid is not what it was taken for.
fn flaw(view: &View) -> Option<&'static str> {
    const LONG_ROW: usize = 16;
    let (width, height) = (view.dims().width(), view.dims().height());
    if view.unknown().is_empty() {
        return Some("none of its cells is covered: write ? for those, and * for a board's mines");
    }
    let is_one_line = width.min(height) == 1 && width.max(height) >= LONG_ROW;
    is_one_line.then_some("all its cells are in one line: give each row a line, or brackets of its own")
}

/// A preset's count is only assumed where it fits, so it never decides between readings.
fn fitted(solver: &mut Solver, reading: &Reading, hints: &Hints) -> Result<Settled, Unsettled> {
    let mut attempt = |source| {
        let mut settled = mines::counted(solver, reading, hints, source)?;
        settled.notes.insert(0, Note::Typed(reading.dims(), reading.legend()));
        if let Source::Sketch(Count::Total(mines)) = source {
            settled.notes.push(Note::Stated(mines));
        }
        match settled.proven(solver, &settled.view.without_flags()) {
            Ok(_) => Ok(settled),
            Err(cause) => Err(Unsettled::Impossible { read: Box::new(settled), cause, other: None }),
        }
    };
    match mines::sources(reading, hints)[0] {
        preset @ Source::Preset(_) => attempt(preset).or_else(|_| attempt(Source::None)),
        source => attempt(source),
    }
}
