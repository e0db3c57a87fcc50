//! Boards: where the mines are.

pub(super) mod csv;
pub(super) mod fields;
pub(super) mod grid;
pub(super) mod jsonl;
mod kind;
pub(super) mod mbf;
pub(super) mod mine;
pub(super) mod notes;
pub(super) mod pttacg;
mod reader;
mod record;
pub(super) mod rows;
pub(super) mod tatham;
mod writer;

pub use kind::Format;
pub use reader::Reader;
pub use record::{Record, Source};
pub use writer::Writer;
