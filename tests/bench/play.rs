//! Benchmarks of `mines-play`.

fn main() {}
