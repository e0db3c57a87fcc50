//! Why a proof was not finished.

use super::table::WINS_BITS;

/// The most cells of a board that needs a search.
pub const MAX_CELLS: usize = 1024;
/// The most deals of a board that needs a search.
pub const MAX_LAYOUTS: u64 = 16_000_000;

const _: () = assert!(MAX_LAYOUTS < 1 << WINS_BITS);

/// Why there is no optimum to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unproven {
    /// The start is off the board, or the rule leaves no room for the mines.
    #[error(transparent)]
    NoSuchGame(#[from] mines_engine::Error),
    /// The board has more than [`MAX_CELLS`] cells.
    #[error("the search takes boards of at most {MAX_CELLS} cells")]
    TooManyCells,
    /// The board has more than [`MAX_LAYOUTS`] deals.
    #[error("the search takes boards of at most {} million layouts", MAX_LAYOUTS / 1_000_000)]
    TooManyLayouts,
    /// The layouts do not fit in their half of the memory.
    #[error("the layouts do not fit in the memory allowed")]
    OutOfMemory,
    /// The watcher said to stop.
    #[error("the search was stopped")]
    Cancelled,
}
