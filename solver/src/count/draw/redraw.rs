//! Turns a layout into a like one that has no mine in a given cell.
//!
//! A second layout is drawn with the cell clear, and then takes over from the first whatever it fairly can.

use mines_engine::{Cell, CellSet, Ring, Rng, vectorized};

use super::{Draft, Order, Sampler, share_of};
use crate::count::Patch;

/// How much of the frontier stays as it is.
#[derive(Clone, Copy)]
pub(crate) enum Keeping {
    /// The other components, where their counts agree. The nets were trained with this.
    Components,
    /// All but the differences that are linked to the cell, as far as the mine count allows.
    Most,
}

impl Sampler<'_> {
    /// Given `mines`, a fair draw among the layouts with a mine in `cell`, returns a fair draw among
    /// those without. The interior gains or loses only what it must.
    pub fn without_mine(
        &self,
        mines: &CellSet,
        cell: Cell,
        order: Option<&Order>,
        keeping: Keeping,
        rng: &mut Rng,
    ) -> CellSet {
        let mut fresh = self.draft(Some(cell), rng);
        // Given the cells that decide the two weights, the rest of both layouts is uniform.
        let old_run = self.refuges.iter().take_while(|&&refuge| mines.contains(refuge)).count();
        let mut decisive = CellSet::from_cells(mines.dims(), [cell]);
        for &refuge in self.refuges.iter().take(old_run.max(self.run(&mut fresh, rng)) + 1) {
            fresh.is_mine(refuge, rng);
            decisive.insert(refuge);
        }
        let mut result = (mines - &decisive) | &(&decisive & &fresh.mines);
        match keeping {
            Keeping::Components => self.renew_components(&mut result, &fresh, &decisive),
            Keeping::Most => vectorized!(|| self.renew_clusters(&mut result, &mut fresh, &decisive, rng)),
        }
        match order {
            Some(order) => fresh.fill(&mut result, order),
            None => bring_to(fresh.left, &fresh.room, &mut result, rng),
        }
        result
    }

    fn renew_components(&self, mines: &mut CellSet, fresh: &Draft, decisive: &CellSet) {
        for component in &self.diagram.components {
            let boxes = &self.diagram.boxes[component.boxes.clone()];
            let cells = CellSet::from_cells(mines.dims(), boxes.iter().flat_map(|it| it.cells.cells()));
            if !cells.is_disjoint(decisive) || gain(&cells, mines, &fresh.mines) != 0 {
                *mines = (&*mines - &cells) | &(cells & &fresh.mines);
            }
        }
    }

    /// The boxes whose counts differ fall into clusters that share no number, so the two layouts can swap
    /// any one of them. That moves mines to or from both interiors, which Metropolis' rule allows for.
    #[inline(always)]
    fn renew_clusters(&self, mines: &mut CellSet, fresh: &mut Draft, decisive: &CellSet, rng: &mut Rng) {
        let dims = mines.dims();
        let (old, new) = (&*mines - decisive, &fresh.mines - decisive);
        let count = |cells: Patch, set: &CellSet| {
            Ring::from_bits(cells.ring.bits() & set.ring(cells.centre).bits()).len()
        };
        let boxes = self.diagram.boxes.iter().map(|it| it.cells);
        let differing: Vec<Patch> = boxes.filter(|&cells| count(cells, &old) != count(cells, &new)).collect();
        let mut rest = CellSet::from_cells(dims, differing.iter().flat_map(Patch::cells));
        let mut renewed = self.take_cluster(decisive.clone(), &mut rest);
        let (room, mut old_left) = (fresh.room.len(), (&fresh.room & &*mines).len());
        while let Some(first) = rest.first() {
            let cluster = self.take_cluster(CellSet::from_cells(dims, [first]), &mut rest);
            let moved = gain(&cluster, mines, &fresh.mines);
            if share_of(1.0, rng) < ways_ratio(room, fresh.left, moved) * ways_ratio(room, old_left, -moved) {
                (fresh.left, old_left) =
                    (fresh.left.wrapping_add_signed(moved), old_left.wrapping_add_signed(-moved));
            } else {
                renewed |= &cluster;
            }
        }
        renewed -= decisive;
        for cells in differing.into_iter().filter(|&cells| count(cells, &renewed) > 0) {
            bring_to(count(cells, &new), &(CellSet::from_cells(dims, cells.cells()) - decisive), mines, rng);
        }
    }

    /// Takes out of `rest` the cells that numbers link to the seeds.
    #[inline(always)]
    fn take_cluster(&self, mut cluster: CellSet, rest: &mut CellSet) -> CellSet {
        loop {
            *rest -= &cluster;
            let linked = (cluster.grown() & &self.position.clues).grown() & &*rest;
            if linked.is_empty() {
                return cluster;
            }
            cluster |= &linked;
        }
    }
}

#[inline(always)]
fn gain(cells: &CellSet, old: &CellSet, new: &CellSet) -> isize {
    (cells & new).len() as isize - (cells & old).len() as isize
}

/// The ways to lay `mines + more` mines in a room, over those to lay `mines`.
fn ways_ratio(room: usize, mines: usize, more: isize) -> f64 {
    let (taken, free) = if more >= 0 { (mines, room - mines) } else { (room - mines, mines) };
    (0..more.unsigned_abs())
        .map(|step| free.saturating_sub(step) as f64 / (taken + step + 1) as f64)
        .product()
}

/// Adds or removes mines at random, until some cells hold so many.
#[inline(always)]
fn bring_to(count: usize, cells: &CellSet, mines: &mut CellSet, rng: &mut Rng) {
    let have = (cells & &*mines).len();
    for _ in 0..have.abs_diff(count) {
        let choices = if have < count { cells - &*mines } else { cells & &*mines };
        *mines ^= &CellSet::from_cells(cells.dims(), choices.iter().nth(rng.below(choices.len())));
    }
}
