//! Optimal play.

use std::collections::HashMap;

use mines_solver::{Reason, Solver};
use proptest::prelude::*;

use crate::brute::{Optimum, layouts, positions, seeded};
use crate::position;

#[test]
fn known_optima() {
    let known = [
        ("3x3x2", 24, 36),
        ("4x4x4", 961, 1820),
        ("4x4x5", 1461, 4368),
        ("5x5x3", 1798, 2300),
        ("5x4x5 HHHHH H1HHH H3HHH HHHHH", 285, 360),
        ("5x1x1 H1HHH", 2, 2),
        ("10x10x1", 99, 100),
    ];
    for (text, wins, layouts) in known {
        let expected = f64::from(wins) / f64::from(layouts);
        assert_eq!(Solver::new().win_probability(&position(text)), Ok(Some(expected)), "{text}");
    }
}

#[test]
fn a_sealed_region_and_a_fifty_fifty_are_played_at_once() {
    let advise = |text| {
        let advice = Solver::new().advise(&position(text)).unwrap().unwrap();
        (advice.reason, advice.cell.x < 2, advice.cell.y, advice.risk)
    };
    assert_eq!(
        advise("12x6x20 HHFHHHHHHHHH 36FHHHHHHHHH FFFHHHHHHHHH"),
        (Reason::SealedRegion, true, 0, 0.5)
    );
    // The cells below this pair are unknown, but each sees both halves.
    let unsealed = "12x6x20 13FHHHHHHHHH HHFHHHHHHHHH HHFHHHHHHHHH";
    assert_eq!(advise(unsealed), (Reason::FiftyFifty, true, 1, 0.5));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_search_and_the_advice_are_optimal(view in positions(15)) {
        let layouts = layouts(&view);
        if !(2..60).contains(&layouts.len()) {
            return Ok(());
        }
        let all: Vec<usize> = (0..layouts.len()).collect();
        let mut optimum = Optimum { layouts: &layouts, memo: HashMap::new() };
        let (wins, mut solver) = (optimum.wins(&all), Solver::new());
        prop_assert_eq!(solver.win_probability(&view), Ok(Some(wins as f64 / layouts.len() as f64)));
        let advice = solver.advise(&view).unwrap().unwrap();
        prop_assert_eq!(optimum.wins_after(&all, advice.cell).unwrap_or(wins), wins, "{:?}", advice);
    }
}
