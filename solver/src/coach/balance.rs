//! Counting in groups, which players call box logic.
//!
//! Put each clue of a step on one of two sides. If the greater side needs so many more mines that it
//! must have every cell that counts for it, those are mines, and the cells that count for the lesser
//! side are safe.

use std::collections::BTreeSet;

use mines_engine::Cell;

use super::clue::Clue;
use super::finding::Finding;

/// Every way to put them on two sides is tried, which takes a millisecond for this many. Their cells
/// fit into [`Cells`].
const MOST_CLUES: usize = 16;

/// Bit `n` stands for the `n`th cell of a balance.
pub(super) type Cells = u128;

/// A clue on its side.
#[derive(Clone, Copy)]
pub(super) struct Term {
    /// `None` is the count of mines left.
    pub clue: Option<Clue>,
    pub cells: Cells,
    /// The cells that the count sees and no cited number does.
    pub outside: usize,
    pub needs: usize,
    pub is_greater: bool,
}

impl Term {
    pub fn sees(&self, cell: Cell) -> bool {
        self.clue.is_none_or(|clue| clue.touches(cell))
    }
}

pub(super) struct Balance {
    cells: Vec<Cell>,
    pub terms: Vec<Term>,
}

impl Balance {
    /// The sides that prove all that the finding says, if there are any.
    pub fn of(finding: &Finding) -> Option<Self> {
        let mut balance = (finding.size() <= MOST_CLUES).then(|| Self::level(finding))?;
        let seeing =
            |cell| balance.terms.iter().rfold(0u32, |bits, term| bits << 1 | u32::from(term.sees(cell)));
        let cells: Vec<u32> = balance.cells.iter().map(|&cell| seeing(cell)).collect();
        let claims = |cells: &[Cell]| cells.iter().map(|&cell| seeing(cell)).collect::<BTreeSet<_>>();
        let (safe, mines) = (claims(&finding.safe), claims(&finding.mines));
        let proves = |greater: &u32| {
            let lean = |terms: u32| 2 * (terms & greater).count_ones() as isize - terms.count_ones() as isize;
            let excess = |(index, term): (usize, &Term)| match greater >> index & 1 {
                1 => term.needs as isize - term.outside as isize,
                _ => -(term.needs as isize),
            };
            safe.iter().all(|&terms| lean(terms) < 0)
                && mines.iter().all(|&terms| lean(terms) > 0)
                && balance.terms.iter().enumerate().map(excess).sum::<isize>()
                    == cells.iter().map(|&terms| lean(terms).max(0)).sum::<isize>()
        };
        let greater = (0..1 << balance.terms.len()).find(proves)?;
        (balance.terms.iter_mut().enumerate()).for_each(|(n, term)| term.is_greater = greater >> n & 1 == 1);
        Some(balance)
    }

    /// With all the clues on the lesser side.
    fn level(finding: &Finding) -> Self {
        let seen: BTreeSet<Cell> = finding.clues.iter().flat_map(|clue| clue.cells()).collect();
        let mut balance = Self { cells: seen.into_iter().collect(), terms: Vec::new() };
        let term = |clue: Option<Clue>, needs, outside| {
            let cells = balance.those(|cell| clue.is_none_or(|clue| clue.touches(cell)));
            Term { clue, cells, outside, needs, is_greater: false }
        };
        let count = finding.count.map(|rest| term(None, rest.mines, rest.cells - balance.cells.len()));
        balance.terms =
            finding.clues.iter().map(|&clue| term(Some(clue), clue.needs, 0)).chain(count).collect();
        balance
    }

    pub fn side(&self, is_greater: bool) -> impl Iterator<Item = &Term> + Clone {
        self.terms.iter().filter(move |term| term.is_greater == is_greater)
    }

    /// The cells that more clues of this side see than of the other: mines for the greater side.
    pub fn counting_for(&self, is_greater: bool) -> Cells {
        self.those(|cell| self.seeing(is_greater, cell) > self.seeing(!is_greater, cell))
    }

    /// The cells that several clues of this side see.
    pub fn overlap(&self, is_greater: bool) -> Cells {
        self.those(|cell| self.seeing(is_greater, cell) > 1)
    }

    pub fn list(&self, cells: Cells) -> Vec<Cell> {
        (0..self.cells.len()).filter(|bit| cells >> bit & 1 == 1).map(|bit| self.cells[bit]).collect()
    }

    fn seeing(&self, is_greater: bool, cell: Cell) -> usize {
        self.side(is_greater).filter(|term| term.sees(cell)).count()
    }

    fn those(&self, is_in: impl Fn(Cell) -> bool) -> Cells {
        self.cells.iter().rev().fold(0, |cells, &cell| cells << 1 | Cells::from(is_in(cell)))
    }
}
