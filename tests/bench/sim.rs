//! Benchmarks of `mines-sim`.

fn main() {}
