//! Whether the figures of a ranking can be trusted.

use anyhow::Result;
use mines_engine::{Game, Rules, Status, View};
use mines_solver::analysis::{Basis, Estimate, Limits, Ranking, judge, rank};
use mines_solver::intervals::{Mean, Rate};
use mines_solver::lab::{Config, Player};

use crate::boards::next_guess;
use crate::survey::Games;

/// Games take turns to give their first guess, their second, and so on up to this one. Choosing
/// among the guesses that a game turns out to have would let its future in.
const LAST_GUESS: u64 = 4;
/// The classes of chances.
const BINS: usize = 10;
/// The reference for an interval has this many times its rollouts.
const FAR_MORE: usize = 20;

/// The games and the effort to measure with.
#[derive(clap::Args)]
pub struct Trust {
    /// The rollouts of each move
    #[arg(long, default_value_t = 200)]
    rollouts: usize,
    #[command(flatten)]
    games: Games,
}

impl Trust {
    /// Prints, by the chance that rollouts gave `best`'s guess, how often it went on to win.
    pub fn calibration(&self) -> Result<()> {
        let forecasts = self.games.each(|game, number| {
            let (view, won) = play(game, number)?;
            let guess = Player::default().think(&view, &Config::best()).cell();
            let judgement = judge(&view, guess, self.limits(number)).ok()?;
            Some((judgement.win.filter(|win| !win.is_exact())?.value, won))
        })?;
        let mut bins = [(Mean::default(), Rate::default()); BINS + 1];
        for (chance, won) in forecasts {
            for bin in [((chance * BINS as f64) as usize).min(BINS - 1), BINS] {
                bins[bin].0.count(chance);
                bins[bin].1.count(won);
            }
        }
        for (bin, (given, won)) in bins.iter().enumerate().filter(|(_, (_, won))| won.games > 0) {
            let name = if bin == BINS { "all".to_owned() } else { format!("from {}%", 100 * bin / BINS) };
            println!("{name:<9} given {:5.1}%, won {}", 100.0 * given.value(), show(*won));
        }
        Ok(())
    }

    /// Prints the share of intervals that hold the value of a far longer, independent ranking.
    pub fn coverage(&self) -> Result<()> {
        let pairs = self.games.each(|game, number| {
            let (view, limits) = (play(game, number)?.0, self.limits(number));
            let short = rank(&view, &[], limits).ok().filter(|ranking| ranking.basis == Basis::Rollouts)?;
            let long = rank(&view, &[], limits.rollouts(FAR_MORE * self.rollouts).seed(!number)).ok()?;
            Some((short, long)).filter(|(_, long)| long.basis == Basis::Rollouts)
        })?;
        let (mut wins, mut costs) = (Rate::default(), Rate::default());
        pairs.iter().for_each(|(short, long)| _ = count_covered(short, long, &mut wins, &mut costs));
        println!("{} positions\nwins covered  {}\ncosts covered {}", pairs.len(), show(wins), show(costs));
        Ok(())
    }

    fn limits(&self, number: u64) -> Limits {
        Limits::default().rollouts(self.rollouts).seed(number)
    }
}

/// The position that a game of `best` gives, if it gets so far, and whether the game is won.
fn play(mut game: Game, number: u64) -> Option<(View, bool)> {
    let (mut player, mut views) = (Player::default(), vec![]);
    while let Some(thought) = next_guess(&mut player, &mut game, &Config::best()) {
        views.push(game.view().clone());
        game.click(thought.cell(), Rules::Pairs);
    }
    Some((views.into_iter().nth((number % LAST_GUESS) as usize)?, game.status() == Status::Won))
}

fn count_covered(short: &Ranking, long: &Ranking, wins: &mut Rate, costs: &mut Rate) -> Option<()> {
    // A ranking may level a value with the leader's, but its interval stays around the plain mean.
    let mean = |estimate: Estimate| estimate.low.midpoint(estimate.high);
    let holds = |estimate: Estimate, value| (estimate.low..=estimate.high).contains(&value);
    let leader = mean(long.get(short.moves[0].cell)?.cost?);
    for ranked in &short.moves {
        let reference = long.get(ranked.cell)?;
        wins.count(holds(ranked.win?, mean(reference.win?)));
        if let Some(cost) = ranked.cost.filter(|cost| !cost.is_exact()) {
            costs.count(holds(cost, mean(reference.cost?) - leader));
        }
    }
    Some(())
}

fn show(rate: Rate) -> String {
    let (share, interval) = (rate.value().unwrap_or(f64::NAN), rate.interval());
    format!(
        "{:5.1}% ({:.1} to {:.1}) of {}",
        100.0 * share,
        100.0 * interval.low,
        100.0 * interval.high,
        rate.games
    )
}
