//! What `analyze` asks of the solver.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use cli_common::usage;
use mines_engine::{Cell, CellSet, FirstClick, Tile, View};
use mines_solver::analysis::{Basis, Limits, RankError, Ranking, rank_with};
use mines_solver::{Odds, Solver};

use crate::args::{AnalyzeArgs, Assumption, usual_limits};
use crate::coaching::Proof;

/// The options, as they apply to each position.
#[derive(Clone, Default)]
pub struct Request {
    ignore_flags: bool,
    assumptions: Vec<Assumption>,
    first_click: Option<FirstClick>,
    start: Option<Cell>,
    cells: Vec<Cell>,
    /// Whether an option asks for the ranking, which text has in any case.
    pub wants_ranking: bool,
    is_explained: bool,
    pub limits: Limits,
}

impl Request {
    pub fn new(args: &AnalyzeArgs, is_json: bool) -> Self {
        let limits = args.effort.limits();
        Self {
            ignore_flags: args.reading.ignore_flags,
            assumptions: args.assume.clone(),
            first_click: args.first_click,
            start: args.start,
            cells: args.cell.clone(),
            wants_ranking: args.top.is_some() || !args.cell.is_empty() || args.effort.rollouts.is_some(),
            is_explained: !is_json,
            limits: limits.top(args.top.map_or(limits.top, usize::from)),
        }
    }

    /// For text, with no options.
    pub fn usual() -> Self {
        Self { is_explained: true, limits: usual_limits(), ..Self::default() }
    }

    /// The position as the options change it.
    pub fn prepare(&self, view: View) -> Result<View> {
        let (dims, mut view) = (view.dims(), if self.ignore_flags { view.without_flags() } else { view });
        for &Assumption { cell, tile } in &self.assumptions {
            if let Some(number) = view.number(cell).filter(|&number| Tile::Open(number) != tile) {
                return Err(usage(format!("--assume: {cell} is already open, and shows {number}")));
            }
            view.set(cell, tile).map_err(|error| usage(format!("--assume: {error}")))?;
        }
        if self.first_click.is_none() && self.start.is_none() {
            return Ok(view);
        }
        let rule = self.first_click.unwrap_or_default();
        let start = dims.check(self.start.unwrap_or(rule.default_start(dims))).map_err(usage)?;
        if !view.open().is_empty() && !view.open().contains(start) {
            return Err(usage(format!(
                "the start cell, {start}, is not open: name the first click with --start"
            )));
        }
        if rule == FirstClick::Opening && view.number(start).is_some_and(|number| number > 0) {
            return Err(usage(format!("under the rule `{rule}` the start cell, {start}, must be a zero")));
        }
        Ok(view.with_first_click(rule, start))
    }
}

pub struct Analysis {
    pub view: View,
    pub odds: Odds,
    pub unproven_flags: CellSet,
    pub best: Option<Cell>,
    pub win_probability: Option<f64>,
    pub ranking: Option<Ranking>,
    /// Why the first move is safe, if it is.
    pub proof: Option<Proof>,
}

impl Analysis {
    pub fn of(view: View, request: &Request, watch: impl FnMut(&Ranking) -> ControlFlow<()>) -> Result<Self> {
        let mut solver = Solver::new();
        let mut unproven_flags = view.flags().clone();
        if !unproven_flags.is_empty() {
            unproven_flags -= &solver.certain(&view.without_flags())?.mines;
        }
        let odds = match solver.odds(&view) {
            Err(error) if !unproven_flags.is_empty() => {
                return Err(error).context("a flag must be wrong (--ignore-flags leaves them out)");
            }
            odds => odds?,
        };
        if !request.wants_ranking && !request.is_explained {
            let advice = solver.advise_fully(&view)?;
            let win_probability = advice.map_or(Some(1.0), |advice| advice.win_probability);
            let best = advice.map(|advice| advice.cell);
            return Ok(Self {
                view,
                odds,
                unproven_flags,
                best,
                win_probability,
                ranking: None,
                proof: None,
            });
        }
        let proof = if request.is_explained { Proof::of(&mut solver, &view, &odds) } else { None };
        // The cell that is explained takes the place of another safe one.
        let (top, safe) = (request.limits.top, &odds.certain().safe);
        let explained =
            proof.as_ref().map(Proof::cell).filter(|&cell| !safe.iter().take(top).any(|other| other == cell));
        let cells: Vec<Cell> = explained.into_iter().chain(request.cells.iter().copied()).collect();
        let limits = request.limits.top(top - usize::from(explained.is_some()));
        let ranking = rank_with(&view, &cells, limits, watch).map_err(|error| match error {
            RankError::NotCovered(_) => usage(format!("--cell: {error}")),
            _ => error.into(),
        })?;
        let leader = ranking.moves.first().filter(|leader| leader.risk < 1.0);
        let win = leader.map_or(Some(1.0), |leader| leader.win.map(|win| win.value));
        let (best, win_probability) =
            (leader.map(|leader| leader.cell), win.filter(|_| ranking.basis == Basis::Exact));
        Ok(Self { view, odds, unproven_flags, best, win_probability, ranking: Some(ranking), proof })
    }

    /// The flags and the mines that follow.
    pub fn mines(&self) -> CellSet {
        &self.odds.certain().mines | self.view.flags()
    }
}
