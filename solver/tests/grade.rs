//! Grades against their definition, by trying every set of clues on every layout.

use std::collections::BTreeMap;

use mines_engine::{Cell, Deal, Dealer, FirstClick, Game, Rules, Status};
use mines_solver::coach::{Difficulty, Grader};
use mines_solver::no_guess;

/// Cells as bits, in row order.
type Cells = u64;

/// So many mines lie in these cells.
#[derive(Clone, Copy)]
struct Clue {
    cells: Cells,
    mines: u32,
}

/// A game of at most 64 cells, whose flags are the mines that have been proven.
struct Brute(Game);

impl Brute {
    fn new(deal: &Deal) -> Self {
        let mut game = Game::new(deal.board.clone());
        game.open(deal.start);
        Self(game)
    }

    fn clue(&self, cells: impl Iterator<Item = Cell>) -> Clue {
        let (unknown, board) = (self.0.view().unknown(), self.0.board());
        cells.filter(|&cell| unknown.contains(cell)).fold(Clue { cells: 0, mines: 0 }, |clue, cell| Clue {
            cells: clue.cells | 1 << board.dims().index(cell),
            mines: clue.mines + u32::from(board.is_mine(cell)),
        })
    }

    /// The cells that some set of at most `size` clues settles.
    fn settled(&self, size: usize) -> Vec<Cell> {
        let dims = self.0.view().dims();
        let numbers = self.0.view().open().iter().map(|number| self.clue(dims.neighbours(number)));
        let clues: Vec<Clue> =
            numbers.chain([self.clue(dims.cells())]).filter(|clue| clue.cells != 0).collect();
        let settled = settled_by_any(&mut Vec::new(), &clues, size.min(clues.len()));
        dims.cells().filter(|&cell| settled >> dims.index(cell) & 1 == 1).collect()
    }

    fn play(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells {
            if self.0.board().is_mine(cell) {
                self.0.toggle_flag(cell);
            } else {
                self.0.click(cell, Rules::Flood);
            }
        }
    }

    fn is_cleared_by(&mut self, size: usize) -> bool {
        while self.0.status() == Status::Playing {
            let Some(cells) = (1..=size).map(|size| self.settled(size)).find(|cells| !cells.is_empty())
            else {
                return false;
            };
            self.play(cells);
        }
        true
    }
}

fn settled_by_any(chosen: &mut Vec<Clue>, others: &[Clue], more: usize) -> Cells {
    if more == 0 {
        let cells = chosen.iter().fold(0, |cells, clue| cells | clue.cells);
        let (mut ever_mine, mut ever_safe) = (0, 0);
        layouts(chosen, cells, 0, &mut |mines| {
            (ever_mine, ever_safe) = (ever_mine | mines, ever_safe | !mines)
        });
        return cells & (ever_mine ^ ever_safe);
    }
    (0..others.len()).fold(0, |settled, index| {
        chosen.push(others[index]);
        let found = settled_by_any(chosen, &others[index + 1..], more - 1);
        chosen.pop();
        settled | found
    })
}

/// Visits each way to add mines in the `free` cells that fits all the clues.
fn layouts(clues: &[Clue], free: Cells, mines: Cells, visit: &mut impl FnMut(Cells)) {
    let can_hold = |clue: &Clue| {
        ((mines & clue.cells).count_ones()..=((mines | free) & clue.cells).count_ones()).contains(&clue.mines)
    };
    let next = free & free.wrapping_neg();
    match clues.iter().all(can_hold) {
        true if free == 0 => visit(mines),
        true => [mines, mines | next].into_iter().for_each(|mines| layouts(clues, free ^ next, mines, visit)),
        false => {}
    }
}

fn deals(board: &str, count: u64) -> impl Iterator<Item = Deal> {
    let dealer = Dealer::new(board.parse().unwrap(), FirstClick::Opening, None).unwrap();
    (0..count).map(move |game| no_guess::deal(&dealer, 1, game).unwrap())
}

#[test]
fn the_grade_is_the_fewest_clues_that_clear_the_board_and_each_step_is_a_simplest() {
    let mut seen = BTreeMap::new();
    let rare = |clues: usize| {
        let has_grade =
            move |deal: &Deal| Grader::new().grade(deal).is_some_and(|grade| grade.clues == clues);
        deals("6x5x7", 5000).filter(has_grade).take(3)
    };
    let common = ["5x4x4", "5x5x7", "6x4x6", "10x2x4"].into_iter().flat_map(|board| deals(board, 100));
    for deal in common.chain(rare(4)).chain(rare(5)) {
        let proof = Grader::new().prove(&deal).unwrap();
        let fewest = (0..).find(|&size| Brute::new(&deal).is_cleared_by(size)).unwrap();
        assert_eq!(
            (proof.grade.clues, proof.grade.difficulty),
            (fewest, Difficulty::of_clues(fewest)),
            "{deal:?}"
        );
        let mut brute = Brute::new(&deal);
        for step in &proof.steps {
            assert!(step.clues() == 1 || brute.settled(step.clues() - 1).is_empty(), "{step} in {deal:?}");
            brute.play(step.mines.iter().chain(&step.safe).copied());
        }
        assert_eq!(proof.grade.hard_steps, proof.steps.iter().filter(|step| step.clues() > 1).count());
        *seen.entry(fewest).or_insert(0) += 1;
    }
    assert!((1..=5).all(|clues| seen.get(&clues) >= Some(&3)), "some grade is hardly tested: {seen:?}");
}

#[test]
fn just_the_boards_that_need_no_guess_have_a_grade() {
    for board in ["5x5x6", "beginner", "9x9x20", "expert", "evil"] {
        let dealer = Dealer::new(board.parse().unwrap(), FirstClick::Unprotected, None).unwrap();
        for deal in (0..400).map(|game| dealer.deal(1, game)) {
            let needs_guess = no_guess::Needs::of(&deal) == Some(no_guess::Needs::Guess);
            assert_eq!(Grader::new().grade(&deal).is_none(), needs_guess, "{deal:?}");
        }
    }
    for deal in
        [("30x16x170", 20), ("30x16x350", 20), ("100x100x2000", 2)].into_iter().flat_map(|(b, n)| deals(b, n))
    {
        assert!(Grader::new().grade(&deal).is_some(), "{deal:?}");
    }
}
