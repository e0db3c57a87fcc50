//! Minesweeper boards and games, dealt from seeds that hold forever.
//!
//! A [`Dealer`] turns a seed and a game number into a [`Board`]. A [`Game`] owns the board and
//! shows a [`View`]: all that a player may know, with no way back to the hidden cells.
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

mod board;
mod deal;
mod error;
mod first_click;
pub mod format;
mod game;
mod grid;
mod kernel;
mod metrics;
mod ring;
mod rng;
mod scatter;
mod set;
mod simd;
mod spec;
mod view;

pub use board::Board;
pub use deal::{Deal, Dealer, Start};
pub use error::Error;
pub use first_click::FirstClick;
pub use game::{Game, Status};
pub use grid::{Cell, Dims};
#[doc(hidden)]
pub use ring::Ring;
pub use rng::{Rng, Stream};
pub use set::CellSet;
pub use simd::SimdPath;
#[doc(hidden)]
pub use simd::vectorized;
pub use spec::Spec;
pub use view::{Certain, Rules, Tile, View};
