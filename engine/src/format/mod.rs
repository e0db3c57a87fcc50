//! Reads and writes boards and positions.
