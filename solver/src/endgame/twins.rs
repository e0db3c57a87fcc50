//! Groups layouts of which no play can win two.
//!
//! Two layouts are twins if every cell that is safe in both shows the same number. A set wins no more layouts
//! than it has groups of twins, and that bound spares much of the search.

use std::collections::hash_map::Entry;
use std::hint::select_unpredictable;

use mines_engine::{Cell, CellSet};
use rustc_hash::FxHashMap;

use super::layouts::{Layouts, told_apart};
use crate::swaps::{Role, SHAPES};

/// With fewer layouts, the search is quicker than the grouping.
const MIN_LAYOUTS: usize = 24;

/// A place where mines can swap unseen, in masks of a region's cells.
#[derive(Default)]
struct Swap {
    members: u64,
    /// One of its two sides, and its walls.
    mined: u64,
}

#[derive(Default)]
pub(super) struct Twins {
    /// For each layout, the first of its group.
    pub leaders: Vec<u16>,
    pub groups: usize,
    /// For each layout, the next of its group, or zero.
    next: Vec<u16>,
    /// Each layout's mines, with every swap turned one way.
    keys: Vec<u64>,
    by_key: FxHashMap<u64, u16>,
}

impl Twins {
    /// Puts each of so many layouts in a group of its own.
    pub fn reset(&mut self, count: u16) {
        self.leaders.clear();
        self.leaders.extend(0..count);
        self.groups = count.into();
        self.next.clear();
        self.next.resize(count.into(), 0);
    }

    /// Joins most twins. Those that it misses only leave the bound looser.
    #[inline(always)]
    pub fn join<const CELLS: usize>(&mut self, layouts: &Layouts<CELLS>, open: &CellSet) {
        if layouts.rows.len() < MIN_LAYOUTS || layouts.has_repeats || CELLS > 64 {
            return;
        }
        self.keys.clone_from(&layouts.mines);
        for_each_swap(
            &layouts.cells,
            open,
            #[inline(always)]
            |Swap { members, mined }| {
                for key in &mut self.keys {
                    *key ^= if *key & (members | mined) == mined { members } else { 0 };
                }
            },
        );
        self.by_key.clear();
        self.by_key.reserve(self.keys.len());
        for (layout, &key) in (0..).zip(&self.keys) {
            let leader = match self.by_key.entry(key) {
                Entry::Occupied(leader) => *leader.get(),
                Entry::Vacant(place) => {
                    place.insert(layout);
                    continue;
                }
            };
            let mut member = usize::from(leader);
            while !told_apart(&layouts.rows[member], &layouts.rows[usize::from(layout)]) {
                if self.next[member] == 0 {
                    (self.next[member], self.leaders[usize::from(layout)]) = (layout, leader);
                    self.groups -= 1;
                    break;
                }
                member = self.next[member].into();
            }
        }
    }

    /// Lists all layouts, group by group.
    pub fn list(&self, layouts: &mut Vec<u16>) {
        layouts.clear();
        if !self.any() {
            return layouts.extend(&self.leaders);
        }
        for (leader, _) in (0..).zip(&self.leaders).filter(|&(layout, &leader)| layout == leader) {
            let mut member = leader;
            layouts.push(member);
            while self.next[usize::from(member)] > 0 {
                member = self.next[usize::from(member)];
                layouts.push(member);
            }
        }
    }

    /// Whether any group has two.
    #[inline(always)]
    pub fn any(&self) -> bool {
        self.groups < self.leaders.len()
    }

    /// The groups that have a layout in a set which passes a test.
    #[inline(always)]
    pub fn groups_among(&self, set: &[u16], passes: impl Fn(u16) -> bool) -> usize {
        let (mut groups, mut last) = (0, u16::MAX);
        for &layout in set {
            let group = select_unpredictable(passes(layout), self.leaders[usize::from(layout)], last);
            (groups, last) = (groups + usize::from(group != last), group);
        }
        groups
    }
}

/// Visits the shapes whose members are among `cells`, and none of whose walls is open.
#[inline(always)]
fn for_each_swap(cells: &[Cell], open: &CellSet, mut visit: impl FnMut(Swap)) {
    let region = CellSet::from_cells(open.dims(), cells.iter().copied());
    for &corner in cells {
        let (inside, shown) = (region.square::<5>(corner), open.square::<5>(corner));
        for shape in &SHAPES {
            let walls = shape.square(Role::Wall);
            if (shape.square(Role::Mined) | shape.square(Role::Clear)) & !inside | walls & shown != 0 {
                continue;
            }
            let mut swap = Swap::default();
            for (cell, role) in shape.cells(corner, shape.places_in(inside)) {
                let bit = cells.iter().position(|&other| other == cell).map_or(0, |at| 1 << at);
                swap.members |= if role == Role::Wall { 0 } else { bit };
                swap.mined |= if role == Role::Clear { 0 } else { bit };
            }
            visit(swap);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::endgame::{Endgame, Region, SearchLimits};
    use crate::guess::brute::at_each_guess;

    #[test]
    fn shortcuts_find_the_same_move_and_value_with_less_work() {
        const BUDGET: usize = 100_000_000;
        let (mut endgame, mut with_twins, mut work) = (Endgame::default(), 0, [0, 0]);
        at_each_guess("9x8x17", 600, |solved, _| {
            let limits = [SearchLimits::pinned(300.0, BUDGET), SearchLimits::exact(300.0, BUDGET)];
            if solved.counter.ln_layouts().is_some_and(|ln_layouts| limits[0].reaches(ln_layouts)) {
                let [plain, quick] = [0, 1].map(|at| {
                    let solution =
                        endgame.solve(&Region::whole(solved.diagram(), solved.position), limits[at]).unwrap();
                    work[at] += BUDGET - endgame.search.work_left;
                    (solution.cell, solution.win)
                });
                assert_eq!(plain, quick, "{}", solved.position.view);
                with_twins += usize::from(endgame.search.twins.any());
            }
        });
        assert!(with_twins > 30 && 2 * work[1] < work[0], "{with_twins} {work:?}");
    }
}
