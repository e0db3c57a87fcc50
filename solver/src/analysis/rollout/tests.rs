use mines_engine::{Board, Dealer, FirstClick, Rules};

use super::*;
use crate::count::Counter;
use crate::endgame::SearchLimits;
use crate::intervals::{Mean, Z_95};
use crate::position::Position;

/// Whether the roller's own guesses win a game.
fn wins(roller: &mut Roller, mut game: Game) -> bool {
    roller.player.settle(&mut game);
    while game.status() == Status::Playing {
        game.click(roller.think(game.view()).0.cell(), Rules::Pairs);
        roller.player.settle(&mut game);
    }
    game.status() == Status::Won
}

#[test]
fn rollouts_have_the_mean_of_real_games_and_less_noise() {
    let dealer = Dealer::new("10x10x21".parse().unwrap(), FirstClick::Safe, None).unwrap();
    let mut roller = Roller::new(Config { endgame: SearchLimits::exact(50.0, 50_000), ..Config::LOOKAHEAD });
    let (mut estimates, mut gaps) = (Mean::default(), Mean::default());
    for number in 0..10_000 {
        let mut game = Game::new(dealer.deal(1, number).board);
        game.click(Cell::new(0, 0), Rules::Pairs);
        roller.begin_game(1, number);
        let estimate = roller.value(game.clone());
        estimates.count(estimate);
        gaps.count(estimate - f64::from(wins(&mut roller, game)));
    }
    assert!(gaps.value().abs() < 1.5 * gaps.margin(), "{gaps}");
    assert!(estimates.margin() < 0.7 * Z_95 * (0.25_f64 / 10_000.0).sqrt(), "{estimates}");
}

/// Every deal of a small board is played, with so short a search that most guesses are rolled out.
#[test]
fn rollouts_on_drawn_layouts_have_the_mean_of_all_deals_under_every_rule() {
    let (spec, start) = ("4x4x5".parse::<mines_engine::Spec>().unwrap(), Cell::new(1, 2));
    let (dims, config) =
        (spec.dims(), Config { endgame: SearchLimits::exact(6.0, 10_000), ..Config::LOOKAHEAD });
    for rule in [FirstClick::Safe, FirstClick::Corner, FirstClick::Windows] {
        let (mut roller, mut truth, mut estimates) =
            (Roller::for_ranking(config), Mean::default(), Mean::default());
        let view = View::new(spec).with_first_click(rule, start);
        for mask in (0..1_u32 << dims.area()).filter(|mask| mask.count_ones() == 5) {
            let mut mines =
                CellSet::from_cells(dims, dims.cells().filter(|&cell| mask >> dims.index(cell) & 1 == 1));
            if mines.remove(start) {
                let Some(refuge) = rule.refuges(dims, start).find(|&cell| !mines.contains(cell)) else {
                    continue;
                };
                mines.insert(refuge);
            }
            let mut game = Game::new(Board::new(mines)).with_first_click(rule, start);
            game.click(start, Rules::Pairs);
            truth.count(f64::from(wins(&mut roller, game)));
        }
        let position = Position::with_unknown(&view, !&CellSet::from_cells(dims, [start])).unwrap();
        let mut counter = Counter::default();
        counter.prove(&position).unwrap();
        let sampler = Sampler::new(&position, &counter).unwrap();
        for number in 0..20_000 {
            let (layout, order) = sampler.ordered_layout(&mut Rng::new(1, number, Stream::Position));
            roller.begin_layout(1, number, order);
            estimates.count(roller.try_on(&sampler, &layout, start).result);
        }
        assert!(estimates.margin() < 0.003, "{estimates}");
        assert!(
            (estimates.value() - truth.value()).abs() < 1.5 * estimates.margin(),
            "{rule}: {estimates}, {truth}"
        );
    }
}
