//! Proves cells safe by failing to find a rival: another layout that fits all that the player sees.
//!
//! The search starts from the true layout and turns over the cell in question. That upsets some
//! numbers, each of which must be put right by turning over another of its neighbours, and so on
//! until all of them and the mine count hold again. Knowing the true layout only makes this quick:
//! whether a rival exists depends on the view alone.

use mines_engine::{Cell, CellSet, Dims, Game, Ring};

/// The most cells turned over in search of one cell's rival. Past it the cell is not proven.
pub(super) const STEPS_PER_CELL: u32 = 20_000;
/// The most upsets that one rival may cause. It bounds the recursion and the cost of a step.
pub(super) const MAX_UPSETS: usize = 400;

/// What the searches in one position came to.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Finding {
    /// Covered cells that are safe in every layout that fits.
    pub safe: CellSet,
    /// Whether there are no others. If not, a search was cut short.
    pub is_complete: bool,
    /// How many cells were turned over.
    pub steps: u64,
}

impl Finding {
    #[inline(always)]
    pub fn none(dims: Dims) -> Self {
        Self { safe: CellSet::empty(dims), is_complete: true, steps: 0 }
    }
}

/// A game whose flags are proven, sorted into what a search needs.
pub(super) struct Position<'a> {
    pub open: &'a CellSet,
    pub mines: &'a CellSet,
    /// The unflagged cells next to a number. Those beyond are all alike, so they are only counted.
    pub frontier: CellSet,
    beyond_safe: CellSet,
    /// How many mines the cells beyond can give up,
    pub spare_mines: isize,
    /// and how many they can take.
    pub spare_room: isize,
}

impl<'a> Position<'a> {
    #[inline(always)]
    pub fn new(game: &'a Game) -> Self {
        let (open, mines, unknown) = (game.view().open(), game.board().mines(), game.view().unknown());
        let frontier = open.grown() & &unknown;
        let beyond = unknown - &frontier;
        let beyond_safe = &beyond - mines;
        let (spare_mines, spare_room) = ((beyond & mines).len() as isize, beyond_safe.len() as isize);
        Self { open, mines, frontier, beyond_safe, spare_mines, spare_room }
    }
}

/// Memory that searches share.
pub(super) struct Scratch {
    /// For each open cell, how many more mines it sees than it shows. All zero between searches.
    excess: Vec<i8>,
    /// The numbers next to turned cells, once for each such cell.
    upset: Vec<Cell>,
    /// Cells that are turned, or that were tried in vain, on the way to the current step.
    fixed: Vec<Cell>,
}

impl Scratch {
    pub fn new(dims: Dims) -> Self {
        Self { excess: vec![0; dims.area()], upset: Vec::new(), fixed: Vec::new() }
    }
}

/// Looks for a rival to each safe cell.
pub(super) fn find_safe(position: &Position, scratch: &mut Scratch) -> Finding {
    let &Position { open, mines, ref frontier, ref beyond_safe, spare_mines, spare_room } = position;
    let search = Search {
        open,
        frontier: &frontier.iter().collect::<Vec<_>>(),
        scratch,
        loose: Loose { safe: frontier - mines, mines: frontier & mines },
        spare_mines,
        spare_room,
        surplus: 0,
        doubtful: CellSet::empty(open.dims()),
        steps_left: 0,
        finding: Finding::none(open.dims()),
    };
    search.run(beyond_safe)
}

/// What turning a cell over does. The value is the change in each count that includes the cell.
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

/// The frontier cells that a search may still turn over.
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

/// An upset number, and the neighbours that could put it right.
struct Need {
    number: Cell,
    turn: Turn,
    options: Ring,
    /// How many more options there are than it needs.
    choice: usize,
}

struct Search<'a> {
    open: &'a CellSet,
    frontier: &'a [Cell],
    scratch: &'a mut Scratch,
    loose: Loose,
    spare_mines: isize,
    spare_room: isize,
    /// Mines laid less mines lifted.
    surplus: isize,
    /// Cells that need no search of their own, since another cell's rival turned them too.
    doubtful: CellSet,
    steps_left: u32,
    finding: Finding,
}

impl Search<'_> {
    fn run(mut self, beyond_safe: &CellSet) -> Finding {
        for &cell in self.frontier {
            if self.doubtful.contains(cell) || !self.loose.safe.remove(cell) {
                continue;
            }
            if self.could_be_mine(cell) {
                self.loose.safe.insert(cell);
            } else {
                self.finding.safe.insert(cell);
            }
        }
        // One of the cells beyond speaks for all, unless a mine there could swap places with it.
        if let (0, Some(cell)) = (self.spare_mines, beyond_safe.first()) {
            self.spare_room -= 1;
            if !self.could_be_mine(cell) {
                self.finding.safe |= beyond_safe;
            }
        }
        self.finding
    }

    fn could_be_mine(&mut self, cell: Cell) -> bool {
        self.steps_left = STEPS_PER_CELL;
        let found = self.has_rival_with(cell, Turn::Lay);
        self.finding.steps += u64::from(STEPS_PER_CELL - self.steps_left);
        found
    }

    /// Whether some rival turns this cell and those turned so far. At a limit, it says yes.
    fn has_rival_with(&mut self, cell: Cell, turn: Turn) -> bool {
        let earlier = self.scratch.upset.len();
        if self.steps_left == 0 || earlier > MAX_UPSETS {
            self.finding.is_complete = false;
            return true;
        }
        self.steps_left -= 1;
        self.scratch.upset.extend(self.open.ring(cell).cells(cell));
        self.shift_counts(earlier, turn as i8);
        let found = self.can_balance();
        self.shift_counts(earlier, -(turn as i8));
        self.scratch.upset.truncate(earlier);
        if found {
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

    /// Puts right the number that leaves the least choice or, if all hold, the mine count.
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
        if let Some(need) = tightest {
            return self.has_rival_among(need.options.cells(need.number), need.turn);
        }
        let excess = self.surplus - self.surplus.clamp(-self.spare_room, self.spare_mines);
        excess == 0 || self.has_rival_among(self.frontier.iter().copied(), Turn::against(excess))
    }

    /// Tries each loose cell. One that has failed stays as it is while the later ones are tried.
    fn has_rival_among(&mut self, mut cells: impl Iterator<Item = Cell>, turn: Turn) -> bool {
        let earlier = self.scratch.fixed.len();
        let found = cells.any(|cell| {
            self.loose.open_to(turn).remove(cell) && {
                self.scratch.fixed.push(cell);
                self.has_rival_with(cell, turn)
            }
        });
        self.loose.open_to(turn).extend(self.scratch.fixed.drain(earlier..));
        found
    }
}
