//! A position to analyse, with what is still open about it.

use std::ops::ControlFlow;

use mines_engine::format::Sides;
use mines_engine::{Cell, CellSet, Tile, View};
use mines_solver::analysis::{Limits, Promise, RankError, Ranking, rank_first_clicks, rank_with};
use mines_solver::reading::{Note, Settled, without_edge_numbers};
use mines_solver::{FlagCheck, Solver};
use serde::{Deserialize, Serialize};

use crate::Refusal;

/// What to make of the flags in a position that was read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FlagUse {
    /// They may be wrong, so nothing rests on them.
    #[default]
    Opinions,
    Trust,
    Ignore,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// With every flag.
    pub view: View,
    /// The flags that count as mines without proof: what-ifs, and those that the user trusts.
    pub assumed: Vec<Cell>,
    /// The cells that may have been misread, until something is typed into them.
    pub doubts: Vec<Cell>,
    /// The sides beyond which the board may go on. With any, it lacks a count.
    pub open_sides: Sides,
    /// Whether the number of mines is merely one that fits, until it is changed.
    pub lacks_count: bool,
    pub promise: Promise,
    /// Whether the first click is yet to be made, anywhere. The view has the rule with its usual start.
    pub(super) is_start_free: bool,
    /// Whether it is a counter plus the flags, which leaves out any flag in doubt.
    has_counter: bool,
}

impl Draft {
    pub fn of_view(view: View, flags: FlagUse) -> Self {
        let view = if flags == FlagUse::Ignore { view.without_flags() } else { view };
        let assumed = if flags == FlagUse::Trust { view.flags().iter().collect() } else { Vec::new() };
        Self {
            view,
            assumed,
            doubts: Vec::new(),
            open_sides: Sides::default(),
            lacks_count: false,
            promise: Promise::None,
            is_start_free: false,
            has_counter: false,
        }
    }

    /// The position of a game, whose flags are left behind.
    pub fn of_game(view: &View, promise: Promise) -> Self {
        Self { promise, ..Self::of_view(view.clone(), FlagUse::Ignore) }
    }

    pub fn of_settled(settled: &Settled, flags: FlagUse) -> Self {
        let read = if flags == FlagUse::Trust { &settled.view } else { &settled.as_read };
        Self {
            doubts: settled.doubts.clone(),
            open_sides: settled.open_sides,
            lacks_count: !settled.has_count,
            has_counter: settled.notes.iter().any(|note| matches!(note, Note::Counter { .. })),
            ..Self::of_view(settled.as_read.with_flags(read.flags()), flags)
        }
    }

    /// The position with only the flags that count as mines.
    pub fn premises(&self) -> View {
        self.view.with_flags(&CellSet::from_cells(self.view.dims(), self.assumed.iter().copied()))
    }

    pub fn check_flags(&self, solver: &mut Solver) -> Result<FlagCheck, Refusal> {
        let inner = without_edge_numbers(&self.view, self.open_sides);
        let mut check = |assumed: &CellSet| FlagCheck::of(solver, &inner, assumed, !self.lacks_count);
        let mut found = check(self.premises().flags()).map_err(|fault| {
            check(&CellSet::empty(self.view.dims())).map_or_else(Refusal::from, |_| Refusal::WrongFlag(fault))
        })?;
        found.sound = self.view.with_flags(found.sound.flags());
        found.safe_if_right = found.safe_if_right - self.view.open() - &self.in_doubt();
        Ok(found)
    }

    /// Ranks the moves of `view`, which is the position with the flags that count. No cell in doubt is among them.
    pub(super) fn rank(
        &self,
        view: &View,
        cells: &[Cell],
        limits: Limits,
        mut watch: impl FnMut(&Ranking) -> ControlFlow<()>,
    ) -> Result<Ranking, RankError> {
        match view.first_click().filter(|_| self.is_start_free) {
            Some((rule, _)) => rank_first_clicks(view.spec(), rule, cells, limits, watch),
            None if self.doubts.is_empty() => rank_with(view, cells, limits.promise(self.promise), watch),
            None => {
                let without_doubts = |mut ranking: Ranking| {
                    let mut places = 0..limits.top;
                    ranking.moves.retain(|ranked| !self.doubts.contains(&ranked.cell));
                    ranking.moves.retain(|ranked| places.next().is_some() || cells.contains(&ranked.cell));
                    // It may speak of a move that is gone.
                    ranking.why.clear();
                    ranking
                };
                let more = limits.promise(self.promise).top(limits.top + self.doubts.len());
                rank_with(view, cells, more, |ranking| watch(&without_doubts(ranking.clone())))
                    .map(without_doubts)
            }
        }
    }

    /// Nothing is claimed of these cells, and none is recommended.
    pub fn in_doubt(&self) -> CellSet {
        CellSet::from_cells(self.view.dims(), self.doubts.iter().copied())
    }

    /// A flag that is put here is a what-if.
    pub fn set(&mut self, cell: Cell, tile: Tile) -> Result<(), Refusal> {
        if self.has_counter && tile == Tile::Flagged && self.doubts.contains(&cell) {
            self.view = self.view.with_mines(self.view.mines() + 1)?;
        }
        self.view.set(cell, tile)?;
        if tile != Tile::Hidden && std::mem::take(&mut self.is_start_free) && tile != Tile::Flagged {
            self.start_at(cell);
        }
        self.doubts.retain(|&doubt| doubt != cell);
        self.assumed.retain(|&assumed| assumed != cell);
        self.assumed.extend((tile == Tile::Flagged).then_some(cell));
        Ok(())
    }

    pub(super) fn start_at(&mut self, start: Cell) {
        if let Some((rule, _)) = self.view.first_click() {
            self.view = self.view.clone().with_first_click(rule, start);
        }
    }

    pub fn set_mines(&mut self, mines: usize) -> Result<(), Refusal> {
        if !self.open_sides.is_empty() {
            return Err(Refusal::PartOfBoard(self.open_sides));
        }
        (self.view, self.has_counter, self.lacks_count) = (self.view.with_mines(mines)?, false, false);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_that_was_in_doubt_adds_to_what_a_counter_gave() {
        let blank = Draft::of_view(View::new("4x1x1".parse().unwrap()), FlagUse::Opinions);
        let mut draft = Draft { doubts: vec![Cell::new(0, 0)], has_counter: true, ..blank };
        (0..2).for_each(|x| draft.set(Cell::new(x, 0), Tile::Flagged).unwrap());
        assert_eq!(draft.view.mines(), 2);
    }
}
