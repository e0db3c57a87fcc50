//! The search of [`super::rival`], step for step, for a frontier whose cells fit in one word and
//! whose numbers fit in another. Counts are held as bit planes, so a step updates all numbers at once.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use mines_engine::{Cell, Dims};

use super::rival::{Finding, MAX_UPSETS, Position, STEPS_PER_CELL};

/// Frontier cells or numbers, a bit for each in row order.
type Bits = u64;
const CAPACITY: usize = Bits::BITS as usize;
/// A cell upsets at most eight numbers, so to this depth no search meets the limit on upsets.
const MAX_DEPTH: usize = MAX_UPSETS / 8;
/// Most ties between numbers are settled by this many of the first turns.
const EARLY_TURNS: usize = 4;

const UP: Bits = 0;
const DOWN: Bits = Bits::MAX;

/// A count for each number, as bit planes from the lowest.
#[derive(Clone, Copy)]
struct Counts<const PLANES: usize>([Bits; PLANES]);

impl<const PLANES: usize> Counts<PLANES> {
    /// Moves the counts of `numbers` by one, down for those in `down`. Returns those that wrap.
    #[inline(always)]
    fn step(&mut self, numbers: Bits, down: Bits) -> Bits {
        self.0
            .iter_mut()
            .fold(numbers, |carry, plane| carry & (std::mem::replace(plane, *plane ^ carry) ^ down))
    }
}

#[derive(Clone, Copy)]
struct State {
    loose: Bits,
    turned: Bits,
    /// How many of each number's loose cells must end as safe cells, and how many as mines. The
    /// local rules have settled every number that needs eight of either.
    safe_wanted: Counts<3>,
    mines_wanted: Counts<3>,
    /// How many more mines each number sees than it shows, in two's complement.
    excess: Counts<4>,
}

impl State {
    const EMPTY: Self = Self {
        loose: 0,
        turned: 0,
        safe_wanted: Counts([0; 3]),
        mines_wanted: Counts([0; 3]),
        excess: Counts([0; 4]),
    };

    /// Counts a cell that these numbers see as a mine for those in `as_mine`, and else as safe.
    /// Tells whether they can all still hold.
    #[inline(always)]
    fn decide(&mut self, numbers: Bits, as_mine: Bits) -> bool {
        self.mines_wanted.step(numbers & as_mine, DOWN) | self.safe_wanted.step(numbers & !as_mine, DOWN) == 0
    }

    /// The upset numbers that leave the least choice.
    #[inline(always)]
    fn tightest(&self) -> Bits {
        let [ones, twos, fours, short] = self.excess.0;
        (0..3).rev().fold(ones | twos | fours | short, |tightest, plane| {
            let lower = tightest & !(self.safe_wanted.0[plane] & short | self.mines_wanted.0[plane] & !short);
            select_unpredictable(lower != 0, lower, tightest)
        })
    }
}

/// A point to which the search returns if the lowest of `options` fails.
#[derive(Clone, Copy)]
struct Branch {
    state: State,
    options: Bits,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    as_cell: Bits,
    as_number: Bits,
}

/// Memory that searches share.
pub(super) struct Packed {
    /// The bit of each frontier cell and number, on a board with a border. All zero between positions.
    grid: Vec<Slot>,
    cells: [Cell; CAPACITY],
    numbers: [Cell; CAPACITY],
    numbers_of: [Bits; CAPACITY],
    cells_of: [Bits; CAPACITY],
    mines: Bits,
    branches: [Branch; MAX_DEPTH],
    /// The numbers next to each turned cell.
    upsets: [Bits; MAX_DEPTH],
}

impl Packed {
    pub fn new(dims: Dims) -> Self {
        Self {
            grid: vec![Slot::default(); (dims.width() + 2) * (dims.height() + 2)],
            cells: [Cell::default(); CAPACITY],
            numbers: [Cell::default(); CAPACITY],
            numbers_of: [0; CAPACITY],
            cells_of: [0; CAPACITY],
            mines: 0,
            branches: [Branch { state: State::EMPTY, options: 0 }; MAX_DEPTH],
            upsets: [0; MAX_DEPTH],
        }
    }

    /// `None` if the frontier does not fit, or a search comes near one of its limits.
    #[inline(always)]
    pub fn find_safe(&mut self, position: &Position) -> Option<Finding> {
        let mut state = self.pack(position)?;
        let mut finding = Finding::none(position.open.dims());
        let spare = -position.spare_room..=position.spare_mines;
        let mut in_question = state.loose & !self.mines;
        while in_question != 0 {
            let cell = in_question.trailing_zeros() as usize;
            let rival = self.rival(state, 1 << cell, &spare, &mut finding.steps)?;
            if rival == 0 {
                state.loose ^= 1 << cell;
                state.decide(self.numbers_of[cell], 0);
                finding.safe.insert(self.cells[cell]);
            }
            in_question &= !(rival | 1 << cell);
        }
        Some(finding)
    }

    /// Gives each frontier cell and number its bit. Returns the state in which no cell is turned.
    #[inline(always)]
    fn pack(&mut self, position: &Position) -> Option<State> {
        let numbers = position.frontier.grown() & position.open;
        let (cell_count, number_count) = (position.frontier.len(), numbers.len());
        // With no mine beyond the frontier, the cells there need a search of their own.
        if cell_count.max(number_count) > CAPACITY || position.spare_mines == 0 {
            return None;
        }
        let (grid, stride) = (&mut self.grid[..], position.open.dims().width() + 2);
        let place = |cell: Cell| (cell.y + 1) * stride + cell.x + 1;
        let (mut state, mut mines) = (State::EMPTY, 0);
        for (index, number) in numbers.iter().enumerate() {
            self.numbers[index] = number;
            grid[place(number)].as_number = 1 << index;
        }
        for (index, cell) in position.frontier.iter().enumerate() {
            let is_mine = Bits::from(position.mines.contains(cell));
            let numbers = around(grid, stride, cell, |slot| slot.as_number);
            (self.cells[index], self.numbers_of[index]) = (cell, numbers);
            grid[place(cell)].as_cell = 1 << index;
            state.loose |= 1 << index;
            mines |= is_mine << index;
            state.mines_wanted.step(numbers & is_mine.wrapping_neg(), UP);
            state.safe_wanted.step(numbers & !is_mine.wrapping_neg(), UP);
        }
        for (&number, cells) in self.numbers[..number_count].iter().zip(&mut self.cells_of) {
            *cells = around(grid, stride, number, |slot| slot.as_cell);
            grid[place(number)].as_number = 0;
        }
        self.cells[..cell_count].iter().for_each(|&cell| grid[place(cell)].as_cell = 0);
        self.mines = mines;
        Some(state)
    }

    /// The cells that a rival turns, which are none if there is no rival. `spare` is the surplus
    /// of mines that the cells beyond the frontier can make up for.
    #[inline(always)]
    fn rival(
        &mut self,
        mut state: State,
        cell: Bits,
        spare: &RangeInclusive<isize>,
        total: &mut u64,
    ) -> Option<Bits> {
        let (mut options, mut depth, mut steps) = (cell, 0, 0);
        loop {
            if steps >= STEPS_PER_CELL || depth == MAX_DEPTH {
                return None;
            }
            steps += 1;
            self.branches[depth] = Branch { state, options };
            let (cell, numbers, was_mine) = self.lowest(options);
            self.upsets[depth] = numbers;
            depth += 1;
            state.loose ^= cell;
            state.turned |= cell;
            state.excess.step(numbers, was_mine);
            let holds = state.decide(numbers, !was_mine);
            let tightest = state.tightest();
            options = if tightest != 0 {
                let number = self.first_upset(tightest);
                let is_short = (state.excess.0[3] >> number & 1).wrapping_neg();
                self.cells_of[number]
                    & (self.mines ^ is_short)
                    & state.loose
                    & Bits::from(holds).wrapping_neg()
            } else {
                let surplus = depth as isize - 2 * (state.turned & self.mines).count_ones() as isize;
                if spare.contains(&surplus) {
                    *total += u64::from(steps);
                    return Some(state.turned);
                }
                state.loose & if surplus > 0 { self.mines } else { !self.mines }
            };
            while options == 0 {
                depth -= 1;
                if depth == 0 {
                    *total += u64::from(steps);
                    return (steps < STEPS_PER_CELL).then_some(0);
                }
                Branch { state, options } = self.branches[depth];
                let (failed, numbers, is_mine) = self.lowest(options);
                options ^= failed;
                state.loose ^= failed;
                if !state.decide(numbers, is_mine) {
                    // Each of the others would fail at its first step.
                    steps += std::mem::take(&mut options).count_ones();
                }
            }
        }
    }

    /// The first of some cells, its numbers, and [`DOWN`] if it is a mine.
    #[inline(always)]
    fn lowest(&self, cells: Bits) -> (Bits, Bits, Bits) {
        let index = cells.trailing_zeros() as usize % CAPACITY;
        (cells & cells.wrapping_neg(), self.numbers_of[index], (self.mines >> index & 1).wrapping_neg())
    }

    /// The one of these upset numbers that a turn touched first.
    #[inline(always)]
    fn first_upset(&self, numbers: Bits) -> usize {
        let (early, late) = self.upsets.split_at(EARLY_TURNS);
        let touched = |upset: &Bits| upset & numbers;
        let mut first =
            early.iter().map(touched).rfold(0, |later, now| select_unpredictable(now != 0, now, later));
        if first == 0 {
            first = late.iter().map(touched).find(|&now| now != 0).unwrap_or(numbers);
        }
        first.trailing_zeros() as usize % CAPACITY
    }
}

#[inline(always)]
fn around(grid: &[Slot], stride: usize, cell: Cell, bit: fn(&Slot) -> Bits) -> Bits {
    let row = |y: usize| grid[y * stride + cell.x..][..3].iter().fold(0, |bits, slot| bits | bit(slot));
    row(cell.y) | row(cell.y + 1) | row(cell.y + 2)
}

#[cfg(test)]
mod tests {
    use mines_engine::{Dealer, FirstClick, Game, Rules, Status};

    use super::super::rival::{self, Scratch};
    use super::*;

    #[test]
    fn it_finds_the_same_cells_in_the_same_steps_as_the_plain_search() {
        for board in ["9x9x25", "expert", "30x16x130", "5x60x70", "40x20x190"] {
            let dealer = Dealer::new(board.parse().unwrap(), FirstClick::Opening, None).unwrap();
            let (mut packed, mut scratch) =
                (Packed::new(dealer.spec().dims()), Scratch::new(dealer.spec().dims()));
            let mut compared = 0;
            for deal in (0..1000).map(|game| dealer.deal(1, game)) {
                let (mut game, mut next) = (Game::new(deal.board), deal.start);
                while game.click(next, Rules::Pairs) == Status::Playing {
                    let position = Position::new(&game);
                    if let Some(finding) = packed.find_safe(&position) {
                        assert_eq!(finding, rival::find_safe(&position, &mut scratch), "{}", game.view());
                        compared += 1;
                    }
                    next = (game.view().unknown() - game.board().mines()).first().unwrap();
                }
            }
            assert!(compared > 1000, "{board} is hardly tested");
        }
    }
}
