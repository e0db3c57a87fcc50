//! Each cell's chance of a mine, as a front end shows it.

use mines_engine::{Cell, Certain, Dims, View};
use mines_solver::{NoGuessOdds, Odds};
use serde::{Deserialize, Serialize};

use crate::words::{counted, whole_percent};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances {
    /// By `[y][x]`: 0 or 1 only by proof, and `None` for a cell that is open or has no known chance.
    pub rows: Vec<Vec<Option<f64>>>,
    pub is_exact: bool,
    /// What they are, on a board that is said to need no guess.
    pub no_guess: Option<NoGuessOdds>,
    /// The 95% interval of each, if they were sampled.
    pub intervals: Option<Vec<Vec<Option<[f64; 2]>>>>,
}

impl Chances {
    pub fn of(odds: &Odds) -> Self {
        let (dims, no_guess) = (odds.certain().safe.dims(), odds.no_guess());
        let is_sampled = matches!(no_guess, Some(NoGuessOdds::Sampled { .. }));
        let intervals = is_sampled.then(|| rows(dims, |cell| odds.mine_interval(cell)));
        let rows = rows(dims, |cell| odds.mine_chance(cell));
        Self { rows, is_exact: odds.is_exact(), no_guess, intervals }
    }

    /// Where nothing is known but what is proven. The view's flags count as mines.
    pub fn of_proofs(view: &View, certain: &Certain) -> Self {
        let mines = &certain.mines | view.flags();
        let is_proven = |cell| mines.contains(cell) || certain.safe.contains(cell);
        let rows = rows(view.dims(), |cell| is_proven(cell).then(|| mines.contains(cell).into()));
        Self { rows, is_exact: false, no_guess: None, intervals: None }
    }

    /// Whether the board was said to need no guess, but does. They are then the ordinary chances.
    pub fn needs_guess(&self) -> bool {
        self.no_guess == Some(NoGuessOdds::NeedsGuess)
    }

    /// Whether they are those of a board that needs no guess.
    pub fn is_no_guess(&self) -> bool {
        self.no_guess.is_some() && !self.needs_guess()
    }

    /// How to read them, given the `form` of the figures and the signs for what is certain.
    pub fn legend(&self, form: &str, safe: &str, mine: &str) -> String {
        let proven = format!("{safe} is proven safe and {mine} a proven mine.");
        match self.no_guess {
            Some(NoGuessOdds::Unknown) => {
                format!("The odds of this no-guess board cannot be known; {proven}")
            }
            Some(NoGuessOdds::Listed { .. }) => format!(
                "Exact chance of a mine {form}, among the no-guess boards that fit; {safe} is safe on all of them \
                 and {mine} a mine."
            ),
            Some(NoGuessOdds::Sampled { boards }) => {
                let widths =
                    self.intervals.iter().flatten().flatten().flatten().map(|[low, high]| high - low);
                let (sample, margin) =
                    (counted(boards as usize, "no-guess board"), 50.0 * widths.fold(0.0, f64::max));
                format!(
                    "Chance of a mine {form}, within {margin:.1} points, from a sample of {sample}; {proven}"
                )
            }
            _ if self.is_exact => format!("Exact chance of a mine {form}; {proven}"),
            _ => format!("Estimated chance of a mine {form}; {proven}"),
        }
    }

    pub fn get(&self, cell: Cell) -> Option<f64> {
        *self.rows.get(cell.y)?.get(cell.x)?
    }

    /// The percentage that the cells away from the numbers share, unless it is a certainty. It can be
    /// said once, so that the figures that differ stand out.
    pub fn common_percent(&self, view: &View) -> Option<u8> {
        let far = view.unknown() - &view.open().grown();
        let mut chances: Vec<f64> = far.iter().filter_map(|cell| self.get(cell)).collect();
        // A first-click rule may make a few of them likelier than the rest, and a sample scatters them.
        let middle = (!chances.is_empty()).then_some(chances.len() / 2)?;
        let percent = whole_percent(*chances.select_nth_unstable_by(middle, f64::total_cmp).1);
        (1..100).contains(&percent).then_some(percent)
    }

    /// Whether a cell has that percentage, as far as a sample can tell among hundreds of cells.
    pub fn is_near(&self, cell: Cell, percent: u8) -> bool {
        let Some(chance) = self.get(cell) else { return false };
        let interval = self.intervals.as_ref().and_then(|rows| rows[cell.y][cell.x]);
        let noise = interval.map_or(0.0, |[low, high]| high - low);
        whole_percent(chance) == percent || (chance - f64::from(percent) / 100.0).abs() < noise
    }
}

fn rows<T>(dims: Dims, entry: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
    (0..dims.height()).map(|y| (0..dims.width()).map(|x| entry(Cell::new(x, y))).collect()).collect()
}
