//! Remembers the guesses in early positions, which come up again and again.

use mines_engine::{Cell, FirstClick, Spec, View};
use rustc_hash::FxHashMap;

/// The most open and flagged cells in an opening.
const MAX_KNOWN: usize = 16;
/// The largest board whose cells can be numbered in the twelve bits that a tile leaves.
const MAX_AREA: usize = 1 << 12;
/// The bound on the memory: about three megabytes.
const MAX_REMEMBERED: usize = 28_000;
/// In place of a number.
const FLAG: u8 = 9;

/// An early position in few bytes.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Opening {
    spec: Spec,
    first_click: Option<(FirstClick, u32)>,
    /// For each known cell, its index times sixteen plus its number.
    tiles: [u16; MAX_KNOWN],
}

impl Opening {
    #[inline(always)]
    pub fn of(view: &View) -> Option<Self> {
        let dims = view.dims();
        let known = (dims.area() <= MAX_AREA).then(|| view.open() | view.flags())?;
        if known.len() > MAX_KNOWN {
            return None;
        }
        let mut tiles = [u16::MAX; MAX_KNOWN];
        for (tile, cell) in tiles.iter_mut().zip(known.iter()) {
            *tile = (dims.index(cell) as u16) << 4 | u16::from(view.number(cell).unwrap_or(FLAG));
        }
        let first_click =
            view.first_click().filter(|&(rule, start)| rule.moves_a_mine() && dims.contains(start));
        let first_click = first_click.map(|(rule, start)| (rule, dims.index(start) as u32));
        Some(Self { spec: view.spec(), first_click, tiles })
    }
}

#[derive(Default)]
pub(super) struct Openings(FxHashMap<Opening, (Cell, bool)>);

impl Openings {
    /// Also marks the position as one that has come back.
    pub fn guess(&mut self, opening: &Opening) -> Option<Cell> {
        let (cell, is_common) = self.0.get_mut(opening)?;
        *is_common = true;
        Some(*cell)
    }

    pub fn remember(&mut self, opening: Opening, cell: Cell) {
        // Room is made by forgetting what has not come back since room was last made.
        while self.0.len() >= MAX_REMEMBERED {
            self.0.retain(|_, (_, is_common)| std::mem::take(is_common));
        }
        self.0.insert(opening, (cell, false));
    }
}
