//! Plays a run of games and adds up what a measure finds at each guess.

use std::collections::BTreeMap;

use mines_engine::{Dealer, FirstClick, Game, Rules, Spec};
use mines_solver::intervals::Mean;
use mines_solver::lab::{Config, Roller, Thought};
use rayon::prelude::*;

use crate::boards;
use crate::teach::ROLLOUTS;

/// Games in a unit of work. Results depend on it, and not on the number of threads.
const PIECE: u64 = 2000;

/// The games to measure on.
#[derive(clap::Args)]
pub struct Games {
    /// A preset or WxHxM
    #[arg(long, default_value = "expert")]
    board: Spec,
    /// The first-click rule
    #[arg(long, default_value_t)]
    first_click: FirstClick,
    /// The number of games
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// The run's seed
    #[arg(long, default_value_t = 2001)]
    seed: u64,
}

/// A guess about to be made.
pub struct Moment<'a> {
    pub roller: &'a mut Roller,
    pub game: &'a Game,
    pub thought: &'a Thought,
}

impl Games {
    /// What `measure` finds in each game, which it is given after the first click, with its number.
    pub fn each<T: Send>(&self, measure: impl Fn(Game, u64) -> Option<T> + Sync) -> anyhow::Result<Vec<T>> {
        let dealer = Dealer::new(self.board, self.first_click, None)?;
        let numbers = (0..self.games).into_par_iter();
        Ok(numbers.filter_map(|number| measure(boards::start(&dealer, self.seed, number), number)).collect())
    }

    /// The mean for each game of every quantity that `measure` books at the guesses of `config`.
    pub fn survey<K: Ord + Send>(
        &self,
        config: &Config,
        measure: impl Fn(Moment) -> Vec<(K, f64)> + Sync,
    ) -> anyhow::Result<BTreeMap<K, Mean>> {
        let dealer = Dealer::new(self.board, self.first_click, None)?;
        let play_piece = |piece: u64| {
            let (mut roller, mut means) = (Roller::new(ROLLOUTS), BTreeMap::new());
            for number in piece * PIECE..self.games.min((piece + 1) * PIECE) {
                let (mut game, mut totals) = (boards::start(&dealer, self.seed, number), BTreeMap::new());
                roller.begin_game(self.seed, number);
                while let Some(thought) = boards::next_guess(&mut roller.player, &mut game, config) {
                    add_up(
                        &mut totals,
                        measure(Moment { roller: &mut roller, game: &game, thought: &thought }),
                    );
                    game.click(thought.cell(), Rules::Pairs);
                }
                add_up(&mut means, totals.into_iter().map(|(key, total)| (key, Mean::of(total))));
            }
            means
        };
        let pieces: Vec<_> = (0..self.games.div_ceil(PIECE)).into_par_iter().map(play_piece).collect();
        let mut means = BTreeMap::new();
        add_up(&mut means, pieces.into_iter().flatten());
        means.values_mut().for_each(|mean: &mut Mean| mean.fill_with_zeros(self.games));
        Ok(means)
    }
}

fn add_up<K: Ord, V: Copy + Default + std::ops::Add<Output = V>>(
    sums: &mut BTreeMap<K, V>,
    terms: impl IntoIterator<Item = (K, V)>,
) {
    for (key, term) in terms {
        let sum = sums.entry(key).or_default();
        *sum = *sum + term;
    }
}
