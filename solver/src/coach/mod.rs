//! Certain moves, explained the way a person would find them, and boards graded by those moves.
//!
//! Every search here is bounded by work, not time, so a position always gets the same answer.

mod argument;
mod balance;
mod clue;
mod count;
mod encounter;
mod explanation;
mod fewest;
mod fifty_fifty;
mod finding;
mod flags;
mod grade;
mod hint;
mod local;
mod name;
mod naming;
mod puzzle;
mod refutation;
mod relay;
mod rivals;
mod step;
mod wording;

use mines_engine::{Cell, Certain, View};

use crate::{Contradiction, Solver};
pub use argument::{Argument, Pattern};
use clue::{Clue, Knowledge};
pub use encounter::{Encounter, encounters};
pub use explanation::{explanation, simplest_proof};
pub use fifty_fifty::FiftyFifty;
use finding::Finding;
pub use flags::WrongFlags;
pub use grade::{Difficulty, Grade, Grader, Proof};
pub use hint::Hint;
pub use name::Name;
pub(crate) use puzzle::puzzle;
pub use step::{Group, Part, Step};

/// The simplest certain move for a player, and among equals the closest to `near`. It is `None`
/// where no cell is provably safe, so that a guess is due.
///
/// Flags are never trusted. A hint takes a mine as known only if the numbers prove it, and then
/// only if the player has flagged it or one number shows it. Any other mine that is simpler to
/// find than a safe cell comes first, as a hint of its own.
///
/// ```
/// use mines_engine::{Cell, format::read_position};
/// use mines_solver::{Solver, coach};
///
/// let view = read_position(b"5x1x1\nH1HHF")?;
/// let hint = coach::hint(&mut Solver::new(), &view, Cell::new(0, 0))?.unwrap();
/// assert_eq!(hint.argument, coach::Argument::MineCount);
/// assert_eq!(hint.safe, [Cell::new(3, 0), Cell::new(4, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(solver: &mut Solver, view: &View, near: Cell) -> Result<Option<Hint>, Contradiction> {
    let bare = Knowledge::new(view.without_flags());
    let mut moves = solver.certain(&bare.view)?;
    if moves.safe.is_empty() {
        return Ok(None);
    }
    let mut known = view.flags() & &moves.mines;
    known.extend(bare.clues().into_iter().filter(|clue| clue.needs_all()).flat_map(Clue::cells));
    moves.mines -= &known;
    Ok(explain(&view.with_flags(&known), &moves, near).map(|hint| hint.witnessed(view, &bare)))
}

/// The simplest argument for any of `moves`, and among equals the closest to `near`.
///
/// This explains a strategy's decision: the view's flags count as mines, and `moves` must really
/// follow from the view. It gives `None` only if there are no moves.
///
/// ```
/// use mines_engine::{Cell, Game, Rules};
/// use mines_solver::coach::explain;
///
/// let mut game = Game::new("..*.".parse()?);
/// game.open(Cell::new(0, 0));
/// let moves = game.view().deduce(Rules::SinglePoint);
/// let hint = explain(game.view(), &moves, Cell::new(0, 0)).unwrap();
/// assert_eq!(hint.to_string(), "The 1 at 1,0 has no other place for its mine, so 2,0 is a mine.");
/// # Ok::<(), mines_engine::Error>(())
/// ```
pub fn explain(view: &View, moves: &Certain, near: Cell) -> Option<Hint> {
    let known = Knowledge::new(view.clone());
    let clues = known.clues_from(near);
    let is_useful = |found: &Finding| found.proves_any_of(moves);
    let single = clues.iter().filter_map(|&clue| local::single(clue)).find(is_useful);
    let patterns = clues.iter().flat_map(|&clue| local::patterns_from(&known, clue)).filter(is_useful);
    // A pattern that opens a cell comes before a simpler one that only finds mines.
    let finding = single
        .or_else(|| patterns.min_by_key(|found| (found.safe.is_empty(), found.argument)))
        .or_else(|| fewest::several_clues(&known, moves, near))?;
    Some(Hint::new(finding, &known))
}
