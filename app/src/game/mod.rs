//! A game with its coach and its review.

mod review;

use mines_engine::{Cell, Game, Move, Status, View};
use mines_solver::analysis::{Limits, Promise};

use crate::coaching::{Needs, Prospects, Question, Tip, before_the_start};
use crate::records::{Clicks, Ended};
use crate::{
    Chances, Effect, Job, JobKind, Machine, Outbox, Refusal, Remark, Reply, Scene, Score, Session, Settings,
};
pub use review::{PastMove, Reviewing, Seek};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Moves the cursor, near which hints are sought and whose cell the odds look into.
    Point(Cell),
    Move(Move),
    /// Opens a covered cell, or chords on a number.
    Click(Cell),
    Undo,
    Redo,
    /// Unless `at_once`, the first one in a position only shows where to look. In the review it is
    /// for the position in view.
    Hint {
        at_once: bool,
    },
    ShowOdds(bool),
    /// The player gets help that the front end shows by itself, such as the analysis board.
    TakeHelp,
    /// Opens the review on the move that lost the game, or else on its end.
    Review,
    Seek(Seek),
    /// Drops the moves from the one in view on, and leaves the review.
    PlayOn,
    /// Leaves the review, dismisses a hint and stops dealing.
    Back,
    /// Gives up this game, which counts as lost if it is [under way](Session::is_under_way).
    Begin(Next),
}

/// The game to play next.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    Deal(Settings),
    Retry,
    Given(Box<Session>),
}

pub struct Play {
    session: Session,
    /// With the promise of this game.
    limits: Limits,
    cursor: Cell,
    hint: Option<Tip>,
    /// Where the cursor was when the player last asked for a hint.
    asked_at: Cell,
    shows_odds: bool,
    /// The position whose odds are wanted, without its flags.
    studied: Option<View>,
    past: Option<PastMove>,
    reviews_each_end: bool,
    /// Of a game that is over.
    clicks: Option<Clicks>,
    outbox: Outbox,
}

impl Machine for Play {
    type Action = Action;

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Point(cell) => self.cursor = self.session.view().dims().check(cell)?,
            Action::Move(played) => self.play(played)?,
            Action::Click(cell) => {
                let view = self.session.view();
                let is_number = view.number(view.dims().check(cell)?).is_some();
                self.play(if is_number { Move::Chord(cell) } else { Move::Open(cell) })?;
            }
            Action::Undo => {
                let undone = self.session.history.undo().ok_or(Refusal::NothingToUndo)?;
                self.session.assisted |= !matches!(undone, Move::Flag(_));
                self.retraced("Took back", undone);
            }
            Action::Redo => {
                let redone = self.session.history.redo().ok_or(Refusal::NothingToRedo)?;
                self.retraced("Redid", redone);
            }
            Action::Hint { at_once } => self.ask_hint(at_once)?,
            Action::ShowOdds(is_wanted) => {
                self.shows_odds = is_wanted;
                if is_wanted {
                    self.take_help();
                }
            }
            Action::TakeHelp => self.take_help(),
            Action::Review => {
                self.take_help();
                self.seek(Seek::Loss);
            }
            Action::Seek(seek) if self.past.is_some() => self.seek(seek),
            Action::Seek(_) => {}
            Action::PlayOn => self.play_on(),
            Action::Back => {
                self.past = None;
                self.outbox.cancel(JobKind::Deal);
                self.dismiss_hint();
            }
            Action::Begin(Next::Retry) => self.switch_to(self.session.retry()),
            Action::Begin(Next::Given(session)) => self.switch_to(*session),
            // Only the search for a no-guess board can take long.
            Action::Begin(Next::Deal(settings)) if settings.no_guess => {
                self.outbox.start(Job::Deal(settings))
            }
            Action::Begin(Next::Deal(settings)) => self.switch_to(Session::deal(settings)?),
        }
        self.study();
        Ok(())
    }

    fn heed(&mut self, kind: JobKind, reply: &Reply) {
        match (kind, reply) {
            (_, Reply::Dealt(session)) => self.switch_to(Session::clone(session)),
            (JobKind::Deal, Reply::Failed(why)) => self.outbox.push(Effect::Complain(why.clone())),
            (_, Reply::Hint(tip)) => {
                // A slow hint must not pull the cursor from a player who has moved on.
                let focus = tip.remark.focus.filter(|_| self.cursor == self.asked_at);
                (self.hint, self.cursor) = (Some(tip.clone()), focus.unwrap_or(self.cursor));
            }
            (JobKind::Hint, Reply::Failed(why)) => {
                self.hint = Some(Tip { remark: Remark::new("No hint:", why), ..Tip::default() });
            }
            (JobKind::Review, _) if let Some(past) = self.past.take() => {
                self.past = Some(PastMove { remark: self.review().remark(past.step), ..past });
            }
            _ => {}
        }
        self.study();
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}

impl Play {
    /// A promise in the limits overrides that of this first game.
    pub fn new(session: Session, limits: Limits) -> Self {
        let mut play = Self {
            limits: session.promising(limits),
            cursor: session.last_cell(),
            session,
            hint: None,
            asked_at: Cell::default(),
            shows_odds: false,
            studied: None,
            past: None,
            reviews_each_end: false,
            clicks: None,
            outbox: Outbox::default(),
        };
        play.forget_position();
        play
    }

    /// Reviews a game as soon as it ends, for a front end that runs its jobs in the background.
    #[must_use]
    pub fn reviewing_each_end(mut self) -> Self {
        self.reviews_each_end = true;
        self.forget_position();
        self
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn promise(&self) -> Promise {
        self.limits.promise
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The move in view, while the review is open.
    pub fn past(&self) -> Option<&PastMove> {
        self.past.as_ref()
    }

    /// The index of that move, or else the number of moves.
    pub fn step(&self) -> usize {
        self.past().map_or(self.session.history.moves().len(), |past| past.step)
    }

    /// The game as it stands, or as it stood at the review's move.
    pub fn shown(&self) -> &Game {
        self.past().map_or(self.session.game(), |past| &past.game)
    }

    pub fn scene(&self) -> Scene<'_> {
        self.past().map_or(self.session.scene(), |past| Scene::of_game(&past.game, None))
    }

    pub fn hint(&self) -> Option<&Tip> {
        self.hint.as_ref()
    }

    /// What the marks on the board are about: the hint, or else the review's move.
    pub fn remark(&self) -> Option<&Remark> {
        self.hint().map(|tip| &tip.remark).or(self.past().map(|past| &past.remark))
    }

    pub fn is_finding_hint(&self) -> bool {
        self.outbox.is_busy(JobKind::Hint)
    }

    /// Whether a hint is yet to come that will move the cursor.
    pub fn is_cursor_due_to_move(&self) -> bool {
        self.is_finding_hint() && self.asked_at == self.cursor
    }

    pub fn is_dealing(&self) -> bool {
        self.outbox.is_busy(JobKind::Deal)
    }

    pub fn review(&self) -> Reviewing<'_> {
        let latest = self.outbox.found(JobKind::Review).map(|(_, reply)| reply);
        Reviewing { session: &self.session, latest, is_busy: self.outbox.is_busy(JobKind::Review) }
    }

    pub fn clicks(&self) -> Option<&Clicks> {
        self.clicks.as_ref()
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    pub fn odds(&self) -> Option<&Chances> {
        let (Job::Odds(view, promise), Reply::Odds(odds)) = self.outbox.found(JobKind::Odds)? else {
            return None;
        };
        (view == self.studied.as_ref()? && *promise == self.promise()).then_some(odds)
    }

    /// The figures of the covered cell under the cursor.
    pub fn prospects(&self) -> Option<Prospects> {
        let asked = Job::Numbers(self.studied.clone()?, self.cursor);
        let numbers = match self.outbox.found(JobKind::Numbers) {
            Some((job, Reply::Numbers(numbers))) if *job == asked => *numbers,
            _ => None,
        };
        Prospects::new(self.odds()?, self.cursor, numbers)
    }

    /// The figures of the number under the cursor.
    pub fn needs(&self) -> Option<Needs> {
        Needs::new(self.shown().view(), self.odds()?, self.cursor)
    }

    /// Either of them in words.
    pub fn inspected(&self) -> Option<String> {
        self.prospects().map(|cell| cell.to_string()).or(self.needs().map(|number| number.to_string()))
    }

    fn is_in_past(&self) -> bool {
        self.past().is_some_and(|past| past.game.status() == Status::Playing)
    }

    fn check_playable(&self) -> Result<(), Refusal> {
        match () {
            () if self.is_in_past() => Err(Refusal::InReview),
            () if self.is_dealing() => Err(Refusal::Dealing),
            () if self.session.is_over() => Err(Refusal::GameOver),
            () => Ok(()),
        }
    }

    fn play(&mut self, played: Move) -> Result<(), Refusal> {
        self.check_playable()?;
        self.session.history.play(played)?;
        self.cursor = played.cell();
        self.moved();
        Ok(())
    }

    fn retraced(&mut self, verb: &str, played: Move) {
        self.cursor = played.cell();
        self.moved();
        self.outbox.push(Effect::Say(format!("{verb} {played}.")));
    }

    fn ask_hint(&mut self, at_once: bool) -> Result<(), Refusal> {
        if !self.is_in_past() {
            self.check_playable()?;
        }
        self.take_help();
        self.asked_at = self.cursor;
        let (near, wants_move) = match self.outbox.job(JobKind::Hint) {
            Some(Job::Hint(nudge)) if !nudge.wants_move => (nudge.near, true),
            Some(_) if self.is_finding_hint() => return Ok(()),
            earlier => (self.cursor, at_once || earlier.is_some()),
        };
        let view = self.shown().view().clone();
        self.outbox.start(Job::Hint(Question::new(&self.session, view, near, wants_move)));
        Ok(())
    }

    fn dismiss_hint(&mut self) {
        self.hint = None;
        self.outbox.cancel(JobKind::Hint);
    }

    fn ask_review(&mut self) {
        if self.outbox.job(JobKind::Review).is_none() {
            self.outbox.start(Job::Review(self.session.clone().into(), self.limits));
        }
    }

    fn seek(&mut self, seek: Seek) {
        self.dismiss_hint();
        self.ask_review();
        let past = self.review().seek(seek, self.step());
        (self.cursor, self.past) = (past.remark.focus.unwrap_or(self.cursor), Some(past));
    }

    fn play_on(&mut self) {
        self.dismiss_hint();
        let past = self.past.take().filter(|past| past.step < self.session.history.moves().len());
        let Some(PastMove { step, .. }) = past else { return };
        (self.session.history, self.session.assisted) = (self.session.history.truncated(step), true);
        self.moved();
        self.outbox.push(Effect::Say(format!("Playing on from move {}.", step + 1)));
    }

    fn switch_to(&mut self, next: Session) {
        if self.session.is_under_way() {
            self.count();
        }
        self.outbox.cancel(JobKind::Deal);
        self.limits.promise = next.promise();
        (self.cursor, self.session, self.shows_odds) = (next.last_cell(), next, false);
        self.forget_position();
        self.outbox.push(Effect::Save);
    }

    /// Help after the end changes nothing about the result.
    fn take_help(&mut self) {
        if !self.session.is_over() {
            self.session.assisted = true;
            self.outbox.push(Effect::Save);
        }
    }

    fn moved(&mut self) {
        self.forget_position();
        if self.session.is_over() {
            self.count();
        } else {
            self.session.assisted |= self.shows_odds;
        }
        self.outbox.push(Effect::Save);
    }

    fn count(&mut self) {
        let score =
            Score { won: self.session.game().status() == Status::Won, assisted: self.session.assisted };
        let earlier = self.session.counted.replace(score);
        self.outbox.push(Effect::Count(Ended { session: self.session.clone(), score, earlier }.into()));
    }

    fn forget_position(&mut self) {
        self.dismiss_hint();
        self.outbox.cancel(JobKind::Review);
        self.past = None;
        self.clicks = self.session.is_over().then(|| Clicks::of(&self.session.history));
        if self.session.is_over() && self.reviews_each_end {
            self.ask_review();
        }
    }

    /// Works towards the odds of the position in view, if they are wanted.
    fn study(&mut self) {
        let is_open_question = self.shown().status() == Status::Playing;
        let is_wanted = self.shows_odds && is_open_question && before_the_start(&self.session).is_none();
        self.studied = is_wanted.then(|| self.shown().view().without_flags());
        let Some(view) = &self.studied else { return };
        self.outbox.pursue(Job::Odds(view.clone(), self.promise()));
        // On a board that needs no guess, the numbers have other chances than counting gives.
        if !self.promise().is_no_guess() && !view.open().contains(self.cursor) {
            self.outbox.pursue(Job::Numbers(view.clone(), self.cursor));
        }
    }
}
