//! Clears a board by the simplest step at each point, looking again only where something has changed.

use std::collections::VecDeque;

use mines_engine::{Board, Cell, CellSet, Deal, Tile, View};

use super::Grade;
use crate::coach::clue::Knowledge;
use crate::coach::fewest::fewest_clues;
use crate::coach::finding::Finding;
use crate::coach::local::{pair, single};

/// The work of settling a cell, and of trying a number with all those that it overlaps.
const WORK_PER_CELL: u64 = 4;
const WORK_PER_PAIRING: u64 = 8;

/// Shows `visit` each step, which it may change, and what is known before it. `None` if the first click
/// loses, or no step is found.
pub(in crate::coach) fn walk(
    Deal { board, start }: &Deal,
    work: &mut u64,
    mut visit: impl FnMut(&Knowledge, &mut Finding),
) -> Option<Grade> {
    if !board.dims().contains(*start) || board.is_mine(*start) {
        return None;
    }
    let known = Knowledge::new(View::new(board.spec()));
    let (is_untried, unpaired) = (CellSet::empty(board.dims()), CellSet::empty(board.dims()));
    let mut walk = Walk { board, known, untried: VecDeque::new(), is_untried, unpaired, work };
    let (mut clues, mut hard_steps) = (0, 0);
    walk.settle(vec![*start]);
    while walk.known.rest.cells != walk.known.rest.mines {
        let mut step = walk.simplest_step()?;
        visit(&walk.known, &mut step);
        clues = clues.max(step.size());
        hard_steps += usize::from(step.size() > 1);
        walk.settle([step.mines, step.safe].concat());
    }
    Some(Grade::new(clues, hard_steps))
}

struct Walk<'a> {
    board: &'a Board,
    known: Knowledge,
    /// The numbers that have changed since they were tried alone, as a queue and as a set.
    untried: VecDeque<Cell>,
    is_untried: CellSet,
    /// Those that gave nothing alone, and have not been tried in pairs since.
    unpaired: CellSet,
    work: &'a mut u64,
}

impl Walk<'_> {
    fn simplest_step(&mut self) -> Option<Finding> {
        self.one_number()
            .or_else(|| self.known.count_alone())
            .or_else(|| self.two_numbers())
            .or_else(|| fewest_clues(&self.known, self.board, self.work))
    }

    fn one_number(&mut self) -> Option<Finding> {
        while let Some(cell) = self.untried.pop_front() {
            self.is_untried.remove(cell);
            if let Some(clue) = self.known.clue(cell) {
                match single(clue) {
                    None => _ = self.unpaired.insert(cell),
                    found => return found,
                }
            }
        }
        None
    }

    fn two_numbers(&mut self) -> Option<Finding> {
        let mut row = 0;
        while let Some(cell) = self.unpaired.first_from(row) {
            if let Some(clue) = self.known.clue(cell) {
                *self.work += WORK_PER_PAIRING;
                let pairs = self.known.overlapping(clue).flat_map(|it| [pair(clue, it), pair(it, clue)]);
                let found = pairs.flatten().filter(Finding::proves_something).min_by_key(|it| it.argument);
                if found.is_some() {
                    return found;
                }
            }
            self.unpaired.remove(cell);
            row = cell.y;
        }
        None
    }

    /// Flags the mines among these cells and opens the others. Zeros flood.
    fn settle(&mut self, mut cells: Vec<Cell>) {
        while let Some(cell) = cells.pop() {
            let Knowledge { view, undecided, rest } = &mut self.known;
            if !undecided.remove(cell) {
                continue;
            }
            let tile =
                if self.board.is_mine(cell) { Tile::Flagged } else { Tile::Open(self.board.number(cell)) };
            view.set(cell, tile).expect("the cell and its number come from the board");
            rest.cells -= 1;
            rest.mines -= usize::from(tile == Tile::Flagged);
            *self.work += WORK_PER_CELL;
            if tile == Tile::Open(0) {
                cells.extend(undecided.ring(cell).cells(cell));
            }
            let changed = view.open().ring(cell).cells(cell).chain([cell]);
            self.untried.extend(changed.filter(|&number| self.is_untried.insert(number)));
        }
    }
}
