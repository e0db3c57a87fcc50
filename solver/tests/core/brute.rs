//! Oracles that try every layout, and small random positions to try them on.

use std::collections::{BTreeMap, HashMap};

use mines_engine::{Board, Cell, CellSet, Dims, Spec, Tile, View};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(cases);
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Positions of up to `cells` cells. In one of four, a number, a flag or the count may be false.
pub fn positions(cells: usize) -> impl Strategy<Value = View> {
    let rolls = proptest::collection::vec((0..100_u8, 0..100_u8), cells);
    (1..8_usize, 5..60_u8, 5..60_u8, rolls, 0..12_usize).prop_map(
        move |(width, density, shown, rolls, fault)| {
            let dims = Dims::new(width, cells / width).unwrap();
            let roll = |cell| rolls[dims.index(cell)];
            let board =
                Board::new(CellSet::from_cells(dims, dims.cells().filter(|&cell| roll(cell).0 < density)));
            let mines = (board.spec().mines() + usize::from(fault == 0)).min(dims.area());
            let mut view = View::new(Spec::new(dims, mines).unwrap());
            for cell in dims.cells().filter(|&cell| roll(cell).1 < shown) {
                let tile = match board.is_mine(cell) {
                    false => Tile::Open(board.number(cell)),
                    true if roll(cell).1 % 4 == 0 => Tile::Flagged,
                    true => Tile::Hidden,
                };
                view.set(cell, tile).unwrap();
            }
            if let Some(&tile) = [Tile::Flagged, Tile::Open(density % 4)].get(fault.wrapping_sub(1)) {
                view.set(dims.cell(usize::from(shown) % dims.area()), tile).unwrap();
            }
            view
        },
    )
}

pub fn layouts(view: &View) -> Vec<Board> {
    let unknown: Vec<Cell> = view.unknown().iter().collect();
    let masks = (0..1_u32 << unknown.len())
        .filter(|mask| mask.count_ones() as usize + view.flags().len() == view.mines());
    let boards = masks.map(|mask| {
        let mines = unknown.iter().enumerate().filter(|(at, _)| mask >> at & 1 == 1).map(|(_, &cell)| cell);
        Board::new(CellSet::from_cells(view.dims(), mines) | view.flags())
    });
    boards
        .filter(|board| view.open().iter().all(|cell| view.number(cell) == Some(board.number(cell))))
        .collect()
}

/// Optimal play with no pruning at all.
pub struct Optimum<'a> {
    pub layouts: &'a [Board],
    pub memo: HashMap<Vec<usize>, usize>,
}

impl Optimum<'_> {
    pub fn wins(&mut self, set: &[usize]) -> usize {
        if let Some(&wins) = self.memo.get(set) {
            return wins;
        }
        let cells = self.layouts[0].dims().cells();
        // A layout that is dealt in several ways is listed as often.
        let copies = set.chunk_by(|&a, &b| self.layouts[a] == self.layouts[b]).map(<[_]>::len).max();
        let wins = cells.filter_map(|cell| self.wins_after(set, cell)).fold(copies.unwrap_or(1), usize::max);
        self.memo.insert(set.to_vec(), wins);
        wins
    }

    /// `None` if opening the cell rules no layout out.
    pub fn wins_after(&mut self, set: &[usize], cell: Cell) -> Option<usize> {
        let mut by_number: BTreeMap<u8, Vec<usize>> = BTreeMap::new();
        for &layout in set.iter().filter(|&&layout| !self.layouts[layout].is_mine(cell)) {
            by_number.entry(self.layouts[layout].number(cell)).or_default().push(layout);
        }
        let narrows = by_number.values().all(|subset| subset.len() < set.len());
        narrows.then(|| by_number.values().map(|subset| self.wins(subset)).sum())
    }
}
