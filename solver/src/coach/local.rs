//! Arguments from one number, from two, and from the named lines of three and four.

use mines_engine::Cell;

use super::Argument;
use super::clue::{Clue, Finding, Position};

pub(super) fn one_number(position: &Position) -> Option<Finding> {
    let mut useful = position.clues.iter().filter(|clue| clue.cells().any(|cell| position.wants(cell)));
    let &clue = useful.find(|clue| clue.needs == 0 || clue.needs == clue.size())?;
    let cells = clue.cells().collect();
    let (safe, mines) = if clue.needs == 0 { (cells, Vec::new()) } else { (Vec::new(), cells) };
    Some(Finding::new(Argument::OneNumber, vec![clue], safe, mines))
}

/// The simplest pattern, but one that opens a cell before one that only finds mines.
pub(super) fn pattern(position: &Position) -> Option<Finding> {
    let from = |&clue: &Clue| {
        let pairs = position.overlapping(clue).filter_map(move |other| pair(clue, other));
        let shapes = [(Argument::OneTwoOne, &[1, 2, 1][..]), (Argument::OneTwoTwoOne, &[1, 2, 2, 1][..])];
        let lines = shapes.into_iter().flat_map(move |(argument, needs)| {
            [Cell::new(1, 0), Cell::new(0, 1)]
                .into_iter()
                .filter_map(move |step| line(argument, run(position, clue.cell, step, needs)?))
        });
        pairs.chain(lines)
    };
    let findings = position.clues.iter().flat_map(from).filter(|finding| position.is_answered_by(finding));
    findings.min_by_key(|finding| (finding.safe.is_empty(), finding.argument))
}

/// Where `greater` needs all that `lesser` can share and every cell of its own besides, those are
/// mines and the cells of `lesser` alone are safe. Nothing else follows from two numbers.
fn pair(lesser: Clue, greater: Clue) -> Option<Finding> {
    if greater.needs != lesser.needs + greater.beyond(lesser).count() {
        return None;
    }
    let side_by_side = lesser.cell.x.abs_diff(greater.cell.x) + lesser.cell.y.abs_diff(greater.cell.y) == 1;
    let argument = match (lesser.needs, greater.needs) {
        (1, 1) if side_by_side => Argument::OneOne,
        (1, 2) if side_by_side => Argument::OneTwo,
        _ => Argument::TwoNumbers,
    };
    let (safe, mines) = (lesser.beyond(greater).collect(), greater.beyond(lesser).collect());
    Some(Finding::new(argument, vec![lesser, greater], safe, mines))
}

/// The clues from `first` onwards, if they need just these numbers of mines.
fn run(position: &Position, first: Cell, step: Cell, needs: &[usize]) -> Option<Vec<Clue>> {
    let nth = |(n, &needs): (usize, &usize)| {
        let cell = Cell::new(first.x + n * step.x, first.y + n * step.y);
        position.clue(cell).filter(|clue| clue.needs == needs)
    };
    needs.iter().enumerate().map(nth).collect()
}

/// The 1-2 at each end of the line gives a mine. If those two satisfy all, the rest is safe.
fn line(argument: Argument, clues: Vec<Clue>) -> Option<Finding> {
    let (&[first, second], &[last_but_one, last]) = (clues.first_chunk()?, clues.last_chunk()?);
    let mines = [pair(first, second)?.mines, pair(last, last_but_one)?.mines].concat();
    let is_satisfied = |clue: &Clue| clue.cells().filter(|cell| mines.contains(cell)).count() == clue.needs;
    let safe = clues.iter().flat_map(|clue| clue.cells()).filter(|cell| !mines.contains(cell)).collect();
    clues.iter().all(is_satisfied).then(|| Finding::new(argument, clues, safe, mines))
}
