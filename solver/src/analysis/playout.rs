//! Values the moves of a position that no search reaches.

use std::ops::ControlFlow;

use mines_engine::{Cell, Rng, Stream};

use super::fifty_fifty::is_forced;
use super::limits::Limits;
use super::ranking::{Basis, RankedMove, Ranking};
use super::rollout::Roller;
use super::sampling::Sampling;
use super::standings::{Entrant, Heat};
use super::traps::Traps;
use crate::count::draw::Sampler;
use crate::{Odds, Weighed};

/// Beyond these sizes even a few rollouts would take seconds.
pub(super) const MAX_AREA: usize = 10_000;
const MAX_EDGES: usize = 50_000;

/// Is shown a ranking as it sharpens, and may break to stop that.
pub(super) type Watch<'a> = &'a mut dyn FnMut(&Ranking) -> ControlFlow<()>;

/// Ranks covered cells by rollouts, or else by the odds alone. The first leads until another is surely
/// better. It breaks if `watch` does.
pub(super) fn play_out(
    weighed: &mut Weighed,
    cells: &[Cell],
    limits: Limits,
    watch: Watch,
) -> ControlFlow<Ranking, Ranking> {
    let odds = weighed.odds();
    let entrants: Vec<Entrant> = cells.iter().map(|&cell| describe(weighed, &odds, cell)).collect();
    let (position, in_reach) = (weighed.position(), is_small(weighed, &odds) && limits.rollouts > 0);
    let Some(sampler) = in_reach.then(|| Sampler::new(&position, weighed.counter())).flatten() else {
        let basis = if odds.is_exact() { Basis::Odds } else { Basis::EstimatedOdds };
        return ControlFlow::Continue(Ranking::new(entrants.iter().map(|it| it.ranked).collect(), basis));
    };
    let traps = Traps::new(&position);
    let try_cells = |roller: &mut Roller, number: u64, cells: &[Cell]| {
        let (layout, order) = sampler.ordered_layout(&mut Rng::new(limits.seed, number, Stream::Position));
        // Only a uniform interior comes with an order.
        let traps = if order.is_some() { traps.surplus(&layout) } else { 0.0 };
        roller.begin_layout(limits.seed, number, order);
        Heat { traps, trials: cells.iter().map(|&cell| roller.try_on(&sampler, &layout, cell)).collect() }
    };
    Sampling { entrants: &entrants, limits, try_cells: &try_cells }.run(watch)
}

/// All that counting tells of a move.
pub(super) fn describe(weighed: &mut Weighed, odds: &Odds, cell: Cell) -> Entrant {
    let (risk, (position, scratch)) =
        (odds.mine_chance(cell).expect("it is covered"), weighed.with_scratch());
    let fifty_fifty = odds.is_exact() && is_forced(scratch, &position, cell, risk);
    let flags = position.view.flags().ring(cell).len();
    let outcomes = is_small(weighed, odds).then(|| weighed.outcomes(cell)).flatten();
    let progress = outcomes.map(|outcomes| (1.0 - risk) * outcomes.progress).or((risk == 1.0).then_some(0.0));
    let mut numbers = outcomes.map(|outcomes| outcomes.numbers);
    numbers.iter_mut().for_each(|numbers| numbers.rotate_left(flags));
    let ranked = RankedMove { progress, fifty_fifty, ..RankedMove::new(cell, risk) };
    Entrant { ranked, numbers, is_free: risk == 0.0 || fifty_fifty }
}

/// Whether the position can be counted again and again.
pub(super) fn is_small(weighed: &Weighed, odds: &Odds) -> bool {
    odds.is_exact()
        && odds.certain().safe.dims().area() <= MAX_AREA
        && weighed.counter().diagram.edges.len() <= MAX_EDGES
}
