//! Boards that logic clears from the start cell.
