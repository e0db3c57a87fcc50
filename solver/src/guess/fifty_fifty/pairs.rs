//! Weighs possible 50/50s.
//!
//! Half of the layouts that hold a 50/50 pair are lost whatever one does, so the part of a cell's risk
//! that coincides with them costs less than the rest.

use std::array::from_fn;
use std::hint::select_unpredictable;

use mines_engine::Cell;

use super::Role;
use super::shapes::{Pair, find_pairs};
use crate::count::{Weight, choose_few};
use crate::guess::grid::SolvedPosition;
use crate::guess::query::{LANES, Lanes, Query};
use crate::lists::grow;

/// The work budget: the likeliest so many on the frontier are counted.
const MAX_COUNTED: usize = 28;

/// The place of the interior among the asked.
const INTERIOR: u8 = 0;

/// What the pair in each lane requires of some cells, in a byte for each lane.
#[derive(Clone, Copy, Default)]
struct Demands {
    cells: u64,
    mines: u64,
}

impl Demands {
    #[inline(always)]
    fn add(&mut self, lane: usize, role: Role) {
        self.cells += 1 << (8 * lane);
        self.mines += u64::from(role != Role::Clear) << (8 * lane);
    }

    /// The ways to lay `mines` in `cells` and meet the demands. Neither may exceed eight.
    #[inline(always)]
    fn ways(&self, cells: usize, mines: usize) -> Lanes {
        // Each byte is taken modulo 32, so a difference below zero has no ways.
        let less =
            |count: usize, taken: u64| (u64::from_le_bytes([count as u8 % 32 + 32; 8]) - taken).to_le_bytes();
        let (cells, mines) = (less(cells, self.cells), less(mines, self.mines));
        Lanes(from_fn(|lane| choose_few(cells[lane].into(), mines[lane].into())))
    }
}

/// A box that some pairs lie in.
#[derive(Default)]
struct Asked {
    cell_box: usize,
    demands: Demands,
    risk: f64,
    /// Each pair's unavoidable risk to the box's other cells.
    excess: Lanes,
}

/// A cell that is a mine only as half of a 50/50. Waiting cannot help with it, and opening it may
/// reveal something.
#[derive(Clone, Copy)]
pub struct ForcedFiftyFifty {
    pub cell: Cell,
    pub(crate) pair: Pair,
}

/// How much of a cell's risk is lost to 50/50s anyway.
#[derive(Clone, Copy, Default)]
pub(crate) struct UnavoidableRisk {
    /// To those that it belongs to.
    pub inside: f32,
    /// To those that are likelier when it is a mine. Negative if they are likelier when it is safe.
    pub outside: f32,
}

#[derive(Default)]
pub(crate) struct Pairs {
    /// By grid index.
    pub unavoidable: Vec<UnavoidableRisk>,
    /// The expected share of games lost to all pairs.
    pub loss: f64,
    on_frontier: Vec<Pair>,
    /// The interior, and then the boxes that the pairs of a batch lie in.
    asked: Vec<Asked>,
    /// For each box and then the interior, its place among those, or else that of the interior.
    asked_of: Vec<u8>,
    jointly: Vec<Lanes>,
}

impl Pairs {
    /// Fills in the unavoidable risks, unless it finds a forced 50/50.
    #[inline(always)]
    pub fn weigh(
        &mut self,
        solved: SolvedPosition,
        query: &mut Query,
        least_counted: f64,
    ) -> Option<ForcedFiftyFifty> {
        self.unavoidable.clear();
        self.unavoidable.resize(solved.grid.risks.len(), UnavoidableRisk::default());
        self.loss = 0.0;
        let mut on_frontier = std::mem::take(&mut self.on_frontier);
        on_frontier.clear();
        find_pairs(
            solved,
            #[inline(always)]
            |pair| {
                // In the interior the rough chance will do.
                if pair.is_interior | (pair.half < least_counted) {
                    self.credit_members(solved, &pair, pair.half);
                } else {
                    on_frontier.push(pair);
                }
            },
        );
        if on_frontier.len() > MAX_COUNTED {
            on_frontier.sort_by(|a, b| b.half.total_cmp(&a.half));
            on_frontier.truncate(MAX_COUNTED);
        }
        let mut forced = None;
        // The last lane asks nothing, and so gives the total to compare with.
        for batch in on_frontier.chunks(LANES - 1) {
            forced = self.count(solved, query, batch);
            if forced.is_some() {
                break;
            }
        }
        self.on_frontier = on_frontier;
        forced
    }

    #[inline(always)]
    fn count(
        &mut self,
        solved: SolvedPosition,
        query: &mut Query,
        batch: &[Pair],
    ) -> Option<ForcedFiftyFifty> {
        let totals = self.ask(solved, query, batch);
        let all = totals.0[LANES - 1];
        if !all.is_normal() {
            return None;
        }
        let halves = totals / all;
        let scale = Lanes::ONE / halves.complement().max(Lanes::splat(0.5));
        // For each box, the weight with which a pair holds and a cell that it says nothing about is a mine.
        self.jointly.clear();
        query.with_mine_in_each(solved, &mut self.jointly);
        let mut jointly = self.jointly.iter();
        for boxes in query.runs(solved) {
            for (cell_box, &jointly) in boxes.zip(&mut jointly) {
                let (cells, asked) = (solved.diagram().boxes[cell_box].cells, self.asked_of[cell_box]);
                let Asked { demands, risk, excess, .. } = &mut self.asked[usize::from(asked)];
                let jointly = match asked {
                    INTERIOR => jointly,
                    _ => query.with_box(
                        solved,
                        cell_box,
                        #[inline(always)]
                        |mines| demands.ways(cells.len() - 1, mines.wrapping_sub(1)),
                    ),
                } * (1.0 / all);
                *risk = jointly.0[LANES - 1];
                *excess = (jointly - halves * *risk) * scale;
                let unavoidable = excess.sum() as f32;
                cells
                    .cells()
                    .for_each(|cell| self.unavoidable[solved.grid.index(cell)].outside += unavoidable);
            }
        }
        (self.asked[0].risk, self.asked[0].excess) = (0.0, Lanes::ZERO);
        for (lane, pair) in batch.iter().enumerate() {
            for (cell, role) in pair.cells() {
                let asked = &self.asked[usize::from(self.asked_of[entry_of(solved, cell)])];
                if (role != Role::Wall) & (asked.risk > 0.0) & (halves.0[lane] > asked.risk * (1.0 - 1e-9)) {
                    return Some(ForcedFiftyFifty { cell, pair: *pair });
                }
                // The pair's own cells are credited below.
                self.unavoidable[solved.grid.index(cell)].outside -= asked.excess.0[lane] as f32;
            }
            self.credit_members(solved, pair, halves.0[lane]);
        }
        None
    }

    /// The weight of one layout of each pair.
    #[inline(always)]
    fn ask(&mut self, solved: SolvedPosition, query: &mut Query, batch: &[Pair]) -> Lanes {
        let boxes = solved.diagram().boxes.len();
        for asked in self.asked.drain(..) {
            self.asked_of[asked.cell_box] = INTERIOR;
        }
        let asked_of = grow(&mut self.asked_of, boxes + 1);
        self.asked.push(Asked::default());
        for (lane, pair) in batch.iter().enumerate() {
            for (cell, role) in pair.cells() {
                let cell_box = entry_of(solved, cell);
                if (asked_of[cell_box] == INTERIOR) & (cell_box < boxes) {
                    asked_of[cell_box] = self.asked.len() as u8;
                    self.asked.push(Asked { cell_box, ..Asked::default() });
                }
                self.asked[usize::from(asked_of[cell_box])].demands.add(lane, role);
            }
        }
        let interior = self.asked[0].demands;
        query.reset(solved);
        for Asked { cell_box, demands, .. } in &self.asked[1..] {
            let cells = solved.diagram().boxes[*cell_box].cells.len();
            query.reweigh(
                solved,
                *cell_box,
                #[inline(always)]
                |mines| demands.ways(cells, mines),
            );
        }
        // Every lane asks about as many interior cells, leaving free those that its pair does not need.
        let cells = interior.cells.to_le_bytes().into_iter().max().map_or(0, usize::from);
        let mut ways = [Lanes::ZERO; 9];
        for (mines, ways) in ways[..cells + 1].iter_mut().enumerate() {
            *ways = interior.ways(cells, mines);
        }
        query.run(solved, &ways[..cells + 1], solved.grid.interior_cells - cells)
    }

    #[inline(always)]
    fn credit_members(&mut self, solved: SolvedPosition, pair: &Pair, half: f64) {
        self.loss += half;
        for (cell, role) in pair.cells() {
            let at = solved.grid.index(cell);
            let credit = (half / (1.0 - half)) as f32 * (1.0 - solved.grid.risks[at]);
            let (unavoidable, is_wall) = (&mut self.unavoidable[at], role == Role::Wall);
            *select_unpredictable(is_wall, &mut unavoidable.outside, &mut unavoidable.inside) += credit;
        }
    }
}

/// The box of an unknown cell, with the interior after the last.
#[inline(always)]
fn entry_of(solved: SolvedPosition, cell: Cell) -> usize {
    solved.box_or_interior(cell).min(solved.diagram().boxes.len())
}
