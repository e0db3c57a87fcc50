//! Ranks the first clicks of a blank board, each of which the rule protects.

use std::ops::ControlFlow;

use mines_engine::{Board, Cell, CellSet, FirstClick, Game, Rng, Rules, Spec, Stream, View};

use super::limits::Limits;
use super::playout::{MAX_AREA, Watch};
use super::rank::{RankError, rank_with};
use super::ranking::{Basis, Lead, RankedMove, Ranking};
use super::rollout::{Roller, Trial};
use super::sampling::Sampling;
use super::standings::{Entrant, Heat};
use crate::optimum::{Prover, Question};

/// Beyond this many deals a proof rarely fits in the work allowed.
const MAX_DEALS: u64 = 60_000;
/// The work for the proofs: about a tenth of a second at first, and after the rollouts some seconds
/// for the default number of them.
const QUICK_WORK: u64 = 16_000_000;
const WORK_PER_ROLLOUT: u64 = 250_000;
const MEMORY: usize = 24 << 20;

/// Ranks the best first clicks under a rule, and those in `cells`. Of mirror images it picks one.
/// `watch` is as in [`rank_with`].
///
/// Exact values are those of [`optimum`](crate::optimum), which tries every cell. Elsewhere the usual
/// first click and those most like it are played out.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use mines_engine::{Cell, FirstClick};
/// use mines_solver::analysis::{Limits, rank_first_clicks};
///
/// let go_on = |_: &_| ControlFlow::Continue(());
/// let ranking = rank_first_clicks("4x4x4".parse()?, FirstClick::Safe, &[], Limits::default(), go_on)?;
/// assert_eq!(ranking.moves[0].cell, Cell::new(1, 0));
/// assert_eq!(ranking.moves[0].win.map(|win| win.value), Some(961.0 / 1365.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rank_first_clicks(
    spec: Spec,
    rule: FirstClick,
    cells: &[Cell],
    limits: Limits,
    mut watch: impl FnMut(&Ranking) -> ControlFlow<()>,
) -> Result<Ranking, RankError> {
    if rule == FirstClick::Unprotected {
        return rank_with(&View::new(spec), cells, limits, watch);
    }
    RankError::check(&View::new(spec), cells)?;
    let opening = Opening { spec, rule, asked: cells, limits };
    let starts = opening.starts();
    let usual = starts.first().copied().unwrap_or_default();
    if let Some(&cramped) = cells.iter().chain([&usual]).find(|&&cell| !opening.has_room(cell)) {
        return Err(RankError::NoRoom(cramped));
    }
    let work = WORK_PER_ROLLOUT.saturating_mul(limits.rollouts.min(Limits::default().rollouts) as u64);
    let ranking = opening.prove(&starts, QUICK_WORK, &mut || true).unwrap_or_else(|| {
        match opening.play_out(&starts, &mut watch) {
            ControlFlow::Continue(estimated) => {
                opening.prove(&starts, work, &mut || watch(&estimated).is_continue()).unwrap_or(estimated)
            }
            ControlFlow::Break(estimated) => estimated,
        }
    });
    Ok(Ranking { lead: Lead::of_chances(&ranking.moves), ..ranking })
}

struct Opening<'a> {
    spec: Spec,
    rule: FirstClick,
    asked: &'a [Cell],
    limits: Limits,
}

impl Opening<'_> {
    fn has_room(&self, start: Cell) -> bool {
        self.rule.room(self.spec.dims(), start) >= self.spec.mines()
    }

    fn question(&self, start: Cell) -> Question {
        Question { spec: self.spec, rule: self.rule, start }.canonical()
    }

    /// One of each set of mirror images, the most promising first.
    fn starts(&self) -> Vec<Cell> {
        let dims = self.spec.dims();
        let usual = self.question(self.rule.default_start(dims)).start;
        let homes = if self.rule.moves_a_mine() { dims.corners() } else { [usual; 4] };
        let is_own = |&cell: &Cell| self.question(cell).start == cell && self.has_room(cell);
        let mut starts: Vec<Cell> = dims.cells().filter(is_own).collect();
        starts.sort_by_cached_key(|&cell| {
            // A number with few neighbours is likelier to be a zero, unless the rule makes it one.
            let neighbours = if self.rule == FirstClick::Opening { 0 } else { dims.neighbours(cell).count() };
            (neighbours, homes.iter().map(|home| home.x.abs_diff(cell.x) + home.y.abs_diff(cell.y)).min())
        });
        starts
    }

    fn picked(&self, starts: &[Cell]) -> Vec<Cell> {
        let mut seen = CellSet::empty(self.spec.dims());
        let cells = starts.iter().take(self.limits.moves()).chain(self.asked);
        cells.copied().filter(|&cell| seen.insert(cell)).collect()
    }

    fn prove(&self, starts: &[Cell], budget: u64, go_on: &mut dyn FnMut() -> bool) -> Option<Ranking> {
        let is_in_reach =
            |&start: &Cell| self.question(start).layouts().is_ok_and(|deals| deals <= MAX_DEALS);
        let mut prover = starts.iter().all(is_in_reach).then(|| Prover::new(MEMORY))?;
        let (mut wins, mut spent, mut asked_at) = (vec![], 0, 0);
        for &start in starts {
            let before = spent;
            let mut watch = |work: u64| {
                spent = before + work;
                let is_due = std::mem::replace(&mut asked_at, spent / QUICK_WORK) != asked_at;
                if spent < budget && (!is_due || go_on()) {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            };
            wins.push((start, prover.prove_watched(self.question(start), &mut watch).ok()?.share()));
        }
        wins.sort_by(|a, b| b.1.total_cmp(&a.1));
        let valued = |cell| {
            let &(_, win) = wins.iter().find(|it| it.0 == self.question(cell).start)?;
            Some(RankedMove::new(cell, 0.0).exactly(win, wins[0].1))
        };
        let best: Vec<Cell> = wins.iter().map(|it| it.0).collect();
        Some(Ranking::new(self.picked(&best).into_iter().map(valued).collect::<Option<_>>()?, Basis::Exact))
    }

    fn play_out(&self, starts: &[Cell], watch: Watch) -> ControlFlow<Ranking, Ranking> {
        let moves = self.picked(starts).into_iter().map(|cell| RankedMove::new(cell, 0.0));
        if self.spec.dims().area() > MAX_AREA || self.limits.rollouts == 0 {
            return ControlFlow::Continue(Ranking::new(moves.collect(), Basis::Odds));
        }
        let entrants: Vec<_> =
            moves.map(|ranked| Entrant { ranked, numbers: None, is_free: false }).collect();
        let try_cells = |roller: &mut Roller, number: u64, cells: &[Cell]| {
            let mut rng = Rng::new(self.limits.seed, number, Stream::Position);
            let mut order: Vec<Cell> = self.spec.dims().cells().collect();
            (1..order.len()).for_each(|last| order.swap(last, rng.below(last + 1)));
            roller.begin_layout(self.limits.seed, number, None);
            let trial =
                |&cell: &Cell| Trial { cell, shown: 0, result: roller.value(self.begun(&order, cell)) };
            Heat { traps: 0.0, trials: cells.iter().map(trial).collect() }
        };
        Sampling { entrants: &entrants, limits: self.limits, try_cells: &try_cells }.run(watch)
    }

    /// The game after a first click. Mines take the cells in one order, so all starts meet nearly one board.
    fn begun(&self, order: &[Cell], start: Cell) -> Game {
        let (dims, field) = (self.spec.dims(), self.rule.field(self.spec.dims(), start));
        let laid = order.iter().copied().filter(|&cell| field.contains(cell)).take(self.spec.mines());
        let mut mines = CellSet::from_cells(dims, laid);
        if mines.remove(start) {
            mines.extend(self.rule.refuges(dims, start).find(|&cell| !mines.contains(cell)));
        }
        let mut game = Game::new(Board::new(mines)).with_first_click(self.rule, start);
        game.click(start, Rules::Pairs);
        game
    }
}
