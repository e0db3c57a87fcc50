//! A strategy's game, cut into moves that each have one reason.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use cli_common::boards::{FileGame, board_name};
use cli_common::usage;
use mines_engine::format::Reader;
use mines_engine::{Cell, CellSet, Certain, FirstClick, Game, Rng, Rules, Status, Stream};
use mines_solver::coach::{self, Argument};
use mines_solver::{Decision, Playthrough, Solver, Strategy, StrategyKind};

use super::show::{Moment, Show};
use crate::coaching::{Mark, Remark, risk};
use crate::session::{Settings, shell_word};
use crate::words::{cells, counted};

/// On larger boards a decision is shown whole, since reasons one by one would take hours.
const MOST_CELLS_EXPLAINED: usize = 10_000;

pub struct StrategyGame {
    settings: Settings,
    /// Whether remarks name every cell, for a reader who has no board beside them.
    pub is_spelt_out: bool,
    /// Where the boards come from, unless they are dealt.
    file: Option<PathBuf>,
    kind: StrategyKind,
    start: Cell,
    strategy: Box<dyn Strategy + Send>,
    solver: Solver,
    /// The real game, which `shown` meets at every guess and at the end.
    playthrough: Playthrough,
    shown: Game,
    /// What is left to show of that decision.
    pending: Certain,
    moves: usize,
    focus: Cell,
}

impl StrategyGame {
    pub fn new(mut settings: Settings, file: Option<PathBuf>, kind: StrategyKind) -> Result<Self> {
        let deal = match &file {
            Some(path) => {
                let FileGame { deal, first_click } = read(path, settings)?;
                (settings.spec, settings.rule) = (deal.board.spec(), first_click);
                deal
            }
            None => settings.boards()?.deal(settings.game)?,
        };
        Ok(Self {
            settings,
            is_spelt_out: false,
            file,
            kind,
            start: deal.start,
            strategy: kind.build(),
            solver: Solver::new(),
            shown: Game::new(deal.board.clone()),
            pending: Certain::none(deal.board.dims()),
            moves: 0,
            focus: deal.start,
            playthrough: Playthrough::new(deal, Rng::new(settings.seed, settings.game, Stream::Guesses)),
        })
    }

    /// Sets the same strategy to another game, or to the same one again.
    fn begin(&mut self, settings: Settings) -> Result<()> {
        Self::new(settings, self.file.clone(), self.kind).map(|fresh| *self = fresh)
    }

    fn first_click(&mut self) -> Remark {
        self.shown.open(self.start);
        let rule = self.settings.rule;
        let mark = if rule == FirstClick::Unprotected { Mark::Guess } else { Mark::Safe };
        Remark::new("First click:", format!("{}, under the rule `{rule}`.", self.start))
            .pointing_at(mark, self.start)
    }

    fn next_move(&mut self) -> Result<Remark> {
        loop {
            self.pending.safe -= self.shown.view().open();
            self.pending.mines -= self.shown.view().flags();
            let is_playing = self.shown.status() == Status::Playing;
            if is_playing && !self.pending.is_empty() {
                return Ok(self.certain_move());
            }
            match self.playthrough.step(self.strategy.as_mut()) {
                Some(Decision::Certain(moves)) => self.pending = moves,
                Some(Decision::Guess(cell)) => return self.guess(cell),
                None if !is_playing => return Ok(self.result()),
                _ => bail!("{} made no move that can be shown", self.kind),
            }
        }
    }

    fn certain_move(&mut self) -> Remark {
        let (view, dims) = (self.shown.view(), self.shown.view().dims());
        let hint =
            (dims.area() <= MOST_CELLS_EXPLAINED).then(|| coach::explain(view, &self.pending, self.focus));
        let Some(hint) = hint.flatten() else { return self.whole_decision() };
        let set = |cells: &[Cell]| CellSet::from_cells(dims, cells.iter().copied());
        let mut moves = Certain { safe: set(&hint.safe), mines: set(&hint.mines) };
        // An argument may prove more than was decided. That is played too, if the strategy is sure
        // to find it before its next guess.
        if hint.argument != Argument::OneNumber && self.kind < StrategyKind::Safest {
            moves.safe &= &self.pending.safe;
            moves.mines &= &self.pending.mines;
        }
        self.shown.play(&moves, Rules::Flood);
        let remark = Remark::of_hint(format!("Certain ({}):", hint.argument), &hint);
        if self.is_spelt_out { Remark { text: format!("{hint:#}"), ..remark } } else { remark }
    }

    fn whole_decision(&mut self) -> Remark {
        let Certain { safe, mines } = &self.pending;
        self.shown.play(&self.pending, Rules::Flood);
        let proven = |set: &CellSet, noun: &str| {
            let named = (self.is_spelt_out && !set.is_empty()).then(|| format!(" ({})", cells(set.iter())));
            counted(set.len(), noun) + &named.unwrap_or_default()
        };
        let text = format!("the numbers prove {} and {}.", proven(safe, "safe cell"), proven(mines, "mine"));
        let remark =
            Remark::new("Certain:", text).marking(Mark::Safe, safe.iter()).marking(Mark::Mine, mines.iter());
        Remark { focus: safe.first().or(mines.first()), ..remark }
    }

    fn guess(&mut self, cell: Cell) -> Result<Remark> {
        let view = self.shown.view();
        let odds = self.solver.odds(view)?;
        let reason = match self.kind {
            kind if !kind.is_deterministic() => "chosen at random".to_owned(),
            StrategyKind::Safest => "the lowest".to_owned(),
            _ => match self.solver.advise(view)? {
                Some(advice) if advice.cell == cell => advice.reason.to_string(),
                _ => "its choice after looking ahead".to_owned(),
            },
        };
        let risk = risk(odds.mine_chance(cell).unwrap_or_default(), odds.is_exact());
        let missed = odds.certain().safe.iter().find(|&safe| safe != cell);
        let missed = missed.map(|safe| format!(" It does not see that {safe} is safe.")).unwrap_or_default();
        self.shown.open(cell);
        Ok(Remark::new("Guess:", format!("{cell}, with {risk} ({reason}).{missed}"))
            .pointing_at(Mark::Guess, cell))
    }

    /// The end, in the columns of mines-sim's CSV.
    fn result(&self) -> Remark {
        let outcome = self.playthrough.outcome();
        let heading = match self.shown.status() {
            Status::Lost(mine) => format!("{} lost on the mine at {mine}:", self.kind),
            _ => format!("{} won:", self.kind),
        };
        let (won, guesses, revealed) = (u8::from(outcome.won), outcome.guesses, outcome.revealed);
        Remark::new(heading, format!("won={won} guesses={guesses} revealed={revealed}"))
    }
}

impl Show for StrategyGame {
    fn title(&self) -> String {
        let Settings { spec, seed, game, .. } = self.settings;
        format!("{} plays {}, seed {seed}, game {game}", self.kind, board_name(spec))
    }

    fn command(&self) -> String {
        let Self { settings: Settings { seed, game, .. }, start, .. } = *self;
        let options = match &self.file {
            Some(path) => {
                let path = shell_word(&path.to_string_lossy());
                format!("--boards {path} --start {start} --seed {seed} --game {game}")
            }
            None => self.settings.options(Some(start)),
        };
        format!("mines-play watch {options} --strategy {}", self.kind)
    }

    fn advance(&mut self) -> Result<Moment> {
        let game = self.shown.clone();
        let mut remark = if self.moves == 0 { self.first_click() } else { self.next_move()? };
        if game.status() == Status::Playing {
            self.moves += 1;
            remark.heading = format!("{}. {}", self.moves, remark.heading);
        }
        self.focus = remark.focus.unwrap_or(self.focus);
        Ok(Moment { is_last: game.status() != Status::Playing, game, remark, pause: None })
    }

    fn restart(&mut self) -> Result<()> {
        self.begin(self.settings)
    }

    fn next_game(&mut self) -> Result<()> {
        self.begin(self.settings.next_game())
    }
}

/// The game at this place in the file, as `mines-sim --boards` plays it.
fn read(path: &Path, Settings { start, seed, game, .. }: Settings) -> Result<FileGame> {
    for (place, record) in (0..).zip(Reader::open(path)?) {
        let record = record?;
        if place == game {
            return FileGame::new(record, start, seed, game);
        }
    }
    Err(usage(format!("--game {game} is past the last board of {}", path.display())))
}
