//! What the board would look like after opening a cell, for every number that it can show.

use mines_engine::Cell;

use crate::count::{Patch, Weight};
use crate::guess::grid::SolvedPosition;
use crate::guess::query::{Lanes, POINTS, Query, TABLES, Tables};

/// An outcome less likely than this is left out, as rounding would swamp its chances.
const RARE: f64 = 1e-4;
/// A chance this close to 0 or 1 counts as settled. A posterior guides guesses and proves nothing.
pub(crate) const SETTLED: f64 = 1e-4;

/// Cells that share one chance of a mine in each outcome.
#[derive(Clone, Copy)]
pub(crate) struct PatchPosterior {
    pub cells: Patch,
    pub risk: Lanes,
    /// Their chance before the cell was opened.
    pub before: f64,
}

/// Lane `n` is the outcome that the cell is safe and has `n` mines among its unknown neighbours.
#[derive(Default)]
pub(crate) struct Posterior {
    pub cell: Cell,
    /// The chance of each outcome, given that the cell is safe.
    pub chances: Lanes,
    /// The components whose chances change.
    pub scope: Vec<usize>,
    /// For each box of those components, its cells away from the probe; then the probe's neighbours.
    pub patches: Vec<PatchPosterior>,
    /// Where the probe's neighbours start in `patches`.
    pub first_near: usize,
    /// For each cell of the 3x3 around the probe, its patch counted from there.
    near: [u8; 9],
    /// The chance of a mine in the interior away from the probe, if there is any.
    pub interior: Option<Lanes>,
}

impl Posterior {
    #[inline(always)]
    pub fn probe(&mut self, solved: SolvedPosition, query: &mut Query, cell: Cell) {
        let (tables, position, diagram): (&Tables, _, _) = (&TABLES, solved.position, solved.diagram());
        let fresh = Patch { centre: cell, ring: position.interior.ring(cell) };
        let mut touched = [0; 9];
        let mut count = 0;
        query.reset(solved);
        for member in position.unknown.ring(cell).cells(cell).chain([cell]) {
            if let Some(cell_box) = solved.box_of(member).filter(|&cell_box| !query.is_reweighed(cell_box)) {
                let cells = diagram.boxes[cell_box].cells;
                let ways = tables.ways(cells.around(cell).len(), cells.away_from(cell).len());
                query.reweigh(solved, cell_box, |mines| ways[mines]);
                touched[count] = cell_box;
                count += 1;
            }
        }
        let asked = &tables.ways(fresh.len(), 0)[..fresh.len() + 1];
        let others = position.interior.len() - fresh.len() - usize::from(position.interior.contains(cell));
        let total = query.run(solved, asked, others);

        let outcomes = Outcomes::new(tables, total);
        (self.cell, self.chances) = (cell, outcomes.chances);

        self.scope.clear();
        self.scope.extend_from_slice(query.scope());
        self.patches.clear();
        for &component in query.scope() {
            for cell_box in diagram.components[component].boxes.clone() {
                let (all, before) = solved.counter.chances.frontier[cell_box];
                let cells = all.away_from(cell);
                let mined = if cells.len() == all.len() {
                    query.with_mine_in(solved, cell_box)
                } else {
                    let ways = tables.ways(all.around(cell).len(), cells.len().saturating_sub(1));
                    query.with_box(solved, cell_box, |mines| one_fewer(ways, mines))
                };
                self.patches.push(PatchPosterior { cells, risk: outcomes.risk(mined), before });
            }
        }
        self.first_near = self.patches.len();
        for &cell_box in &touched[..count] {
            let (all, before) = solved.counter.chances.frontier[cell_box];
            let cells = all.around(cell);
            if let Some(rest) = cells.len().checked_sub(1) {
                let ways = tables.ways(rest, all.away_from(cell).len());
                let mined = POINTS * query.with_box(solved, cell_box, |mines| one_fewer(ways, mines));
                self.patches.push(PatchPosterior { cells, risk: outcomes.risk(mined), before });
            }
        }
        if let Some(rest) = fresh.len().checked_sub(1) {
            let mined =
                POINTS * query.with_interior_mine(&tables.ways(rest, 0)[..rest + 1], others, total, asked);
            self.patches.push(PatchPosterior {
                cells: fresh,
                risk: outcomes.risk(mined),
                before: solved.density(),
            });
        }
        self.near = [u8::MAX; 9];
        for (index, patch) in (0..).zip(&self.patches[self.first_near..]) {
            for near in patch.cells.cells() {
                self.near[place(cell, near)] = index;
            }
        }
        let mined = query.with_interior_mine(asked, others.wrapping_sub(1), total, asked);
        self.interior = Some(outcomes.risk(mined)).filter(|_| others > 0);
    }

    /// The chance of a mine in an unknown cell other than the probe.
    #[inline(always)]
    pub fn risk_of(&self, solved: SolvedPosition, cell: Cell) -> Lanes {
        if cell.steps_to(self.cell) <= 1 {
            let near = self.patches[self.first_near..].get(usize::from(self.near[place(self.cell, cell)]));
            return near.map_or(Lanes::ZERO, |patch| patch.risk);
        }
        let Some(cell_box) = solved.box_of(cell) else { return self.interior.unwrap_or(Lanes::ZERO) };
        let mut first = 0;
        for &component in &self.scope {
            let boxes = &solved.diagram().components[component].boxes;
            if boxes.contains(&cell_box) {
                return self.patches[first + cell_box - boxes.start].risk;
            }
            first += boxes.len();
        }
        Lanes::splat(solved.counter.chances.frontier[cell_box].1)
    }
}

/// Where a neighbour lies in the 3x3 around a cell.
#[inline(always)]
fn place(centre: Cell, near: Cell) -> usize {
    3 * (near.y + 1 - centre.y) + near.x + 1 - centre.x
}

/// Turns weights at the points into chances by outcome.
struct Outcomes<'a> {
    tables: &'a Tables,
    chances: Lanes,
    scale: Lanes,
    /// Outcomes that cannot happen get a chance of a half everywhere, which settles nothing.
    filler: Lanes,
}

impl<'a> Outcomes<'a> {
    #[inline(always)]
    fn new(tables: &'a Tables, total: Lanes) -> Self {
        let weights = tables.coefficients(total);
        let chances = weights / weights.sum();
        let likely = chances.above(RARE);
        let scale = likely / (weights * likely + likely.complement());
        Self { tables, chances: chances.max(Lanes::ZERO) * likely, scale, filler: likely.complement() * 0.5 }
    }

    #[inline(always)]
    fn risk(&self, mined: Lanes) -> Lanes {
        (self.tables.coefficients(mined) * self.scale + self.filler).max(Lanes::ZERO).min(Lanes::ONE)
    }
}

/// The ways for the other cells, given that one particular cell holds a mine.
#[inline(always)]
fn one_fewer(ways: &[Lanes; 9], mines: usize) -> Lanes {
    ways.get(mines.wrapping_sub(1)).copied().unwrap_or(Lanes::ZERO)
}

#[cfg(test)]
mod tests {
    use mines_engine::Tile;

    use super::*;
    use crate::Solver;
    use crate::guess::brute::at_each_guess;

    /// The largest gap between the posteriors of some games' first guesses and exact counts, beyond
    /// what an eighth mine may blur: see [`POINTS`].
    fn largest_error(board: &str, games: u64) -> f64 {
        let (mut solver, mut query, mut posterior) = (Solver::new(), Query::default(), Posterior::default());
        let (mut largest, mut surrounded, mut last) = (0.0_f64, 0, None);
        at_each_guess(board, games, |solved, board| {
            if last.replace(board.clone()).as_ref() == Some(board) {
                return;
            }
            query.prepare(solved);
            let (position, view) = (solved.position, solved.position.view);
            for cell in (position.frontier().grown() & &position.unknown).iter() {
                posterior.probe(solved, &mut query, cell);
                let (numbers, mut after) = (solver.numbers(view, cell).unwrap().unwrap(), view.clone());
                let eight = if position.unknown.ring(cell).len() == 8 { numbers[8] } else { 0.0 };
                surrounded += usize::from(eight > 0.0);
                let outcomes = (0..8).zip(view.flags().ring(cell).len()..9);
                for (lane, number) in outcomes.filter(|&(_, number)| numbers[number] > 0.01) {
                    after.set(cell, Tile::Open(number as u8)).unwrap();
                    let odds = solver.odds(&after).unwrap();
                    let gap = |other| {
                        let gap = posterior.risk_of(solved, other).0[lane] - odds.mine_chance(other).unwrap();
                        gap.abs() - eight / 8.0 / numbers[number]
                    };
                    let chance_gap = (posterior.chances.0[lane] - numbers[number]).abs() - eight;
                    largest = after.unknown().iter().map(gap).fold(largest.max(chance_gap), f64::max);
                }
            }
        });
        assert!(surrounded > 20);
        largest
    }

    #[test]
    fn posteriors_are_exact_where_the_mine_count_matters() {
        assert!(largest_error("9x9x18", 60) < 1e-7);
    }

    #[test]
    fn the_error_of_leaving_it_out_falls_as_the_interior_grows() {
        assert!(largest_error("60x40x600", 10) < 0.01);
        assert!(largest_error("100x60x1500", 6) < 0.002);
    }
}
