//! The grade of a board: the fewest clues at a time that clear it from its start.
//!
//! Whatever some clues prove, they still prove once more is known. So the order of the steps cannot
//! matter, and playing the simplest first reaches the true minimum.

mod difficulty;
mod walk;

use mines_engine::Deal;

use super::hint::Hint;
pub use difficulty::Difficulty;
pub(super) use walk::walk;

/// How hard a board is that logic clears. The lesser grade is the easier board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Grade {
    /// The level of its hardest step. It is always exact.
    pub difficulty: Difficulty,
    /// The steps of more than one clue, when the simplest is always played first.
    pub hard_steps: usize,
    /// The clues in its hardest step. Past four, this can be above the minimum: where the search
    /// for the shortest step runs out of budget, it takes one that has no clue to spare.
    pub clues: usize,
}

impl Grade {
    pub(super) fn new(clues: usize, hard_steps: usize) -> Self {
        Self { difficulty: Difficulty::of_clues(clues), hard_steps, clues }
    }
}

/// The steps that clear a board or find a safe cell, with the grade that they earn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The grade of the board or the position.
    pub grade: Grade,
    /// The steps after the first click. Each follows from its own clues and the steps before it.
    /// Zeros flood, and take no step.
    pub steps: Vec<Hint>,
}

impl Proof {
    /// The step that earns the grade.
    pub fn hardest(&self) -> Option<&Hint> {
        Hint::hardest(&self.steps)
    }
}

/// Grades boards, and counts the work that it takes.
///
/// A clue is an open number or the count of mines left, and a step may also use any mine that was
/// proven before it.
///
/// ```
/// use mines_engine::{Cell, Deal};
/// use mines_solver::coach::{Difficulty, Grader, Pattern};
///
/// let deal = Deal { board: ".../.../*.*".parse()?, start: Cell::new(0, 0) };
/// let proof = Grader::new().prove(&deal).expect("it needs no guess");
/// assert_eq!((proof.grade.difficulty, proof.grade.hard_steps), (Difficulty::Medium, 1));
/// assert_eq!(proof.steps[0].pattern(), Some(Pattern::OneTwo));
/// # Ok::<(), mines_engine::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Grader {
    work: u64,
}

impl Grader {
    /// A grader that has done no work yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The work so far, in steps of some tens of nanoseconds.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// `None` if the board needs a guess, or in the rare case that the search for a step was cut short.
    pub fn grade(&mut self, deal: &Deal) -> Option<Grade> {
        walk(deal, &mut self.work, |_, _| ())
    }

    /// The same, with every step.
    pub fn prove(&mut self, deal: &Deal) -> Option<Proof> {
        let mut steps = Vec::new();
        let grade = walk(deal, &mut self.work, |known, step| steps.push(Hint::new(step.clone(), known)))?;
        Some(Proof { grade, steps })
    }
}
