//! The first moves that a width-limited search tries.

use mines_engine::Cell;

use super::eval::{Reranker, Reranking, SHIPPED};
use super::grid::SolvedPosition;
use super::lookahead::{Beam, Lookahead};

/// Nearly every cell is scored, since the best move of an endgame can be far from the safest.
const SCORED: Beam = Beam { count: 64, cutoff: 0.3 };
const RATED: f64 = 0.8;
/// The best rated, and those of the rest that do best once survived. Such a guess often must come anyway.
const LEADERS: usize = 4;
const LONG_SHOTS: usize = 3;

pub(super) fn pick(solved: SolvedPosition, lookahead: &mut Lookahead, reranker: &mut Reranker) -> Vec<Cell> {
    lookahead.consider_best(solved, &solved.position.unknown, SCORED, None);
    reranker.pick(solved, lookahead, Some(Reranking { contenders: RATED, ..Reranking::quick(&SHIPPED) }));
    let mut ratings = reranker.ratings.clone();
    ratings.sort_by(|a, b| b.1.total_cmp(&a.1));
    let if_survived = |&(cell, rating): &(Cell, f64)| rating / (1.0 - solved.risk(cell));
    if let Some(rest) = ratings.get_mut(LEADERS..) {
        rest.sort_by(|a, b| if_survived(b).total_cmp(&if_survived(a)));
    }
    ratings.into_iter().take(LEADERS + LONG_SHOTS).map(|(cell, _)| cell).collect()
}
