//! A game and its review, as the page shows them.

use mines_app::coaching::{before_the_start, review};
use mines_app::game::Play;
use mines_app::{Tone, words};
use mines_engine::{Cell, Status};
use mines_solver::analysis::{Guess, Review, Verdict};
use serde::Serialize;
use tsify::Tsify;

use super::Setup;
use crate::view::{MarkKind, MarkedCell, Note, Scene, capitalised};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    board: String,
    rules: String,
    setup: Setup,
    scene: Scene,
    cursor: Cell,
    #[tsify(type = r#""playing" | "won" | "lost""#)]
    status: &'static str,
    /// Whether no cell is open yet.
    is_fresh: bool,
    has_moves: bool,
    is_under_way: bool,
    is_assisted: bool,
    is_dealing: bool,
    hint: Option<Note>,
    is_nudge: bool,
    is_finding_hint: bool,
    shows_odds: bool,
    /// What the odds say of the cell under the cursor.
    inspected: Option<String>,
    /// 3BV and the like, once the game is over.
    figures: Vec<(String, String)>,
    review: ReviewView,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    step: usize,
    steps: usize,
    note: Option<Note>,
    /// What decided the game, once that is known.
    verdict: Option<String>,
    tone: Tone,
    progress: Option<f64>,
    skill_and_luck: String,
    /// The chance to win before some of the moves.
    chances: Vec<(usize, f64)>,
    guesses: Vec<GuessRow>,
}

#[derive(Serialize, Tsify)]
pub struct GuessRow {
    step: usize,
    /// Its verdict on the board, signed as in chess.
    mark: MarkedCell,
    risk: String,
    cost: Option<String>,
    verdict: String,
    tone: Tone,
}

impl GameView {
    pub fn of(play: &Play) -> Self {
        let (session, title) = (play.session(), play.session().title());
        let (board, rules) = title.split_once(", ").unwrap_or((&title, ""));
        let figures = play.clicks().into_iter().flat_map(|clicks| &clicks.0);
        Self {
            board: capitalised(board),
            rules: capitalised(rules),
            setup: Setup::of(session.settings),
            scene: Scene::new(play.scene(), play.odds()),
            cursor: play.cursor(),
            status: match session.game().status() {
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost(_) => "lost",
            },
            is_fresh: session.view().open().is_empty() && session.history.moves().is_empty(),
            has_moves: !session.history.moves().is_empty(),
            is_under_way: session.is_under_way(),
            is_assisted: session.assisted,
            is_dealing: play.is_dealing(),
            hint: play.hint().map(|tip| Note::of(&tip.worded(""))),
            is_nudge: play.hint().is_some_and(|tip| tip.is_nudge),
            is_finding_hint: play.is_finding_hint(),
            shows_odds: play.shows_odds(),
            inspected: play.inspected().or_else(|| before_the_start(session)),
            figures: figures.map(|(label, figure)| (label.to_string(), figure.clone())).collect(),
            review: ReviewView::of(play),
        }
    }
}

impl ReviewView {
    fn of(play: &Play) -> Self {
        let (reviewing, steps) = (play.review(), play.session().history.moves().len());
        let (so_far, finished) = (reviewing.so_far(), reviewing.finished());
        let tone =
            |review: &Review| review.fatal().map_or(Tone::Good, |it| review::tone(it.judgement.verdict));
        let rows = |review: &Review| review.guesses.iter().map(|guess| GuessRow::of(guess, review)).collect();
        Self {
            step: play.step(),
            steps,
            note: play.past().filter(|past| past.step < steps).map(|past| Note::of(&past.remark)),
            verdict: finished
                .map(review::answer)
                .or_else(|| reviewing.has_failed().then(|| reviewing.summary())),
            tone: finished.map(tone).unwrap_or_default(),
            progress: so_far.map(|review| review.reviewed as f64 / review.steps.max(1) as f64),
            skill_and_luck: finished.map(review::skill_and_luck).unwrap_or_default(),
            chances: so_far.map(Review::chances).unwrap_or_default(),
            guesses: so_far.map(rows).unwrap_or_default(),
        }
    }
}

impl GuessRow {
    fn of(Guess { step, judgement, .. }: &Guess, review: &Review) -> Self {
        let verdict = review.unjudged.is_none().then_some(judgement.verdict);
        let (kind, sign) = match verdict {
            None => (MarkKind::Guess, "?"),
            Some(Verdict::Best | Verdict::Good) => (MarkKind::GoodGuess, "✓"),
            Some(Verdict::Inaccuracy) => (MarkKind::DoubtfulGuess, "?!"),
            Some(Verdict::Mistake) => (MarkKind::BadGuess, "?"),
            _ => (MarkKind::BadGuess, "??"),
        };
        Self {
            step: *step,
            mark: MarkedCell { cell: judgement.cell, kind, label: Some(sign.to_owned()) },
            risk: judgement.known_risk().map_or("–".to_owned(), words::percent),
            cost: judgement.cost.map(words::cost),
            verdict: verdict.map_or("unproven".to_owned(), |verdict| verdict.to_string()),
            tone: verdict.map_or(Tone::Plain, review::tone),
        }
    }
}
