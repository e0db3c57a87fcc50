//! Plays games and turns their guesses into lessons.

use std::ops::Range;

use mines_engine::{Cell, Game, Rules};
use mines_solver::lab::{
    Beam, CONTENDERS, Config, Model, Player, Reranking, Roller, Scored, SearchLimits, Thought,
};

use crate::boards;
use crate::lesson::Lesson;

/// How rollouts guess. It is spelt out so that tuning the strategies cannot change the lessons.
pub const ROLLOUTS: Config = Config {
    beam: Beam { count: 7, cutoff: 0.92 },
    endgame: SearchLimits::pinned(200.0, 200_000),
    least_worth: None,
    reranking: None,
    narrow_searches: &[],
    chains: false,
    pockets_wait: false,
    least_counted_pair: 0.0,
};
/// How the games that lessons come from are played.
const GAMES: Config = Config {
    beam: Beam { count: 24, cutoff: 0.85 },
    endgame: SearchLimits::pinned(400.0, 200_000),
    ..ROLLOUTS
};

/// The candidates that are played out: by the lookahead's score, and by a guide's.
const UNGUIDED: Beam = Beam { count: 8, cutoff: CONTENDERS };
const GUIDED: Beam = Beam { count: 5, cutoff: 0.978 };
/// Positions with so few open cells come up all the time. Guided lessons leave them out.
const EARLY: usize = 4;

/// With a guide, the games follow its guesses, and only its close calls become lessons.
pub fn lessons(seed: u64, games: Range<u64>, guide: Option<&'static Model>) -> Vec<Lesson> {
    let reranking = guide.map(Reranking::quick);
    let (mut roller, mut lessons, config) = (Roller::new(ROLLOUTS), vec![], Config { reranking, ..GAMES });
    for number in games {
        let mut game = boards::mixed(seed, number);
        roller.begin_game(seed, number);
        while let Some(thought) = boards::next_guess(&mut roller.player, &mut game, &config) {
            let cells = match &thought {
                Thought::Endgame { .. } => break,
                Thought::Scored { guess, .. } if guide.is_none() => {
                    best(scored(&roller.player, guess.cell).iter().map(|c| (c.cell, c.score)), UNGUIDED)
                }
                Thought::Scored { guess, .. } if game.view().open().len() > EARLY => {
                    close_calls(&roller.player, guess.cell, GUIDED)
                }
                _ => vec![],
            };
            lessons.extend(lesson(&mut roller, &game, &cells));
            game.click(thought.cell(), Rules::Pairs);
        }
    }
    lessons
}

/// The candidates of the last thought by score, but the chosen one first.
fn scored(player: &Player, chosen: Cell) -> Vec<Scored> {
    let mut scored: Vec<Scored> = player.candidates().collect();
    scored.sort_by(|a, b| (b.cell == chosen).cmp(&(a.cell == chosen)).then(b.score.total_cmp(&a.score)));
    scored
}

/// The leading cells of a list that is sorted by score.
fn best(scores: impl Iterator<Item = (Cell, f64)>, beam: Beam) -> Vec<Cell> {
    let scores: Vec<_> = scores.take(beam.count).collect();
    scores.iter().take_while(|other| other.1 >= beam.cutoff * scores[0].1).map(|&(cell, _)| cell).collect()
}

/// The guide's best cells if there are several, after the lookahead's favourite, which features refer to.
pub fn close_calls(player: &Player, chosen: Cell, beam: Beam) -> Vec<Cell> {
    let (candidates, mut ratings) = (scored(player, chosen), Vec::from_iter(player.ratings()));
    ratings.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut cells = best(ratings.into_iter(), beam);
    let favourite = candidates.iter().max_by(|a, b| a.score.total_cmp(&b.score)).filter(|_| cells.len() > 1);
    let Some(favourite) = favourite else { return vec![] };
    cells.retain(|&cell| cell != favourite.cell);
    cells.insert(0, favourite.cell);
    cells
}

fn lesson(roller: &mut Roller, game: &Game, cells: &[Cell]) -> Option<Lesson> {
    cells.first()?;
    let trials = cells.iter().map(|&cell| roller.try_out(game, cell)).collect::<Option<_>>()?;
    Some(Lesson { game: game.clone(), trials })
}
