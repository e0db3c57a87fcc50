//! The probability engine beside `ms_toollib`'s, on the same positions: `cargo bench --bench odds`.

use std::hint::black_box;
use std::time::Instant;

use mines_engine::{Cell, Dealer, FirstClick, Game, Rules, Spec, Status, Tile, View};
use mines_solver::Solver;

const GAMES: u64 = 300;
const ROUNDS: usize = 3;

/// The positions of expert games in which one number at a time gives nothing more.
fn stuck_positions() -> Vec<View> {
    let (dealer, mut views) = (Dealer::new(Spec::EXPERT, FirstClick::Safe, None).unwrap(), vec![]);
    for deal in (0..GAMES).map(|game| dealer.deal(1, game)) {
        let (mut game, mut cell) = (Game::new(deal.board), deal.start);
        while game.click(cell, Rules::SinglePoint) == Status::Playing {
            views.push(game.view().clone());
            cell = Solver::new().advise(game.view()).unwrap().unwrap().cell;
        }
    }
    views
}

/// The peer's encoding, in which 10 is covered and 11 a known mine.
fn encode(view: &View) -> Vec<Vec<i32>> {
    let code = |cell| match view.tile(cell) {
        Tile::Open(number) => i32::from(number),
        Tile::Hidden => 10,
        Tile::Flagged => 11,
    };
    let codes: Vec<i32> = view.dims().cells().map(code).collect();
    codes.chunks(view.dims().width()).map(<[i32]>::to_vec).collect()
}

/// The median over the rounds of the microseconds for each item.
fn time<T>(items: &[T], mut work: impl FnMut(&T)) -> f64 {
    let mut times = [0.0; ROUNDS].map(|_: f64| {
        let start = Instant::now();
        items.iter().for_each(&mut work);
        start.elapsed().as_secs_f64() * 1e6 / items.len() as f64
    });
    times.sort_by(f64::total_cmp);
    times[ROUNDS / 2]
}

fn main() {
    let (views, mut solver) = (stuck_positions(), Solver::new());
    let peer = |rows: &Vec<Vec<i32>>| ms_toollib::cal_probability_onboard(rows, 99.0).unwrap().0;
    let bare: Vec<View> = views.iter().map(View::without_flags).collect();
    for (name, views) in [("proven mines flagged", views), ("numbers only", bare)] {
        let encoded: Vec<_> = views.iter().map(encode).collect();
        for (view, rows) in views.iter().zip(&encoded) {
            let (ours, theirs) = (solver.odds(view).unwrap(), peer(rows));
            let agree = |cell: Cell| (ours.mine_chance(cell).unwrap() - theirs[cell.y][cell.x]).abs() < 1e-9;
            assert!(view.unknown().iter().all(agree), "the answers differ for\n{view}");
        }
        let ours = time(&views, |view| drop(black_box(solver.odds(view))));
        let theirs = time(&encoded, |rows| drop(black_box(peer(rows))));
        println!(
            "{} positions, {name}: {ours:.1} µs against {theirs:.1} µs, {:.0} times as fast",
            views.len(),
            theirs / ours
        );
    }
}
