//! Greedy ZiNi, with each cell's premium kept up to date instead of being counted again.
//!
//! Cells are numbered column by column, the order in which ties are broken, inside a margin that
//! spares every test for the board's edge.

use std::ops::Range;

use super::premiums::{Change, NO_PREMIUM, Premiums};
use crate::{Board, Cell, CellSet};

/// What is still to be done about a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    /// Open, flagged or in the margin.
    Done,
    Mine,
    Zero,
    Border,
    Lone,
}

impl Cover {
    /// What the cell adds to each neighbour's premium, openings aside.
    #[inline(always)]
    fn worth(self) -> i8 {
        i8::from(self == Self::Lone) - i8::from(self == Self::Mine)
    }

    /// The cell's premium before its neighbours are counted.
    #[inline(always)]
    fn own_premium(self) -> i8 {
        let is_number = (self == Self::Lone) | (self == Self::Border);
        if is_number { -1 - i8::from(self == Self::Border) } else { NO_PREMIUM }
    }
}

/// A board part of the way through the greedy play.
struct Greedy {
    covers: Vec<Cover>,
    premiums: Premiums,
    openings: Openings,
    /// The 3BV of what is still covered.
    remaining: usize,
}

#[inline(always)]
pub(super) fn greedy_clicks(board: &Board) -> usize {
    let mut play = Greedy::new(board);
    let mut clicks = 0;
    while let Some(cell) = play.premiums.first_best() {
        clicks += play.chord(cell);
    }
    // Opening a zero or a lone cell raises no premium, so no chord will pay again.
    clicks + play.remaining
}

impl Greedy {
    #[inline(always)]
    fn new(board: &Board) -> Self {
        let mut premiums = Premiums::new(board.dims());
        let zeros = board.zeros();
        let lone = board.lone_cells(&zeros);
        let mut covers = vec![Cover::Done; premiums.len()];
        for x in 0..board.dims().width() {
            covers[premiums.index(Cell::new(x, 0))..][..board.dims().height()].fill(Cover::Border);
        }
        for (cells, cover) in [(board.mines(), Cover::Mine), (&zeros, Cover::Zero), (&lone, Cover::Lone)] {
            for cell in cells.iter() {
                covers[premiums.index(cell)] = cover;
            }
        }
        premiums.start(covers.iter().map(|cover| cover.own_premium()));
        premiums.add_neighbours(&covers.iter().map(|cover| cover.worth()).collect::<Vec<_>>());
        let openings = Openings::find(&zeros, &covers, &premiums);
        openings.members.iter().for_each(|&member| premiums.add(member as usize, 1));
        Self { remaining: openings.spans.len() + lone.len(), covers, premiums, openings }
    }

    /// Opens the cell, flags its mines and chords. Returns the clicks that this takes.
    #[inline(always)]
    fn chord(&mut self, cell: usize) -> usize {
        let mut clicks = 1 + usize::from(self.covers[cell] != Cover::Done);
        for neighbour in self.premiums.neighbours(cell) {
            if self.covers[neighbour] == Cover::Zero {
                self.flood(neighbour);
            }
        }
        // What is left is counted, not branched on: no processor can predict it.
        let mut change = Change::default();
        for (x, top) in self.premiums.square(cell).into_iter().enumerate() {
            for (y, cover) in self.covers[top..top + 3].iter_mut().enumerate() {
                let was = std::mem::replace(cover, Cover::Done);
                clicks += usize::from(was == Cover::Mine);
                self.remaining -= usize::from(was == Cover::Lone);
                change.add(Cell::new(x, y), i8::from(was == Cover::Border), -was.worth());
            }
        }
        self.premiums.apply(cell, change);
        clicks
    }

    fn flood(&mut self, zero: usize) {
        for &member in self.openings.around(zero) {
            let was = std::mem::replace(&mut self.covers[member as usize], Cover::Done);
            self.premiums.add(member as usize, i8::from(was == Cover::Border) - 1);
        }
        self.remaining -= 1;
    }
}

/// Each opening's zeros with the cells that touch them.
struct Openings {
    members: Vec<u32>,
    spans: Vec<Range<usize>>,
    /// For each cell the last opening to list it. A zero is listed only by its own.
    owners: Vec<u32>,
}

impl Openings {
    const NONE: u32 = u32::MAX;

    #[inline(always)]
    fn find(zeros: &CellSet, covers: &[Cover], premiums: &Premiums) -> Self {
        let members = Vec::with_capacity(covers.len());
        let mut openings = Self { members, spans: Vec::new(), owners: vec![Self::NONE; covers.len()] };
        for zero in zeros.iter().map(|cell| premiums.index(cell)) {
            if openings.owners[zero] == Self::NONE {
                openings.grow_from(zero, covers, premiums);
            }
        }
        openings
    }

    fn grow_from(&mut self, zero: usize, covers: &[Cover], premiums: &Premiums) {
        let (opening, first) = (self.spans.len() as u32, self.members.len());
        self.owners[zero] = opening;
        self.members.push(zero as u32);
        let mut next = first;
        while let Some(cell) = self.members.get(next).map(|&member| member as usize) {
            next += 1;
            if covers[cell] == Cover::Zero {
                // Writing every neighbour and keeping only the new ones beats a branch on each.
                let mut end = self.members.len();
                self.members.extend([0; 8]);
                for neighbour in premiums.neighbours(cell) {
                    self.members[end] = neighbour as u32;
                    end += usize::from(std::mem::replace(&mut self.owners[neighbour], opening) != opening);
                }
                self.members.truncate(end);
            }
        }
        self.spans.push(first..next);
    }

    fn around(&self, zero: usize) -> &[u32] {
        &self.members[self.spans[self.owners[zero] as usize].clone()]
    }
}
