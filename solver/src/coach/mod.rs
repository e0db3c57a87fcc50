//! Explains certain moves.
