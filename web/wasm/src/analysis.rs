//! The analysis board.

use mines_app::analysis::{Action, AnalysisBoard, Counted, Draft, FlagUse};
use mines_app::{Machine, Mark, Refusal, Tone, words};
use mines_engine::{Cell, Tile, View};
use mines_solver::analysis::{Basis, Limits, RankedMove, Ranking};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::machine::{self, Order};
use crate::view::{Note, Scene};
use crate::{Result, link};

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AnalysisCommand {
    /// `face` is a letter of a scene.
    Put {
        cell: Cell,
        face: char,
    },
    Ask {
        cell: Cell,
    },
    Mines {
        mines: usize,
    },
    Undo,
    Redo,
}

#[wasm_bindgen]
pub struct Analyser(AnalysisBoard);

#[wasm_bindgen]
impl Analyser {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self> {
        Ok(Self(AnalysisBoard::new(link::position(link)?, Limits::default())))
    }

    pub fn act(&mut self, command: Ts<AnalysisCommand>) -> Result<()> {
        let (cell, action) = match command.to_rust()? {
            AnalysisCommand::Put { cell, face } => (Some(cell), Action::Put(tile(face))),
            AnalysisCommand::Ask { cell } => (Some(cell), Action::Choose),
            AnalysisCommand::Mines { mines } => (None, Action::SetMines(mines)),
            AnalysisCommand::Undo => (None, Action::Undo),
            AnalysisCommand::Redo => (None, Action::Redo),
        };
        Ok(cell.map(Action::Point).into_iter().chain([action]).try_for_each(|action| self.0.act(action))?)
    }

    pub fn receive(&mut self, ticket: u32, reply: &str, is_final: bool) -> Result<()> {
        machine::receive(&mut self.0, ticket, reply, is_final)
    }

    pub fn orders(&mut self) -> Result<Vec<Ts<Order>>> {
        machine::orders(self.0.take_effects())
    }

    pub fn view(&self) -> Result<Ts<AnalysisView>> {
        Ok(AnalysisView::of(&self.0).into_ts()?)
    }

    pub fn link(&self) -> Result<String> {
        link::of_position(self.0.draft().clone())
    }

    /// The position as `.mine` text.
    pub fn text(&self) -> Result<String> {
        let draft = self.0.draft();
        if draft.lacks_count { Err(Refusal::NoCount.into()) } else { Ok(draft.view.to_string()) }
    }
}

fn tile(face: char) -> Tile {
    match face {
        '0'..='8' => Tile::Open(face as u8 - b'0'),
        'F' => Tile::Flagged,
        _ => Tile::Hidden,
    }
}

#[wasm_bindgen(js_name = blankLink)]
pub fn blank_link(board: &str) -> Result<String> {
    link::of_position(Draft::of_view(View::new(board.parse()?), FlagUse::Opinions))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AnalysisView {
    scene: Scene,
    /// Whether there is a safe move.
    headline: String,
    tone: Tone,
    note: Option<Note>,
    /// What is wrong with the flags.
    caution: Option<String>,
    doubts: Vec<Cell>,
    /// Whether the board may go on beyond what was read.
    is_cut: bool,
    mines: Option<usize>,
    moves: Vec<MoveRow>,
    is_ranking: bool,
    progress: Option<f64>,
    method: String,
}

#[derive(Serialize, Tsify)]
pub struct MoveRow {
    cell: Cell,
    /// The letter that marks a guess on the board.
    label: Option<char>,
    risk: String,
    win: Option<String>,
    cost: Option<String>,
}

impl AnalysisView {
    fn of(board: &AnalysisBoard) -> Self {
        let (draft, ranked, mut remark) = (board.draft(), board.ranking(), board.remark());
        remark.focus =
            remark.focus.or(ranked.and_then(|ranked| ranked.moves.first()).map(|leader| leader.cell));
        let row = |ranked: &RankedMove| MoveRow {
            cell: ranked.cell,
            label: match remark.marks.get(&ranked.cell) {
                Some(&Mark::Ranked(letter)) => Some(letter),
                _ => None,
            },
            risk: words::percent(ranked.risk),
            win: ranked.win.map(words::chance),
            cost: ranked.cost.map(words::cost),
        };
        let caution = match board.counted() {
            Some(Counted::Possible { wrong_flags: Some(wrong), .. }) => Some(wrong.to_string()),
            _ => None,
        };
        // It has a place of its own here.
        remark.heading = remark.heading.replace(caution.as_deref().unwrap_or_default(), "").trim().to_owned();
        let (headline, tone) = headline(board);
        Self {
            scene: Scene::new(mines_app::Scene::of_view(&draft.view), board.odds()),
            headline,
            tone,
            note: board.counted().map(|_| Note::of(&remark)),
            caution,
            doubts: draft.doubts.clone(),
            is_cut: !draft.open_sides.is_empty(),
            mines: (!draft.lacks_count).then(|| draft.view.mines()),
            moves: ranked.into_iter().flat_map(|ranked| &ranked.moves).map(row).collect(),
            is_ranking: board.is_ranking(),
            progress: ranked.map(|ranked| ranked.rollouts as f64 / ranked.planned.max(1) as f64),
            method: ranked.map(method).unwrap_or_default(),
        }
    }
}

fn method(ranking: &Ranking) -> String {
    let figures = match ranking.basis {
        Basis::Exact => "The chances to win are exact, and those of perfect play.".to_owned(),
        Basis::Rollouts => format!(
            "Each move was played out on the same {} layouts. A figure with ± has its 95% interval.",
            ranking.rollouts
        ),
        basis if basis.is_no_guess() => "The figures are those of a board that needs no guess.".to_owned(),
        _ => "The position is too large to play out, so the moves go by their odds.".to_owned(),
    };
    format!("A point is one percentage point of winning chance. {figures}")
}

fn headline(board: &AnalysisBoard) -> (String, Tone) {
    let (chances, proof) = match board.counted() {
        Some(Counted::Possible { chances, proof, .. }) => (chances, proof),
        Some(Counted::Impossible(_)) => return ("No board fits this position.".to_owned(), Tone::Bad),
        None => return ("Is there a safe move?".to_owned(), Tone::Plain),
    };
    let draft = board.draft();
    let is_safe = |cell: &Cell| chances.get(*cell) == Some(0.0) && !draft.doubts.contains(cell);
    let safe: Vec<Cell> = draft.view.dims().cells().filter(is_safe).collect();
    let Some(cell) = proof.as_ref().and_then(|proof| proof.focus).or(safe.first().copied()) else {
        let is_sure = chances.is_exact && draft.doubts.is_empty();
        let none = if is_sure { "No, there is no safe move." } else { "No safe move is certain." };
        let leader =
            board.ranking().and_then(|ranked| ranked.moves.first()).filter(|leader| leader.risk < 1.0);
        let guess = leader.map(|leader| format!(" The best guess is {}.", leader.cell)).unwrap_or_default();
        return (format!("{none}{guess}"), Tone::Doubtful);
    };
    let others = match safe.len() {
        ..=1 => String::new(),
        2 => ", and so is 1 more cell".to_owned(),
        count => format!(", and so are {} more cells", count - 1),
    };
    let condition = if draft.assumed.is_empty() { "" } else { ", if the mines you placed are right" };
    (format!("Yes{condition}: {cell} is safe{others}."), Tone::Good)
}
