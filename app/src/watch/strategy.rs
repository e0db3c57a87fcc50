//! A strategy as a player, with its game cut into moves that each have one reason.

use mines_engine::{Cell, CellSet, Certain, Game, Rng, Rules, Stream, View};
use mines_solver::analysis::Why;
use mines_solver::coach::{self, Argument};
use mines_solver::{Decision, Playthrough, Solver, Strategy, StrategyKind};

use super::Setup;
use super::tape::{Choice, Player};
use crate::coaching::reasons_for;
use crate::{Mark, Refusal, Remark};

/// On larger boards a decision is shown whole, since reasons one by one would take hours.
const MOST_CELLS_EXPLAINED: usize = 10_000;

pub struct StrategyPlayer {
    kind: StrategyKind,
    strategy: Box<dyn Strategy + Send>,
    /// The real game, which the one that is shown meets at every guess and at the end.
    playthrough: Playthrough,
    /// What is left to show of its last decision.
    pending: Certain,
    focus: Cell,
}

impl StrategyPlayer {
    pub fn new(kind: StrategyKind, Setup { settings, deal, .. }: &Setup) -> Self {
        let rng = Rng::new(settings.seed, settings.game, Stream::Guesses);
        Self {
            kind,
            strategy: kind.build(),
            playthrough: Playthrough::under(deal.clone(), settings.rule, rng),
            pending: Certain::none(deal.board.dims()),
            focus: deal.start,
        }
    }

    fn certain_move(&self, game: &mut Game, setup: &Setup) -> Remark {
        let (view, dims) = (game.view(), game.view().dims());
        let hint =
            (dims.area() <= MOST_CELLS_EXPLAINED).then(|| coach::explain(view, &self.pending, self.focus));
        let Some(hint) = hint.flatten() else { return self.whole_decision(game, setup) };
        let set = |cells: &[Cell]| CellSet::from_cells(dims, cells.iter().copied());
        let mut moves = Certain { safe: set(&hint.safe), mines: set(&hint.mines) };
        // An argument may prove more than was decided. That is played too, if the strategy is sure
        // to find it before its next guess.
        if hint.argument != Argument::OneNumber && self.kind < StrategyKind::Safest {
            moves.safe &= &self.pending.safe;
            moves.mines &= &self.pending.mines;
        }
        game.play(&moves, Rules::Flood);
        let remark = Remark::of_hint(Remark::naming("Certain", &hint), &hint);
        if setup.is_spelt_out {
            Remark { text: format!("{hint:#}"), steps: Vec::new(), ..remark }
        } else {
            remark
        }
    }

    fn whole_decision(&self, game: &mut Game, setup: &Setup) -> Remark {
        let Certain { safe, mines } = &self.pending;
        game.play(&self.pending, Rules::Flood);
        let proven = |set: &CellSet, noun| setup.listed(set.iter().collect(), noun);
        let text = format!("the numbers prove {} and {}.", proven(safe, "safe cell"), proven(mines, "mine"));
        let remark =
            Remark::new("Certain:", text).marking(Mark::Safe, safe.iter()).marking(Mark::Mine, mines.iter());
        Remark { focus: safe.first().or(mines.first()), ..remark }
    }

    fn reasons(&self, solver: &mut Solver, view: &View, guess: Cell) -> Result<String, Refusal> {
        Ok(match self.kind {
            kind if !kind.is_deterministic() => " (chosen at random).".to_owned(),
            StrategyKind::Safest => " (the lowest).".to_owned(),
            _ => match solver.advise(view)? {
                Some(advice) if advice.cell == guess => reasons_for(&advice, solver, view)?,
                _ => format!(". {}", Why::of(solver, view, guess)?).trim_end().to_owned(),
            },
        })
    }
}

impl Player for StrategyPlayer {
    fn name(&self) -> String {
        self.kind.to_string()
    }

    fn choose(&mut self, game: &mut Game, solver: &mut Solver, setup: &Setup) -> Result<Choice, Refusal> {
        loop {
            self.pending.safe -= game.view().open();
            self.pending.mines -= game.view().flags();
            if !self.pending.is_empty() {
                let remark = self.certain_move(game, setup);
                self.focus = remark.focus.unwrap_or(self.focus);
                return Ok(Choice::Certain(remark));
            }
            match self.playthrough.step(self.strategy.as_mut()) {
                Some(Decision::Certain(moves)) => self.pending = moves,
                Some(Decision::Guess(cell)) => {
                    self.focus = cell;
                    return Ok(Choice::Guess(cell, self.reasons(solver, game.view(), cell)?));
                }
                _ => return Err(Refusal::Player(format!("{} made no move that can be shown", self.kind))),
            }
        }
    }
}
