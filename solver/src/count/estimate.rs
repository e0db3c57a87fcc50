//! Estimated chances, by belief propagation, for positions that are too large to count.
//!
//! Each number repeatedly tells its cells how much it favours a mine there, given what their other
//! numbers say. All beliefs are odds. A common prior stands in for the mine count.

use std::ops::Range;

use mines_engine::{Cell, Certain, Ring};

use super::{Chances, Patch};
use crate::Contradiction;
use crate::position::Position;

/// The work budget, in updates of one number, and the bounds on the rounds that it buys.
const UPDATES: usize = 2_000_000;
const FEWEST_ROUNDS: usize = 12;
const MOST_ROUNDS: usize = 60;
/// No message is surer than this, so an estimate is never 0 or 1.
const SUREST: f64 = 1e3;

/// A number's message to one of its cells.
struct Link {
    cell: usize,
    odds: f64,
}

struct Clue {
    links: Range<usize>,
    need: usize,
}

struct Beliefs {
    clues: Vec<Clue>,
    links: Vec<Link>,
    /// For each frontier cell, the product of its messages.
    evidence: Vec<f64>,
    interior: f64,
    mines: f64,
}

pub(super) fn estimate(position: &Position, chances: &mut Chances) -> Result<Certain, Contradiction> {
    let (unknown, mines) = (position.unknown.len(), position.view.mines());
    if position.mines > unknown {
        return Err(Contradiction::TooManyMines { most: mines - position.mines + unknown, mines });
    }
    let frontier: Vec<Cell> = position.frontier().iter().collect();
    let mut beliefs = Beliefs::new(position, &frontier);
    let mut prior = beliefs.fit_prior(1.0, 4);
    for _ in 0..(UPDATES / beliefs.clues.len().max(1)).clamp(FEWEST_ROUNDS, MOST_ROUNDS) {
        beliefs.update(prior);
        prior = beliefs.fit_prior(prior, 1);
    }
    prior = beliefs.fit_prior(prior, 100);

    let mut certain = Certain::none(position.dims());
    let forced = match position.mines {
        0 => Some((&mut certain.safe, 0.0)),
        all if all == unknown => Some((&mut certain.mines, 1.0)),
        _ => None,
    };
    let forced = forced.map(|(cells, chance)| {
        *cells |= &position.unknown;
        chance
    });
    let chance = |evidence: f64| forced.unwrap_or(probability(prior * evidence));
    chances.frontier.clear();
    chances
        .frontier
        .extend(frontier.iter().zip(&beliefs.evidence).map(|(&cell, &odds)| (alone(cell), chance(odds))));
    chances.interior = (beliefs.interior > 0.0).then(|| chance(1.0));
    Ok(certain)
}

/// A patch is made of neighbours, so one cell is the top left neighbour of another.
fn alone(cell: Cell) -> Patch {
    Patch { centre: Cell::new(cell.x + 1, cell.y + 1), ring: Ring::from_bits(1) }
}

fn probability(odds: f64) -> f64 {
    (odds / (1.0 + odds)).clamp(1e-12, 1.0 - 1e-12)
}

impl Beliefs {
    fn new(position: &Position, frontier: &[Cell]) -> Self {
        let (mut clues, mut links) = (vec![], vec![]);
        for clue in position.clues.iter() {
            let start = links.len();
            let cells =
                position.unknown.ring(clue).cells(clue).filter_map(|cell| frontier.binary_search(&cell).ok());
            links.extend(cells.map(|cell| Link { cell, odds: 1.0 }));
            clues.push(Clue { links: start..links.len(), need: position.need(clue).unwrap_or(0) });
        }
        let (interior, mines) = (position.interior.len() as f64, position.mines as f64);
        Self { clues, links, evidence: vec![1.0; frontier.len()], interior, mines }
    }

    fn update(&mut self, prior: f64) {
        for clue in &self.clues {
            let links = &mut self.links[clue.links.clone()];
            let mut heard = [0.0; 8];
            // `later[i][k]` is the weight of `k` mines among the cells from `i` on.
            let mut later = [NO_CELLS; 9];
            for (i, link) in links.iter().enumerate().rev() {
                heard[i] = prior * self.evidence[link.cell] / link.odds;
                later[i] = with_cell(later[i + 1], heard[i]);
            }
            let mut earlier = NO_CELLS;
            for (i, link) in links.iter_mut().enumerate() {
                let others =
                    |mines: usize| (0..=mines).map(|k| earlier[k] * later[i + 1][mines - k]).sum::<f64>();
                let mined = clue.need.checked_sub(1).map_or(0.0, others);
                let fresh = (mined / others(clue.need).max(f64::MIN_POSITIVE)).clamp(1.0 / SUREST, SUREST);
                // Moving halfway keeps loops of numbers from oscillating.
                let damped = (fresh * link.odds).sqrt();
                self.evidence[link.cell] *= damped / link.odds;
                link.odds = damped;
                earlier = with_cell(earlier, heard[i]);
            }
        }
    }

    /// Newton steps towards the prior under which the chances add up to the mine count.
    fn fit_prior(&self, mut prior: f64, steps: usize) -> f64 {
        for _ in 0..steps {
            let (mut sum, mut slope) = (0.0, f64::MIN_POSITIVE);
            for (evidence, cells) in
                self.evidence.iter().map(|&odds| (odds, 1.0)).chain([(1.0, self.interior)])
            {
                let chance = probability(prior * evidence);
                sum += cells * chance;
                slope += cells * chance * (1.0 - chance);
            }
            if (sum - self.mines).abs() < 1e-9 {
                break;
            }
            prior = (prior * libm::exp(((self.mines - sum) / slope).clamp(-1.0, 1.0))).clamp(1e-12, 1e12);
        }
        prior
    }
}

/// Weights by mine count.
type Counts = [f64; 9];
const NO_CELLS: Counts = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];

fn with_cell(counts: Counts, odds: f64) -> Counts {
    std::array::from_fn(|k| counts[k] + if k > 0 { counts[k - 1] * odds } else { 0.0 })
}
