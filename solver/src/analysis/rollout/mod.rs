//! Estimates the chance to win from a position, with as little luck in the result as can be.
//!
//! A rollout never dies. Each guess multiplies the result by its safety, and where it would hit a
//! mine the game goes on with a similar layout that has none there. So two rollouts from one
//! position meet nearly the same board, and their difference shows the moves, not the luck. What
//! a guess's number is expected to gain or lose is subtracted too. Neither changes the mean.

use std::hash::{BuildHasher, Hash};

use mines_engine::{Cell, CellSet, Certain, Game, Rng, Status, Stream, Supposed, View, vectorized};
use rustc_hash::FxHashMap;

use super::levels::{Kind, Levels};
use super::player::{Player, Scored, Thought, refuges};
use crate::count::draw::{Keeping, Order, Sampler};
use crate::guess::Config;
use crate::swaps::Role;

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
/// The most thoughts that are kept: four megabytes.
const MAX_REMEMBERED: usize = 28_000;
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
    /// The order in which the layout's mines took the interior, if it is known.
    order: Option<Order>,
    /// The chance of surviving the scored guesses of the rollout under way.
    reach: f64,
    /// By [`sight`], since rollouts pass through the same positions again and again. Each comes with its work.
    thoughts: FxHashMap<u64, (Thought, usize)>,
    /// By [`fate`], since rollouts on one layout often meet, and long before their next guess.
    values: FxHashMap<u64, f64>,
    /// The fates that the rollout under way has passed through.
    passed: Vec<u64>,
    pub(super) levels: Levels,
    pub(super) experience: Experience,
}

impl Roller {
    pub fn new(config: Config) -> Self {
        let (player, salt, order, thoughts, values, passed, levels, experience) = Default::default();
        Self {
            player,
            config,
            is_ranking: false,
            salt,
            order,
            reach: 1.0,
            thoughts,
            values,
            passed,
            levels,
            experience,
        }
    }

    pub(super) fn for_ranking(config: Config) -> Self {
        Self { is_ranking: true, ..Self::new(config) }
    }

    pub fn begin_game(&mut self, seed: u64, game: u64) {
        self.thoughts.clear();
        self.levels.learn(std::mem::take(&mut self.experience).results);
        self.begin_layout(seed, game, None);
    }

    /// Begins the rollouts on another layout of the same position.
    pub(super) fn begin_layout(&mut self, seed: u64, number: u64, order: Option<Order>) {
        self.order = order;
        self.salt = Rng::new(seed, number, Stream::Guesses).next_u64();
        self.values.clear();
    }

    /// A guess in a settled position, and the work that it takes.
    fn think(&mut self, view: &View) -> (Thought, usize) {
        let thought = self.player.think(view, &self.config);
        let thought = match self.player.heed_moved_mine(view, thought) {
            Thought::Scored { guess, .. } if self.is_ranking && self.player.counter.sums().is_none() => {
                Thought::Plain { cell: guess.cell }
            }
            thought => thought,
        };
        (thought, view.dims().area().max(LEAST_AREA) + self.player.counter.diagram.edges.len())
    }

    /// An unbiased estimate of the chance to win.
    pub fn value(&mut self, game: Game) -> f64 {
        if matches!(game.status(), Status::Lost(_)) { 0.0 } else { self.roll(&mut supposing(&game)) }
    }

    /// Plays on, over whatever layouts it needs.
    fn roll(&mut self, game: &mut Supposed) -> f64 {
        let earlier = self.passed.len();
        let value = loop {
            let refuges = refuges(game.view());
            let Some(fate) = vectorized!(|| fate(game, &refuges)) else { break 1.0 };
            if let Some(&value) = self.values.get(&fate) {
                break value;
            }
            self.passed.push(fate);
            if let Some(thought) = self.recall_or_think(game, &refuges) {
                break self.value_by(thought, game, &refuges);
            }
        };
        self.values.extend(self.passed.drain(earlier..).map(|fate| (fate, value)));
        value
    }

    /// `None` if there were certain moves, which it plays.
    fn recall_or_think(&mut self, game: &mut Supposed, refuges: &[Cell]) -> Option<Thought> {
        let sight = vectorized!(|| sight(game, refuges));
        if let Some((thought, work)) = self.thoughts.get(&sight) {
            self.experience.work += work;
            return Some(thought.clone());
        }
        if let Some(Certain { safe, mines }) = self.player.certain(game.view()) {
            game.uncover(&(safe | &mines));
            return None;
        }
        if self.thoughts.len() >= MAX_REMEMBERED {
            self.thoughts.clear();
        }
        let (thought, work) = self.think(game.view());
        self.thoughts.insert(sight, (thought.clone(), work));
        self.experience.work += work;
        Some(thought)
    }

    fn value_by(&mut self, thought: Thought, game: &mut Supposed, refuges: &[Cell]) -> f64 {
        let dims = game.view().dims();
        match thought {
            Thought::Endgame { win, .. } => win,
            Thought::Sealed { region, win, .. } => {
                game.uncover(&CellSet::from_cells(dims, region));
                win * self.roll(game)
            }
            Thought::Forced(forced) => {
                let is_laid = |side: Role| {
                    let is_due = |role| role == Role::Wall || role == side;
                    forced.pair.cells().all(|(cell, role)| game.mines.contains(cell) == is_due(role))
                };
                let holds = is_laid(Role::Mined) || is_laid(Role::Clear);
                if holds && game.mines.contains(forced.cell) {
                    game.mines ^= &CellSet::from_cells(dims, forced.pair.members());
                }
                self.value_after(game, forced.cell) * if holds { 0.5 } else { 1.0 }
            }
            Thought::Scored { .. } if self.is_ranking && self.reach < HOPELESS => 0.0,
            Thought::Scored { guess, ln_layouts } => {
                let kind = Levels::kind(game.view(), ln_layouts);
                self.clear(game, guess.cell).map_or(0.0, |()| self.without_luck(game, &guess, kind, refuges))
            }
            Thought::Plain { cell } => self.value_after(game, cell),
        }
    }

    /// An unbiased estimate of the chance to win by guessing a cell of a settled position.
    pub fn guess(&mut self, game: &Game, cell: Cell) -> f64 {
        let safety = 1.0 - self.player.risk(game.view(), cell);
        self.try_out(game, cell).map_or(0.0, |trial| safety * trial.result)
    }

    /// Rolls out one guess. `None` in a position too large to be given another layout.
    pub fn try_out(&mut self, game: &Game, cell: Cell) -> Option<Trial> {
        let mut game = supposing(game);
        self.clear(&mut game, cell).map(|()| self.trial(&mut game, cell))
    }

    /// Rolls out a click in the position of a sampler, from one of its layouts.
    pub(super) fn try_on(&mut self, sampler: &Sampler, layout: &CellSet, cell: Cell) -> Trial {
        let mines = match layout.contains(cell) {
            true => self.redraw(sampler, layout, cell),
            false => layout.clone(),
        };
        let (view, unknown) = (sampler.position.view, &sampler.position.unknown);
        let (mut game, mut opened) = (Supposed::new(view.clone(), mines), view.unknown() - unknown);
        opened.insert(cell);
        self.trial_opening(&mut game, cell, &opened)
    }

    /// Swaps the layout, if need be, for a similar one that has no mine in a cell.
    fn clear(&mut self, game: &mut Supposed, cell: Cell) -> Option<()> {
        if game.mines.contains(cell) {
            let position = self.player.weigh(game.view());
            game.mines = self.redraw(&Sampler::new(&position, &self.player.counter)?, &game.mines, cell);
        }
        Some(())
    }

    fn trial(&mut self, game: &mut Supposed, cell: Cell) -> Trial {
        self.trial_opening(game, cell, &CellSet::from_cells(game.view().dims(), [cell]))
    }

    fn trial_opening(&mut self, game: &mut Supposed, cell: Cell, opened: &CellSet) -> Trial {
        let shown = game.mines.ring(cell).len() - game.view().flags().ring(cell).len();
        game.uncover(opened);
        Trial { cell, shown, result: self.roll(game) }
    }

    /// A cleared guess's estimated chance to win, less what its number was expected to be worth.
    fn without_luck(&mut self, game: &mut Supposed, guess: &Scored, kind: Kind, refuges: &[Cell]) -> f64 {
        let weight = 1 + refuges.iter().take_while(|&&refuge| game.mines.contains(refuge)).count();
        let reach = self.reach;
        self.reach *= guess.safety;
        let Trial { shown, result, .. } = self.trial(game, guess.cell);
        self.reach = reach;
        self.experience.results.push((kind, result));
        guess.safety * (result - self.levels.get(kind) / weight as f64 * (guess.luck[shown.min(7)] - 1.0))
    }

    fn value_after(&mut self, game: &mut Supposed, cell: Cell) -> f64 {
        if game.mines.contains(cell) { 0.0 } else { self.trial(game, cell).result }
    }

    /// Rollouts that hit the same mine draw the same numbers, and so stay alike.
    fn redraw(&self, sampler: &Sampler, mines: &CellSet, cell: Cell) -> CellSet {
        let mut rng = Rng::new(self.salt, mines.dims().index(cell) as u64, Stream::Layout);
        let keeping = if self.is_ranking { Keeping::Most } else { Keeping::Components };
        sampler.without_mine(mines, cell, self.order.as_ref(), keeping, &mut rng)
    }
}

fn supposing(game: &Game) -> Supposed {
    Supposed::new(game.view().clone(), game.board().mines().clone())
}

/// A hash of all that bears on the rest of a game. `None` once it is won.
#[inline(always)]
fn fate(game: &Supposed, refuges: &[Cell]) -> Option<u64> {
    let unknown = game.view().unknown();
    if unknown.is_subset(&game.mines) {
        return None;
    }
    Some(digest((&(unknown.grown() & &game.mines), &unknown, refuges.len())))
}

/// A hash of all that bears on the next move. It takes from the layout only what the numbers and flags tell.
#[inline(always)]
fn sight(game: &Supposed, refuges: &[Cell]) -> u64 {
    let (view, unknown) = (game.view(), game.view().unknown());
    let (near, hidden) = (unknown.grown(), &unknown & &game.mines);
    let ([ones, twos, fours, _], clues) = (&hidden.neighbour_counts(), &near & view.open());
    let needs = (&(ones & &clues), &(twos & &clues), &(fours & &clues));
    digest((needs, &(near & view.flags()), &unknown, hidden.len(), refuges))
}

/// Two values share one with a chance of 2^-64, which is ignored.
#[inline(always)]
fn digest(value: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(value)
}

#[cfg(test)]
mod tests;
