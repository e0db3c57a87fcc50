//! Lessons turned into the numbers that a net is fitted to.

use std::ops::Range;

use mines_solver::lab::{DEEP_INPUTS, Player};

use crate::judge::Judge;
use crate::lesson::Lesson;

/// Inputs are stored in steps of this size, which halves the memory.
const STEP: f32 = 1.0 / 4096.0;

/// The outcome that one trial met.
#[derive(Clone)]
pub struct Example {
    inputs: [i16; DEEP_INPUTS],
    /// The chance of reaching the outcome: for a trial, its cell's safety.
    pub safety: f32,
    /// The outcome's worth before the correction that is being fitted.
    pub worth: f32,
    pub result: f32,
    /// Where several outcomes of a candidate are examples, its number in the lesson.
    pub candidate: u8,
}

impl Example {
    pub fn new(inputs: [f32; DEEP_INPUTS], safety: f64, worth: f64, result: f64) -> Self {
        let inputs = inputs.map(|input| (input / STEP).round() as i16);
        Self { inputs, safety: safety as f32, worth: worth as f32, result: result as f32, candidate: 0 }
    }

    #[inline(always)]
    pub fn inputs(&self) -> [f32; DEEP_INPUTS] {
        let mut inputs = [0.0; DEEP_INPUTS];
        inputs.iter_mut().zip(self.inputs).for_each(|(input, steps)| *input = f32::from(steps) * STEP);
        inputs
    }
}

/// The examples of one lesson.
#[derive(Clone)]
pub struct Group {
    pub examples: Range<usize>,
    /// The chance to win that a score of one stands for.
    pub unit: f32,
}

#[derive(Default)]
pub struct Examples {
    pub examples: Vec<Example>,
    pub groups: Vec<Group>,
}

/// What the examples are for.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    Judge,
    /// Telling candidates apart, without the second look and with it.
    Quick(&'a Judge),
    Deep(&'a Judge),
}

impl Examples {
    pub fn new(lessons: &[Lesson], purpose: Purpose) -> Self {
        let (mut this, mut player) = (Self::default(), Player::default());
        for lesson in lessons {
            let start = this.examples.len();
            match this.add_trials(&mut player, lesson, purpose) {
                Some(unit) => this.groups.push(Group { examples: start..this.examples.len(), unit }),
                None => this.examples.truncate(start),
            }
        }
        this
    }

    pub fn append(&mut self, other: Self) {
        let shift = |range: Range<usize>| range.start + self.examples.len()..range.end + self.examples.len();
        self.groups
            .extend(other.groups.into_iter().map(|group| Group { examples: shift(group.examples), ..group }));
        self.examples.extend(other.examples);
    }

    fn add_trials(&mut self, player: &mut Player, lesson: &Lesson, purpose: Purpose) -> Option<f32> {
        let view = lesson.game.view();
        let (trials, judge) = match purpose {
            // The judge is only ever asked about the favourite.
            Purpose::Judge => (&lesson.trials[..1], None),
            _ if lesson.trials.len() < 2 => return None,
            Purpose::Quick(judge) | Purpose::Deep(judge) => (&lesson.trials[..], Some(judge)),
        };
        player.examine(view, trials.iter().map(|trial| trial.cell)).then_some(())?;
        for (index, trial) in trials.iter().enumerate() {
            let mut sight = player.sight(index, trial.shown)?;
            if let Purpose::Deep(_) = purpose {
                player.deepen(view, index, trial.shown, &mut sight)?;
            }
            self.examples.push(Example::new(sight.inputs, sight.safety, sight.worth, trial.result));
        }
        let score = player.sight(0, trials[0].shown)?.score;
        Some(judge.map_or(1.0, |judge| judge.candidate(player, 0) / score) as f32)
    }
}
