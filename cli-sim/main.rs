//! The `mines-sim` command.

fn main() {}
