//! The position on one board of a picture.

use itertools::Itertools;

use super::blanks::Blanks;
use super::counter;
use super::grid::Grid;
use super::lattice::{Area, Lattice, Site};
use super::marks::{Mark, Marks, SAME_SHAPE};
use super::net::Glyph;
use super::sides::Surround;
use super::sight::Sights;
use crate::format::{Count, Scan, Side, Sides, UnsureDigit};
use crate::{Cell, Dims, Spec, Tile};

/// Fewer cells than this in a row or a column are more likely buttons.
const LEAST_SIDE: usize = 3;
/// The share by which the width and the height of square cells may seem to differ.
const MOST_SKEW: f32 = 0.04;

pub struct Shot {
    pub lattice: Lattice,
    pub area: Area,
    pub dims: Dims,
    /// In row order, as they were before any loss.
    pub tiles: Vec<Tile>,
    pub count: Option<Count>,
    pub is_lost: bool,
    pub scan: Scan,
}

impl Shot {
    /// There is none if the area does not hold a game.
    pub fn of(sights: &Sights, area: Area) -> Option<Self> {
        let [width, height] = area.size();
        let dims = Dims::new(width, height).ok().filter(|_| width.min(height) >= LEAST_SIDE)?;
        // The sides depend on which cells are covered, and that on which numbers may see beyond a side.
        let seen = area.sites().map(|site| sights.at(site)).collect();
        let mut grid = Grid { dims, sights: seen, open_sides: Sides::which(|_| true) };
        grid.open_sides = open_sides(sights, area, &grid);
        let mut shot = Self::of_grid(&grid, sights.lattice, area);
        let counter = grid.open_sides.is_empty().then(|| counter::read(sights, area)).flatten();
        let before_loss = |left| if shot.is_lost { left_before_loss(&grid, left) } else { Some(left) };
        shot.count = counter.and_then(before_loss).map(Count::Left);
        shot.is_game(&grid).then_some(shot)
    }

    fn of_grid(grid: &Grid, lattice: Lattice, area: Area) -> Self {
        let (dims, blanks) = (grid.dims, Blanks::of(grid));
        let marks = Marks::of(grid, &blanks);
        let marks: Vec<_> =
            dims.cells().map(|cell| (!grid[cell].is_blank()).then(|| marks.at(cell))).collect();
        let is_lost = marks.iter().any(|mark| matches!(mark, Some(Mark::Sure(Glyph::Mine))));
        let read = |(mark, blank): (&Option<Mark>, &Option<Tile>)| match *mark {
            None => *blank,
            Some(Mark::Sure(Glyph::Digit(number))) => Some(Tile::Open(number)),
            Some(Mark::Sure(Glyph::Flag)) => Some(Tile::Flagged),
            Some(Mark::Sure(Glyph::Blank | Glyph::Question | Glyph::Mine)) => Some(Tile::Hidden),
            Some(Mark::Sure(Glyph::Crossed)) if is_lost => Some(Tile::Hidden),
            Some(_) => None,
        };
        let read: Vec<Option<Tile>> = marks.iter().zip(&blanks.tiles).map(read).collect();
        let (placement, open_sides) = (lattice.placement(area), grid.open_sides);
        let scan = Scan { placement, open_sides, ..Scan::default() };
        let mut shot = Self { lattice, area, dims, tiles: Vec::new(), count: None, is_lost, scan };
        for (cell, mark) in dims.cells().zip(marks) {
            // A cell that is held down, or a digit too faint to see, looks like a zero beside a covered cell.
            let is_closed = |near| matches!(read[dims.index(near)], Some(Tile::Hidden | Tile::Flagged));
            let is_true_zero = || {
                (!grid[cell].is_blank() || grid[cell].digit_chance() < 0.15)
                    && !dims.neighbours(cell).any(is_closed)
            };
            let tile = read[dims.index(cell)].filter(|&tile| tile != Tile::Open(0) || is_true_zero());
            match mark {
                Some(Mark::Among(numbers)) => shot.add_unsure(grid, cell, numbers),
                _ => shot.scan.doubts.extend(tile.is_none().then_some(cell)),
            }
            shot.tiles.push(tile.unwrap_or(Tile::Hidden));
        }
        shot
    }

    fn add_unsure(&mut self, grid: &Grid, cell: Cell, numbers: Vec<u8>) {
        let is_twin = |twin: Cell| {
            grid[twin].glyph == grid[cell].glyph && grid[twin].shape_distance(&grid[cell]) <= SAME_SHAPE / 2.0
        };
        match self.scan.unsure.iter_mut().find(|digit| is_twin(digit.cells[0])) {
            Some(digit) => {
                digit.cells.push(cell);
                digit.numbers = digit.numbers.iter().copied().merge(numbers).dedup().collect();
            }
            None => self.scan.unsure.push(UnsureDigit { cells: vec![cell], numbers }),
        }
    }

    fn unsure(&self) -> usize {
        self.scan.unsure.iter().map(|digit| digit.cells.len()).sum()
    }

    pub fn numbers(&self) -> usize {
        self.unsure() + self.tiles.iter().filter(|tile| matches!(tile, Tile::Open(1..))).count()
    }

    /// Swatches, a calendar, a keyboard and a sudoku all have cells.
    fn is_game(&self, grid: &Grid) -> bool {
        let (numbers, doubts) = (self.numbers(), self.scan.doubts.len());
        if numbers == 0 {
            let is_preset =
                Spec::PRESETS.iter().any(|(_, spec)| spec.dims() == self.dims) && grid.open_sides.is_empty();
            let is_raised = grid.sights.iter().all(|sight| !sight.is_blank() || sight.look.is_raised());
            return is_raised && 20 * doubts < self.dims.area() && (is_preset || self.count.is_some());
        }
        let is_closed = |cell| !matches!(self.tiles[self.dims.index(cell)], Tile::Open(_));
        let short = grid.digits().filter(|&cell| grid.is_short(cell, is_closed)).count();
        let is_covered =
            |cell| is_closed(cell) && matches!(grid[cell].glyph, Glyph::Blank | Glyph::Flag | Glyph::Mine);
        let has_covered = self.dims.cells().any(|cell| is_covered(cell) && !self.scan.doubts.contains(&cell));
        // On a lattice that is out of step, the lines between cells may pass for unclear 1s.
        let clear = grid.digits().filter(|&cell| grid[cell].chance(grid[cell].glyph) > 0.95).count();
        let is_legible = 2 * self.unsure() <= self.dims.area() && 4 * clear >= numbers;
        has_covered
            && is_legible
            && 4 * doubts <= self.dims.area()
            && doubts <= 4 + 2 * numbers
            && 5 * short <= numbers
    }
}

/// The counter as it would stand without the wrong flags. A crossed mine is easily taken for a plain one, but
/// where every mine is shown, the counter tells how many of each there are.
fn left_before_loss(grid: &Grid, left: isize) -> Option<isize> {
    let count = |glyph| grid.sights.iter().filter(|sight| sight.glyph == glyph).count() as isize;
    let twice_crossed = count(Glyph::Mine) + count(Glyph::Crossed) - left;
    (twice_crossed % 2 == 0 && twice_crossed >= 2 * count(Glyph::Crossed)).then_some(left + twice_crossed / 2)
}

fn open_sides(sights: &Sights, area: Area, grid: &Grid) -> Sides {
    let (blanks, surround) = (Blanks::of(grid), Surround::of(sights, area));
    let cell = |site: Site| Cell::new((site[0] - area.first[0]) as usize, (site[1] - area.first[1]) as usize);
    let tile = |cell| blanks.tiles[grid.dims.index(cell)];
    let is_covered =
        |site| tile(cell(site)) == Some(Tile::Hidden) || grid[cell(site)].chance(Glyph::Flag) > 0.9;
    let seen = Sides::which(|side| surround.is_open(side, is_covered));
    // A narrow crop gives a poor pitch, and with that a cut side can pass for an edge.
    let [across, down] = sights.lattice.pitch;
    if !seen.is_empty() && (across - down).abs() > MOST_SKEW * across.max(down) {
        return Sides::which(|_| true);
    }
    // A panel may hide the rest just where a line of cells ends. Then the numbers miss their mines.
    let is_hidden = |side: Side| {
        let open_sides = Sides::which(|other| other != side);
        let closed = Grid { dims: grid.dims, sights: grid.sights.clone(), open_sides };
        let is_short = |&site: &Site| closed.is_short(cell(site), |near| tile(near) != Some(Tile::Open(0)));
        area.line(side, 0).sites().filter(is_short).count() > usize::from(seen.is_empty())
    };
    Sides::which(|side| seen.contains(side) || is_hidden(side))
}
