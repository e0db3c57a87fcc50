//! Teaches one quick net what the quick and the deep net say together, and another how far off it will be.
//! It needs no rollouts.

use std::ops::Range;

use mines_engine::{Cell, View, vectorized};
use mines_solver::lab::{Beam, Config, Model, Net, Player, QUICK_INPUTS, Reranking, SearchLimits};

use crate::examples::{Example, Examples, Group};
use crate::fit::{Loss, Schedule, fit, random_net};
use crate::{scored, teach};

const SEED: u64 = 1003;
const PIECES: u64 = 60;
const SPREAD: Schedule = Schedule { batch: 64, epochs: 3, rate: 0.003, decay: 0.01 };
const DISTILLED: Schedule = Schedule { batch: 64, epochs: 6, rate: 0.003, decay: 0.01 };
/// The candidates that become examples, by the quick net's rating.
const TAUGHT: Beam = Beam { count: 6, cutoff: 0.96 };

/// The distilled net and the spread net.
pub fn distill(teacher: &'static Model, games_in_piece: u64) -> (Net, Net) {
    let mut all = scored::in_pieces(PIECES, games_in_piece, |games| examples(teacher, games));
    let distilled = fit(teacher.quick.clone(), &all, Loss::Imitation { per_outcome: 0.3 }, DISTILLED);
    keep_surprises(&distilled, &mut all);
    (distilled, fit(random_net(QUICK_INPUTS), &all, Loss::Chance, SPREAD))
}

/// Replaces each result by the size of the net's error, less the part that its whole position shares.
fn keep_surprises(net: &Net, all: &mut Examples) {
    for group in &all.groups {
        let examples = &mut all.examples[group.examples.clone()];
        for example in &mut *examples {
            example.result -= vectorized!(|| net.run(&example.inputs()));
        }
        let shared = examples.iter().map(|example| example.safety * example.result).sum::<f32>()
            / examples.iter().map(|example| example.safety).sum::<f32>();
        for example in examples {
            example.result = ((example.result - shared).abs() / Model::MAX_SURPRISE as f32).min(1.0);
        }
    }
}

fn examples(teacher: &'static Model, games: Range<u64>) -> Examples {
    // Spelt out, so that tuning the strategies cannot change the net.
    let config = Config {
        beam: Beam { count: 32, cutoff: 0.8 },
        endgame: SearchLimits::exact(500.0, 1_000_000),
        reranking: Some(Reranking { contenders: 0.9, ..Reranking::quick(teacher) }),
        pockets_wait: true,
        ..teach::ROLLOUTS
    };
    let mut examples = Examples::default();
    scored::each_position(SEED, games, &config, |player, view, thought| {
        let cells = teach::close_calls(player, thought.cell(), TAUGHT);
        add_position(&mut examples, player, teacher, view, &cells);
    });
    examples
}

fn add_position(examples: &mut Examples, player: &mut Player, teacher: &Model, view: &View, cells: &[Cell]) {
    if cells.is_empty() || !player.examine(view, cells.iter().copied()) {
        return;
    }
    let start = examples.examples.len();
    for (index, outcome) in (0..cells.len()).flat_map(|index| (0..8).map(move |outcome| (index, outcome))) {
        if let Some(mut sight) = player.sight(index, outcome).filter(|sight| sight.share >= Model::RAREST)
            && player.deepen(view, index, outcome, &mut sight).is_some()
        {
            let said = vectorized!(|| teacher.quick.run(&sight.inputs) + teacher.deep.run(&sight.inputs));
            let mut example = Example::new(sight.inputs, sight.safety * sight.share, 0.0, said.into());
            example.candidate = index as u8;
            examples.examples.push(example);
        }
    }
    let added = start..examples.examples.len();
    examples.groups.extend((!added.is_empty()).then_some(Group { examples: added, unit: 1.0 }));
}

#[cfg(test)]
mod tests {
    use mines_solver::lab::SHIPPED;

    use super::*;

    #[test]
    fn the_shipped_net_foretells_its_teachers_better_than_the_quick_net() {
        let unseen = examples(&SHIPPED, 10_000_000..10_000_150);
        let variance = |net: &Net| {
            let error = |example: &Example| net.run(&example.inputs()) - example.result;
            let pairs =
                unseen.groups.iter().flat_map(|group| unseen.examples[group.examples.clone()].windows(2));
            pairs
                .map(|pair| pair[0].safety * pair[1].safety * (error(&pair[0]) - error(&pair[1])).powi(2))
                .sum::<f32>()
        };
        assert!(variance(&SHIPPED.distilled) < 0.9 * variance(&SHIPPED.quick));
    }

    #[test]
    fn the_shipped_spread_net_tells_large_surprises_from_small_ones() {
        let mut unseen = examples(&SHIPPED, 10_000_000..10_000_150);
        keep_surprises(&SHIPPED.distilled, &mut unseen);
        let foretold = |example: &Example| SHIPPED.spread.run(&example.inputs());
        unseen.examples.sort_by_cached_key(|example| (1000.0 * foretold(example)) as i32);
        let (calm, wild) = unseen.examples.split_at(unseen.examples.len() / 2);
        let surprise = |half: &[Example]| half.iter().map(|example| example.result).sum::<f32>();
        assert!(surprise(wild) > 2.0 * surprise(calm), "{} {}", surprise(wild), surprise(calm));
    }
}
