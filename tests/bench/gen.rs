//! Benchmarks of `mines-gen`.

fn main() {}
