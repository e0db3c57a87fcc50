//! A game that is played as it is watched, and kept so that it can be shown in any order.

use mines_engine::{Cell, Certain, FirstClick, Game, Rules, Status};
use mines_solver::Solver;

use super::{Moment, Setup, Show, danger};
use crate::{Mark, Refusal, Remark, Settings};

pub trait Player: Send {
    fn name(&self) -> String;

    /// The next move of a game that has had its first click, and is not over.
    fn choose(&mut self, game: &mut Game, solver: &mut Solver, setup: &Setup) -> Result<Choice, Refusal>;

    fn tell_end(&mut self, _game: &Game) -> Result<(), Refusal> {
        Ok(())
    }
}

pub enum Choice {
    /// Moves that the player has made.
    Certain(Remark),
    /// A cell that is yet to be opened, and the words that follow its risk.
    Guess(Cell, String),
}

/// A bot need not play alike twice, and a game for each move would not fit on a large board.
pub struct Tape<P> {
    player: P,
    setup: Setup,
    solver: Solver,
    game: Game,
    moves: Vec<Taped>,
    guesses: usize,
    /// Whether the result has been reached, which tells how many moves there are.
    is_whole: bool,
}

struct Taped {
    remark: Remark,
    opened: Vec<Cell>,
    flagged: Vec<Cell>,
}

impl<P: Player> Tape<P> {
    pub fn new(player: P, setup: Setup) -> Self {
        let (game, solver) = (setup.game(), Solver::new());
        Self { player, setup, solver, game, moves: Vec::new(), guesses: 0, is_whole: false }
    }

    /// Gives the game before the move.
    fn record(&mut self) -> Result<Game, Refusal> {
        let before = self.game.clone();
        let remark = if self.moves.is_empty() { self.first_click() } else { self.next_move()? };
        let (old, new) = (before.view(), self.game.view());
        self.moves.push(Taped {
            remark: Remark { heading: format!("{}. {}", self.moves.len() + 1, remark.heading), ..remark },
            opened: (new.open() - old.open()).iter().collect(),
            flagged: (new.flags() - old.flags()).iter().collect(),
        });
        if self.game.status() != Status::Playing {
            self.player.tell_end(&self.game)?;
        }
        Ok(before)
    }

    fn first_click(&mut self) -> Remark {
        let (rule, start) = (self.setup.settings.rule, self.setup.deal.start);
        self.game.open(start);
        let mark = if rule == FirstClick::Unprotected { Mark::Guess } else { Mark::Safe };
        Remark::new("First click:", format!("{start}, under the rule `{rule}`.")).pointing_at(mark, start)
    }

    fn next_move(&mut self) -> Result<Remark, Refusal> {
        let (cell, reasons) = match self.player.choose(&mut self.game, &mut self.solver, &self.setup)? {
            Choice::Certain(remark) => return Ok(remark),
            Choice::Guess(cell, reasons) => (cell, reasons),
        };
        let odds = self.setup.promise().odds(&mut self.solver, self.game.view())?;
        let missed = odds.certain().safe.iter().find(|&safe| safe != cell);
        let missed = missed.map(|safe| format!(" It does not see that {safe} is safe.")).unwrap_or_default();
        self.game.open(cell);
        self.guesses += 1;
        let text = format!("{cell}, {}{reasons}{missed}", danger(cell, &odds));
        Ok(Remark::new("Guess:", text).pointing_at(Mark::Guess, cell))
    }

    /// The end, in the columns of a table of results.
    fn result(&self) -> Remark {
        let heading = match self.game.status() {
            Status::Lost(mine) => format!("{} lost on the mine at {mine}:", self.player.name()),
            _ => format!("{} won:", self.player.name()),
        };
        let (won, revealed) = (u8::from(self.game.status() == Status::Won), self.game.view().open().len());
        Remark::new(heading, format!("won={won} guesses={} revealed={revealed}", self.guesses))
    }

    fn before(&self, step: usize) -> Game {
        let (mut game, mut moves) = (self.setup.game(), Certain::none(self.game.view().dims()));
        for taped in &self.moves[..step] {
            moves.safe.extend(taped.opened.iter().copied());
            moves.mines.extend(taped.flagged.iter().copied());
        }
        game.play(&moves, Rules::Flood);
        game
    }
}

impl<P: Player> Show for Tape<P> {
    fn title(&self) -> String {
        let Settings { spec, seed, game, .. } = self.setup.settings;
        format!("{} plays {}, seed {seed}, game {game}", self.player.name(), spec.label())
    }

    fn moment(&mut self, step: usize) -> Result<Moment, Refusal> {
        let mut latest = None;
        while self.moves.len() <= step && self.game.status() == Status::Playing {
            latest = Some(self.record()?);
        }
        let (game, remark) = match self.moves.get(step) {
            Some(taped) => (latest.unwrap_or_else(|| self.before(step)), taped.remark.clone()),
            None => (self.game.clone(), self.result()),
        };
        let steps = self.moves.len();
        self.is_whole |= step >= steps;
        Ok(Moment { step: step.min(steps), steps: self.is_whole.then_some(steps), game, remark, pause: None })
    }
}
