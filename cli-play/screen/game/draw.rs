//! What the game's page says in each state.

use mines_engine::Status;
use ratatui::text::Line;

use super::{GameScreen, panel, review};
use crate::coaching::{Needs, before_the_start};
use crate::scene::Scene;
use crate::screen::board::{BoardPicture, odds_legend};
use crate::screen::look::Tone;
use crate::screen::page::{KeyHint, Notice, Page};
use crate::store::Kind;

const PLAYING_KEYS: &[KeyHint] = &[
    ("?", "keys"),
    ("space", "open"),
    ("f", "flag"),
    ("t", "hint"),
    ("o", "odds"),
    ("e", "analyze"),
    ("u", "undo"),
    ("n", "new"),
    ("q", "quit"),
];
const ENDING_KEYS: &[KeyHint] = &[
    ("?", "keys"),
    ("n", "new game"),
    ("v", "review"),
    ("u", "undo"),
    ("r", "retry"),
    ("b", "board"),
    ("q", "quit"),
];
const REVIEW_KEYS: &[KeyHint] = &[
    ("v", "back"),
    ("left/right", "moves"),
    ("up/down", "guesses"),
    ("p", "play on"),
    ("e", "analyze"),
    ("o", "odds"),
    ("q", "quit"),
];

impl GameScreen {
    pub(super) fn page(&self) -> Page<'_> {
        let (scene, remark, keys) = match &self.flashback {
            Some(flashback) => (Scene::of_game(&flashback.game, None), Some(&flashback.remark), REVIEW_KEYS),
            None if self.session.is_over() => (self.session.scene(), None, ENDING_KEYS),
            None => (self.session.scene(), self.analyst.hint.as_ref(), PLAYING_KEYS),
        };
        let help = if self.session.assisted { ", with help" } else { "" };
        Page {
            look: self.look,
            title: format!("{}{help}", self.session.title()),
            board: BoardPicture {
                scene,
                cursor: self.cursor,
                // The review's marks and the mine that was hit matter more than the cursor on them.
                shows_cursor: self.flashback.is_none()
                    && self.session.game().status() != Status::Lost(self.cursor),
                marks: remark.map(|remark| &remark.marks),
                odds: self.analyst.odds(),
            },
            panel: self.panel(),
            graph: self.flashback.as_ref().map(|shown| review::graph(self.analyst.review(), shown.step)),
            message: self.message(),
            panel_in_words: self
                .analyst
                .prospects()
                .map(|cell| cell.to_string())
                .or(self.needs().map(|cell| cell.to_string())),
            keys,
        }
    }

    fn needs(&self) -> Option<Needs> {
        Needs::new(self.shown_view(), self.analyst.odds()?, self.cursor)
    }

    fn panel(&self) -> Vec<Line<'static>> {
        if let Some(shown) = &self.flashback {
            panel::review(self.analyst.review(), shown.step, self.session.history.moves().len(), self.look)
        } else if let Some(prospects) = self.analyst.prospects() {
            panel::prospects(&prospects, self.look)
        } else if let Some(needs) = self.needs() {
            panel::needs(&needs, self.look)
        } else {
            let tallies = self.keeper.statistics().tallies(&Kind::of(&self.session));
            let record = panel::record(tallies.unaided, tallies.assisted, self.look);
            self.analyst.clicks.iter().flat_map(panel::clicks).chain(record).collect()
        }
    }

    fn message(&self) -> Notice {
        if self.dealing.is_some() {
            return Notice::plain("Looking for a board that needs no guess... Esc stops.");
        }
        if let Some(notice) = &self.notice {
            return notice.clone();
        }
        if let Some(shown) = &self.flashback {
            let guess = self
                .analyst
                .review()
                .and_then(|review| review.guesses.iter().find(|guess| guess.step == shown.step));
            return Notice::headed(
                &shown.remark.heading,
                guess.map_or(Tone::Plain, review::tone),
                &shown.remark.text,
            );
        }
        match (self.session.game().status(), &self.analyst.hint) {
            (Status::Won, _) => self.ending("You won!", Tone::Good),
            (Status::Lost(_), _) => self.ending("You lost.", Tone::Bad),
            _ if self.analyst.is_finding_hint() => Notice::plain("Thinking..."),
            (_, Some(hint)) => Notice::headed(&hint.heading, Tone::Plain, &hint.text),
            _ => Notice::plain(self.guidance()),
        }
    }

    fn ending(&self, heading: &str, tone: Tone) -> Notice {
        let verdict = self.analyst.summary();
        Notice::headed(heading, tone, format!("{verdict}\nReplay: {}", self.session.replay_command()))
    }

    fn guidance(&self) -> String {
        if let Some(start) = before_the_start(&self.session) {
            let odds = if self.shows_odds { " The odds will show once a cell is open." } else { "" };
            return format!("{start} Open a cell with Space or a click.{odds}");
        }
        match self.analyst.odds() {
            Some(odds) => odds_legend(odds, self.look),
            None if self.shows_odds => "Counting...".to_owned(),
            None if self.session.view().open().is_empty() => {
                "Take care: the first click may hit a mine.".to_owned()
            }
            None => String::new(),
        }
    }
}
