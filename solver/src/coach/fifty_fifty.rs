//! The shapes of 50/50.

use mines_engine::{Cell, CellSet, View};
use strum::{Display, EnumString};

use crate::{Contradiction, Solver, TIE};

/// Cells whose mines can swap places without any number showing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum FiftyFifty {
    /// Two cells that hold one mine.
    Pair,
    /// A square of four cells, with two mines on one diagonal or the other.
    Box,
    /// Any more cells that can be filled in just two ways.
    Chain,
    /// A cell that is safe, or else half of a pair or a box.
    Pseudo,
}

#[cfg(feature = "serde")]
mines_engine::serde_as_text!(FiftyFifty);

impl FiftyFifty {
    /// The shape that a covered cell is part of, if any. Flags count as mines.
    ///
    /// ```
    /// use mines_engine::{Cell, format::read_position};
    /// use mines_solver::{Solver, coach::FiftyFifty};
    ///
    /// let shape = FiftyFifty::of(&mut Solver::new(), &read_position(b"3x2x1\n01H\n01H")?, Cell::new(2, 0))?;
    /// assert_eq!(shape, Some(FiftyFifty::Pair));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(solver: &mut Solver, view: &View, cell: Cell) -> Result<Option<Self>, Contradiction> {
        let odds = solver.odds(view)?;
        let risk = odds.mine_chance(cell).filter(|&risk| odds.is_exact() && 0.0 < risk && risk < 1.0);
        let Some(risk) = risk else { return Ok(None) };
        let mut mines = view.flags().clone();
        mines.insert(cell);
        let if_mine = solver.certain(&view.with_flags(&mines))?;
        mines |= &if_mine.mines;
        if !solver.is_forced_fifty_fifty(view, cell)? {
            let safe = if_mine.safe - &odds.certain().safe;
            return Ok(can_swap(cell, &mines, &safe).then_some(Self::Pseudo));
        }
        // A cell at even odds that one half settles is settled the other way by the other half.
        let is_even = |&other: &Cell| odds.mine_chance(other).is_some_and(|it| (it - risk).abs() < TIE);
        let members: Vec<Cell> = (mines | &if_mine.safe).iter().filter(is_even).collect();
        Ok(Some(match members[..] {
            [_, _] => Self::Pair,
            _ if members.iter().all(|a| members.iter().all(|&b| a.steps_to(b) <= 1)) => Self::Box,
            _ => Self::Chain,
        }))
    }
}

/// Whether the mine in `cell` can move to a safe neighbour, alone or with the mine across a square
/// from it, so that only mines would notice.
fn can_swap(cell: Cell, mines: &CellSet, safe: &CellSet) -> bool {
    let dims = mines.dims();
    let is_unseen = |from: &[Cell], to: &[Cell]| {
        let seen = |cells: &[Cell], by: Cell| cells.iter().filter(|cell| cell.steps_to(by) == 1).count();
        let mut watchers = from.iter().chain(to).flat_map(|&member| dims.neighbours(member));
        from.iter().all(|&cell| mines.contains(cell))
            && to.iter().all(|&cell| safe.contains(cell))
            && watchers.all(|by| mines.contains(by) || to.contains(&by) || seen(from, by) == seen(to, by))
    };
    dims.neighbours(cell).any(|other| {
        let corners = [Cell::new(cell.x, other.y), Cell::new(other.x, cell.y)];
        is_unseen(&[cell], &[other]) || is_unseen(&[cell, other], &corners)
    })
}
