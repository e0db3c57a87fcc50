//! Positions from a board's proof in which a step of a given name is the way on.

use mines_engine::{Deal, Rng, View};

use super::argument::Argument;
use super::clue::Knowledge;
use super::finding::Finding;
use super::grade::{Difficulty, walk};
use super::hint::Hint;
use super::local::{patterns_from, single};
use super::name::Name;
use super::naming::name;

/// A uniform choice among the positions in which no step is simpler than one of this name, and no other
/// pair of numbers helps. With a `level`, the step is of that level and opens a cell itself.
///
/// The position has its proven mines flagged, and comes with the steps that open a cell in it.
pub(crate) fn puzzle(
    deal: &Deal,
    wanted: Name,
    level: Option<Difficulty>,
    rng: &mut Rng,
    work: &mut u64,
) -> Option<(View, Vec<Hint>)> {
    let suits = |found: &Finding| {
        let is_of = |level| Difficulty::of_clues(found.size()) == level;
        level.is_none_or(|level| is_of(level) && (level == Difficulty::Easy || !found.safe.is_empty()))
            && name(found) == Some(wanted)
    };
    let (mut chosen, mut candidates) = (None, 0);
    walk(deal, work, |known, step| {
        let found = match step.argument {
            Argument::OneNumber if wanted == Name::B1 && known.clues().iter().any(|it| it.needs == 0) => None,
            Argument::OneNumber => Some(step.clone()),
            _ if wanted <= Name::B2 => None,
            Argument::MineCount | Argument::Cases => Some(step.clone().widened()),
            _ if wanted > Name::T5 => None,
            _ => last_standing(known, wanted, step),
        };
        if let Some(steps) = found.filter(suits).and_then(|found| opening(known, found)) {
            candidates += 1;
            if rng.below(candidates) == 0 {
                chosen = Some((known.view.clone(), steps));
            }
        }
    });
    chosen
}

/// A pair or line of the wanted name, if there is no other kind. If there is, that becomes `next`.
fn last_standing(known: &Knowledge, wanted: Name, next: &mut Finding) -> Option<Finding> {
    let findings = known.clues().into_iter().flat_map(|clue| patterns_from(known, clue));
    let findings: Vec<Finding> = findings.filter(Finding::proves_something).collect();
    let holds = |line: &Finding, pair: &Finding| {
        line.size() > pair.size() && pair.clues.iter().all(|clue| line.clues.contains(clue))
    };
    let is_whole = |pair: &&Finding| !findings.iter().any(|line| holds(line, pair));
    let (named, others): (Vec<_>, Vec<_>) = findings.iter().partition(|found| name(found) == Some(wanted));
    // Along a wall, the mine of a plain 1-2 opens a cell only as the start of a longer line.
    let named = named.into_iter().filter(|found| wanted == Name::OneTwo || is_whole(found));
    let found = named.min_by_key(|found| found.safe.is_empty())?;
    let other = others.into_iter().filter(is_whole).find(|other| !holds(other, found));
    let Some(other) = other else { return Some(found.clone()) };
    *next = other.clone();
    None
}

/// The step and, if that finds only mines, the number that those satisfy.
fn opening(known: &Knowledge, finding: Finding) -> Option<Vec<Hint>> {
    let first = Hint::new(finding, known);
    if !first.safe.is_empty() {
        return Some(vec![first]);
    }
    let mut known = known.clone();
    known.learn(&[], &first.mines);
    let satisfied = first.mines.iter().flat_map(|&mine| known.around(mine)).find(|clue| clue.needs == 0)?;
    Some(vec![first, Hint::new(single(satisfied)?, &known)])
}
