//! The options that choose boards.
