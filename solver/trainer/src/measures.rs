//! Where games are lost, what a change is worth, and how far play is from perfect.

use anyhow::Result;
use mines_engine::{Cell, Tile, View};
use mines_solver::Solver;
use mines_solver::lab::{Config, Thought};

use crate::levers::Lever;
use crate::survey::{Games, Moment};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    /// Under a twentieth of the board is known.
    Opening,
    Middle,
    /// Under an eighth is unknown.
    End,
}

impl Phase {
    fn of(view: &View) -> Self {
        match view.unknown().len() as f64 / view.dims().area() as f64 {
            0.95.. => Self::Opening,
            ..0.125 => Self::End,
            _ => Self::Middle,
        }
    }
}

/// Prints the share of games that `best` loses, by phase and kind of guess.
pub fn losses(games: &Games) -> Result<()> {
    let means = games.survey(&Config::best(), |Moment { game, thought, .. }| {
        let kind = match thought {
            Thought::Sealed { .. } => "sealed region",
            Thought::Endgame { .. } => "exact endgame",
            Thought::Forced(_) => "50/50",
            Thought::Scored { .. } => "scored",
            Thought::Plain { .. } => "other",
        };
        vec![((Phase::of(game.view()), kind), f64::from(game.board().is_mine(thought.cell())))]
    })?;
    for ((phase, kind), mean) in means {
        println!("{:<8} {kind:<14} {mean:>15}% of games lost", format!("{phase:?}"));
    }
    Ok(())
}

/// Prints what each lever gains over `best`. Where the two would guess differently, both guesses
/// are rolled out on the same board, and the differences of a game are added up.
pub fn compare(games: &Games, levers: &[Lever]) -> Result<()> {
    let means = games.survey(&Config::best(), |Moment { roller, game, thought }| {
        let gain = |(index, lever): (usize, &Lever)| {
            let other = roller.player.think(game.view(), &lever.config).cell();
            let differs = other != thought.cell();
            (
                index,
                if differs { roller.guess(game, other) - roller.guess(game, thought.cell()) } else { 0.0 },
            )
        };
        levers.iter().enumerate().map(gain).collect()
    })?;
    for (index, mean) in means {
        println!("{:<40} {mean:>15} points", levers[index].name);
    }
    Ok(())
}

/// Prints what a config loses against the exact search, in positions that it does not solve.
pub fn regret(games: &Games, config: &Config, layouts: f64) -> Result<()> {
    let means = games.survey(config, |Moment { roller, game, thought }| {
        let exact = matches!(thought, Thought::Endgame { .. } | Thought::Sealed { .. });
        if exact || roller.player.ln_layouts(game.view()) > layouts.ln() {
            return vec![];
        }
        match lost_by(game.view(), thought.cell()) {
            Some(lost) => vec![("positions searched, per 100 games", 1.0), ("points lost in them", lost)],
            None => vec![("positions beyond the search, per 100 games", 1.0)],
        }
    })?;
    means.into_iter().for_each(|(name, mean)| println!("{name:<44} {mean:>15}"));
    Ok(())
}

fn lost_by(view: &View, cell: Cell) -> Option<f64> {
    let (mut solver, mut after) = (Solver::new(), view.clone());
    let optimum = solver.win_probability(view).ok()??;
    let safety = 1.0 - solver.odds(view).ok()?.mine_chance(cell)?;
    let mut win = 0.0;
    for (number, share) in (0..).zip(solver.numbers(view, cell).ok()??).filter(|&(_, share)| share > 0.0) {
        after.set(cell, Tile::Open(number)).ok()?;
        win += safety * share * solver.win_probability(&after).ok()??;
    }
    Some(optimum - win)
}
