//! The rules that move a mine from under the first click.

use std::collections::HashMap;

use mines_engine::{Board, Cell, Dealer, FirstClick, Rng, Spec, Stream, View};
use mines_solver::{Solver, StrategyKind, play, play_under};
use proptest::prelude::*;

use crate::brute::{Optimum, layouts, positions, seeded};

/// Where a rule puts a mine, written out from its description.
fn refuge(rule: FirstClick, before: &Board) -> Option<Cell> {
    let dims = before.dims();
    let inner = dims.cells().filter(|cell| cell.x + 1 < dims.width() && cell.y + 1 < dims.height());
    let scan = inner.filter(|_| rule == FirstClick::Windows);
    scan.chain(dims.corners()).chain(dims.cells()).find(|&cell| !before.is_mine(cell))
}

/// The layouts that fit a view with its rule, each as often as it is dealt.
pub fn deals(view: &View) -> Vec<Board> {
    let (rule, start) = view.first_click().unwrap();
    let copies = |board: Board| {
        let moved_to = |&cell: &Cell| {
            let mut before = board.mines().clone();
            before.remove(cell);
            before.insert(start);
            refuge(rule, &Board::new(before)) == Some(cell)
        };
        vec![board.clone(); 1 + board.mines().iter().filter(moved_to).count()]
    };
    layouts(view).into_iter().filter(|board| !board.is_mine(start)).flat_map(copies).collect()
}

pub fn under_a_rule(cells: usize) -> impl Strategy<Value = View> {
    (positions(cells), any::<bool>(), 0..cells).prop_filter_map(
        "a start needs a cell",
        |(view, corner, pick)| {
            let start = (!view.flags()).iter().cycle().nth(pick)?;
            Some(view.with_first_click(if corner { FirstClick::Corner } else { FirstClick::Windows }, start))
        },
    )
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn odds_and_numbers_match_brute_force(view in under_a_rule(15)) {
        let (deals, mut solver) = (deals(&view), Solver::new());
        let odds = solver.odds(&view);
        prop_assert_eq!(odds.is_ok(), !deals.is_empty(), "{:?}", odds);
        let Ok(odds) = odds else { return Ok(()) };
        prop_assert!(odds.is_exact());
        for cell in view.unknown().iter() {
            let mined = deals.iter().filter(|board| board.is_mine(cell)).count();
            prop_assert!((odds.mine_chance(cell).unwrap() - mined as f64 / deals.len() as f64).abs() < 1e-12);
        }
        let Some(cell) = (view.unknown() - &odds.certain().mines).first() else { return Ok(()) };
        let safe: Vec<_> = deals.iter().filter(|board| !board.is_mine(cell)).collect();
        for (number, chance) in (0..).zip(solver.numbers(&view, cell).unwrap().unwrap()) {
            let showing = safe.iter().filter(|board| board.number(cell) == number).count();
            prop_assert!((chance - showing as f64 / safe.len() as f64).abs() < 1e-9);
        }
    }

    #[test]
    fn the_search_and_the_advice_are_optimal(view in under_a_rule(14)) {
        let deals = deals(&view);
        if !(2..70).contains(&deals.len()) {
            return Ok(());
        }
        let all: Vec<usize> = (0..deals.len()).collect();
        let mut optimum = Optimum { layouts: &deals, memo: HashMap::new() };
        let (wins, mut solver) = (optimum.wins(&all), Solver::new());
        prop_assert_eq!(solver.win_probability(&view), Ok(Some(wins as f64 / deals.len() as f64)));
        let Some(advice) = solver.advise(&view).unwrap() else { return Ok(()) };
        prop_assert_eq!(optimum.wins_after(&all, advice.cell).unwrap_or(wins), wins, "{:?}", advice);
    }
}

#[test]
fn only_best_plays_by_the_rule() {
    let dealer = Dealer::new(Spec::EXPERT, FirstClick::Corner, None).unwrap();
    let gain = |kind: StrategyKind, games: u64| {
        let (mut told, mut untold) = (kind.build(), kind.build());
        let outcomes = (0..games).map(|game| {
            let (deal, rng) = (dealer.deal(5, game), Rng::new(5, game, Stream::Guesses));
            (play_under(&mut *told, deal.clone(), dealer.rule(), rng.clone()), play(&mut *untold, deal, rng))
        });
        outcomes.fold((0, 0), |(differ, gain), (a, b)| {
            (differ + i32::from(a != b), gain + i32::from(a.won) - i32::from(b.won))
        })
    };
    assert_eq!(gain(StrategyKind::Learned, 200), (0, 0));
    assert!(gain(StrategyKind::Best, 1500).1 > 15);
}
