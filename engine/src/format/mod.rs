//! Reads and writes boards and positions.
//!
//! A [`Reader`] recognises any [`Format`] by its content and yields [`Record`]s, one at a time. A
//! [`Writer`] writes them.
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
mod csv;
mod detect;
mod error;
mod fields;
mod grid;
mod header;
mod jsonl;
mod kind;
mod lines;
mod mbf;
mod mine;
mod newlines;
mod notes;
mod position;
mod pttacg;
mod rawvf;
mod reader;
mod record;
mod rows;
mod tatham;
mod text;
mod writer;

pub use error::{Fault, ReadError, WriteError};
pub use kind::Format;
pub use position::{Positions, read_position};
pub use reader::Reader;
pub use record::{Record, Source};
pub use writer::Writer;

// For the commands' readers of other text. Not part of the stable interface.
#[doc(hidden)]
pub use {error::excerpt, fields::may_be_rounded, header::CsvHeader, newlines::Newlines, text::decode};

/// The version of our own formats (`csv`, `jsonl` and `grid`). It rises only if an earlier release
/// would misread a file: new fields alone do not raise it.
const VERSION: u64 = 1;
