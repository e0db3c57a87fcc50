//! The prover of whole boards.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::Path;

use mines_engine::{Board, Cell, Dealer, Dims, FirstClick, Spec, Start};
use mines_solver::optimum::{Prover, Question, Unproven};

use crate::brute::layouts;

const MEMORY: usize = 64 << 20;

fn question(spec: &str, rule: FirstClick, x: usize, y: usize) -> Question {
    Question { spec: spec.parse().unwrap(), rule, start: Cell::new(x, y) }
}

/// The board of every deal, by the rules as the docs word them.
fn deals(Question { spec, rule, start }: Question) -> Vec<Board> {
    let dims = spec.dims();
    let scanned =
        |cell: &Cell| rule == FirstClick::Windows && cell.x + 1 < dims.width() && cell.y + 1 < dims.height();
    let deal = |board: Board| match rule {
        FirstClick::Safe | FirstClick::Opening if board.is_mine(start) => None,
        FirstClick::Opening if board.number(start) > 0 => None,
        FirstClick::Corner | FirstClick::Windows if board.is_mine(start) => {
            let mut mines = board.mines().clone();
            let mut refuges = dims.cells().filter(scanned).chain(dims.corners()).chain(dims.cells());
            mines.extend(refuges.find(|&cell| !board.is_mine(cell)));
            mines.remove(start);
            Some(Board::new(mines))
        }
        _ => Some(board),
    };
    layouts(&mines_engine::View::new(spec)).into_iter().filter_map(deal).collect()
}

/// Plays by the bare rules, with no pruning: open any covered cell, until only mines are covered.
struct Brute {
    deals: Vec<Board>,
    memo: HashMap<(u32, Vec<usize>), u64>,
}

impl Brute {
    fn wins_after(&mut self, open: u32, set: &[usize], cell: Cell) -> u64 {
        let spec = self.deals[0].spec();
        let open = open | 1 << spec.dims().index(cell);
        let mut by_number = [const { Vec::new() }; 9];
        for &deal in set.iter().filter(|&&deal| !self.deals[deal].is_mine(cell)) {
            by_number[usize::from(self.deals[deal].number(cell))].push(deal);
        }
        by_number.into_iter().filter(|set| !set.is_empty()).map(|set| self.wins(spec, open, set)).sum()
    }

    fn wins(&mut self, spec: Spec, open: u32, set: Vec<usize>) -> u64 {
        if set.len() == 1 || open.count_ones() as usize + spec.mines() == spec.dims().area() {
            return set.len() as u64;
        }
        let key = (open, set);
        if let Some(&wins) = self.memo.get(&key) {
            return wins;
        }
        let covered = spec.dims().cells().filter(|&cell| open >> spec.dims().index(cell) & 1 == 0);
        let wins = covered.map(|cell| self.wins_after(open, &key.1, cell)).max().unwrap();
        self.memo.insert(key, wins);
        wins
    }
}

#[test]
fn every_tiny_board_equals_brute_force_under_every_rule() {
    // One prover for all, so that anything it wrongly carries over shows too.
    let (mut prover, mut compared) = (Prover::new(MEMORY), 0);
    for (width, height) in [(1, 1), (2, 2), (6, 1), (2, 3), (4, 2), (3, 3)] {
        let dims = Dims::new(width, height).unwrap();
        for spec in (0..=dims.area()).map(|mines| Spec::new(dims, mines).unwrap()) {
            for (&rule, start) in
                FirstClick::ALL.iter().flat_map(|rule| dims.cells().map(move |cell| (rule, cell)))
            {
                let question = Question { spec, rule, start };
                if let Err(error) = Dealer::new(spec, rule, Some(Start::At(start))) {
                    assert_eq!(prover.prove(question), Err(Unproven::NoSuchGame(error)));
                    continue;
                }
                let mut brute = Brute { deals: deals(question), memo: HashMap::new() };
                let all: Vec<usize> = (0..brute.deals.len()).collect();
                let optimum = prover.prove(question).unwrap();
                assert_eq!(
                    (optimum.wins, optimum.layouts),
                    (brute.wins_after(0, &all, start), all.len() as u64),
                    "{question:?}"
                );
                assert_eq!(prover.prove(question.canonical()), Ok(optimum), "{question:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 1000, "{compared}");
}

#[test]
fn boards_of_every_word_count_agree_with_the_endgame_search() {
    for spec in ["5x4x3", "12x2x2", "35x2x2", "10x10x1", "100x2x1"] {
        let spec: Spec = spec.parse().unwrap();
        let mut prover = Prover::new(MEMORY);
        let questions =
            spec.dims().cells().map(|start| Question { spec, rule: FirstClick::Unprotected, start });
        let canonical = questions.filter(|question| question.canonical() == *question);
        let best = canonical.map(|question| prover.prove(question).unwrap().share()).fold(0.0, f64::max);
        let searched = mines_solver::Solver::new().win_probability(&mines_engine::View::new(spec));
        assert_eq!(searched, Ok(Some(best)), "{spec}");
    }
    // A lone mine beside the corner is found from the safe cells beyond.
    let optimum = Prover::new(MEMORY).prove(question("30x16x1", FirstClick::Safe, 0, 0)).unwrap();
    assert_eq!((optimum.wins, optimum.layouts), (479, 479));
}

#[test]
fn little_memory_gives_the_same_answer_or_none() {
    let question = question("4x4x5", FirstClick::Unprotected, 1, 0);
    let wins = |memory| Prover::new(memory).prove(question).map(|optimum| optimum.wins);
    assert_eq!((wins(MEMORY), wins(500_000)), (Ok(1461), Ok(1461)));
    assert_eq!(wins(100_000), Err(Unproven::OutOfMemory));
}

#[test]
fn a_stopped_prover_goes_on_to_the_right_answer() {
    let (mut prover, question) = (Prover::new(MEMORY), question("4x4x9", FirstClick::Safe, 0, 0));
    assert_eq!(prover.prove_watched(question, &mut |_| ControlFlow::Break(())), Err(Unproven::Cancelled));
    assert_eq!(prover.prove(question).unwrap().wins, 412);
}

#[test]
fn large_boards_are_refused_unless_one_click_ends_them() {
    let prove =
        |spec| Prover::new(MEMORY).prove(question(spec, FirstClick::Safe, 0, 0)).map(|optimum| optimum.wins);
    assert_eq!(prove("expert"), Err(Unproven::TooManyLayouts));
    assert_eq!(prove("40x40x1"), Err(Unproven::TooManyCells));
    assert_eq!((prove("40x40x0"), prove("40x40x1599")), (Ok(1), Ok(1)));
}

#[test]
#[ignore = "needs the folder that MINES_CASES names"]
fn every_case_has_its_optimum() {
    let folder = std::env::var("MINES_CASES").expect("MINES_CASES names the folder");
    let text = std::fs::read_to_string(Path::new(&folder).join("optimal.csv")).unwrap();
    assert!(text.lines().count() > 1);
    for line in text.lines().skip(1) {
        let fields: Vec<&str> = line.split(',').collect();
        let number = |at: usize| fields[at].parse::<usize>().unwrap();
        let question = question(&fields[..3].join("x"), fields[3].parse().unwrap(), number(4), number(5));
        let optimum = Prover::new(MEMORY).prove(question).unwrap();
        assert_eq!((optimum.wins as usize, optimum.layouts as usize), (number(6), number(7)), "{line}");
    }
}
