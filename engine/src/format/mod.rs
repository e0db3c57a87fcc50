//! Reads and writes boards, positions and replays.
//!
//! A [`Reader`] recognises any [`Format`] by its content and yields [`Record`]s, one at a time. A
//! [`Writer`] writes them. A [`Sketch`] is a position in any notation, and [`Replays`] yields games.
//! [`Input::read`] says which of them any bytes need.
//!
//! ```
//! use mines_engine::format::{Format, Reader, Writer};
//!
//! let mut writer = Writer::new(Vec::new(), Format::Grid);
//! for record in Reader::new("4x3:3,0,m036".as_bytes())? {
//!     writer.write(&record?)?;
//! }
//! assert_eq!(writer.finish()?, b"# start 3,0\n*...\n....\n.*.*\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitmap;
mod boards;
mod bytes;
mod error;
mod file;
mod input;
mod lines;
mod markup;
mod positions;
mod replays;
// For the commands' own tables. Not part of the stable interface.
#[doc(hidden)]
pub mod sheet;
mod text;

pub use boards::{Format, Reader, Record, Source, Writer};
pub use error::{Fault, ReadError, WriteError};
pub use input::{Content, Input, Wanted};
#[cfg(feature = "screenshot")]
#[doc(hidden)]
pub use positions::glyphs;
pub use positions::{
    Count, Legend, Notation, Placement, Positions, Reading, Scan, Side, Sides, Sketch, UnsureDigit,
    analysis_link, read_position,
};
pub use replays::{Clicks, GameMode, Replay, Replays, TimedMove, escape_in_json, is_unprintable};
// For the commands' readers of other text. Not part of the stable interface.
#[doc(hidden)]
pub use {error::excerpt, text::Decoded};

/// The version of our own formats (`csv`, `jsonl` and `grid`). It rises only if an earlier release
/// would misread a file: new fields alone do not raise it.
const VERSION: u64 = 1;
