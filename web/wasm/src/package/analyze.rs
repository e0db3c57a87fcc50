//! The object of `mines-play analyze --json`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use mines_app::analysis::{Analysis, AnalysisJson, FlagUse, Request};
use mines_app::read::{self, Input, LastPosition, Wanted};
use mines_engine::format::{Count, Sketch};
use mines_engine::{Cell, FirstClick, View};
use mines_solver::analysis::Limits;
use mines_solver::reading::{Hints, settle};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::parsed;
use crate::{Result, refuse};

/// The command's options, in camel case.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct AnalyzeOptions {
    /// A blank board in place of the source: `beginner`, `intermediate`, `expert` or `WxHxM`.
    board: Option<String>,
    /// Ranks this many moves.
    #[tsify(type = "number")]
    top: Option<NonZeroUsize>,
    /// Ranks these moves too.
    cell: Option<OneOrMore<CellOrText>>,
    /// What-ifs, as `X,Y=3` or `X,Y=mine`.
    assume: Option<OneOrMore<String>>,
    /// The games played out for each move.
    #[tsify(type = "number")]
    rollouts: Option<NonZeroUsize>,
    /// It changes nothing: there is one thread, and answers do not depend on their number.
    #[allow(dead_code)]
    threads: Option<usize>,
    /// The board needs no guess. With `start`, the odds are those of such boards.
    no_guess: bool,
    first_click: Option<FirstClick>,
    start: Option<CellOrText>,
    /// All the board's mines, flagged or not.
    mines: Option<usize>,
    /// The mines less the flags.
    mines_left: Option<isize>,
    /// What typed symbols mean, such as `x=covered,*=flag`.
    legend: Option<String>,
    trust_flags: bool,
    ignore_flags: bool,
    /// The picture holds the whole board, even where it shows no edge.
    whole: bool,
}

#[derive(Deserialize, Tsify)]
#[serde(untagged, expecting = "a value or a list of them; a cell is [x, y]")]
pub enum OneOrMore<T> {
    One(T),
    More(Vec<T>),
}

#[derive(Deserialize, Tsify)]
#[serde(untagged, expecting = "a cell, as [x, y] or \"x,y\"")]
pub enum CellOrText {
    Pair(Cell),
    Text(String),
}

fn each<T>(values: &Option<OneOrMore<T>>) -> &[T] {
    match values {
        Some(OneOrMore::One(value)) => std::slice::from_ref(value),
        Some(OneOrMore::More(values)) => values,
        None => &[],
    }
}

impl CellOrText {
    pub fn cell(&self) -> Result<Cell> {
        match self {
            Self::Pair(cell) => Ok(*cell),
            Self::Text(text) => parsed("cell", text),
        }
    }
}

impl AnalyzeOptions {
    fn flag_use(&self) -> Result<FlagUse> {
        match (self.trust_flags, self.ignore_flags) {
            (true, true) => refuse("trustFlags and ignoreFlags exclude each other"),
            (true, false) => Ok(FlagUse::Trust),
            (false, true) => Ok(FlagUse::Ignore),
            (false, false) => Ok(FlagUse::Opinions),
        }
    }

    fn hints(&self) -> Result<Hints> {
        if self.mines.is_some() && self.mines_left.is_some() {
            return refuse("mines and minesLeft exclude each other");
        }
        let mut hints = Hints::default();
        hints.count = self.mines.map(Count::Total).or(self.mines_left.map(Count::Left));
        hints.legend =
            self.legend.as_ref().map(|legend| parsed("legend", legend)).transpose()?.unwrap_or_default();
        (hints.ignore_flags, hints.whole) = (self.ignore_flags, self.whole);
        Ok(hints)
    }

    fn request(&self) -> Result<Request> {
        let usual = Limits::default();
        let assumptions = each(&self.assume).iter().map(|text| parsed("assume", text));
        Ok(Request {
            assumptions: assumptions.collect::<Result<_>>()?,
            first_click: self.first_click,
            start: self.start.as_ref().map(CellOrText::cell).transpose()?,
            no_guess: self.no_guess,
            cells: each(&self.cell).iter().map(CellOrText::cell).collect::<Result<_>>()?,
            wants_ranking: self.top.is_some() || self.rollouts.is_some() || !each(&self.cell).is_empty(),
            is_explained: false,
            limits: (usual.top(self.top.map_or(usual.top, usize::from)))
                .rollouts(self.rollouts.map_or(usual.rollouts, usize::from)),
        })
    }
}

#[wasm_bindgen]
pub fn analyze(bytes: &[u8], options: Ts<AnalyzeOptions>) -> Result<String> {
    let options: AnalyzeOptions = super::options(&options)?;
    let (request, flags) = (options.request()?, options.flag_use()?);
    let found = match &options.board {
        Some(board) if bytes.is_empty() => {
            LastPosition::of_sketch(Sketch::of_view(&View::new(parsed("board", board)?))?)
        }
        Some(_) => return refuse("board stands in place of a position, so give an empty source"),
        None => read::last_position(Input::read(bytes, None, Wanted::Position)?, None)?,
    };
    let settled = settle(&found.sketch, &options.hints()?)?;
    let draft = request.prepare(found.draft(&settled, flags))?;
    let analysis = Analysis::of(&draft, &request, |_| ControlFlow::Continue(()))?;
    Ok(serde_json::to_string(&AnalysisJson::new(analysis, settled.position(), settled.doubts))?)
}
