//! The mix of boards to learn from, and the way through a game.

use mines_engine::{Dealer, Dims, FirstClick, Game, Rng, Rules, Spec, Start, Status, Stream};
use mines_solver::lab::{Config, Player, Thought};

/// A training game after its first click: most are expert, and a fifth any size, density, rule and start.
pub fn mixed(seed: u64, game: u64) -> Game {
    let mut rng = Rng::new(seed, game, Stream::Position);
    let classic_or_modern = |rng: &mut Rng| [FirstClick::Safe, FirstClick::Opening][rng.below(2)];
    let dealer = match rng.below(100) {
        0..45 => Dealer::new(Spec::EXPERT, FirstClick::Safe, None),
        45..63 => Dealer::new(Spec::EXPERT, FirstClick::Opening, None),
        63..73 => Dealer::new(Spec::INTERMEDIATE, classic_or_modern(&mut rng), None),
        73..80 => Dealer::new(Spec::BEGINNER, classic_or_modern(&mut rng), None),
        _ => Ok(odd_dealer(&mut rng)),
    };
    start(&dealer.expect("presets take every rule"), seed, game)
}

fn odd_dealer(rng: &mut Rng) -> Dealer {
    loop {
        let (widest, tallest) = [(12, 12), (20, 16), (40, 24)][rng.below(3)];
        let dims =
            Dims::new(3 + rng.below(widest - 2), 3 + rng.below(tallest - 2)).expect("the sides are in range");
        // Large dense boards are hardly ever won, and teach nothing.
        let densest = 22 + 1500 / (dims.area() + 60);
        let spec = Spec::new(dims, dims.area() * (10 + rng.below(densest - 9)) / 100).expect("the mines fit");
        let rule = FirstClick::ALL[rng.below(FirstClick::ALL.len())];
        if let Ok(dealer) = Dealer::new(spec, rule, (rng.below(3) == 0).then_some(Start::Random)) {
            return dealer;
        }
    }
}

/// A game after its first click.
pub fn start(dealer: &Dealer, seed: u64, game: u64) -> Game {
    let deal = dealer.deal(seed, game);
    let mut game = Game::new(deal.board);
    game.click(deal.start, Rules::Pairs);
    game
}

/// Plays the certain moves and then, unless the game is over, thinks of a guess for the caller to make.
pub fn next_guess(player: &mut Player, game: &mut Game, config: &Config) -> Option<Thought> {
    player.settle(game);
    (game.status() == Status::Playing).then(|| player.think(game.view(), config))
}
