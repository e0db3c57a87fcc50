//! Exact chances.

use mines_engine::{Board, Cell, Dealer, FirstClick, Game, Rules, Spec, Status, Tile};
use mines_solver::Solver;
use proptest::prelude::*;

use crate::brute::{layouts, positions, seeded};
use crate::position;

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn odds_match_brute_force(view in positions(18)) {
        let (layouts, odds) = (layouts(&view), Solver::new().odds(&view));
        prop_assert_eq!(odds.is_ok(), !layouts.is_empty(), "{:?}", odds);
        let Ok(odds) = odds else { return Ok(()) };
        prop_assert!((odds.ln_layouts().unwrap() - (layouts.len() as f64).ln()).abs() < 1e-9);
        for cell in view.unknown().iter() {
            let mined = layouts.iter().filter(|board| board.is_mine(cell)).count();
            prop_assert!((odds.mine_chance(cell).unwrap() - mined as f64 / layouts.len() as f64).abs() < 1e-12);
            prop_assert_eq!(odds.certain().safe.contains(cell), mined == 0);
            prop_assert_eq!(odds.certain().mines.contains(cell), mined == layouts.len());
        }
    }

    #[test]
    fn numbers_match_brute_force(view in positions(15), pick in 0..15_usize) {
        let Some(cell) = view.unknown().iter().nth(pick % view.unknown().len().max(1)) else { return Ok(()) };
        let safe: Vec<Board> = layouts(&view).into_iter().filter(|board| !board.is_mine(cell)).collect();
        let numbers = Solver::new().numbers(&view, cell).ok().flatten();
        prop_assert_eq!(numbers.is_some(), !safe.is_empty());
        for (number, chance) in (0..).zip(numbers.into_iter().flatten()) {
            let showing = safe.iter().filter(|board| board.number(cell) == number).count();
            prop_assert!((chance - showing as f64 / safe.len() as f64).abs() < 1e-9);
        }
    }
}

#[test]
fn expert_positions_agree_with_ms_toollib() {
    let (dealer, mut solver) = (Dealer::new(Spec::EXPERT, FirstClick::Opening, None).unwrap(), Solver::new());
    for deal in (0..40).map(|game| dealer.deal(2, game)) {
        let mut game = Game::new(deal.board);
        if game.click(deal.start, Rules::SinglePoint) != Status::Playing {
            continue;
        }
        let view = game.view().without_flags();
        let code =
            |x, y| if let Tile::Open(number) = view.tile(Cell::new(x, y)) { i32::from(number) } else { 10 };
        let rows: Vec<Vec<i32>> = (0..16).map(|y| (0..30).map(|x| code(x, y)).collect()).collect();
        let (theirs, _) = ms_toollib::cal_probability_onboard(&rows, 99.0).unwrap();
        let ours = solver.odds(&view).unwrap();
        for cell in view.unknown().iter() {
            assert!(
                (ours.mine_chance(cell).unwrap() - theirs[cell.y][cell.x]).abs() < 1e-9,
                "{cell} in {view}"
            );
        }
    }
}

#[test]
fn contradictions_name_their_cause() {
    let message = |text| Solver::new().odds(&position(text)).unwrap_err().to_string();
    assert_eq!(message("3x1x1 H2H"), "the numbers need at least 2 mines, but the board has 1");
    assert_eq!(message("3x1x3 H1H"), "the covered cells can hold at most 1 mines, but the board has 3");
    assert_eq!(
        message("3x1x2 H3H"),
        "the 3 at 1,0 needs more mines than its covered neighbours (2) can hold"
    );
    assert_eq!(message("3x1x2 F1F"), "the 1 at 1,0 has too many flags around it (2)");
    assert_eq!(message("3x1x1 FHF"), "there are more flags (2) than mines (1)");
    assert!(message("3x1x1 1H0").contains("cannot all be right"));
}
