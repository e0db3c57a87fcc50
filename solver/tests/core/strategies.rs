//! Whole games.

use mines_engine::{Cell, Certain, Deal, Dealer, FirstClick, Rng, SimdPath, Start, Stream, Tile, View};
use mines_solver::{Decision, Playthrough, Solver, Strategy, StrategyKind, play};

fn games(spec: &str, rule: FirstClick, count: u64) -> impl Iterator<Item = (Deal, Rng)> + use<> {
    let start = (rule != FirstClick::Safe).then_some(Start::Random);
    let dealer = Dealer::new(spec.parse().unwrap(), rule, start).unwrap();
    (0..count).map(move |game| (dealer.deal(11, game), Rng::new(11, game, Stream::Guesses)))
}

fn mixed_games() -> impl Iterator<Item = (Deal, Rng)> {
    let boards = [
        ("1x1x0", FirstClick::Safe, 1),
        ("2x2x4", FirstClick::Unprotected, 1),
        ("1000x1x30", FirstClick::Windows, 10),
        ("6x6x10", FirstClick::Corner, 100),
        ("expert", FirstClick::Safe, 100),
        ("10x19x71", FirstClick::Opening, 30),
        ("30x24x667", FirstClick::Opening, 10),
        ("70x50x700", FirstClick::Opening, 10),
    ];
    boards.into_iter().flat_map(|(spec, rule, count)| games(spec, rule, count))
}

#[test]
fn stepping_ends_as_the_fast_way_does_and_certain_moves_are_true() {
    for kind in StrategyKind::ALL {
        let (mut fast, mut slow) = (kind.build(), kind.build());
        for (deal, rng) in mixed_games() {
            let mut game = Playthrough::new(deal.clone(), rng.clone());
            while let Some(decision) = game.step(&mut *slow) {
                if let Decision::Certain(Certain { safe, mines }) = decision {
                    assert!(
                        safe.is_disjoint(deal.board.mines()) && mines.is_subset(deal.board.mines()),
                        "{kind}"
                    );
                }
            }
            assert_eq!(game.outcome(), play(&mut *fast, deal, rng), "{kind}");
        }
    }
}

#[test]
fn every_vector_path_plays_the_same_games() {
    for kind in StrategyKind::ALL {
        let outcomes = || {
            let mut strategy = kind.build();
            mixed_games().map(|(deal, rng)| play(&mut *strategy, deal, rng)).collect::<Vec<_>>()
        };
        let expected = SimdPath::Portable.scope(outcomes);
        assert!(SimdPath::available().skip(1).all(|path| path.scope(outcomes) == expected), "{kind}");
    }
}

#[test]
fn the_advice_for_bare_numbers_is_the_guess_of_best_or_an_optimal_one() {
    let (mut best, mut guesses) = (StrategyKind::Best.build(), 0);
    for (deal, rng) in mixed_games() {
        let mut game = Playthrough::new(deal, rng);
        let mut view = game.game().view().without_flags();
        while let Some(decision) = game.step(&mut *best) {
            if let Decision::Guess(cell) = decision {
                let advice = Solver::new().advise(&view).unwrap().unwrap();
                assert!(
                    advice.risk > 0.0 && (advice.cell == cell || advice.win_probability.is_some()),
                    "{view}"
                );
                guesses += 1;
            }
            view = game.game().view().without_flags();
        }
    }
    assert!(guesses > 500);
}

#[test]
fn best_leaves_a_pocket_for_later_though_it_has_the_safest_cells() {
    // Flags wall off the left four columns, where a 1 makes eight cells safer than the rest.
    let mut view = View::new("20x5x25".parse().unwrap());
    (0..5).for_each(|y| view.set(Cell::new(4, y), Tile::Flagged).unwrap());
    view.set(Cell::new(1, 1), Tile::Open(1)).unwrap();
    let guesses_in_pocket = |kind: StrategyKind| {
        let decision = kind.build().decide(&view, &mut Rng::new(0, 0, Stream::Guesses));
        matches!(decision, Decision::Guess(cell) if cell.x < 4)
    };
    assert!(guesses_in_pocket(StrategyKind::Learned));
    assert!(!guesses_in_pocket(StrategyKind::Best));
}

#[test]
fn win_rates_are_near_the_published_ones() {
    let published = [
        (StrategyKind::Basic, "expert", 200_000, 0.00916_f64),
        (StrategyKind::Safest, "beginner", 30_000, 0.915),
        (StrategyKind::Safest, "intermediate", 20_000, 0.776),
        (StrategyKind::Safest, "expert", 20_000, 0.386),
        (StrategyKind::Lookahead, "expert", 15_000, 0.409),
    ];
    for (kind, spec, count, rate) in published {
        let mut strategy = kind.build();
        let wins = games(spec, FirstClick::Safe, count)
            .map(|(deal, rng)| play(&mut *strategy, deal, rng))
            .filter(|game| game.won);
        let found = wins.count() as f64 / count as f64;
        assert!(
            (found - rate).abs() < 3.5 * (rate * (1.0 - rate) / count as f64).sqrt(),
            "{kind} on {spec}: {found}"
        );
    }
}

#[test]
fn a_strategy_that_makes_no_move_loses() {
    struct Stubborn(Decision);

    impl Strategy for Stubborn {
        fn decide(&mut self, _: &View, _: &mut Rng) -> Decision {
            self.0.clone()
        }
    }

    let (deal, rng) = games("expert", FirstClick::Safe, 1).next().unwrap();
    let idle = [
        Decision::Guess(deal.start),
        Decision::Guess(Cell::new(99, 99)),
        Decision::Certain(Certain::none(deal.board.dims())),
    ];
    for decision in idle {
        assert!(!play(&mut Stubborn(decision), deal.clone(), rng.clone()).won);
    }
}
