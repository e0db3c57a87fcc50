//! The `mines-play` command.

fn main() {}
