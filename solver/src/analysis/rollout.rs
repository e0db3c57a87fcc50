//! Estimates the chance to win from a position, with as little luck in the result as can be.
//!
//! A rollout never dies. Each guess multiplies the result by its safety, and where it would hit a
//! mine the game goes on with a similar layout that has none there. So two rollouts from one
//! position meet nearly the same board, and their difference shows the moves, not the luck. What
//! a guess's number is expected to gain or lose is subtracted too. Neither changes the mean.

use std::rc::Rc;

use mines_engine::{Board, Cell, CellSet, Certain, Game, Rng, Rules, Status, Stream, View};
use rustc_hash::FxHashMap;

use super::player::{Player, Scored, Thought};
use crate::count::draw;
use crate::guess::Config;

/// A rollout of one candidate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    pub cell: Cell,
    /// The unknown mines around the cell.
    pub shown: usize,
    /// The estimated chance to win, given that the cell is safe and shows that.
    pub result: f64,
}

pub struct Roller {
    pub player: Player,
    config: Config,
    /// Differs from game to game.
    salt: u64,
    /// Both are kept for one game, whose rollouts pass through the same positions again and again.
    thoughts: FxHashMap<View, Rc<Thought>>,
    values: FxHashMap<(CellSet, CellSet), f64>,
    levels: Levels,
}

impl Roller {
    pub fn new(config: Config) -> Self {
        let (player, salt, thoughts, values, levels) = Default::default();
        Self { player, config, salt, thoughts, values, levels }
    }

    pub fn begin_game(&mut self, seed: u64, game: u64) {
        self.salt = Rng::new(seed, game, Stream::Guesses).next_u64();
        self.thoughts.clear();
        self.values.clear();
        self.levels.learn();
    }

    fn think(&mut self, view: &View) -> Rc<Thought> {
        if let Some(thought) = self.thoughts.get(view) {
            return Rc::clone(thought);
        }
        let thought = Rc::new(self.player.think(view, &self.config));
        self.thoughts.insert(view.clone(), Rc::clone(&thought));
        thought
    }

    /// An unbiased estimate of the chance to win.
    pub fn value(&mut self, mut game: Game) -> f64 {
        if !self.thoughts.contains_key(game.view()) {
            self.player.settle(&mut game);
        }
        if game.status() != Status::Playing {
            return f64::from(game.status() == Status::Won);
        }
        // Nothing else bears on the rest of the game.
        let unknown = game.view().unknown();
        let key = (unknown.grown() & game.board().mines(), unknown);
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        let value = match &*self.think(game.view()) {
            Thought::Endgame { win, .. } => *win,
            Thought::Sealed { region, win, .. } => {
                let mines = game.board().mines();
                game.play(&Certain { safe: region - mines, mines: region & mines }, Rules::Pairs);
                win * self.value(game)
            }
            Thought::Forced { cell, members, side, walls } => {
                let (mines, laid) = (game.board().mines(), game.board().mines() & members);
                let holds = walls.is_subset(mines) && (laid == *side || laid == members ^ side);
                if holds && mines.contains(*cell) {
                    game = with_mines(&game, mines ^ members);
                }
                self.value_after(game, *cell) * if holds { 0.5 } else { 1.0 }
            }
            Thought::Scored { candidates, ln_layouts } => {
                let kind = Levels::kind(game.view(), *ln_layouts);
                let trial = self.try_out(&game, candidates[0].cell);
                self.levels.pending.extend(trial.map(|trial| (kind, trial.result)));
                trial.map_or(0.0, |trial| without_luck(&trial, &candidates[0], self.levels.get(kind)))
            }
            Thought::Plain { cell } => self.value_after(game, *cell),
        };
        self.values.insert(key, value);
        value
    }

    /// An unbiased estimate of the chance to win by guessing a cell of a settled position.
    pub fn guess(&mut self, game: &Game, cell: Cell) -> f64 {
        let safety = 1.0 - self.player.risk(game.view(), cell);
        self.try_out(game, cell).map_or(0.0, |trial| safety * trial.result)
    }

    /// Rolls out one guess. `None` in a position too large to be given another layout.
    pub fn try_out(&mut self, game: &Game, cell: Cell) -> Option<Trial> {
        let mines = game.board().mines();
        let game = if mines.contains(cell) {
            // Rollouts that hit the same mine draw the same numbers, and so stay alike.
            let mut rng = Rng::new(self.salt, game.view().dims().index(cell) as u64, Stream::Layout);
            let position = self.player.weigh(game.view());
            with_mines(game, draw::without_mine(&position, &self.player.counter, mines, cell, &mut rng)?)
        } else {
            game.clone()
        };
        let shown = (game.board().mines() - game.view().flags()).ring(cell).len();
        Some(Trial { cell, shown, result: self.value_after(game, cell) })
    }

    fn value_after(&mut self, mut game: Game, cell: Cell) -> f64 {
        game.click(cell, Rules::Pairs);
        self.value(game)
    }
}

/// The guess's estimated chance to win, less what its number was expected to be worth.
fn without_luck(trial: &Trial, scored: &Scored, level: f64) -> f64 {
    scored.safety * (trial.result - level * (scored.luck[trial.shown.min(7)] - 1.0))
}

/// The same position over another layout that fits it.
fn with_mines(game: &Game, mines: CellSet) -> Game {
    let mut other = Game::new(Board::new(mines));
    other.play(
        &Certain { safe: game.view().open().clone(), mines: game.view().flags().clone() },
        Rules::Pairs,
    );
    other
}

/// The density of the unknown cells and the logarithm of the layouts, both coarsely.
type Kind = (usize, usize);

/// Running means of results by kind of position.
#[derive(Default)]
struct Levels {
    sums: FxHashMap<Kind, (f64, f64)>,
    /// The current game's results, which must not leak into its own estimates.
    pending: Vec<(Kind, f64)>,
}

impl Levels {
    fn kind(view: &View, ln_layouts: f64) -> Kind {
        (64 * view.mines() / view.dims().area(), (2.0 * libm::log2(1.0 + ln_layouts)) as usize)
    }

    fn get(&self, kind: Kind) -> f64 {
        let (sum, count) = self.sums.get(&kind).copied().unwrap_or_default();
        (sum + 0.4) / (count + 1.0)
    }

    fn learn(&mut self) {
        for (kind, result) in self.pending.drain(..) {
            let (sum, count) = self.sums.entry(kind).or_default();
            (*sum, *count) = (*sum + result, *count + 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use mines_engine::{Dealer, FirstClick};

    use super::*;
    use crate::intervals::{Mean, Z_95};

    #[test]
    fn rollouts_have_the_mean_of_real_games_and_less_noise() {
        let dealer = Dealer::new("10x10x21".parse().unwrap(), FirstClick::Safe, None).unwrap();
        let (mut roller, mut estimates, mut gaps) =
            (Roller::new(Config::LOOKAHEAD), Mean::default(), Mean::default());
        for number in 0..20_000 {
            let mut game = Game::new(dealer.deal(1, number).board);
            game.click(Cell::new(0, 0), Rules::Pairs);
            roller.begin_game(1, number);
            let estimate = roller.value(game.clone());
            roller.player.settle(&mut game);
            while game.status() == Status::Playing {
                game.click(roller.think(game.view()).cell(), Rules::Pairs);
                roller.player.settle(&mut game);
            }
            estimates = estimates + Mean::of(estimate);
            gaps = gaps + Mean::of(estimate - f64::from(game.status() == Status::Won));
        }
        assert!(gaps.value().abs() < 1.5 * gaps.margin(), "{gaps}");
        assert!(estimates.margin() < 0.7 * Z_95 * (0.25_f64 / 20_000.0).sqrt(), "{estimates}");
    }
}
