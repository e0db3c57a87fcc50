//! Rankings, reviews and hints on one thread: `cargo bench --bench analysis [rank|review|hint|huge]`.

use std::time::Instant;

use mines_engine::{Cell, Dealer, FirstClick, Game, History, Move, Rng, Spec, Status, Stream, View};
use mines_solver::analysis::{Basis, Limits, rank, review};
use mines_solver::{Decision, Playthrough, Solver, StrategyKind};

const SEED: u64 = 1;

fn dealer(spec: Spec) -> Dealer {
    Dealer::new(spec, FirstClick::Safe, None).unwrap()
}

/// The positions in which `best` guesses in the first games on a board.
fn guesses(spec: Spec, games: u64) -> Vec<View> {
    let (mut best, mut views) = (StrategyKind::Best.build(), vec![]);
    for number in 0..games {
        let mut game =
            Playthrough::new(dealer(spec).deal(SEED, number), Rng::new(SEED, number, Stream::Guesses));
        let mut view = game.game().view().without_flags();
        while let Some(decision) = game.step(&mut *best) {
            views.extend(matches!(decision, Decision::Guess(_)).then_some(view));
            view = game.game().view().without_flags();
        }
    }
    views
}

/// A game of a lucky player, who opens the cell that `choose` picks among those that hold no mine.
fn lucky_game(spec: Spec, number: u64, clicks: usize, mut choose: impl FnMut(&Game) -> Cell) -> History {
    let deal = dealer(spec).deal(SEED, number);
    let (mut history, mut cell) = (History::new(Game::new(deal.board), Some(deal.start)), deal.start);
    while history.play(Move::Open(cell)).unwrap() == Status::Playing && history.moves().len() < clicks {
        cell = choose(history.game());
    }
    history
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64(), result)
}

fn spread(mut values: Vec<f64>) -> String {
    values.sort_by(f64::total_cmp);
    format!(
        "median {:.3}, most {:.3} of {}",
        values[values.len() / 2],
        values[values.len() - 1],
        values.len()
    )
}

fn rankings() {
    let (mut seconds, mut margins) = (vec![], vec![]);
    for view in guesses(Spec::EXPERT, 16) {
        let (time, ranking) = timed(|| rank(&view, &[], Limits::default()).unwrap());
        if ranking.basis == Basis::Rollouts {
            seconds.push(time);
            let costs = ranking.moves.iter().filter_map(|ranked| ranked.cost).filter(|cost| !cost.is_exact());
            margins.extend(costs.map(|cost| 100.0 * cost.margin()));
        }
    }
    println!("five moves at an expert guess, by rollouts, in seconds: {}", spread(seconds));
    println!("  margins of their costs, in points: {}", spread(margins));
}

/// The player takes the safest cell that will not kill, so games are whole and rarely follow the hint.
fn reviews() {
    let safest = |game: &Game| {
        let (odds, free) =
            (Solver::new().odds(game.view()).unwrap(), game.view().unknown() - game.board().mines());
        free.iter().min_by_key(|&cell| odds.mine_chance(cell).map(f64::to_bits)).unwrap()
    };
    let games = (0..10).map(|number| lucky_game(Spec::EXPERT, number, usize::MAX, safest));
    let reviews =
        games.map(|history| timed(|| review(&history, Limits::default()).unwrap().guesses.len() as f64));
    let (seconds, guesses) = reviews.unzip();
    println!(
        "a review of a whole expert game, in seconds: {}\n  its guesses: {}",
        spread(seconds),
        spread(guesses)
    );
}

fn hints() {
    for board in ["5x5x5", "6x6x4", "6x6x10", "14x14x2", "9x9x30", "16x16x80", "30x16x99", "30x16x170"] {
        let mut views = guesses(board.parse().unwrap(), 20);
        views.push(View::new(board.parse().unwrap()));
        let seconds = views.iter().map(|view| timed(|| Solver::new().advise(view).unwrap()).0).collect();
        println!("a hint on {board}, in seconds: {}", spread(seconds));
    }
}

fn huge_review() {
    let mut rng = Rng::new(SEED, 0, Stream::Position);
    let scattered = |game: &Game| loop {
        let cell = Cell::new(rng.below(1000), rng.below(1000));
        if !game.board().is_mine(cell) && !game.view().open().contains(cell) {
            break cell;
        }
    };
    let history = lucky_game("1000x1000x200000".parse().unwrap(), 0, 2000, scattered);
    let seconds = timed(|| review(&history, Limits::default()).unwrap()).0;
    println!("a review of 2,000 scattered clicks on 1000x1000: {seconds:.2} s");
}

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 4] =
        [("rank", rankings), ("review", reviews), ("hint", hints), ("huge", huge_review)];
    for (name, run) in parts {
        if named.is_empty() || named.iter().any(|word| word == name) {
            run();
        }
    }
}
