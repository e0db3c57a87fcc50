//! Arguments from one number, from two, and from the named lines of three and four.

use std::collections::BTreeSet;

use mines_engine::Cell;

use super::argument::Argument;
use super::clue::{Clue, Knowledge};
use super::finding::Finding;

/// The pairs in which a clue is the lesser.
pub(super) fn pairs_from(known: &Knowledge, clue: Clue) -> impl Iterator<Item = Finding> {
    known.overlapping(clue).filter_map(move |other| pair(clue, other))
}

/// Those, and the lines that begin with it.
pub(super) fn patterns_from(known: &Knowledge, clue: Clue) -> impl Iterator<Item = Finding> {
    let shapes = [(Argument::OneTwoOne, &[1, 2, 1][..]), (Argument::OneTwoTwoOne, &[1, 2, 2, 1][..])];
    let lines = shapes.into_iter().flat_map(move |(argument, needs)| {
        [Cell::new(1, 0), Cell::new(0, 1)]
            .into_iter()
            .filter_map(move |step| line(argument, run(known, clue.cell, step, needs)?))
    });
    pairs_from(known, clue).chain(lines)
}

/// A number that has all its mines, or needs all its cells.
pub(super) fn single(clue: Clue) -> Option<Finding> {
    let cells = (clue.needs == 0 || clue.needs_all()).then(|| clue.cells().collect())?;
    Some(Finding::alike(Argument::OneNumber, vec![clue], cells, clue.needs > 0))
}

/// Where `greater` needs all that `lesser` can share and every cell of its own besides, those are
/// mines and the cells of `lesser` alone are safe. Nothing else follows from two numbers.
pub(super) fn pair(lesser: Clue, greater: Clue) -> Option<Finding> {
    if greater.needs != lesser.needs + greater.beyond(lesser).count() {
        return None;
    }
    let argument = match (lesser.needs, greater.needs) {
        (1, 1) if lesser.is_beside(greater) => Argument::OneOne,
        (1, 2) if lesser.is_beside(greater) => Argument::OneTwo,
        _ => Argument::TwoNumbers,
    };
    let (safe, mines) = (lesser.beyond(greater).collect(), greater.beyond(lesser).collect());
    Some(Finding { argument, clues: vec![lesser, greater], count: None, safe, mines })
}

/// The clues from `first` onwards, if they need just these numbers of mines.
fn run(known: &Knowledge, first: Cell, step: Cell, needs: &[usize]) -> Option<Vec<Clue>> {
    let nth = |(n, &needs): (usize, &usize)| {
        let cell = Cell::new(first.x + n * step.x, first.y + n * step.y);
        known.clue(cell).filter(|clue| clue.needs == needs)
    };
    needs.iter().enumerate().map(nth).collect()
}

/// The 1-2 at each end of the line gives a mine. If those two satisfy all, the rest is safe.
fn line(argument: Argument, clues: Vec<Clue>) -> Option<Finding> {
    let (&[first, second], &[last_but_one, last]) = (clues.first_chunk()?, clues.last_chunk()?);
    let ends = [pair(first, second)?.mines, pair(last, last_but_one)?.mines].concat();
    let is_satisfied = |clue: &Clue| clue.cells().filter(|cell| ends.contains(cell)).count() == clue.needs;
    let cells: BTreeSet<Cell> = clues.iter().flat_map(|clue| clue.cells()).collect();
    let (mines, safe) = cells.into_iter().partition(|cell| ends.contains(cell));
    clues.iter().all(is_satisfied).then_some(Finding { argument, clues, count: None, safe, mines })
}
