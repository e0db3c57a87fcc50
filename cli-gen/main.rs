//! The `mines-gen` command.

fn main() {}
