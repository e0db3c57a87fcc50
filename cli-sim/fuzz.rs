//! What the property tests share.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run. `PROPTEST_CASES` sets how many.
pub fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
