//! Minesweeper boards and games, dealt from seeds that hold forever.
//!
//! A [`Dealer`] turns a seed and a game number into a [`Board`]. A [`Game`] owns the board and
//! shows a [`View`]: all that a player may know, with no way back to the hidden cells. A [`History`]
//! adds the [`Move`]s that were made, with undo and redo.
//!
//! Items hidden from these docs serve `mines-solver` and may change.
//!
//! ```
//! use mines_engine::{Dealer, FirstClick, Game, Status, Tile};
//!
//! let dealer = Dealer::new("beginner".parse()?, FirstClick::Opening, None)?;
//! let deal = dealer.deal(1, 0);
//! let mut game = Game::new(deal.board);
//! assert_eq!(game.open(deal.start), Status::Playing);
//! assert_eq!(game.view().tile(deal.start), Tile::Open(0));
//! # Ok::<(), mines_engine::Error>(())
//! ```

#![deny(clippy::disallowed_methods)]

mod deal;
mod error;
#[cfg(feature = "format")]
pub mod format;
mod game;
mod geometry;
mod kernel;
mod metrics;
#[cfg(feature = "serde")]
mod serial;
mod set;
#[doc(hidden)]
pub mod simd;
mod supposed;
mod view;

pub use deal::{Board, Deal, Dealer, FirstClick, Rng, Start, Stream};
pub use error::Error;
pub use game::{Game, History, IllegalMove, Move, Status};
#[doc(hidden)]
pub use geometry::Ring;
pub use geometry::{Cell, Dims, Spec};
pub use metrics::Efficiency;
pub use set::CellSet;
pub use simd::SimdPath;
#[doc(hidden)]
pub use supposed::Supposed;
pub use view::{Certain, Rules, Tile, View};
