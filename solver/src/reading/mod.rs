//! Lets the numbers decide what a typed position or a screenshot means.
//!
//! ```
//! use mines_engine::format::Sketch;
//! use mines_solver::reading::{Hints, settle};
//!
//! // A dot could be a zero, and an x a mine. Here only one way round fits.
//! let settled = settle(&Sketch::read(b"2 mines\n. 1 x\n. 2 x\n. 1 x\n")?, &Hints::default())?;
//! assert_eq!(settled.position(), "3x3x2\n01H\n02H\n01H\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod mines;
mod partial;
mod screenshot;
mod settled;
mod typed;

use mines_engine::format::{Notation, Sketch};
pub use partial::{certain_in_part, without_edge_numbers};
pub use settled::{Hints, Note, Settled, Unsettled};

use crate::Solver;

/// The one position that a sketch can mean, with notes on how it was read.
///
/// A position in an [exact](Notation::Exact) notation is taken as it is, whether a layout fits or not.
pub fn settle(sketch: &Sketch, hints: &Hints) -> Result<Settled, Unsettled> {
    let (solver, readings) = (&mut Solver::new(), sketch.readings(&hints.legend)?);
    let first = &readings[0];
    let mut outcome = match (sketch.notation, &sketch.scan) {
        (Notation::Exact, _) => Ok(mines::counted(solver, first, hints, mines::sources(first, hints)[0])?),
        (_, Some(scan)) => screenshot::settle(solver, first, hints, scan),
        _ => typed::settle(solver, &readings, hints),
    };
    let notes = match &mut outcome {
        Ok(settled) => &mut settled.notes,
        Err(Unsettled::Impossible { read, .. }) => &mut read.notes,
        Err(_) => return outcome,
    };
    notes.extend(sketch.is_lost.then_some(Note::Lost));
    outcome
}
