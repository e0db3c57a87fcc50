//! Examples that need no rollouts: those of the positions in which a player scores its guesses.

use std::collections::HashSet;
use std::ops::Range;

use mines_engine::{Rules, View};
use mines_solver::lab::{Config, Player, Thought};
use rayon::prelude::*;

use crate::boards;
use crate::examples::Examples;

/// Plays these games, and shows `visit` each such position once, while the player still has it in mind.
pub fn each_position(
    seed: u64,
    games: Range<u64>,
    config: &Config,
    mut visit: impl FnMut(&mut Player, &View, &Thought),
) {
    let (mut player, mut seen) = (Player::default(), HashSet::new());
    for number in games {
        let mut game = boards::mixed(seed, number);
        while let Some(thought) = boards::next_guess(&mut player, &mut game, config) {
            if matches!(thought, Thought::Scored { .. }) && seen.insert(game.view().clone()) {
                visit(&mut player, game.view(), &thought);
            }
            game.click(thought.cell(), Rules::Pairs);
        }
    }
}

/// The examples of so many pieces of games, in their order on any number of threads.
pub fn in_pieces(
    pieces: u64,
    games_in_piece: u64,
    examples: impl Fn(Range<u64>) -> Examples + Sync,
) -> Examples {
    let games = |piece: u64| piece * games_in_piece..(piece + 1) * games_in_piece;
    let pieces: Vec<_> = (0..pieces).into_par_iter().map(|piece| examples(games(piece))).collect();
    let mut all = Examples::default();
    pieces.into_iter().for_each(|piece| all.append(piece));
    all
}
