//! Exact chances from a complete graph, with the board's mine count.

use mines_engine::Certain;

use super::Chances;
use super::binomial::{choose, ln_choose};
use super::graph::Graph;
use super::tally::{Tally, dot};
use super::weight::Scalar;
use crate::Contradiction;
use crate::position::Position;

pub(crate) struct Exact<S> {
    pub tally: Tally<S>,
    choices: Vec<S>,
    /// The ways to fill the interior, as a multiple of the first entry that is not zero.
    pub interior: Vec<S>,
    total: S,
    interior_cells: usize,
    /// The interior's mines at that first entry.
    interior_mines: usize,
}

impl<S: Scalar> Default for Exact<S> {
    fn default() -> Self {
        Self {
            tally: Tally::default(),
            choices: vec![],
            interior: vec![],
            total: S::ZERO,
            interior_cells: 0,
            interior_mines: 0,
        }
    }
}

impl<S: Scalar> Exact<S> {
    /// Fills in `chances` and returns the cells whose content is the same in every layout.
    #[inline(always)]
    pub fn solve(
        &mut self,
        graph: &Graph,
        position: &Position,
        chances: &mut Chances,
    ) -> Result<Certain, Contradiction> {
        let (cells, (least, most)) = (position.interior.len(), graph.mine_range());
        let (mines, flags) = (position.view.mines(), position.view.mines() - position.mines);
        let spare = position
            .mines
            .checked_sub(least)
            .ok_or(Contradiction::TooFewMines { least: flags + least, mines })?;
        if most + cells < position.mines {
            return Err(Contradiction::TooManyMines { most: flags + most + cells, mines });
        }
        self.weigh_interior(cells, spare, most - least + 1);
        self.choices.clear();
        for group in &graph.groups {
            let size = group.cells.len();
            self.choices.extend((0..size + 1).map(|mines| S::new(choose(size, mines))));
        }
        self.total = self.tally.weigh(graph, &self.choices, &self.interior);
        if self.total == S::ZERO {
            return Err(Contradiction::MineCount { mines });
        }
        let mut certain = Certain::none(position.dims());
        self.read_groups(graph, chances, &mut certain);
        self.read_interior(position, spare, chances, &mut certain);
        Ok(certain)
    }

    /// The natural logarithm of the number of layouts.
    pub fn ln_layouts(&self) -> f64 {
        self.total.ln() + ln_choose(self.interior_cells, self.interior_mines)
    }

    #[inline(always)]
    fn weigh_interior(&mut self, cells: usize, spare: usize, length: usize) {
        (self.interior_cells, self.interior_mines) = (cells, spare.min(cells));
        self.interior.clear();
        self.interior.resize(length, S::ZERO);
        let mut ways = S::ONE;
        for (entry, mines) in
            self.interior[spare - self.interior_mines..].iter_mut().zip((0..self.interior_mines + 1).rev())
        {
            *entry = ways;
            ways = ways * S::new(mines as f64 / (cells - mines + 1) as f64);
        }
    }

    #[inline(always)]
    fn read_groups(&self, graph: &Graph, chances: &mut Chances, certain: &mut Certain) {
        chances.frontier.clear();
        for group in &graph.groups {
            let (size, flow) = (group.cells.len(), &self.tally.flow[group.choices()]);
            // With one cell fixed, the others of the group share the rest of its mines.
            let (mut mined, mut clear) = (S::ZERO, S::ZERO);
            for others in 0..size {
                let ways = S::new(choose(size - 1, others));
                (mined, clear) = (mined + ways * flow[others + 1], clear + ways * flow[others]);
            }
            if mined == S::ZERO {
                certain.safe.extend(group.cells.cells());
            } else if clear == S::ZERO {
                certain.mines.extend(group.cells.cells());
            }
            chances.frontier.push((group.cells, mined.over(mined + clear)));
        }
    }

    #[inline(always)]
    fn read_interior(&self, position: &Position, spare: usize, chances: &mut Chances, certain: &mut Certain) {
        let (cells, frontier) = (self.interior_cells, self.tally.frontier());
        debug_assert!((dot(frontier, &self.interior).over(self.total) - 1.0).abs() < 1e-6);
        let (mut mined, mut clear) = (S::ZERO, S::ZERO);
        for (extra, (&frontier, &interior)) in frontier.iter().zip(&self.interior).enumerate() {
            let (ways, mines) = (frontier * interior, spare.saturating_sub(extra));
            mined = mined + ways * S::new(mines as f64);
            clear = clear + ways * S::new(cells.saturating_sub(mines) as f64);
        }
        chances.interior = (cells > 0).then(|| mined.over(mined + clear));
        if mined == S::ZERO {
            certain.safe |= &position.interior;
        } else if clear == S::ZERO {
            certain.mines |= &position.interior;
        }
    }
}
