//! Runs the rules over whole boards.

use super::bits::count_neighbours;
use super::layout_rules::left_unknown;
use super::rules::{Settled, Sight};
use super::tiling::{Place, Whole, Window, Worklist};
use crate::simd::{Block, Kernel};
use crate::{Cell, CellSet, Certain, Rules, View, dispatch};

#[inline(always)]
fn look<B: Block>(place: impl Place, view: &View, numbers: [B; 4]) -> Sight<B> {
    let dims = view.dims();
    let (open, flags) = (place.read(&view.open), place.read(&view.flags));
    Sight { board: place.board(dims), core: place.core(dims), open, flags, numbers }
}

/// Those of a layout's numbers that are in sight.
#[inline(always)]
fn shown<B: Block>([a, b, c, d]: [B; 4], sight: &Sight<B>) -> [B; 4] {
    let shown = sight.open & sight.core;
    [a & shown, b & shown, c & shown, d & shown]
}

/// Brings the view up to date after `changed` cells were opened or flagged: shows their numbers,
/// then opens and flags all that the rules give. Tells whether every safe cell is now open.
#[inline(always)]
pub(crate) fn sweep(view: &mut View, mines: &CellSet, changed: &CellSet, rules: Rules) -> bool {
    dispatch!(Sweep::<false> { view, mines, changed, rules })
}

/// The same by the rules that read the layout, for a view whose flags are mines.
pub(crate) fn sweep_by_layout(view: &mut View, mines: &CellSet, changed: &CellSet) {
    dispatch!(Sweep::<true> { view, mines, changed, rules: Rules::Pairs });
}

struct Sweep<'a, const BY_LAYOUT: bool> {
    view: &'a mut View,
    mines: &'a CellSet,
    changed: &'a CellSet,
    rules: Rules,
}

impl<const BY_LAYOUT: bool> Sweep<'_, BY_LAYOUT> {
    /// Plays one block to a standstill. Returns how it ends, and the cells that changed.
    #[inline(always)]
    fn settle<B: Block>(&mut self, place: impl Place) -> (B, B) {
        let mines: B = place.read(self.mines);
        let mut sight = look(place, self.view, [B::empty(); 4]);
        let (was_open, was_flagged) = (sight.open, sight.flags);
        let numbers = count_neighbours(mines);
        if BY_LAYOUT {
            let clear = sight.board.without(mines);
            let unknown = Settled { safe: clear.without(was_open), mines: mines.without(was_flagged) };
            let left = left_unknown(sight.core, mines, unknown);
            (sight.open, sight.flags) = (clear.without(left.safe), mines.without(left.mines));
            sight.numbers = shown(numbers, &sight);
        } else {
            loop {
                sight.numbers = shown(numbers, &sight);
                let mut found = sight.settled(self.rules);
                // A wrong flag can make the rules call a mine safe. It stays covered.
                found.safe = found.safe.without(mines);
                if found.is_empty() {
                    break;
                }
                (sight.open, sight.flags) =
                    (sight.open | found.safe, sight.flags | found.mines.without(found.safe));
            }
        }
        let (opened, flagged) = (sight.open ^ was_open, sight.flags ^ was_flagged);
        place.insert(&mut self.view.open, opened);
        place.insert(&mut self.view.flags, flagged);
        for (plane, bits) in self.view.numbers.iter_mut().zip(sight.numbers) {
            place.insert(plane, bits);
        }
        (sight.board.without(sight.open | mines), opened | flagged)
    }
}

impl<const BY_LAYOUT: bool> Kernel for Sweep<'_, BY_LAYOUT> {
    type Output = bool;

    #[inline(always)]
    fn run<B: Block>(mut self) -> bool {
        if self.mines.block().is_some() {
            return self.settle::<B>(Whole).0.is_empty();
        }
        let dims = self.view.dims();
        let mut worklist = Worklist::new(dims);
        if self.view.exhausted < self.rules {
            worklist.touch(Cell::new(0, 0), dims.corners()[2]);
        }
        self.changed.iter().for_each(|cell| worklist.touch(cell, cell));
        worklist.drain(
            #[inline(always)]
            |window| self.settle::<B>(window).1.store(),
        );
        self.view.open.len() + self.view.mines() == dims.area()
    }
}

impl View {
    /// One round of the local rules, taking flags for mines. The result is empty only where the
    /// rules prove nothing; otherwise playing it and asking again may give more.
    ///
    /// ```
    /// use mines_engine::{Cell, Game, Rules};
    ///
    /// let mut game = Game::new("..*.".parse()?);
    /// game.open(Cell::new(0, 0));
    /// assert_eq!(game.view().deduce(Rules::SinglePoint).mines.first(), Some(Cell::new(2, 0)));
    /// # Ok::<(), mines_engine::Error>(())
    /// ```
    #[inline(always)]
    pub fn deduce(&self, rules: Rules) -> Certain {
        if self.exhausted > Rules::Flood && self.exhausted >= rules {
            return Certain::none(self.dims());
        }
        deduce(self, rules)
    }
}

/// Stands apart from its caller, which is inlined everywhere.
fn deduce(view: &View, rules: Rules) -> Certain {
    dispatch!(Deduce { view, rules })
}

struct Deduce<'a> {
    view: &'a View,
    rules: Rules,
}

impl Deduce<'_> {
    #[inline(always)]
    fn examine<B: Block>(&self, place: impl Place, found: &mut Certain) {
        let [a, b, c, d] = &self.view.numbers;
        let mut sight: Sight<B> =
            look(place, self.view, [place.read(a), place.read(b), place.read(c), place.read(d)]);
        // Flags come first, so that a position with none gives its safe cells in one round.
        loop {
            let Settled { safe, mines } = sight.settled(self.rules);
            place.insert(&mut found.mines, mines);
            sight.flags = sight.flags | mines;
            if mines.is_empty() {
                return place.insert(&mut found.safe, safe);
            }
        }
    }
}

impl Kernel for Deduce<'_> {
    type Output = Certain;

    #[inline(always)]
    fn run<B: Block>(self) -> Certain {
        let mut found = Certain::none(self.view.dims());
        if self.view.open.block().is_some() {
            self.examine::<B>(Whole, &mut found);
        } else {
            for window in Window::all(self.view.dims()) {
                self.examine::<B>(window, &mut found);
            }
        }
        found
    }
}
