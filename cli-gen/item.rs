//! What the workers hand to the output.

use mines_engine::format::{Format, Record, WriteError};

/// A board or position, ready to be written.
pub struct Item {
    pub record: Record,
    pub bytes: Vec<u8>,
}

impl Item {
    /// `extras` are further fields, each with its value as JSON.
    pub fn board(record: Record, format: Format, extras: &[(&str, String)]) -> Result<Self, WriteError> {
        // Room for a byte a cell and the other fields, which saves growing it several times.
        let mut bytes = Vec::with_capacity(record.board.dims().area() + 256);
        format.encode_with(&record, extras, &mut bytes)?;
        Ok(Self { record, bytes })
    }
}
