//! Estimates the chance to win from a position, with as little luck in the result as can be.
//!
//! A rollout never dies. Each guess multiplies the result by its safety, and where it would hit a
//! mine the game goes on with a similar layout that has none there. So two rollouts from one
//! position meet nearly the same board, and their difference shows the moves, not the luck. What
//! a guess's number is expected to gain or lose is subtracted too. Neither changes the mean.

use std::sync::Arc;

use mines_engine::{Board, Cell, CellSet, Certain, Game, Rng, Rules, Status, Stream, View};
use rustc_hash::FxHashMap;

use super::levels::{Kind, Levels};
use super::player::{Player, Scored, Thought};
use crate::count::draw::Sampler;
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

/// A ranking counts a rollout as lost once its guesses have left it less of a chance than this.
const HOPELESS: f64 = 1e-4;
/// A ranking keeps thoughts until their positions have this many cells together: some megabytes.
const REMEMBERED_CELLS: usize = 4_000_000;
/// A smaller board takes about as long for each guess as one of this area.
const LEAST_AREA: usize = 256;

/// What rollouts have taken and found.
#[derive(Default)]
pub(super) struct Experience {
    /// For each guess, the board's cells and the diagram's edges. Nothing remembered lessens it.
    pub work: usize,
    /// For later rollouts to learn from. They must not leak into the estimates that they come from.
    pub results: Vec<(Kind, f64)>,
}

pub struct Roller {
    pub player: Player,
    config: Config,
    /// Rankings meet boards on which a rollout has no end in sight, or cannot be given another layout.
    is_ranking: bool,
    /// Differs from game to game.
    salt: u64,
    /// The chance of surviving the scored guesses of the rollout under way.
    reach: f64,
    /// Rollouts pass through the same positions again and again. A thought comes with its work.
    thoughts: FxHashMap<View, Arc<(Thought, usize)>>,
    values: FxHashMap<(CellSet, CellSet), f64>,
    pub(super) levels: Levels,
    pub(super) experience: Experience,
}

impl Roller {
    pub fn new(config: Config) -> Self {
        let (player, salt, thoughts, values, levels, experience) = Default::default();
        Self { player, config, is_ranking: false, salt, reach: 1.0, thoughts, values, levels, experience }
    }

    pub(super) fn for_ranking(config: Config) -> Self {
        Self { is_ranking: true, ..Self::new(config) }
    }

    pub fn begin_game(&mut self, seed: u64, game: u64) {
        self.thoughts.clear();
        self.levels.learn(std::mem::take(&mut self.experience).results);
        self.begin_layout(seed, game);
    }

    /// Begins the rollouts on another layout of the same position.
    pub(super) fn begin_layout(&mut self, seed: u64, number: u64) {
        self.salt = Rng::new(seed, number, Stream::Guesses).next_u64();
        self.values.clear();
    }

    /// For taking the mine out of a cell. Rollouts that hit the same mine draw alike, and so stay alike.
    pub(super) fn rng_for(&self, view: &View, cell: Cell) -> Rng {
        Rng::new(self.salt, view.dims().index(cell) as u64, Stream::Layout)
    }

    fn think(&mut self, view: &View) -> Arc<(Thought, usize)> {
        if let Some(thought) = self.thoughts.get(view) {
            return Arc::clone(thought);
        }
        let (mut thought, area) = (self.player.think(view, &self.config), view.dims().area().max(LEAST_AREA));
        if self.is_ranking && self.thoughts.len() * area > REMEMBERED_CELLS {
            self.thoughts.clear();
        }
        if self.is_ranking
            && self.player.counter.sums().is_none()
            && matches!(thought, Thought::Scored { .. })
        {
            thought = Thought::Plain { cell: thought.cell() };
        }
        let thought = Arc::new((thought, area + self.player.counter.diagram.edges.len()));
        self.thoughts.insert(view.clone(), Arc::clone(&thought));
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
        let (thought, work) = &*self.think(game.view());
        self.experience.work += work;
        let value = match thought {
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
                    game = with_mines(game.view(), mines ^ members);
                }
                self.value_after(game, *cell) * if holds { 0.5 } else { 1.0 }
            }
            Thought::Scored { .. } if self.is_ranking && self.reach < HOPELESS => return 0.0,
            Thought::Scored { candidates, ln_layouts } => {
                let kind = Levels::kind(game.view(), *ln_layouts);
                let reach = self.reach;
                self.reach *= candidates[0].safety;
                let trial = self.try_out(&game, candidates[0].cell);
                self.reach = reach;
                self.experience.results.extend(trial.map(|trial| (kind, trial.result)));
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
            let (mut rng, position) = (self.rng_for(game.view(), cell), self.player.weigh(game.view()));
            let sampler = Sampler::new(&position, &self.player.counter)?;
            with_mines(game.view(), sampler.without_mine(mines, cell, &mut rng))
        } else {
            game.clone()
        };
        let shown = (game.board().mines() - game.view().flags()).ring(cell).len();
        Some(Trial { cell, shown, result: self.value_after(game, cell) })
    }

    /// Rolls out a click in any position, on a layout that has no mine there.
    pub(super) fn value_on(&mut self, view: &View, mines: CellSet, cell: Cell) -> f64 {
        self.value_after(with_mines(view, mines), cell)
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
fn with_mines(view: &View, mines: CellSet) -> Game {
    let mut game = Game::new(Board::new(mines));
    game.play(&Certain { safe: view.open().clone(), mines: view.flags().clone() }, Rules::Pairs);
    game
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
                game.click(roller.think(game.view()).0.cell(), Rules::Pairs);
                roller.player.settle(&mut game);
            }
            estimates = estimates + Mean::of(estimate);
            gaps = gaps + Mean::of(estimate - f64::from(game.status() == Status::Won));
        }
        assert!(gaps.value().abs() < 1.5 * gaps.margin(), "{gaps}");
        assert!(estimates.margin() < 0.7 * Z_95 * (0.25_f64 / 20_000.0).sqrt(), "{estimates}");
    }
}
