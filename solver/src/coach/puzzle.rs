//! Positions from a board's proof in which a step of a given kind opens a cell.

use mines_engine::{Deal, Rng, View};

use super::argument::Pattern;
use super::clue::Knowledge;
use super::finding::Finding;
use super::grade::{Difficulty, Grader};
use super::hint::Hint;
use super::local::patterns_from;

/// A position, with its proven mines flagged, and a step that opens a cell in it.
pub(crate) struct Puzzle {
    pub view: View,
    pub solution: Hint,
}

impl Puzzle {
    /// One in which no step at all is simpler than `level`.
    pub fn of_difficulty(grader: &mut Grader, deal: &Deal, level: Difficulty, rng: &mut Rng) -> Option<Self> {
        Self::choose(grader, deal, rng, |_, step| {
            (Difficulty::of_clues(step.size()) == level).then(|| step.clone())
        })
    }

    /// One in which the pattern stands, and no single clue settles anything.
    pub fn of_pattern(grader: &mut Grader, deal: &Deal, pattern: Pattern, rng: &mut Rng) -> Option<Self> {
        Self::choose(grader, deal, rng, |known, step| {
            let clues = (step.size() > 1).then(|| known.clues())?;
            let mut findings =
                clues.into_iter().flat_map(|clue| patterns_from(known, clue)).chain([step.clone()]);
            findings.find(|finding| finding.pattern() == Some(pattern) && !finding.safe.is_empty())
        })
    }

    /// A uniform choice among the positions for which `solve` has a step that opens a cell.
    fn choose(
        grader: &mut Grader,
        deal: &Deal,
        rng: &mut Rng,
        solve: impl Fn(&Knowledge, &Finding) -> Option<Finding>,
    ) -> Option<Self> {
        let (mut chosen, mut candidates) = (None, 0);
        grader.walk(deal, |known, step| {
            if let Some(finding) = solve(known, step).filter(|finding| !finding.safe.is_empty()) {
                candidates += 1;
                if rng.below(candidates) == 0 {
                    chosen = Some(Self { view: known.view.clone(), solution: Hint::new(finding, known) });
                }
            }
        });
        chosen
    }
}
