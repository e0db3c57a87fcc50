//! The local rules, for one who knows the layout.
//!
//! Where all flags are mines, a number has all of its flags just if no unflagged mine touches it. So nothing
//! needs counting. Real games keep to [`rules`](super::rules), which cannot read the layout.

use super::bits::{Direction, grow};
use super::rules::Settled;
use crate::simd::Block;

/// What is left of the `unknown` cells once the numbers in `core` give nothing more, alone or in pairs.
#[inline(always)]
pub(super) fn left_unknown<B: Block>(core: B, mines: B, mut unknown: Settled<B>) -> Settled<B> {
    let clear = core.without(mines);
    loop {
        let clues = clear.without(unknown.safe);
        unknown.mines = unknown.mines.without(grow(clues.without(grow(unknown.safe))));
        // New flags bear only on this rule, so they need no round of their own.
        let mut found = grow(clues.without(grow(unknown.mines))) & unknown.safe;
        if found.is_empty() {
            found = pairs::<B, 1>(clues, &unknown);
            if found.is_empty() {
                found = pairs::<B, 2>(clues, &unknown);
                if found.is_empty() {
                    return unknown;
                }
            }
            unknown.mines = unknown.mines.without(found);
        }
        unknown.safe = unknown.safe.without(found);
    }
}

/// The cells that two numbers settle which lie so many steps apart in a row or a column.
#[inline(always)]
fn pairs<B: Block, const STEPS: usize>(clues: B, unknown: &Settled<B>) -> B {
    let rows = pairs_along::<B, STEPS>(Direction::Right, clues, unknown);
    (rows | pairs_along::<B, STEPS>(Direction::Down, clues, unknown)) & (unknown.safe | unknown.mines)
}

/// Each number sees some cells that the other does not. Their difference settles those cells if all on one
/// side are mines, and all on the other safe.
#[inline(always)]
fn pairs_along<B: Block, const STEPS: usize>(axis: Direction, clues: B, unknown: &Settled<B>) -> B {
    let (safe_behind, safe_beyond) = ends::<B, STEPS>(axis, unknown.safe);
    let (mine_behind, mine_beyond) = ends::<B, STEPS>(axis, unknown.mines);
    let partners = if STEPS == 1 { axis.pull(clues) } else { axis.pull(axis.pull(clues)) };
    let tight = (clues & partners).without((safe_behind | mine_beyond) & (mine_behind | safe_beyond));
    let ahead = axis.push(axis.push(tight));
    let middles = axis.pull(tight) | ahead;
    axis.across().widen(if STEPS == 1 { middles } else { middles | tight | axis.push(ahead) })
}

/// The places of a first number that alone sees one of `cells`, and those whose second number does.
#[inline(always)]
fn ends<B: Block, const STEPS: usize>(axis: Direction, cells: B) -> (B, B) {
    let lines = axis.across().widen(cells);
    let (behind, beyond) = (axis.push(lines), axis.pull(axis.pull(lines)));
    if STEPS == 1 { (behind, beyond) } else { (behind | lines, beyond | axis.pull(beyond)) }
}
