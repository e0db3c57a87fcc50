//! Why a cell is settled, from the open numbers up.
//!
//! It plays every simplest step in rounds, opening nothing, until one reaches the goal. Then it drops
//! the steps that this one does not rest on.

use mines_engine::{Cell, CellSet, Certain, View};

use super::clue::{Knowledge, distance};
use super::fewest::several_clues;
use super::finding::Finding;
use super::grade::{Grade, Proof};
use super::hint::Hint;
use super::local::{pairs_from, patterns_from, single};
use crate::{Contradiction, Solver};

/// After so many steps of several clues that only lead the way, the next must reach the goal.
const MOST_DETOURS: usize = 12;

/// The steps that prove a cell safe or a mine, in order. Each follows from its own clues, the flags
/// and the steps before it. There are none if the numbers and the count do not settle the cell.
///
/// A flag that the numbers do not prove counts as a mine only if the cell cannot be settled without.
///
/// ```
/// use mines_engine::{Cell, format::read_position};
/// use mines_solver::Solver;
/// use mines_solver::coach::{Name, explanation};
///
/// let steps = explanation(&mut Solver::new(), &read_position(b"5x1x2\n1H1HH")?, Cell::new(3, 0))?;
/// assert!(steps.iter().map(|step| step.name()).eq([Some(Name::B1), Some(Name::B2)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explanation(solver: &mut Solver, view: &View, cell: Cell) -> Result<Vec<Hint>, Contradiction> {
    let mut certain = solver.certain(&view.without_flags())?;
    let mut flags = view.flags() & &certain.mines;
    if !certain.safe.contains(cell) && !certain.mines.contains(cell) && !view.flags().is_empty() {
        (certain, flags) = (solver.certain(view)?, view.flags().clone());
    }
    flags.remove(cell);
    let only = CellSet::from_cells(view.dims(), view.dims().check(cell));
    Ok(steps_to(view.with_flags(&flags), &certain, &only, cell))
}

/// The simplest steps that lead from no known mine to a safe cell, and among equals to the closest to
/// `near`. Flags are ignored. Its grade is that of the position, and it is `None` if no cell is safe.
pub fn simplest_proof(solver: &mut Solver, view: &View, near: Cell) -> Result<Option<Proof>, Contradiction> {
    let view = view.without_flags();
    let certain = solver.certain(&view)?;
    let steps = steps_to(view, &certain, &certain.safe, near);
    let sizes = || steps.iter().map(Hint::clues_at_a_time);
    let grade = sizes().max().map(|clues| Grade::new(clues, sizes().filter(|&size| size > 1).count()));
    Ok(grade.map(|grade| Proof { grade, steps }))
}

/// `certain` is all that can be proven, and the last step proves one of the `targets`.
pub(super) fn steps_to(view: View, certain: &Certain, targets: &CellSet, near: Cell) -> Vec<Hint> {
    let goal = Certain { safe: &certain.safe & targets, mines: &certain.mines & targets };
    let mut trail = Trail { known: Knowledge::new(view), goal, near, steps: Vec::new() };
    let last = (!trail.goal.is_empty()).then(|| trail.last_step(certain)).flatten();
    last.map(|last| trail.leading_to(last)).unwrap_or_default()
}

/// What is left of a finding, once more is known.
type Afresh = fn(&Knowledge, Finding) -> Option<Finding>;

struct Trail {
    known: Knowledge,
    goal: Certain,
    near: Cell,
    steps: Vec<Hint>,
}

impl Trail {
    fn last_step(&mut self, certain: &Certain) -> Option<Finding> {
        let mut detours = 0;
        loop {
            let clues = self.known.clues();
            let singles = || clues.iter().filter_map(|&clue| single(clue)).chain(self.known.count_alone());
            if let Some(last) = self.best(singles()) {
                return Some(last);
            }
            let afresh: Afresh = |known, found| single(known.clue(found.clues.first()?.cell)?);
            if self.play_each(singles().collect(), afresh) {
                continue;
            }
            if let Some(last) = self.best(clues.iter().flat_map(|&clue| patterns_from(&self.known, clue))) {
                return Some(last);
            }
            let pairs = clues.iter().flat_map(|&clue| pairs_from(&self.known, clue)).collect();
            let if_unchanged: Afresh = |known, found| {
                let is_unchanged = found.clues.iter().all(|&clue| known.clue(clue.cell) == Some(clue));
                is_unchanged.then_some(found).filter(Finding::proves_something)
            };
            if self.play_each(pairs, if_unchanged) {
                continue;
            }
            let moves = if detours < MOST_DETOURS { certain } else { &self.goal };
            let found = several_clues(&self.known, moves, self.near)?;
            if found.proves_any_of(&self.goal) {
                return Some(found);
            }
            self.play(found);
            detours += 1;
        }
    }

    fn best(&self, findings: impl Iterator<Item = Finding>) -> Option<Finding> {
        let nearness = |found: &Finding| found.cells().map(|cell| distance(cell, self.near)).min();
        let useful = findings.filter(|found| found.proves_any_of(&self.goal));
        useful.min_by_key(|found| (nearness(found), found.argument))
    }

    /// Plays what `afresh` makes of each finding once those before it are played, and tells whether
    /// there was any. What reaches the goal is left to the next round.
    fn play_each(&mut self, findings: Vec<Finding>, afresh: Afresh) -> bool {
        let before = self.steps.len();
        for finding in findings {
            if let Some(found) = afresh(&self.known, finding).filter(|it| !it.proves_any_of(&self.goal)) {
                self.play(found);
            }
        }
        self.steps.len() > before
    }

    fn play(&mut self, finding: Finding) {
        let hint = Hint::new(finding, &self.known);
        self.known.learn(&hint.safe, &hint.mines);
        self.steps.push(hint);
    }

    fn leading_to(mut self, last: Finding) -> Vec<Hint> {
        let last = Hint::new(last, &self.known);
        let mut needed = CellSet::from_cells(self.known.view.dims(), last.premises());
        self.steps.reverse();
        self.steps.retain(|step| {
            let is_needed = step.safe.iter().chain(&step.mines).any(|&cell| needed.contains(cell));
            needed.extend(step.premises().filter(|_| is_needed));
            is_needed
        });
        self.steps.into_iter().rev().chain([last]).collect()
    }
}
