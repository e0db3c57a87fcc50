//! Works out a step's name from how its clues share their cells.

use super::argument::Argument;
use super::balance::{Balance, Term};
use super::clue::Clue;
use super::finding::Finding;
use super::name::Name;
use super::relay::Relay;

pub(super) fn name(finding: &Finding) -> Option<Name> {
    let is_reduced = finding.clues.iter().any(|clue| clue.needs < clue.shows);
    match (finding.argument, finding.clues.as_slice()) {
        _ if finding.is_plain_count() => Some(Name::MineCount),
        _ if finding.count.is_some() => Some(Name::Combinations),
        (_, [clue]) => Some(if clue.needs == 0 { Name::B2 } else { Name::B1 }),
        (Argument::OneTwoOne, _) => Some(if is_reduced { Name::OneTwoOneReduced } else { Name::OneTwoOne }),
        (Argument::OneTwoTwoOne, _) => Some(Name::OneTwoTwoOne),
        (Argument::Cases, _) => of_several(finding, &Balance::of(finding)?),
        (_, &[lesser, greater]) => Some(of_pair(lesser, greater, is_reduced)),
        _ => None,
    }
}

/// The lesser's own cells are safe, and the greater's own are mines.
fn of_pair(lesser: Clue, greater: Clue, is_reduced: bool) -> Name {
    let (safe, mines) = (lesser.beyond(greater).count(), greater.beyond(lesser).count());
    let shared: Vec<_> = lesser.shared_with(greater).collect();
    let &[one, other] = shared.as_slice() else {
        return match (lesser.needs, mines) {
            (_, 0) => Name::T1,
            (1, _) => Name::T2,
            (_, 1) => Name::T3,
            _ => Name::T4,
        };
    };
    let is_along_wall = lesser.is_beside(greater) && one.steps_to(other) == 1;
    let flank = |clue: Clue| one.x + other.x == 2 * clue.cell.x && one.y + other.y == 2 * clue.cell.y;
    match (mines, safe) {
        (0, _) if !lesser.touches(greater.cell) => Name::H3,
        (0, _) if flank(greater) => Name::H2,
        (0, _) if !is_along_wall => Name::H1,
        (0, _) if is_reduced => Name::OneOneReduced,
        (0, 1) => Name::OneOne,
        (0, _) => Name::OneOnePlus,
        (1, _) if lesser.is_beside(greater) && !is_along_wall => Name::T5,
        _ if is_reduced => Name::OneTwoReduced,
        (1, 0) => Name::OneTwo,
        (_, 0) => Name::OneTwoPlus,
        (1, _) => Name::OneTwoClassic,
        _ => Name::OneTwoClassicPlus,
    }
}

fn of_several(finding: &Finding, balance: &Balance) -> Option<Name> {
    let shaped = match balance.terms.len() {
        3 => of_three(balance),
        4 => is_t_pattern(balance).then_some(Name::TPattern),
        _ => None,
    };
    shaped.or_else(|| Relay::of(balance, finding).filter(Relay::hands_on_a_count).map(|_| Name::Chain))
}

/// One number stands alone on its side, between two arms.
fn of_three(balance: &Balance) -> Option<Name> {
    let centre = balance.terms.iter().find(|term| balance.side(term.is_greater).count() == 1)?;
    let mut arms = balance.side(!centre.is_greater);
    let (left, right) = (arms.next()?, arms.next()?);
    let own = (centre.cells & !left.cells & !right.cells).count_ones();
    let reach_out = [left, right].iter().all(|arm| arm.cells & !centre.cells != 0);
    match (centre.is_greater, [left.needs, centre.needs, right.needs], own) {
        (true, [1, 3, 1], 1) => Some(Name::OneThreeOne),
        (true, [1, 2, 1], 0) if reach_out => Some(Name::TwoBetweenOnes),
        (false, [2, 2, 2], _) if reach_out => Some(Name::TwoTwoTwo),
        _ => None,
    }
}

/// Each side has a number with one of the other side inside it, and without those, each of the two
/// has cells of its own.
fn is_t_pattern(balance: &Balance) -> bool {
    let reduced = |side: bool| {
        let is_inside = |inner: &Term, outer: &Term| inner.cells & !outer.cells == 0;
        balance.side(side).flat_map(move |outer| {
            let inside = balance.side(!side).filter(move |inner| is_inside(inner, outer));
            inside.map(move |inner| (inner.clue, outer.clue, outer.cells & !inner.cells))
        })
    };
    reduced(true).any(|(inner, outer, cells)| {
        reduced(false).any(|(other_inner, other_outer, others)| {
            inner != other_outer && outer != other_inner && cells & !others != 0 && others & !cells != 0
        })
    })
}
