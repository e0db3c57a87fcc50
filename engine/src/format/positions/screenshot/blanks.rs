//! Tells covered cells from zeros. The blanks are grouped by look, and the numbers say which group is which.
//!
//! To take a zero for covered loses a deduction, but the reverse invents one. So a zero needs evidence.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::blobs::Sets;
use super::colour::{least, median};
use super::grid::Grid;
use super::look::{Look, Looks};
use super::net::Glyph;
use crate::{Cell, Tile};

/// Looks that are this many shades apart are the same but for noise.
const SAME: f32 = 6.0;
/// The most that the two shades of a chequerboard differ by.
const CHEQUER: f32 = 32.0;

pub struct Blanks {
    /// In row order. A cell with a glyph or in doubt has none.
    pub tiles: Vec<Option<Tile>>,
    pub covered: Looks,
    pub zeros: Looks,
}

/// Blanks that are all covered or all zeros.
#[derive(Default)]
struct Group {
    cells: Vec<Cell>,
    /// How many numbers would be short of mines if these were zeros.
    needed_by: usize,
}

impl Group {
    /// One or two cells may owe their look to a pointer or a hint.
    fn is_large(&self) -> bool {
        self.cells.len() > 2
    }

    /// What its distances from the open cells and from the covered ones make it.
    fn tile(&self, open: Distance, covered: Distance) -> Option<Tile> {
        let is_needed = self.needed_by > 0;
        let margin = if self.is_large() && !is_needed { 1.2 } else { 2.0 };
        let looks_open = open.look <= 2.0 * SAME && margin * open.look + 2.0 < covered.look
            || open.ground <= SAME / 2.0 && covered.ground > 3.0 * SAME;
        let looks_covered = covered.look <= 2.0 * SAME && 2.0 * covered.look < open.look
            || covered.ground <= CHEQUER && 2.0 * covered.ground.max(SAME + 1.0) < open.ground;
        if looks_covered || is_needed && !looks_open {
            return Some(Tile::Hidden);
        }
        (looks_open && (!is_needed || self.is_large())).then_some(Tile::Open(0))
    }
}

/// How far a typical cell of a group is from some looks: in all, and in the colour of its ground alone.
#[derive(Clone, Copy)]
struct Distance {
    look: f32,
    ground: f32,
}

impl Distance {
    fn of(grid: &Grid, group: &Group, models: &[&Looks]) -> Self {
        let some = group.cells.iter().step_by(1 + group.cells.len() / 16).map(|&cell| &grid[cell].look);
        let nearest = |measure: fn(&Looks, &Look) -> f32| {
            let distances = some.clone().map(|look| least(models.iter().map(|models| measure(models, look))));
            median(distances).unwrap_or_default()
        };
        Self { look: nearest(Looks::distance), ground: nearest(Looks::ground_distance) }
    }
}

impl Blanks {
    pub fn of(grid: &Grid) -> Self {
        let mut blanks =
            Self { tiles: vec![None; grid.dims.area()], covered: Looks::default(), zeros: Looks::default() };
        let digits: Looks = grid.digits().map(|cell| &grid[cell].look).collect();
        let flags: Looks =
            grid.sights.iter().filter(|sight| sight.glyph == Glyph::Flag).map(|sight| &sight.look).collect();
        // Where each number tints its cell, zeros have a look of their own.
        let is_tinted = digits.0.iter().any(|look| look.ground.distance(digits.0[0].ground) > 2.0 * SAME);
        let from_digits = |group: &Group| Distance::of(grid, group, &[&digits]).look;

        let mut groups = groups(grid);
        let likeliest = groups.iter().enumerate().max_by_key(|(_, group)| {
            let (needed_by, apart) = (group.needed_by, from_digits(group));
            (needed_by > 0, apart > SAME / 2.0, needed_by, apart as u8, group.cells.len())
        });
        let is_like_flags = |group: &Group| {
            let [flags, digits] = [&flags, &digits].map(|looks| Distance::of(grid, group, &[looks]).ground);
            flags <= SAME || !is_tinted && digits > SAME
        };
        let is_covered = |group: &Group| {
            group.needed_by > 0 || from_digits(group) > SAME && (flags.0.is_empty() || is_like_flags(group))
        };
        let is_proven = match likeliest.filter(|(_, group)| is_covered(group)) {
            Some((place, _)) => {
                let group = groups.remove(place);
                blanks.label(grid, &group, Tile::Hidden);
                group.needed_by > 0
            }
            None => {
                blanks.covered = flags;
                !blanks.covered.0.is_empty()
            }
        };

        let mut lacks_zeros =
            is_proven && groups.iter().all(|group| !group.is_large() || from_digits(group) > SAME);
        for group in &groups {
            let open = Distance::of(grid, group, &[&digits, &blanks.zeros]);
            let covered = Distance::of(grid, group, &[&blanks.covered]);
            let may_be_zeros = lacks_zeros && covered.look > SAME && (is_tinted || group.is_large());
            let otherwise = (may_be_zeros && group.needed_by == 0).then_some(Tile::Open(0));
            if let Some(tile) = group.tile(open, covered).or(otherwise) {
                lacks_zeros &= tile == Tile::Hidden;
                blanks.label(grid, group, tile);
            }
        }
        blanks
    }

    fn label(&mut self, grid: &Grid, group: &Group, tile: Tile) {
        let looks = if tile == Tile::Hidden { &mut self.covered } else { &mut self.zeros };
        for &cell in &group.cells {
            looks.add(&grid[cell].look);
            self.tiles[grid.dims.index(cell)] = Some(tile);
        }
    }
}

/// The largest first. A zero never touches a covered cell, so blanks side by side need only be roughly alike.
fn groups(grid: &Grid) -> Vec<Group> {
    let (dims, mut sets) = (grid.dims, Sets::new(grid.dims.area()));
    let blanks = dims.cells().filter(|&cell| grid[cell].is_blank());
    let (mut looks, mut firsts) = (Looks::default(), BTreeMap::new());
    for cell in blanks.clone() {
        if let Some(look) = looks.add(&grid[cell].look) {
            sets.join(*firsts.entry(look).or_insert(dims.index(cell)), dims.index(cell));
        }
    }
    let after =
        |cell: Cell| [Cell::new(cell.x + 1, cell.y), Cell::new(cell.x, cell.y + 1)].map(|next| [cell, next]);
    let pairs =
        blanks.clone().flat_map(after).filter(|&[_, next]| dims.contains(next) && grid[next].is_blank());
    let are_same = |&[cell, next]: &[Cell; 2]| grid[cell].look.is_like(&grid[next].look, SAME, 0.4);
    for [cell, next] in pairs.clone().filter(are_same) {
        sets.join(dims.index(cell), dims.index(next));
    }

    let (mut sizes, mut contacts) = (vec![0; dims.area()], BTreeMap::new());
    blanks.clone().for_each(|cell| sizes[sets.root(dims.index(cell))] += 1);
    let ground = |cell: Cell| grid[cell].look.ground;
    for pair in pairs.filter(|&[cell, next]| ground(cell).distance(ground(next)) <= CHEQUER) {
        let [one, other] = pair.map(|cell| sets.root(dims.index(cell)));
        *contacts.entry((one.min(other), one.max(other))).or_insert(0) += 1;
    }
    contacts.retain(|&(one, other), &mut count| 2 * count >= sizes[one].min(sizes[other]));
    contacts.into_keys().for_each(|(one, other)| sets.join(one, other));

    let roots: Vec<usize> = (0..dims.area()).map(|index| sets.root(index)).collect();
    let (root, mut groups) = (|cell| roots[dims.index(cell)], BTreeMap::<usize, Group>::new());
    blanks.for_each(|cell| groups.entry(root(cell)).or_default().cells.push(cell));
    for digit in grid.digits().filter(|&digit| !grid.is_short(digit, |_| true)) {
        let around: BTreeSet<usize> = dims.neighbours(digit).map(root).collect();
        for needed in around.into_iter().filter(|&set| grid.is_short(digit, |near| root(near) != set)) {
            groups.entry(needed).and_modify(|group| group.needed_by += 1);
        }
    }
    groups.into_values().sorted_by_key(|group| Reverse(group.cells.len())).collect()
}
