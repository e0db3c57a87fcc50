//! What is to be made: the options, checked against each other.

use std::ops::RangeInclusive;

use cli_common::boards::BoardOptions;
use cli_common::{or_empty, usage};
use mines_engine::Spec;
use mines_engine::format::Format;
use mines_solver::analysis::Limits;
use mines_solver::coach::Difficulty;
use mines_solver::generate::{Boards, Filter, Levels, Request, Selection, Span};
use mines_solver::no_guess::Needs;

use crate::args::GenerateOptions;
use crate::grading::Grading;
use crate::ramp::LONGEST_RAMP;
use crate::sink::refuse_many;

#[derive(Clone, Copy)]
pub struct Order {
    pub count: u64,
    pub request: Request,
    /// How the moves of positions are ranked, if they are.
    pub ranking: Option<Limits>,
    pub grading: Grading,
    pub format: Format,
    pub threads: usize,
    pub max_attempts: Option<u64>,
}

impl Order {
    pub fn new(options: &GenerateOptions) -> anyhow::Result<Self> {
        let (given, asked) = (&options.filter, options.grading.asked());
        let wants_positions = options.positions.positions;
        let is_graded = given.difficulty.is_some() || given.hard_steps.is_some() || options.ramp;
        let filter = Filter {
            bbbv: given.bbbv,
            needs: given.needs,
            difficulty: given.difficulty,
            hard_steps: given.hard_steps,
            is_graded: is_graded || asked == Grading::Proof || asked == Grading::Grade && wants_positions,
        };
        let no_guess = options.boards.no_guess || filter.is_graded && !wants_positions;
        let usual_format = if wants_positions { Format::Jsonl } else { asked.default_format() };
        let format = options.output.format().unwrap_or(usual_format);
        let only_guesses = options.positions.guesses;
        let selection = Selection { only_guesses, allows_estimates: format == Format::Mine && !only_guesses };
        let positions = wants_positions.then_some(selection);
        let boards = BoardOptions { no_guess, ..options.boards.clone() }.resolve(Spec::EXPERT)?;
        let adds_grade = is_graded && asked == Grading::Off && Grading::holds_grade(format);
        let order = Self {
            count: options.count,
            request: Request { boards, filter, positions },
            ranking: options.positions.ranking(),
            grading: if adds_grade { Grading::Grade } else { asked },
            format,
            threads: options.threads.count(),
            max_attempts: given.max_attempts,
        };
        if let Some(reason) = order.contradiction(options.ramp) {
            return Err(usage(reason));
        }
        let dims = boards.dealer.spec().dims();
        order.grading.check(format)?;
        order.grading.check_size(dims).map_err(usage)?;
        format.check(dims).map_err(usage)?;
        if order.count > 1 {
            refuse_many(&options.output, format)?;
        }
        Ok(order)
    }

    fn contradiction(&self, is_ramp: bool) -> Option<String> {
        let Self { request: Request { boards, filter, positions }, format, .. } = *self;
        let is_easy_only = filter.difficulty == Some(Difficulty::Easy.into());
        let is_never_easy = filter.difficulty.is_some_and(|levels| !levels.contains(Difficulty::Easy));
        let may_guess = !boards.no_guess && filter.needs.is_none_or(|needs| needs == Needs::Guess);
        let is_never_stuck =
            filter.needs == Some(Needs::Basic) && (is_never_easy || filter.difficulty.is_none());
        let rules_out_level = |steps: Span| is_easy_only && steps.min > 0 || is_never_easy && steps.max == 0;
        Some(match positions {
            _ if boards.no_guess && filter.needs == Some(Needs::Guess) => {
                "no board is both --no-guess and --needs guess".to_owned()
            }
            _ if filter.hard_steps.is_some_and(rules_out_level) => {
                "easy boards have no hard steps, and all others have some".to_owned()
            }
            _ if is_ramp && self.count > LONGEST_RAMP => format!("a ramp has at most {LONGEST_RAMP} levels"),
            _ if boards.first_game.checked_add(self.count - 1).is_none() => {
                format!("--game and --count pass the last game number, {}", u64::MAX)
            }
            Some(_) if is_never_stuck => {
                "--positions come from where `basic` is stuck, which with --needs basic it never is".into()
            }
            Some(selection) if selection.only_guesses && !may_guess => {
                "a board that logic clears has no --guesses".to_owned()
            }
            Some(_) if !matches!(format, Format::Jsonl | Format::Mine) => {
                format!("--positions are written as jsonl or mine, not as {format}")
            }
            Some(_) if self.ranking.is_some() && format != Format::Jsonl => {
                format!("--top is written as jsonl, not as {format}")
            }
            _ => return None,
        })
    }

    /// The games to try.
    pub fn games(&self) -> RangeInclusive<u64> {
        let Request { boards: Boards { first_game: first, .. }, filter, positions } = self.request;
        let may_skip = positions.is_some() || filter != Filter::default();
        first..=if may_skip { u64::MAX } else { first + (self.count - 1) }
    }

    /// The same boards, or those of one difficulty, at the least cost of writing them.
    pub fn for_sampling(mut self, only: Option<Difficulty>) -> Self {
        self.request.filter.difficulty = only.map(Levels::from).or(self.request.filter.difficulty);
        Self { grading: Grading::Off, format: Format::Grid, ..self }
    }

    /// A name that says how to deal the board again, so that runs can share a folder.
    pub fn file_stem(&self, game: u64, level: Option<u64>) -> String {
        let digits = self.count.to_string().len();
        let level = or_empty(level.map(|level| format!("level{level:0digits$}_")));
        let Boards { dealer, no_guess, seed, .. } = self.request.boards;
        let no_guess = if no_guess { "_no-guess" } else { "" };
        let position = if self.request.positions.is_some() { "_position" } else { "" };
        format!("{level}{}_{}{no_guess}_seed{seed}_game{game:04}{position}", dealer.spec(), dealer.rule())
    }
}
