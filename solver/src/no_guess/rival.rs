//! Proves cells safe by failing to find a rival: another layout that fits all that the player sees.
//!
//! The search starts from the true layout and turns over the cell in question. That upsets some
//! numbers, each of which must be put right by turning over another of its neighbours, and so on
//! until all of them and the mine count hold again. Knowing the true layout only makes this quick:
//! whether a rival exists depends on the view alone.

use mines_engine::{Cell, CellSet, Dims, Game, Ring};

/// The most cells turned over in search of one cell's rival. Past it the cell is not proven.
const STEPS_PER_CELL: u32 = 4000;

/// What turning a cell over does. The value is the change in each count that sees the cell.
#[derive(Clone, Copy)]
enum Turn {
    Lay = 1,
    Lift = -1,
}

impl Turn {
    fn against(excess: isize) -> Self {
        if excess > 0 { Self::Lift } else { Self::Lay }
    }
}

/// The cells that a search may still turn over.
struct Loose {
    safe: CellSet,
    mines: CellSet,
}

impl Loose {
    fn open_to(&mut self, turn: Turn) -> &mut CellSet {
        match turn {
            Turn::Lay => &mut self.safe,
            Turn::Lift => &mut self.mines,
        }
    }
}

/// Memory that searches share.
pub(super) struct Scratch {
    /// For each open cell, how many more mines it sees than it shows. All zero between searches.
    excess: Vec<i8>,
    /// The numbers next to turned cells, in the order in which they were upset.
    upset: Vec<Cell>,
}

impl Scratch {
    pub fn new(dims: Dims) -> Self {
        Self { excess: vec![0; dims.area()], upset: Vec::new() }
    }
}

/// The searches in one position.
pub(super) struct Search<'a> {
    open: &'a CellSet,
    scratch: &'a mut Scratch,
    /// Only cells next to a number. Those beyond are alike, so they are merely counted.
    loose: Loose,
    beyond_safe: CellSet,
    /// How many mines the cells beyond can give up, and how many they can take.
    spare_mines: isize,
    spare_room: isize,
    /// Mines laid less mines lifted.
    surplus: isize,
    /// The cells in which some rival differs from the truth.
    doubtful: CellSet,
    steps_left: u32,
    steps_taken: u64,
}

impl<'a> Search<'a> {
    pub fn new(game: &'a Game, scratch: &'a mut Scratch) -> Self {
        let (open, mines, unknown) = (game.view().open(), game.board().mines(), game.view().unknown());
        let frontier = open.grown() & &unknown;
        let beyond = unknown - &frontier;
        let beyond_safe = &beyond - mines;
        Self {
            open,
            scratch,
            loose: Loose { safe: &frontier - mines, mines: frontier & mines },
            spare_mines: (beyond & mines).len() as isize,
            spare_room: beyond_safe.len() as isize,
            beyond_safe,
            surplus: 0,
            doubtful: CellSet::empty(open.dims()),
            steps_left: 0,
            steps_taken: 0,
        }
    }

    /// How many cells have been turned over.
    pub fn steps_taken(&self) -> u64 {
        self.steps_taken
    }

    /// The covered cells that are safe in every layout that fits.
    pub fn safe_cells(&mut self) -> CellSet {
        let mut proven = CellSet::empty(self.open.dims());
        for cell in self.loose.safe.clone().iter() {
            if self.doubtful.contains(cell) {
                continue;
            }
            self.loose.safe.remove(cell);
            if self.could_be_mine(cell) {
                self.loose.safe.insert(cell);
            } else {
                proven.insert(cell);
            }
        }
        // One of the cells beyond speaks for all. A mine among them could swap places with it.
        if self.spare_mines == 0
            && let Some(cell) = self.beyond_safe.first()
        {
            self.spare_room -= 1;
            if !self.could_be_mine(cell) {
                proven |= &self.beyond_safe;
            }
            self.spare_room += 1;
        }
        proven
    }

    fn could_be_mine(&mut self, cell: Cell) -> bool {
        self.steps_left = STEPS_PER_CELL;
        let found = self.has_rival_with(cell, Turn::Lay);
        self.steps_taken += u64::from(STEPS_PER_CELL - self.steps_left);
        found
    }

    /// Whether the cells turned so far and this one belong to a rival. Out of steps, it says yes.
    fn has_rival_with(&mut self, cell: Cell, turn: Turn) -> bool {
        let Some(steps_left) = self.steps_left.checked_sub(1) else { return true };
        self.steps_left = steps_left;
        let before = self.scratch.upset.len();
        self.scratch.upset.extend(self.open.ring(cell).cells(cell));
        self.shift_counts(before, turn as i8);
        let found = self.can_balance();
        self.shift_counts(before, -(turn as i8));
        self.scratch.upset.truncate(before);
        if found && self.steps_left > 0 {
            self.doubtful.insert(cell);
        }
        found
    }

    fn shift_counts(&mut self, first_upset: usize, change: i8) {
        for &number in &self.scratch.upset[first_upset..] {
            self.scratch.excess[self.open.dims().index(number)] += change;
        }
        self.surplus += isize::from(change);
    }

    /// Puts right the number that leaves the least choice, or if all hold, the mine count.
    fn can_balance(&mut self) -> bool {
        let mut tightest: Option<Need> = None;
        for &number in &self.scratch.upset {
            let excess = isize::from(self.scratch.excess[self.open.dims().index(number)]);
            if excess == 0 {
                continue;
            }
            let turn = Turn::against(excess);
            let options = self.loose.open_to(turn).ring(number);
            let Some(choice) = options.len().checked_sub(excess.unsigned_abs()) else { return false };
            if tightest.as_ref().is_none_or(|need| choice < need.choice) {
                tightest = Some(Need { number, turn, options, choice });
            }
        }
        match tightest {
            Some(need) => self.has_rival_among(need.options.cells(need.number), need.turn),
            None => self.can_balance_mine_count(),
        }
    }

    fn can_balance_mine_count(&mut self) -> bool {
        let excess = self.surplus - self.surplus.clamp(-self.spare_room, self.spare_mines);
        if excess == 0 {
            return true;
        }
        let turn = Turn::against(excess);
        let options = self.loose.open_to(turn).clone();
        options.len() >= excess.unsigned_abs() && self.has_rival_among(options.iter(), turn)
    }

    /// Tries each option. One that has failed stays as it is while the later ones are tried.
    fn has_rival_among(&mut self, options: impl Iterator<Item = Cell> + Clone, turn: Turn) -> bool {
        let mut tried = 0;
        let found = options.clone().any(|cell| {
            tried += 1;
            self.loose.open_to(turn).remove(cell);
            self.has_rival_with(cell, turn)
        });
        self.loose.open_to(turn).extend(options.take(tried));
        found
    }
}

/// An upset number, and the neighbours that could put it right.
struct Need {
    number: Cell,
    turn: Turn,
    options: Ring,
    /// How many more options there are than it needs.
    choice: usize,
}
