//! Possible 50/50s.
//!
//! Two cells side by side, or the diagonals of a 2x2 box, can swap their mines unseen if every cell
//! that could tell is a mine or off the board. Half of such layouts are lost whatever one does, so
//! the part of a cell's risk that coincides with them costs less than the rest.

use std::array::from_fn;

use mines_engine::Cell;

use super::chart::{Chart, Scene};
use super::lanes::{LANES, Lanes};
use super::query::Query;
use crate::count::{Weight, choose};

/// Twins that look less likely than this, were all cells independent, are passed over.
const NEGLIGIBLE: f32 = 0.0015;
/// The work budget: the likeliest so many on the frontier are counted.
const MAX_COUNTED: usize = 28;

/// Offsets from the top left cell.
struct Shape {
    /// One of the two layouts: these cells are mines, and those clear.
    mined: &'static [(isize, isize)],
    clear: &'static [(isize, isize)],
    /// The cells that could tell the two apart.
    walls: &'static [(isize, isize)],
}

const SHAPES: [Shape; 3] = [
    Shape {
        mined: &[(0, 0)],
        clear: &[(1, 0)],
        walls: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        mined: &[(0, 0)],
        clear: &[(0, 1)],
        walls: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        mined: &[(0, 0), (1, 1)],
        clear: &[(1, 0), (0, 1)],
        walls: &[(-1, -1), (2, -1), (-1, 2), (2, 2)],
    },
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Mined,
    Clear,
    Wall,
}

#[derive(Clone, Copy)]
struct Twin {
    /// Its unknown cells.
    cells: [(Cell, Role); 8],
    len: usize,
    /// The chance of one of its two layouts.
    half: f64,
}

impl Twin {
    #[inline(always)]
    fn cells(&self) -> &[(Cell, Role)] {
        &self.cells[..self.len]
    }

    /// How many of the selected cells must be mines, and how many clear.
    #[inline(always)]
    fn demands(&self, selected: impl Fn(Cell) -> bool) -> (usize, usize) {
        let mut counts = (0, 0);
        for &(cell, role) in self.cells() {
            let selected = selected(cell);
            counts.0 += usize::from(selected & (role != Role::Clear));
            counts.1 += usize::from(selected & (role == Role::Clear));
        }
        counts
    }
}

/// How much of a cell's risk is lost to 50/50s anyway.
#[derive(Clone, Copy, Default)]
pub(super) struct Relief {
    /// To those that it belongs to.
    pub inside: f32,
    /// To those that are likelier when it is a mine. Negative if they are likelier when it is safe.
    pub outside: f32,
}

#[derive(Default)]
pub(super) struct Twins {
    /// By chart index.
    pub relief: Vec<Relief>,
    /// The expected share of games lost to all twins.
    pub loss: f64,
    on_frontier: Vec<Twin>,
}

impl Twins {
    #[inline(always)]
    pub fn clear(&mut self, chart: &Chart) {
        self.relief.clear();
        self.relief.resize(chart.risks.len(), Relief::default());
        self.loss = 0.0;
    }

    /// Fills in the reliefs, unless it finds a cell that is a mine only as half of a 50/50. Waiting
    /// cannot help with that one, and opening it may reveal something.
    #[inline(always)]
    pub fn weigh(&mut self, scene: Scene, query: &mut Query) -> Option<Cell> {
        let mut on_frontier = std::mem::take(&mut self.on_frontier);
        on_frontier.clear();
        self.find(scene, &SHAPES[0], &mut on_frontier);
        self.find(scene, &SHAPES[1], &mut on_frontier);
        self.find(scene, &SHAPES[2], &mut on_frontier);
        on_frontier.sort_by(|a, b| b.half.total_cmp(&a.half));
        on_frontier.truncate(MAX_COUNTED);
        let mut free_guess = None;
        // The last lane asks nothing, and so gives the total to compare with.
        for batch in on_frontier.chunks(LANES - 1) {
            free_guess = self.count(scene, query, batch);
            if free_guess.is_some() {
                break;
            }
        }
        self.on_frontier = on_frontier;
        free_guess
    }

    #[inline(always)]
    fn find(&mut self, scene: Scene, shape: &Shape, on_frontier: &mut Vec<Twin>) {
        let (chart, dims) = (scene.chart, scene.position.dims());
        for y in 0..dims.height() {
            for x in (0..dims.width()).step_by(Chart::RUN) {
                if scene.position.unknown.bits_from(x, y) == 0 {
                    continue;
                }
                let squares = rough_squares(chart, shape, chart.index(Cell::new(x, y)));
                let mut likely = 0_u32;
                for (bit, &square) in squares.iter().enumerate() {
                    likely |= u32::from(square > NEGLIGIBLE * NEGLIGIBLE) << bit;
                }
                while likely != 0 {
                    let bit = likely.trailing_zeros() as usize;
                    likely &= likely - 1;
                    let twin = place(scene, shape, Cell::new(x + bit, y), f64::from(squares[bit].sqrt()));
                    if twin.cells().iter().all(|&(cell, _)| scene.position.interior.contains(cell)) {
                        self.credit_members(scene, &twin, twin.half);
                    } else {
                        on_frontier.push(twin);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn count(&mut self, scene: Scene, query: &mut Query, batch: &[Twin]) -> Option<Cell> {
        let graph = scene.graph();
        query.reset(scene);
        for &(cell, _) in batch.iter().flat_map(Twin::cells) {
            if let Some(group) = scene.group_of(cell).filter(|&group| !query.is_reweighed(group)) {
                let cells = graph.groups[group].cells;
                let demands = lane_demands(batch, |cell| cells.contains(cell));
                query.reweigh(scene, group, |mines| ways(&demands, cells.len(), mines));
            }
        }
        // Every lane asks about as many interior cells, leaving free those that its twin does not need.
        let demands = lane_demands(batch, |cell| scene.position.interior.contains(cell));
        let asked = demands.iter().map(|(mined, clear)| mined + clear).max().unwrap_or(0);
        let mut interior = [Lanes::ZERO; 9];
        for (mines, entry) in interior[..asked + 1].iter_mut().enumerate() {
            *entry = ways(&demands, asked, mines);
        }
        let totals = query.run(scene, &interior[..asked + 1], scene.position.interior.len() - asked);
        let all = totals.0[LANES - 1];
        if !all.is_normal() {
            return None;
        }

        let halves = totals / all;
        for &part in query.scope() {
            for group in graph.parts[part].groups.clone() {
                let cells = graph.groups[group].cells;
                let demands = if query.is_reweighed(group) {
                    lane_demands(batch, |cell| cells.contains(cell))
                } else {
                    [(0, 0); LANES]
                };
                let one_more = demands.map(|(mined, clear)| (mined + 1, clear));
                // The chance that the twin holds and a cell that it says nothing about is a mine.
                let jointly =
                    query.with_group(scene, group, |mines| ways(&one_more, cells.len(), mines)) / all;
                let risk = jointly.0[LANES - 1];
                let excess = (jointly - halves * risk) / halves.complement().max(Lanes::splat(0.5));
                for cell in cells.cells() {
                    let mut relief = 0.0;
                    for (lane, twin) in batch.iter().enumerate() {
                        let role = if demands[lane] == (0, 0) {
                            None
                        } else {
                            twin.cells().iter().find(|member| member.0 == cell)
                        };
                        match role {
                            None => relief += excess.0[lane],
                            Some((_, Role::Mined | Role::Clear))
                                if halves.0[lane] > risk * (1.0 - 1e-9) && risk > 0.0 =>
                            {
                                return Some(cell);
                            }
                            Some(_) => {}
                        }
                    }
                    self.relief[scene.chart.index(cell)].outside += relief as f32;
                }
            }
        }
        for (twin, half) in batch.iter().zip(halves.0) {
            self.credit_members(scene, twin, half);
        }
        None
    }

    #[inline(always)]
    fn credit_members(&mut self, scene: Scene, twin: &Twin, half: f64) {
        self.loss += half;
        for &(cell, role) in twin.cells() {
            let at = scene.chart.index(cell);
            let credit = (half / (1.0 - half)) as f32 * (1.0 - scene.chart.risks[at]);
            let relief = &mut self.relief[at];
            *(if role == Role::Wall { &mut relief.outside } else { &mut relief.inside }) += credit;
        }
    }
}

/// For a run of places, the product of the chances of the shape's two layouts, were all cells
/// independent. It is zero unless all members are unknown.
#[inline(always)]
fn rough_squares(chart: &Chart, shape: &Shape, at: usize) -> [f32; Chart::RUN] {
    let run = |&(dx, dy): &(isize, isize)| {
        &chart.risks[at.wrapping_add_signed(dy * chart.pitch() as isize + dx)..][..Chart::RUN]
    };
    let mut product = [1.0; Chart::RUN];
    for risks in shape.walls.iter().map(run) {
        product = from_fn(|x| product[x] * risks[x]);
    }
    product = from_fn(|x| product[x] * product[x]);
    for members in [shape.mined, shape.clear] {
        for risks in members.iter().map(run) {
            product = from_fn(|x| product[x] * risks[x] * (1.0 - risks[x]));
        }
    }
    product
}

#[inline(always)]
fn place(scene: Scene, shape: &Shape, corner: Cell, half: f64) -> Twin {
    let mut twin = Twin { cells: [(corner, Role::Wall); 8], len: 0, half };
    for (offsets, role) in [(shape.mined, Role::Mined), (shape.clear, Role::Clear), (shape.walls, Role::Wall)]
    {
        for &(dx, dy) in offsets {
            let cell = Cell::new(corner.x.wrapping_add_signed(dx), corner.y.wrapping_add_signed(dy));
            twin.cells[twin.len] = (cell, role);
            twin.len += usize::from(scene.position.unknown.contains(cell));
        }
    }
    twin
}

#[inline(always)]
fn lane_demands(batch: &[Twin], selected: impl Fn(Cell) -> bool) -> [(usize, usize); LANES] {
    let mut demands = [(0, 0); LANES];
    for (entry, twin) in demands.iter_mut().zip(batch) {
        *entry = twin.demands(&selected);
    }
    demands
}

/// The ways to lay `mines` in `cells` while meeting each lane's demands.
#[inline(always)]
fn ways(demands: &[(usize, usize); LANES], cells: usize, mines: usize) -> Lanes {
    Lanes(demands.map(|(mined, clear)| choose(cells.wrapping_sub(mined + clear), mines.wrapping_sub(mined))))
}
