//! The rules up to pairs, for one who knows the layout.
//!
//! Where all flags are mines, a number has all of its flags just if no unflagged mine touches it. So nothing
//! needs counting. Real games keep to [`rules`](super::rules), which cannot read the layout.

use super::bits::{Direction, grow};
use super::rules::Settled;
use crate::simd::Block;

/// What is left of the `unknown` cells once the numbers in `core` give nothing more.
#[inline(always)]
pub(super) fn left_unknown<B: Block>(core: B, mines: B, mut unknown: Settled<B>) -> Settled<B> {
    let clear = core.without(mines);
    loop {
        let clues = clear.without(unknown.safe);
        let flagged = grow(clues.without(grow(unknown.safe))) & unknown.mines;
        unknown.mines = unknown.mines.without(flagged);
        let opened = grow(clues.without(grow(unknown.mines))) & unknown.safe;
        unknown.safe = unknown.safe.without(opened);
        // A flag bears only on the rule that has just heeded it.
        if opened.is_empty() {
            let found = pairs_along(Direction::Right, clues, &unknown)
                | pairs_along(Direction::Down, clues, &unknown);
            if (found & (unknown.safe | unknown.mines)).is_empty() {
                return unknown;
            }
            unknown = Settled { safe: unknown.safe.without(found), mines: unknown.mines.without(found) };
        }
    }
}

/// The three cells at either end of two adjacent numbers, where one end has no unknown mine and the other
/// nothing else.
#[inline(always)]
fn pairs_along<B: Block>(axis: Direction, clues: B, unknown: &Settled<B>) -> B {
    let (safe, mines) = (axis.across().widen(unknown.safe), axis.across().widen(unknown.mines));
    let (safe_behind, safe_beyond) = (axis.push(safe), axis.pull(axis.pull(safe)));
    let (mine_behind, mine_beyond) = (axis.push(mines), axis.pull(axis.pull(mines)));
    let tight = (clues & axis.pull(clues)).without((safe_behind | mine_beyond) & (mine_behind | safe_beyond));
    axis.across().widen(axis.pull(tight) | axis.push(axis.push(tight)))
}
