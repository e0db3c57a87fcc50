//! The diagnosis of games whose odds can be counted by hand.

use mines_engine::{Cell, Deal, FirstClick};
use mines_solver::analysis::{Diagnoser, Diagnosis, Loss};

/// `cells` are the start and the clicks.
fn diagnose(layout: &str, rule: FirstClick, cells: &str) -> Diagnosis {
    let cells: Vec<Cell> = cells.split(' ').map(|cell| cell.parse().unwrap()).collect();
    let deal = Deal { board: layout.parse().unwrap(), start: cells[0] };
    Diagnoser::default().diagnose(&deal, rule, &cells[1..]).unwrap()
}

#[test]
fn each_kind_of_loss_is_told_from_the_others() {
    for (layout, cells, loss, risk, survival, needless) in [
        ("*...", "0,0", Some(Loss::FirstClick), Some(0.25), 1.0, 0),
        (".*...", "0,0 1,0", Some(Loss::KnownMine), Some(1.0), 0.0, 1),
        ("*....", "1,0 0,0", Some(Loss::SafeCellMissed), Some(0.5), 0.5, 1),
        ("*..", "1,0 0,0", Some(Loss::Forced), Some(0.5), 0.5, 0),
        ("*......*", "1,0 0,0", Some(Loss::RiskierGuess), Some(0.5), 0.5, 0),
        ("../.*", "0,0 1,1", Some(Loss::BadLuck), Some(1.0 / 3.0), 2.0 / 3.0, 0),
        ("../.*", "0,0 1,0", Some(Loss::Forfeit), None, 2.0 / 3.0, 0),
        ("../.*", "0,0 1,0 1,0 9,9 0,1 1,1", None, None, 1.0 / 3.0, 0),
        ("*....", "1,0 2,0", None, None, 0.5, 1),
        ("*....", "1,0 4,0 2,0", None, None, 1.0, 0),
    ] {
        let found = diagnose(layout, FirstClick::Safe, cells);
        let is_near = |a: f64, b: f64| (a - b).abs() < 1e-12;
        assert_eq!((found.loss, found.needless), (loss, needless), "{layout} {cells}");
        assert_eq!(found.fatal.is_some(), risk.is_some(), "{layout} {cells}");
        let are_chances_right = is_near(found.fatal_risk.unwrap_or(0.0), risk.unwrap_or(0.0))
            && is_near(found.survival, survival);
        assert!(are_chances_right, "{layout} {cells}: {found:?}");
    }
}

#[test]
fn an_unprotected_first_click_is_a_risk_too() {
    assert_eq!(diagnose("*...", FirstClick::Unprotected, "3,0").survival, 0.75);
}
