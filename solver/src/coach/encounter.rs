//! The patterns that a player met in a game.

use mines_engine::{Cell, CellSet, Certain, History, View};

use super::explanation::steps_to;
use super::hint::Hint;
use super::name::Name;
use crate::{Contradiction, Solver};

/// The cells that may be gone over for one game, a board at a time. No game of up to 40x40 needs more.
const BUDGET: usize = 3_000_000;

/// A step that a click called for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encounter {
    /// What players call it.
    pub name: Name,
    /// Whether the player guessed, or opened a mine, where this step would have told better.
    pub is_missed: bool,
}

/// Goes through a game's clicks. A safe one meets the simplest steps that prove it, each only once. A
/// needless guess misses the hardest step towards a safe cell, and opening a proven mine that towards
/// the mine. Flags prove nothing, and a very long game is followed only so far.
///
/// ```
/// use mines_engine::{Cell, Game, History, Move};
/// use mines_solver::coach::{Encounter, Name, encounters};
///
/// let mut history = History::new(Game::new(".../.../*.*".parse()?), None);
/// history.play(Move::Open(Cell::new(0, 0)))?;
/// history.play(Move::Open(Cell::new(0, 2)))?;
/// assert_eq!(encounters(&history)?, [Encounter { name: Name::OneTwoOne, is_missed: true }]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn encounters(history: &History) -> Result<Vec<Encounter>, Contradiction> {
    let mut game = history.before(0);
    let dims = game.view().dims();
    // `seen` is what the steps so far have proven.
    let (mut solver, mut seen, mut found) = (Solver::new(), Certain::none(dims), Vec::new());
    let mut looks = BUDGET / dims.area();
    for &played in history.moves() {
        for cell in played.clicks(game.view()) {
            if looks == 0 || game.view().open().is_empty() || seen.safe.contains(cell) {
                continue;
            }
            looks -= 1;
            seen.mines.remove(cell);
            let (steps, is_missed) = called_for(&mut solver, game.view().with_flags(&seen.mines), cell)?;
            let encounter = |step: &Hint| Some(Encounter { name: step.name()?, is_missed });
            if is_missed {
                found.extend(Hint::hardest(&steps).and_then(encounter));
                break;
            }
            for step in steps {
                found.extend(encounter(&step));
                seen.safe.extend(step.safe);
                seen.mines.extend(step.mines);
            }
        }
        game.make(played).expect("a history holds only legal moves");
    }
    Ok(found)
}

/// The steps that a click called for, and whether it missed them.
fn called_for(solver: &mut Solver, view: View, cell: Cell) -> Result<(Vec<Hint>, bool), Contradiction> {
    let (certain, only) = (solver.certain(&view)?, CellSet::from_cells(view.dims(), [cell]));
    let is_guess = !certain.safe.contains(cell) && !certain.mines.contains(cell);
    let is_needless = is_guess && !certain.safe.is_empty() && !solver.is_forced_fifty_fifty(&view, cell)?;
    let targets = if is_needless { &certain.safe } else { &only };
    Ok((steps_to(view, &certain, targets, cell), !certain.safe.contains(cell)))
}
