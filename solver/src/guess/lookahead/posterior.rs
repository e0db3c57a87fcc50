//! What the board would look like after opening a cell, for every number that it can show.

use std::hint::select_unpredictable;
use std::ops::Range;

use mines_engine::{Cell, Ring};

use crate::count::{Patch, Weight};
use crate::guess::grid::{INTERIOR, SolvedPosition};
use crate::guess::query::{LANES, Lanes, POINTS, Query, TABLES, Tables};
use crate::lists::grow;

/// An outcome less likely than this is left out, as rounding would swamp its chances.
const RARE: f64 = 1e-4;
/// A chance this close to 0 or 1 counts as settled. A posterior guides guesses and proves nothing.
pub(crate) const SETTLED: f64 = 1e-4;

/// Cells that share one chance of a mine in each outcome.
#[derive(Clone, Copy)]
pub(crate) struct Peers {
    pub cells: Patch,
    /// Their chance before the cell was opened.
    pub before: f64,
    /// As [`Position::has_company`](crate::position::Position::has_company).
    pub has_company: bool,
}

/// Lane `n` is the outcome that the cell is safe and has `n` mines among its unknown neighbours.
#[derive(Default)]
pub(crate) struct Posterior {
    pub cell: Cell,
    /// The chance of each outcome, given that the cell is safe.
    pub chances: Lanes,
    /// The boxes whose chances change: whole components.
    pub scope: Vec<Range<usize>>,
    /// For each of those boxes, its cells away from the probe; then the probe's neighbours.
    pub peers: Vec<Peers>,
    /// Their chances of a mine; then that of the rest of the interior, and a zero.
    pub risks: Vec<Lanes>,
    /// Where the probe's neighbours start in both.
    pub first_near: usize,
    /// For each cell of the 3x3 around the probe, its place in `risks`.
    near: [u32; 9],
    has_interior: bool,
    /// It only grows, and its first so many are current.
    freed: Vec<usize>,
    freed_count: usize,
}

/// A box that holds the probe or some of its neighbours.
#[derive(Clone, Copy, Default)]
struct Touched {
    cell_box: usize,
    near: Ring,
    /// How many of its cells lie further off.
    far: usize,
}

impl Posterior {
    #[inline(always)]
    pub fn probe(&mut self, solved: SolvedPosition, query: &mut Query, cell: Cell) {
        let (tables, position): (&Tables, _) = (&TABLES, solved.position);
        let mut touched = [Touched::default(); 9];
        let touched = find_touched(solved, cell, &mut touched);
        query.reset(solved);
        for &Touched { cell_box, near, far } in touched {
            let ways = tables.ways(near.len(), far);
            query.reweigh(solved, cell_box, |mines| ways[mines]);
        }
        let fresh = position.interior.ring(cell);
        let asked = &tables.ways(fresh.len(), 0)[..fresh.len() + 1];
        let others = solved.grid.interior_cells - fresh.len() - usize::from(position.interior.contains(cell));
        let total = query.run(solved, asked, others);

        // Until the end, `risks` holds the weights of the layouts with a mine.
        self.begin(solved, query, cell);
        for &Touched { cell_box, near, far } in touched {
            let at = self.place_of(cell_box).expect("a touched box is in the scope");
            let (peers, ways) = (&mut self.peers[at], tables.ways(near.len(), far.saturating_sub(1)));
            peers.cells = peers.cells.away_from(cell);
            peers.has_company = position.has_company(peers.cells);
            let (before, near_ways) = (peers.before, tables.ways(near.len().saturating_sub(1), far));
            let [away, beside] = query.with_mine_in(solved, cell_box, [ways, near_ways]);
            self.risks[at] = away;
            if !near.is_empty() {
                self.add_near(near, before, POINTS * beside);
            }
        }
        if let Some(rest) = fresh.len().checked_sub(1) {
            let mined = query.with_interior_mine(&tables.ways(rest, 0)[..rest + 1], others, total, asked);
            self.add_near(fresh, solved.density(), POINTS * mined);
        }
        self.risks.push(query.with_interior_mine(asked, others.wrapping_sub(1), total, asked));
        self.finish(Outcomes::new(tables, total), others > 0);
    }

    /// Lists the boxes of the query's scope as if none were touched.
    #[inline(always)]
    fn begin(&mut self, solved: SolvedPosition, query: &Query, cell: Cell) {
        self.scope.clear();
        self.peers.clear();
        self.risks.clear();
        for boxes in query.runs(solved) {
            let chances = solved.counter.chances.frontier[boxes.clone()].iter();
            for (&(cells, before), &has_company) in chances.zip(&solved.grid.has_company[boxes.clone()]) {
                self.peers.push(Peers { cells, before, has_company });
            }
            self.scope.push(boxes);
        }
        query.with_mine_in_each(solved, &mut self.risks);
        (self.cell, self.first_near, self.near) = (cell, self.peers.len(), [u32::MAX; 9]);
    }

    #[inline(always)]
    fn add_near(&mut self, ring: Ring, before: f64, mined: Lanes) {
        for (place, near) in self.near.iter_mut().enumerate() {
            *near = select_unpredictable(ring.bits() >> place & 1 == 1, self.peers.len() as u32, *near);
        }
        // The probe itself is company.
        self.peers.push(Peers { cells: Patch { centre: self.cell, ring }, before, has_company: true });
        self.risks.push(mined);
    }

    /// Turns the weights into chances.
    #[inline(always)]
    fn finish(&mut self, outcomes: Outcomes, has_interior: bool) {
        self.chances = outcomes.chances;
        let (interior, risks) = self.risks.split_last_mut().expect("the interior has a risk");
        let (freed, mut count) = (grow(&mut self.freed, risks.len()), 0);
        for (at, (peers, risk)) in self.peers.iter().zip(risks).enumerate() {
            outcomes.make_risk(risk);
            freed[count] = at;
            count += usize::from((peers.before > 0.0) & Lanes::splat(SETTLED).exceeds(*risk));
        }
        self.freed_count = count;
        outcomes.make_risk(interior);
        self.has_interior = has_interior;
        self.risks.push(Lanes::ZERO);
        self.near[4] = self.peers.len() as u32 + 1;
    }

    /// The peers that some outcome newly makes safe.
    #[inline(always)]
    pub fn freed(&self) -> &[usize] {
        &self.freed[..self.freed_count]
    }

    /// The chance of a mine in the interior away from the probe, if there is any.
    #[inline(always)]
    pub fn interior(&self) -> Option<&Lanes> {
        self.risks.get(self.peers.len()).filter(|_| self.has_interior)
    }

    /// The chance of a mine in an unknown cell. It is zero in the probe.
    #[inline(always)]
    pub fn risk_of(&self, solved: SolvedPosition, cell: Cell) -> Lanes {
        // Nearly every cell is near, in the interior or in the first run of the scope.
        let (cell_box, first) = (solved.box_or_interior(cell), self.scope.first().cloned().unwrap_or(0..0));
        let in_first = cell_box.wrapping_sub(first.start);
        let mut at = select_unpredictable(in_first < first.end - first.start, in_first, usize::MAX);
        at = select_unpredictable(cell_box == INTERIOR, self.peers.len(), at);
        let (x, y) = ((cell.x + 1).wrapping_sub(self.cell.x), (cell.y + 1).wrapping_sub(self.cell.y));
        let near = self.near[y.wrapping_mul(3).wrapping_add(x).min(8)];
        at = select_unpredictable(x.max(y) < 3, near as usize, at);
        // Choosing among references keeps WebAssembly from taking the lanes apart.
        let unchanged;
        *match self.risks.get(at).or_else(|| Some(&self.risks[self.place_of(cell_box)?])) {
            Some(risk) => risk,
            None => {
                unchanged = Lanes::splat(solved.counter.chances.frontier[cell_box].1);
                &unchanged
            }
        }
    }

    /// Where a box of the scope stands among the peers.
    #[inline(always)]
    pub fn place_of(&self, cell_box: usize) -> Option<usize> {
        let mut first = 0;
        for boxes in &self.scope {
            if cell_box.wrapping_sub(boxes.start) < boxes.len() {
                return Some(first + cell_box - boxes.start);
            }
            first += boxes.len();
        }
        None
    }
}

/// Lists the boxes around a cell in row order, and then its own.
#[inline(always)]
fn find_touched<'a>(solved: SolvedPosition, cell: Cell, room: &'a mut [Touched; 9]) -> &'a [Touched] {
    let boxes = solved.boxes_around(cell);
    let places_of = |wanted: u32| (0..9).fold(0, |places, at| places | u32::from(boxes[at] == wanted) << at);
    let (mut left, mut count) = (!places_of(INTERIOR as u32) & 0o777, 0);
    while left != 0 {
        let ring = Ring::from_bits(left);
        let cell_box =
            boxes[select_unpredictable(ring.is_empty(), left, ring.bits()).trailing_zeros() as usize];
        let places = places_of(cell_box);
        let far = solved.diagram().boxes[cell_box as usize].cells.len() - places.count_ones() as usize;
        room[count] = Touched { cell_box: cell_box as usize, near: Ring::from_bits(places), far };
        (left, count) = (left ^ places, count + 1);
    }
    &room[..count]
}

/// Turns weights at the points into chances by outcome.
struct Outcomes<'a> {
    tables: &'a Tables,
    chances: Lanes,
    scale: Lanes,
    /// No later outcome can happen.
    count: usize,
    /// Outcomes that cannot happen get a chance of a half everywhere, which settles nothing.
    filler: Lanes,
}

impl<'a> Outcomes<'a> {
    #[inline(always)]
    fn new(tables: &'a Tables, mut weights: Lanes) -> Self {
        tables.interpolate(&mut weights, LANES);
        let chances = weights / weights.sum();
        let likely = chances.above(RARE);
        let scale = likely / (weights * likely + likely.complement());
        let count = (0..LANES).fold(0, |count, at| if likely.0[at] > 0.0 { at + 1 } else { count });
        Self {
            tables,
            count,
            chances: chances.max(Lanes::ZERO) * likely,
            scale,
            filler: likely.complement() * 0.5,
        }
    }

    #[inline(always)]
    fn make_risk(&self, mined: &mut Lanes) {
        self.tables.interpolate(mined, self.count);
        *mined = (*mined * self.scale + self.filler).max(Lanes::ZERO).min(Lanes::ONE);
    }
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
