//! `bench`, whose hashes pin how every strategy plays.

use mines_engine::SimdPath;
use serde_json::Value;

use crate::sandbox::Sandbox;

/// Strategy, revision and hash of moves, as `mines-sim bench` prints them. A change that alters a
/// hash changes that strategy's play, and after a release must raise its revision too.
const PINNED: [(&str, u64, &str); 7] = [
    ("random", 1, "3ea75448573d235d"),
    ("basic", 1, "5465d05faeac6a99"),
    ("patterns", 1, "f0bca984c3f94b46"),
    ("safest", 1, "105c3f1b7cca42b5"),
    ("lookahead", 1, "1678d01de0468a27"),
    ("learned", 2, "e39dfb3b3f8ae59a"),
    ("best", 4, "50cff73c9b3cffac"),
];

#[test]
fn every_vector_path_makes_the_pinned_moves() {
    let sandbox = Sandbox::new();
    for path in SimdPath::available() {
        let json = sandbox.sh(&format!("MINES_SIMD={path} mines-sim bench --seconds 0.001 --json")).ok();
        let findings: Value = serde_json::from_str(&json).unwrap();
        let found = findings["strategies"].as_array().unwrap().iter().map(|found| {
            (
                found["strategy"].as_str().unwrap(),
                found["revision"].as_u64().unwrap(),
                found["hash"].as_str().unwrap(),
            )
        });
        assert_eq!(findings["simd"], path.name());
        assert_eq!(found.collect::<Vec<_>>(), PINNED, "on {path}");
    }
}

#[test]
fn the_table_gives_speed_path_and_hash() {
    let text = Sandbox::new().ok("bench --strategy basic --seconds 0.01");
    let path = format!("vector path: {}", SimdPath::current());
    assert!(
        ["games a second", PINNED[1].2, &path, "hash of all moves: "].iter().all(|part| text.contains(part)),
        "{text}"
    );
}
