//! Weighs possible 50/50s.
//!
//! Half of the layouts that hold a 50/50 pair are lost whatever one does, so the part of a cell's risk
//! that coincides with them costs less than the rest.

use mines_engine::Cell;

use super::shapes::{Pair, Role, find_pairs};
use crate::count::{Weight, choose};
use crate::guess::grid::SolvedPosition;
use crate::guess::query::{LANES, Lanes, Query};

/// The work budget: the likeliest so many on the frontier are counted.
const MAX_COUNTED: usize = 28;

/// What the pair in each lane requires of some cells.
#[derive(Clone, Copy, Default)]
struct Demands {
    cells: [u8; LANES],
    mines: [u8; LANES],
}

impl Demands {
    #[inline(always)]
    fn add(&mut self, lane: usize, role: Role) {
        self.cells[lane] += 1;
        self.mines[lane] += u8::from(role != Role::Clear);
    }

    /// The ways to lay `mines` in `cells` and meet the demands.
    #[inline(always)]
    fn ways(&self, cells: usize, mines: usize) -> Lanes {
        let mut ways = Lanes::ZERO;
        for (lane, ways) in ways.0.iter_mut().enumerate() {
            *ways = choose(
                cells.wrapping_sub(self.cells[lane].into()),
                mines.wrapping_sub(self.mines[lane].into()),
            );
        }
        ways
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
pub(crate) struct ForcedFiftyFifty {
    pub cell: Cell,
    pub pair: Pair,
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
    asked: Vec<Asked>,
}

impl Pairs {
    /// Fills in the unavoidable risks, unless it finds a forced 50/50.
    #[inline(always)]
    pub fn weigh(&mut self, solved: SolvedPosition, query: &mut Query) -> Option<ForcedFiftyFifty> {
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
                if pair.cells().iter().all(|&(cell, _)| solved.position.interior.contains(cell)) {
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
        for &component in query.scope() {
            for cell_box in solved.diagram().components[component].boxes.clone() {
                let cells = solved.diagram().boxes[cell_box].cells;
                let asked = self.asked.iter_mut().find(|asked| asked.cell_box == cell_box);
                // The chance that the pair holds and a cell that it says nothing about is a mine.
                let jointly = match &asked {
                    Some(Asked { demands, .. }) => query.with_box(
                        solved,
                        cell_box,
                        #[inline(always)]
                        |mines| demands.ways(cells.len() - 1, mines.wrapping_sub(1)),
                    ),
                    None => query.with_mine_in(solved, cell_box),
                } * (1.0 / all);
                let risk = jointly.0[LANES - 1];
                let excess = (jointly - halves * risk) * scale;
                if let Some(asked) = asked {
                    (asked.risk, asked.excess) = (risk, excess);
                }
                let unavoidable = excess.sum() as f32;
                cells
                    .cells()
                    .for_each(|cell| self.unavoidable[solved.grid.index(cell)].outside += unavoidable);
            }
        }
        for (lane, pair) in batch.iter().enumerate() {
            for &(cell, role) in pair.cells() {
                let Some(cell_box) = solved.box_of(cell) else { continue };
                let Some(asked) = self.asked.iter().find(|asked| asked.cell_box == cell_box) else {
                    continue;
                };
                if role != Role::Wall && asked.risk > 0.0 && halves.0[lane] > asked.risk * (1.0 - 1e-9) {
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
        let mut interior = Demands::default();
        self.asked.clear();
        for (lane, pair) in batch.iter().enumerate() {
            for &(cell, role) in pair.cells() {
                let Some(cell_box) = solved.box_of(cell) else {
                    interior.add(lane, role);
                    continue;
                };
                let at =
                    self.asked.iter().position(|asked| asked.cell_box == cell_box).unwrap_or_else(|| {
                        self.asked.push(Asked { cell_box, ..Asked::default() });
                        self.asked.len() - 1
                    });
                self.asked[at].demands.add(lane, role);
            }
        }
        query.reset(solved);
        for Asked { cell_box, demands, .. } in &self.asked {
            let cells = solved.diagram().boxes[*cell_box].cells.len();
            query.reweigh(
                solved,
                *cell_box,
                #[inline(always)]
                |mines| demands.ways(cells, mines),
            );
        }
        // Every lane asks about as many interior cells, leaving free those that its pair does not need.
        let cells = interior.cells.into_iter().max().map_or(0, usize::from);
        let mut ways = [Lanes::ZERO; 9];
        for (mines, ways) in ways[..cells + 1].iter_mut().enumerate() {
            *ways = interior.ways(cells, mines);
        }
        query.run(solved, &ways[..cells + 1], solved.position.interior.len() - cells)
    }

    #[inline(always)]
    fn credit_members(&mut self, solved: SolvedPosition, pair: &Pair, half: f64) {
        self.loss += half;
        for &(cell, role) in pair.cells() {
            let at = solved.grid.index(cell);
            let credit = (half / (1.0 - half)) as f32 * (1.0 - solved.grid.risks[at]);
            let unavoidable = &mut self.unavoidable[at];
            *(if role == Role::Wall { &mut unavoidable.outside } else { &mut unavoidable.inside }) += credit;
        }
    }
}
