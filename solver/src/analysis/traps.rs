//! Counts the 50/50s that lie in wait in a layout, against those that were to be expected.
//!
//! Each halves the chance to win, so they make about half of the noise in a rollout. Given the frontier,
//! their mean number is known exactly, and so their surplus can be subtracted with no bias.

use mines_engine::{Cell, CellSet, vectorized};

use crate::position::Position;
use crate::swaps::{Role, SHAPES, Shape};

/// A trap whose mines are less likely than this is not worth looking for. On expert that leaves the edges.
const RAREST: f64 = 1e-3;

/// One of the two layouts of a 50/50 that reaches into the interior, in masks of the 5x5 square around a cell.
#[derive(Clone, Copy)]
struct Trap {
    corner: Cell,
    /// The cells that it has a demand on.
    frontier: u32,
    interior: u32,
    /// Those that must be mines.
    mines: u32,
}

pub(super) struct Traps<'a> {
    interior: &'a CellSet,
    traps: Vec<Trap>,
}

impl<'a> Traps<'a> {
    pub fn new(position: &'a Position) -> Self {
        let density = position.mines as f64 / position.unknown.len() as f64;
        let (mut traps, clear) = (vec![], !&position.unknown - position.view.flags());
        for corner in position.unknown.iter() {
            for (shape, side) in SHAPES.iter().flat_map(|shape| [(shape, Role::Mined), (shape, Role::Clear)])
            {
                let trap = Trap::new(position, &clear, corner, shape, side);
                traps.extend(trap.filter(|trap| libm::pow(density, trap.demands()[0] as f64) > RAREST));
            }
        }
        Self { interior: &position.interior, traps }
    }

    /// Its mean is zero over layouts whose interior is uniform.
    pub fn surplus(&self, layout: &CellSet) -> f64 {
        let (room, laid) = (self.interior.len(), (self.interior & layout).len());
        // The traps that may be there, by their mines and their clear cells in the interior.
        let (mut found, mut possible) = (0, [[0_u32; 3]; 9]);
        vectorized!(|| {
            for trap in &self.traps {
                let (wrong, [mines, clear]) = (layout.square::<5>(trap.corner) ^ trap.mines, trap.demands());
                found += u32::from(wrong & (trap.frontier | trap.interior) == 0);
                possible[mines][clear] += u32::from(wrong & trap.frontier == 0);
            }
        });
        let falling = |from: usize, steps: usize| {
            (0..steps).map(|step| from.saturating_sub(step) as f64).product::<f64>()
        };
        let mut surplus = f64::from(found);
        for (mines, counts) in possible.iter().enumerate() {
            for (clear, &count) in counts.iter().enumerate().filter(|&(_, &count)| count > 0) {
                let chance =
                    falling(laid, mines) * falling(room - laid, clear) / falling(room, mines + clear);
                surplus -= f64::from(count) * chance;
            }
        }
        surplus
    }
}

impl Trap {
    /// Its mines are the walls and the members on one `side`. `None` if a known cell rules it out.
    fn new(position: &Position, clear: &CellSet, corner: Cell, shape: &Shape, side: Role) -> Option<Self> {
        let around = |cells: &CellSet| cells.square::<5>(corner);
        let (unknown, interior) = (around(&position.unknown), around(&position.interior));
        let (members, walls) =
            (shape.square(Role::Mined) | shape.square(Role::Clear), shape.square(Role::Wall));
        let cells = (members | walls) & unknown;
        let mines = walls | shape.square(side);
        (members & !unknown == 0 && walls & around(clear) == 0 && cells & interior != 0).then_some(Self {
            corner,
            frontier: cells & !interior,
            interior: cells & interior,
            mines,
        })
    }

    /// The mines and the clear cells that it needs in the interior.
    #[inline(always)]
    fn demands(&self) -> [usize; 2] {
        [self.mines, !self.mines].map(|cells| (cells & self.interior).count_ones() as usize)
    }
}

#[cfg(test)]
mod tests {
    use mines_engine::{Rng, Stream, Tile, View};

    use super::*;
    use crate::count::Counter;
    use crate::count::draw::Sampler;
    use crate::intervals::Mean;

    #[test]
    fn the_surplus_varies_around_zero() {
        let mut view = View::new("6x4x7".parse().unwrap());
        view.set(Cell::new(1, 1), Tile::Open(3)).unwrap();
        let (position, mut counter) = (Position::new(&view).unwrap(), Counter::default());
        counter.prove(&position).unwrap();
        let (sampler, traps) = (Sampler::new(&position, &counter).unwrap(), Traps::new(&position));
        let mut rng = Rng::new(1, 0, Stream::Position);
        let surplus: Mean = (0..40_000).map(|_| Mean::of(traps.surplus(&sampler.layout(&mut rng)))).sum();
        assert!(surplus.margin() > 0.004 && surplus.value().abs() < 1.5 * surplus.margin(), "{surplus}");
    }
}
