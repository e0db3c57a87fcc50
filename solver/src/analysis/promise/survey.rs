//! Finds where the mines lie on the no-guess boards that fit a position.
//!
//! It tries layouts that fit, and keeps those that the generator's own prover clears from the start.

use mines_engine::{Board, Cell, CellSet, Rng, Stream};

use crate::count::draw::Sampler;
use crate::endgame::Region;
use crate::no_guess::Trier;
use crate::{NoGuessOdds, Odds, Weighed};

/// The work of a survey, in steps of the prover: under a tenth of a second.
pub(super) const FULL_WORK: u64 = 1_200_000;
/// Drawing and counting a layout takes a step for each so many cells, and the prover some for any layout.
const CELLS_PER_STEP: u64 = 12;
const LEAST_STEPS: u64 = 20;
/// Fewer boards than this give no percentages.
const FEWEST_BOARDS: u64 = 30;

/// The boards that were found.
#[derive(Default)]
pub(super) struct Survey {
    pub boards: u64,
    /// How many of them have a mine in each cell, in row order.
    mines: Vec<u32>,
    /// Whether they are all that there are.
    pub is_complete: bool,
}

impl Survey {
    /// `None` if the start is not known, or the position is too large to draw from.
    pub fn of(weighed: &mut Weighed, work: u64) -> Option<Self> {
        let counter = weighed.counter();
        let (position, guesser) = weighed.with_guesser();
        let (dims, (_, start)) = (position.dims(), position.view.first_click()?);
        let (mut trier, overhead) = (Trier::new(dims, start), dims.area() as u64 / CELLS_PER_STEP);
        let mut survey = Self { mines: vec![0; dims.area()], ..Self::default() };
        let mut try_out = |mines: CellSet| {
            let board = Board::new(mines);
            if trier.may_clear(board.clone()) {
                survey.boards += 1;
                board.mines().iter().for_each(|mine| survey.mines[dims.index(mine)] += 1);
            }
            trier.work()
        };
        let is_few = counter.ln_layouts()? < libm::log((work / (LEAST_STEPS + 2 * overhead)) as f64);
        let region = is_few.then(|| Region::whole(&counter.diagram, &position));
        if let Some(layouts) = region.and_then(|region| guesser.endgame.list(&region, dims)) {
            layouts.for_each(|mines| _ = try_out(mines | position.view.flags()));
            return Some(Self { is_complete: true, ..survey });
        }
        let (sampler, mut rng) = (Sampler::new(&position, counter)?, Rng::new(0, 0, Stream::Position));
        let mut drawn = 1;
        while try_out(sampler.layout(&mut rng)) + drawn * overhead < work {
            drawn += 1;
        }
        Some(survey)
    }

    pub fn is_telling(&self) -> bool {
        self.is_complete || self.boards >= FEWEST_BOARDS
    }

    pub fn has_mine_in(&self, odds: &Odds, cell: Cell) -> bool {
        self.mines.get(odds.certain().safe.dims().index(cell)).is_some_and(|&boards| boards > 0)
    }

    /// Puts what was found in the place of the ordinary odds.
    pub fn revise(&self, odds: Odds) -> Odds {
        let (boards, mines) = (self.boards, &self.mines);
        let kind = match () {
            () if !self.is_telling() => NoGuessOdds::Unknown,
            () if boards == 0 => NoGuessOdds::NeedsGuess,
            () if self.is_complete => NoGuessOdds::Listed { boards },
            () => NoGuessOdds::Sampled { boards },
        };
        odds.among_no_guess(kind, mines)
    }
}
