//! How long a key takes to show its effect, through a pseudo-terminal, with the odds on.

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../play/terminal.rs"]
mod terminal;

use std::time::{Duration, Instant};

use mines_engine::{Cell, Dealer, FirstClick, Game, Spec, Status};
use mines_solver::Solver;
use terminal::Terminal;

const GAMES: u64 = 5;
const QUIET: Duration = Duration::from_millis(2);

fn main() {
    let (mut moves, mut openings) = (Vec::new(), Vec::new());
    for game in 0..GAMES {
        play(game, &mut moves, &mut openings);
    }
    println!("expert with the odds on, from the key to the new figures on the screen (target: 16 ms)");
    report("move the cursor", moves);
    report("open a cell", openings);
}

/// Clears a board as a good and lucky player would, walking to each cell.
fn play(number: u64, moves: &mut Vec<Duration>, openings: &mut Vec<Duration>) {
    let data = tempfile::tempdir().unwrap();
    let deal = Dealer::new(Spec::EXPERT, FirstClick::Opening, None).unwrap().deal(1, number);
    let options =
        format!("--board expert --first-click opening --start {} --seed 1 --game {number}", deal.start);
    let mut terminal = Terminal::start(data.path(), &options);
    let (mut game, mut cursor) = (Game::new(deal.board), deal.start);
    game.open(cursor);
    terminal.press(" o").expect("still needs");
    loop {
        let target = next_cell(&game, cursor);
        while cursor != target {
            let key = step(&mut cursor, target);
            let figures = if game.view().open().contains(cursor) { "still needs" } else { "a zero" };
            let is_mine = || Solver::new().certain(game.view()).unwrap().mines.contains(cursor);
            moves.push(time(
                &mut terminal,
                key,
                &format!("Cell {cursor}\n"),
                if is_mine() { "safe" } else { figures },
            ));
        }
        if game.open(target) != Status::Playing {
            break;
        }
        openings.push(time(&mut terminal, " ", "still needs", "Exact chance"));
    }
    assert_eq!(terminal.press("q").finish(), 0);
}

fn next_cell(game: &Game, cursor: Cell) -> Cell {
    let proven = Solver::new().certain(game.view()).unwrap().safe;
    let choices = if proven.is_empty() { !game.view().open() - game.board().mines() } else { proven };
    choices.iter().min_by_key(|cell| cell.x.abs_diff(cursor.x) + cell.y.abs_diff(cursor.y)).unwrap()
}

fn step(cursor: &mut Cell, target: Cell) -> &'static str {
    let Cell { x, y } = *cursor;
    let (next, key) = match () {
        () if x < target.x => (Cell::new(x + 1, y), "l"),
        () if x > target.x => (Cell::new(x - 1, y), "h"),
        () if y < target.y => (Cell::new(x, y + 1), "j"),
        () => (Cell::new(x, y - 1), "k"),
    };
    *cursor = next;
    key
}

fn time(terminal: &mut Terminal, key: &str, effect: &str, figures: &str) -> Duration {
    terminal.drain(QUIET);
    let start = Instant::now();
    terminal.press(key).wait_until(effect, |terminal| {
        let text = terminal.text();
        text.contains(effect) && text.contains(figures)
    });
    start.elapsed()
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    println!(
        "{name:16} {:5} keys: median {:.2} ms, 99% {:.2} ms, slowest {:.2} ms",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
}
