//! The analysis board: a position to edit, whose odds and ranked moves sharpen in the background.

use mines_engine::{Cell, Tile};
use mines_solver::analysis::{Limits, Ranking};

use super::edits::Edits;
use super::findings::heeding_promise;
use super::{Counted, Draft};
use crate::coaching::NOTHING_PROVEN;
use crate::coaching::ranking::answer;
use crate::{Chances, Effect, Job, JobKind, Machine, Mark, Outbox, Refusal, Remark, Reply};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Point(Cell),
    /// Changes the cell under the cursor. A flag makes it a mine, or if it is one covers it.
    Put(Tile),
    SetMines(usize),
    Undo,
    Redo,
    /// Ranks the cell under the cursor too, or if it is in doubt accepts it as it was read.
    Choose,
    /// Goes to the next cell in doubt or, once there are none, the next ranked move.
    Next,
    /// Replaces the position by the one in these bytes.
    Paste(Vec<u8>),
}

pub struct AnalysisBoard {
    edits: Edits,
    cursor: Cell,
    /// The user's own move to rank, until the next edit.
    asked: Option<Cell>,
    limits: Limits,
    ranking: Option<Ranking>,
    outbox: Outbox,
}

impl Machine for AnalysisBoard {
    type Action = Action;

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let (cursor, draft) = (self.cursor, self.draft());
        match action {
            Action::Point(cell) => self.cursor = draft.view.dims().check(cell)?,
            Action::Put(Tile::Flagged) if draft.assumed.contains(&cursor) => self.put(Tile::Hidden)?,
            Action::Put(tile) => self.put(tile)?,
            Action::SetMines(mines) => self.edit(|edits| edits.change(|draft| draft.set_mines(mines)))?,
            Action::Undo => self.edit(Edits::undo)?,
            Action::Redo => self.edit(Edits::redo)?,
            Action::Choose if draft.doubts.contains(&cursor) => {
                return self.act(Action::Put(draft.view.tile(cursor)));
            }
            Action::Choose => self.asked = draft.premises().unknown().contains(cursor).then_some(cursor),
            Action::Next => self.cursor = self.next_cell().unwrap_or(cursor),
            Action::Paste(bytes) => self.outbox.start(Job::Read(bytes)),
        }
        self.study();
        Ok(())
    }

    fn heed(&mut self, kind: JobKind, reply: &Reply) {
        match reply {
            Reply::Ranking(ranking) => self.ranking = Some(ranking.clone()),
            Reply::Read(pasted) => {
                self.cursor = pasted.draft.doubts.first().copied().unwrap_or(self.cursor);
                self.edits.replace(pasted.draft.clone());
                self.edited();
                if !pasted.notes.is_empty() {
                    self.outbox.push(Effect::Say(format!("Pasted. {}", pasted.notes.join(" "))));
                }
            }
            Reply::Failed(why) if kind != JobKind::Count => self.outbox.push(Effect::Complain(why.clone())),
            _ => {}
        }
        self.study();
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}

impl AnalysisBoard {
    pub fn new(draft: Draft, limits: Limits) -> Self {
        let mut board = Self {
            cursor: draft.doubts.first().copied().unwrap_or_default(),
            edits: Edits::new(draft),
            asked: None,
            limits,
            ranking: None,
            outbox: Outbox::default(),
        };
        board.study();
        board
    }

    pub fn draft(&self) -> &Draft {
        &self.edits.draft
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn counted(&self) -> Option<&Counted> {
        match self.outbox.found(JobKind::Count)? {
            (Job::Count(draft), Reply::Counted(counted)) if draft == self.draft() => Some(counted),
            _ => None,
        }
    }

    pub fn odds(&self) -> Option<&Chances> {
        if let Counted::Possible { chances, .. } = self.counted()? { Some(chances) } else { None }
    }

    pub fn ranking(&self) -> Option<&Ranking> {
        self.ranking.as_ref()
    }

    pub fn is_ranking(&self) -> bool {
        self.outbox.is_busy(JobKind::Rank)
    }

    /// The answer so far, with the ranked guesses marked from `a` on.
    pub fn remark(&self) -> Remark {
        let remark = match (self.counted(), self.ranking()) {
            (Some(Counted::Impossible(why)), _) => why.clone(),
            (Some(Counted::Possible { proof, wrong_flags, chances }), ranking)
                if ranking.is_some() || self.draft().lacks_count =>
            {
                let unranked = || proof.clone().unwrap_or(Remark::plain(NOTHING_PROVEN));
                let ranking =
                    ranking.filter(|ranking| !ranking.moves.is_empty() || self.draft().doubts.is_empty());
                let remark = ranking.map_or_else(unranked, |ranking| answer(ranking, proof.as_ref()));
                let mut remark = heeding_promise(remark, chances);
                let moves = ('a'..).zip(ranking.iter().flat_map(|ranking| &ranking.moves));
                for (letter, ranked) in moves.filter(|(_, ranked)| ranked.risk > 0.0) {
                    remark.marks.entry(ranked.cell).or_insert(Mark::Ranked(letter));
                }
                if let Some(wrong) = wrong_flags {
                    remark.heading = format!("{wrong} {}", remark.heading).trim_end().to_owned();
                    remark.marks.extend(&wrong.marks);
                }
                remark
            }
            _ => Remark::plain("Thinking..."),
        };
        remark.marking(Mark::Doubt, self.draft().doubts.iter().copied())
    }

    fn put(&mut self, tile: Tile) -> Result<(), Refusal> {
        let cursor = self.cursor;
        self.edit(|edits| edits.change(|draft| draft.set(cursor, tile)))
    }

    fn edit(&mut self, change: impl FnOnce(&mut Edits) -> Result<(), Refusal>) -> Result<(), Refusal> {
        change(&mut self.edits).map(|()| self.edited())
    }

    fn edited(&mut self) {
        self.asked = None;
        self.cursor = self.draft().view.dims().check(self.cursor).unwrap_or_default();
    }

    fn next_cell(&self) -> Option<Cell> {
        let mut cells = self.draft().doubts.clone();
        if cells.is_empty() {
            cells.extend(self.ranking()?.moves.iter().map(|ranked| ranked.cell));
        }
        cells.iter().skip_while(|&&cell| cell != self.cursor).nth(1).or(cells.first()).copied()
    }

    fn study(&mut self) {
        self.outbox.pursue(Job::Count(self.draft().clone()));
        let rank = Job::Rank(self.draft().clone(), self.asked, self.limits);
        if self.outbox.job(JobKind::Rank) != Some(&rank) {
            self.outbox.cancel(JobKind::Rank);
            self.ranking = None;
        }
        // Waiting for the count keeps a burst of edits from starting a ranking each.
        if self.odds().is_some() && !self.draft().lacks_count {
            self.outbox.pursue(rank);
        }
    }
}
