//! What the trainer needs to see of the solver's workings. Not part of the stable interface.

mod resample;

use mines_engine::{Cell, CellSet, Game, Rng, Rules, Status, View};

use crate::count::Counter;
pub use crate::endgame::Limits;
pub use crate::guess::Config;
pub use crate::guess::eval::{
    CONTENDERS, CORRECTION, DEEP_INPUTS, Model, NARROW, Net, QUICK_INPUTS, Reranking, Row, WIDE,
};
use crate::guess::fifty_fifty::Role;
use crate::guess::grid::SolvedPosition;
pub use crate::guess::lookahead::Beam;
use crate::guess::{Choice, Guesser};
use crate::position::Position;

/// A guess that the lookahead has scored.
#[derive(Clone, Copy, Debug)]
pub struct Scored {
    pub cell: Cell,
    pub safety: f64,
    pub score: f64,
    /// The worth of each number of unknown mines around the cell, as a multiple of the mean.
    pub luck: [f64; 8],
}

/// One outcome of a candidate, as the nets see it.
#[derive(Clone, Debug)]
pub struct Sight {
    pub safety: f64,
    /// The outcome's chance, given that the cell is safe.
    pub share: f64,
    /// The lookahead's worth of the outcome, and its score for the candidate.
    pub worth: f64,
    pub score: f64,
    /// Those past [`QUICK_INPUTS`] are zero until [`Lab::deepen`] fills them in.
    pub inputs: [f32; DEEP_INPUTS],
}

/// A guess, and what is known of its worth.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "thoughts are few and shared")]
pub enum Thought {
    /// The search has found the chance to win.
    Endgame { cell: Cell, win: f64 },
    /// The search has found the chance to clear a region.
    Sealed { cell: Cell, region: CellSet, win: f64 },
    /// The cell is a mine only if all `walls` are, and `members` hold `side` or its opposite.
    Forced { cell: Cell, members: CellSet, side: CellSet, walls: CellSet },
    /// The lookahead's candidates, the chosen one first.
    Scored { candidates: Vec<Scored>, ln_layouts: f64 },
    /// By a playout, in a long 50/50 or, in a position too large for more, the safest cell.
    Plain { cell: Cell },
}

impl Thought {
    pub fn cell(&self) -> Cell {
        match self {
            Self::Endgame { cell, .. }
            | Self::Sealed { cell, .. }
            | Self::Forced { cell, .. }
            | Self::Plain { cell } => *cell,
            Self::Scored { candidates, .. } => candidates[0].cell,
        }
    }
}

/// A player that shows its work. Every view that it is given must come from [`Lab::settle`].
#[derive(Default)]
pub struct Lab {
    counter: Counter,
    guesser: Guesser,
    /// The view that the counter has weighed.
    weighed: Option<View>,
}

impl Lab {
    /// Plays every certain move.
    pub fn settle(&mut self, game: &mut Game) {
        while game.status() == Status::Playing {
            let certain = self.counter.prove(&position(game.view())).expect("the true board fits");
            if certain.is_empty() {
                self.weighed = Some(game.view().clone());
                return;
            }
            self.weighed = None;
            game.play(&certain, Rules::Pairs);
        }
    }

    pub fn think(&mut self, view: &View, config: &Config) -> Thought {
        let position = self.weigh(view);
        let cells = |cells: &mut dyn Iterator<Item = Cell>| CellSet::from_cells(view.dims(), cells);
        match self.guesser.choose(&position, &self.counter, config).expect("the game is not over") {
            Choice::Endgame(solution) => Thought::Endgame { cell: solution.cell, win: solution.win },
            Choice::Sealed(solution, component) => {
                let boxes =
                    &self.counter.diagram.boxes[self.counter.diagram.components[component].boxes.clone()];
                let region = cells(&mut boxes.iter().flat_map(|cell_box| cell_box.cells.cells()));
                Thought::Sealed { cell: solution.cell, region, win: solution.win }
            }
            Choice::Forced(free) => {
                let having = |role: Role| {
                    cells(
                        &mut free
                            .pair
                            .cells()
                            .iter()
                            .filter(|member| member.1 == role)
                            .map(|member| member.0),
                    )
                };
                let side = having(Role::Mined);
                Thought::Forced {
                    cell: free.cell,
                    members: having(Role::Clear) | &side,
                    side,
                    walls: having(Role::Wall),
                }
            }
            Choice::Scored(chosen) => Thought::Scored {
                candidates: self.candidates(chosen),
                ln_layouts: self.counter.ln_layouts().unwrap_or(0.0),
            },
            Choice::NarrowSearch(cell) | Choice::Chain(cell) | Choice::Safest(cell) => {
                Thought::Plain { cell }
            }
        }
    }

    /// The cells that a config's nets rated in the last scored thought, and their ratings.
    pub fn ratings(&self) -> impl Iterator<Item = (Cell, f64)> {
        let reranker = &self.guesser.reranker;
        reranker.contenders.iter().map(|contender| reranker.ratings[contender.index])
    }

    /// The logarithm of the number of layouts; infinite if they cannot be counted.
    pub fn ln_layouts(&mut self, view: &View) -> f64 {
        self.weigh(view);
        self.counter.ln_layouts().unwrap_or(f64::INFINITY)
    }

    pub fn risk(&mut self, view: &View, cell: Cell) -> f64 {
        self.weigh(view);
        self.counter.chances.of(cell)
    }

    /// Given a layout with a mine in `cell`, a similar one without; together with the layouts that
    /// never had the mine, a fair sample of them.
    pub fn without_mine(
        &mut self,
        view: &View,
        mines: &CellSet,
        cell: Cell,
        rng: &mut Rng,
    ) -> Option<CellSet> {
        resample::without_mine(&self.weigh(view), &self.counter, mines, cell, rng)
    }

    /// Describes these cells, the lookahead's favourite among them, for [`Lab::sight`]. False if the
    /// lookahead would not score them.
    pub fn examine(&mut self, view: &View, cells: impl ExactSizeIterator<Item = Cell>) -> bool {
        let (position, count) = (self.weigh(view), cells.len());
        let Guesser { grid, lookahead, reranker, .. } = &mut self.guesser;
        grid.draw(&position, &self.counter);
        let solved = SolvedPosition { position: &position, counter: &self.counter, grid };
        if lookahead.prepare(solved).is_some() {
            return false;
        }
        cells.for_each(|cell| lookahead.consider(solved, cell));
        reranker.describe(solved, lookahead, 0.0);
        reranker.contenders.len() == count
    }

    /// One outcome of the examined cell with this index. `None` if the lookahead left it out.
    pub fn sight(&self, index: usize, outcome: usize) -> Option<Sight> {
        let contender = &self.guesser.reranker.contenders[index];
        let candidate = &self.guesser.lookahead.candidates()[contender.index];
        let share = *candidate.posterior.chances.0.get(outcome).filter(|&&share| share > 0.0)?;
        let mut inputs = [0.0; DEEP_INPUTS];
        let (shared, rest) = inputs.split_at_mut(contender.description.shared.len());
        shared.copy_from_slice(&contender.description.shared);
        rest.iter_mut()
            .zip(contender.description.outcome(outcome))
            .for_each(|(input, feature)| *input = feature);
        Some(Sight {
            safety: candidate.safety,
            share,
            worth: candidate.values.0[outcome],
            score: candidate.score,
            inputs,
        })
    }

    /// Adds the second look to a sight of the examined view.
    pub fn deepen(&mut self, view: &View, index: usize, outcome: usize, sight: &mut Sight) -> Option<()> {
        let position = self.weigh(view);
        let Guesser { grid, lookahead, reranker, .. } = &mut self.guesser;
        let solved = SolvedPosition { position: &position, counter: &self.counter, grid };
        let contender = &reranker.contenders[index];
        let further = reranker.second_ply.describe(
            solved,
            &lookahead.candidates()[contender.index],
            outcome,
            &contender.description.shared,
        )?;
        sight.inputs[QUICK_INPUTS..].copy_from_slice(&further);
        Some(())
    }

    fn candidates(&self, chosen: Cell) -> Vec<Scored> {
        let scored = self.guesser.lookahead.candidates().iter().map(|candidate| {
            let luck = (candidate.values * (candidate.safety / candidate.score)).0;
            Scored { cell: candidate.cell(), safety: candidate.safety, score: candidate.score, luck }
        });
        let mut scored: Vec<Scored> = scored.collect();
        scored.sort_by(|a, b| (b.cell == chosen).cmp(&(a.cell == chosen)).then(b.score.total_cmp(&a.score)));
        scored
    }

    fn weigh<'a>(&mut self, view: &'a View) -> Position<'a> {
        let position = position(view);
        if self.weighed.as_ref() != Some(view) {
            self.counter.prove(&position).expect("the true board fits");
            self.weighed = Some(view.clone());
        }
        position
    }
}

fn position(view: &View) -> Position<'_> {
    Position::new(view).expect("the flags are mines")
}
