//! Walks the frontier and builds its [`Diagram`].

use mines_engine::{Cell, CellSet, Certain, Ring, vectorized};

use super::Patch;
use super::diagram::Diagram;
use super::fields::Fields;
use super::layers::{Layers, Transition};
use crate::Contradiction;
use crate::lists::ones;
use crate::position::Position;

/// For each place of a 3x3 square, the 3x3 around it within the 5x5 of the same centre.
const SURROUNDINGS: [u32; 9] = {
    let (mut masks, mut place) = ([0; 9], 0);
    while place < 9 {
        masks[place] = 0b00111_00111_00111 << (place / 3 * 5 + place % 3);
        place += 1;
    }
    masks
};

/// [`seen_from`] each single place.
const SEEN: [u16; 32] = {
    let (mut masks, mut place) = ([0; 32], 0);
    while place < 25 {
        masks[place] = seen_from(1 << place) as u16;
        place += 1;
    }
    masks
};

/// Why a component has no diagram.
enum Failure {
    OverBudget,
    TooManyClues,
    Unsatisfiable,
}

#[derive(Default)]
pub(super) struct Builder {
    /// Sixteen unfinished clues are nearly always enough, and one word is quicker than two.
    narrow: Walk<1>,
    wide: Walk<2>,
}

#[derive(Default)]
struct Walk<const WORDS: usize> {
    layers: Layers<WORDS>,
    /// The unfinished clues, of which some cells are in the diagram and some are not yet, by their fields.
    unfinished: [Cell; 32],
    cells_left: Fields<WORDS>,
    /// Whether the last walk gave up, and left the position to one with more fields.
    is_overrun: bool,
    /// For each cell of the board, its field if it is among those clues.
    field_of: Vec<u8>,
}

/// What the walk has not come to yet.
struct Unvisited {
    cells: CellSet,
    clues: CellSet,
}

impl Builder {
    /// Builds the components that hold one of `seeds`, and adds the cells that each settles by itself to
    /// `certain`. Returns the cells of the components that are over the budget.
    pub fn survey(
        &mut self,
        diagram: &mut Diagram,
        position: &Position,
        seeds: &CellSet,
        certain: &mut Certain,
    ) -> Result<Option<CellSet>, Contradiction> {
        vectorized!(|| {
            let mut too_hard = self.narrow.build(diagram, position, seeds)?;
            if self.narrow.is_overrun {
                too_hard = self.wide.build(diagram, position, seeds)?;
            }
            for cell_box in &diagram.boxes {
                if cell_box.possible == 1 {
                    certain.safe.extend(cell_box.cells.cells());
                } else if cell_box.possible == 1 << cell_box.cells.len() {
                    certain.mines.extend(cell_box.cells.cells());
                }
            }
            Ok(too_hard)
        })
    }
}

impl<const WORDS: usize> Walk<WORDS> {
    #[inline(always)]
    fn build(
        &mut self,
        diagram: &mut Diagram,
        position: &Position,
        seeds: &CellSet,
    ) -> Result<Option<CellSet>, Contradiction> {
        diagram.clear();
        self.layers.clear();
        self.is_overrun = false;
        if self.field_of.len() < position.dims().area() {
            self.field_of.resize(position.dims().area(), 0);
        }
        let mut unvisited = Unvisited { cells: position.unknown.clone(), clues: position.clues.clone() };
        let (mut too_hard, mut row) = (None, 0);
        let mut seeds = seeds.clone();
        while let Some(seed) = seeds.first_from(row) {
            row = seed.y;
            let Err(failure) = self.build_component(diagram, position, &mut unvisited, &mut seeds, seed)
            else {
                continue;
            };
            self.layers.abandon_component(diagram);
            match failure {
                Failure::Unsatisfiable => return Err(Contradiction::Numbers { near: seed }),
                Failure::TooManyClues if WORDS == 1 => {
                    self.is_overrun = true;
                    break;
                }
                Failure::OverBudget | Failure::TooManyClues => {
                    let too_hard = too_hard.get_or_insert_with(|| CellSet::empty(position.dims()));
                    add_component(position, seed, too_hard, &mut seeds);
                }
            }
        }
        Ok(too_hard)
    }

    #[inline(always)]
    fn build_component(
        &mut self,
        diagram: &mut Diagram,
        position: &Position,
        unvisited: &mut Unvisited,
        seeds: &mut CellSet,
        seed: Cell,
    ) -> Result<(), Failure> {
        self.layers.begin_component(diagram);
        self.cells_left = Fields::default();
        let mut clue = seed;
        loop {
            let mut members = unvisited.cells.take_around(clue).bits();
            let (clues, mut fresh) = (position.clues.square::<5>(clue), unvisited.clues.square::<5>(clue));
            while members != 0 {
                let watchers = clues & SURROUNDINGS[members.trailing_zeros() as usize];
                let mut step = Transition::default();
                for place in ones((watchers & fresh).into()) {
                    let watcher = cell_at(place, clue);
                    unvisited.clues.remove(watcher);
                    seeds.remove(watcher);
                    self.begin_clue(position, watcher, &mut step)?;
                }
                let mut alike = members & !seen_from(clues & !watchers);
                for place in ones(watchers.into()) {
                    let field = self.field_of[position.dims().index(cell_at(place, clue))];
                    step.per_mine = step.per_mine + Fields::unit(field.into());
                    alike &= u32::from(SEEN[place % 32]);
                }
                members ^= alike;
                fresh &= !watchers;
                self.cells_left = self.cells_left - step.per_mine.times(alike.count_ones());
                step.room = self.cells_left;
                match self.layers.add(diagram, Patch { centre: clue, ring: Ring::from_bits(alike) }, &step) {
                    None => return Err(Failure::OverBudget),
                    Some(0) => return Err(Failure::Unsatisfiable),
                    Some(_) => {}
                }
            }
            // Finishing the nearly finished first keeps few numbers open, and so the layers narrow.
            match self.unfinished[..Fields::<WORDS>::LEN].get(self.cells_left.first_least()) {
                Some(&next) => clue = next,
                None if self.layers.end_component(diagram) => return Ok(()),
                None => return Err(Failure::OverBudget),
            }
        }
    }

    /// Gives a clue a field.
    #[inline(always)]
    fn begin_clue(
        &mut self,
        position: &Position,
        clue: Cell,
        step: &mut Transition<WORDS>,
    ) -> Result<(), Failure> {
        let field = self.cells_left.first_zero();
        *self.unfinished[..Fields::<WORDS>::LEN].get_mut(field).ok_or(Failure::TooManyClues)? = clue;
        self.field_of[position.dims().index(clue)] = field as u8;
        let need = position.need(clue).filter(|&need| need < 8).ok_or(Failure::Unsatisfiable)?;
        step.opened = step.opened + Fields::unit(field).times(need as u32);
        self.cells_left =
            self.cells_left + Fields::unit(field).times(position.unknown.ring(clue).len() as u32);
        Ok(())
    }
}

/// The cell at a place of the 5x5 square around a centre.
#[inline(always)]
fn cell_at(place: usize, centre: Cell) -> Cell {
    // This divides by five.
    let row = (place * 13) >> 6;
    Cell::new(centre.x + place - 5 * row - 2, centre.y + row - 2)
}

/// The places of the inner 3x3 square that touch some of the 5x5.
#[inline(always)]
const fn seen_from(places: u32) -> u32 {
    let wide = places | places >> 1 | places >> 2;
    let tall = wide | wide >> 5 | wide >> 10;
    tall & 0o7 | tall >> 2 & 0o70 | tall >> 4 & 0o700
}

/// Adds all cells of the seed's component to `cells`, and takes its clues out of `seeds`.
fn add_component(position: &Position, seed: Cell, cells: &mut CellSet, seeds: &mut CellSet) {
    let mut clues = vec![seed];
    while let Some(clue) = clues.pop() {
        seeds.remove(clue);
        for cell in position.unknown.ring(clue).cells(clue).filter(|&cell| cells.insert(cell)) {
            clues.extend(position.clues.ring(cell).cells(cell));
        }
    }
}
