//! What the game's page says in each state.

use mines_app::coaching::before_the_start;
use mines_app::records::Kind;
use mines_app::{Remark, Tone};
use mines_engine::Status;
use ratatui::text::Line;

use super::{GameScreen, panel};
use crate::again;
use crate::screen::board::{BoardPicture, odds_legend};
use crate::screen::graph::Graph;
use crate::screen::page::{KeyHint, Page};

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
    ("m", "menu"),
    ("q", "quit"),
];
const REVIEW_KEYS: &[KeyHint] = &[
    ("v", "back"),
    ("arrows", "moves, guesses"),
    ("p", "play on"),
    ("t", "hint"),
    ("e", "analyze"),
    ("o", "odds"),
    ("q", "quit"),
];

impl GameScreen {
    pub(super) fn page(&self) -> Page<'_> {
        let (play, session, past) = (&self.play, self.play.session(), self.play.past());
        let keys = match past {
            Some(_) => REVIEW_KEYS,
            None if session.is_over() => ENDING_KEYS,
            None => PLAYING_KEYS,
        };
        Page {
            look: self.look,
            title: format!("{}{}", session.title(), if session.assisted { ", with help" } else { "" }),
            board: BoardPicture {
                scene: play.scene(),
                cursor: play.cursor(),
                // The review's marks and the mine that was hit matter more than the cursor on them.
                shows_cursor: past.is_none() && session.game().status() != Status::Lost(play.cursor()),
                marks: play.remark().map(|remark| &remark.marks),
                odds: play.odds(),
            },
            panel: self.panel(),
            graph: past.map(|past| Graph::of(play.review().so_far(), past.step)),
            message: self.message(),
            panel_in_words: play.inspected(),
            keys,
        }
    }

    fn panel(&self) -> Vec<Line<'static>> {
        let (play, session) = (&self.play, self.play.session());
        if let Some(past) = play.past() {
            panel::review(play.review().so_far(), past.step, session.history.moves().len(), self.look)
        } else if let Some(prospects) = play.prospects() {
            panel::prospects(&prospects, self.look)
        } else if let Some(needs) = play.needs() {
            panel::needs(&needs, self.look)
        } else {
            let tallies = play.storage.statistics().tallies(&Kind::of(session));
            let record = panel::record(tallies.unaided, tallies.assisted, self.look);
            play.clicks().into_iter().flat_map(panel::clicks).chain(record).collect()
        }
    }

    fn message(&self) -> Remark {
        let play = &self.play;
        let ending = |heading, tone| {
            let text = format!("{}\nReplay: {}", play.review().summary(), again::command(play.session()));
            Remark::new(heading, text).toned(tone)
        };
        match (&play.notice, play.past(), play.session().game().status()) {
            _ if play.is_dealing() => Remark::plain("Looking for a board that needs no guess... Esc stops."),
            (Some(notice), ..) => notice.clone(),
            _ if play.is_finding_hint() => Remark::plain("Thinking..."),
            _ if let Some(tip) = play.hint() => tip.worded("Press t again for the move."),
            (_, Some(past), _) => past.remark.clone(),
            (.., Status::Won) => ending("You won!", Tone::Good),
            (.., Status::Lost(_)) => ending("You lost.", Tone::Bad),
            _ => Remark::plain(self.guidance()),
        }
    }

    fn guidance(&self) -> String {
        let (play, shows_odds) = (&self.play, self.play.shows_odds());
        if let Some(start) = before_the_start(play.session()) {
            let odds = if shows_odds { " The odds will show once a cell is open." } else { "" };
            let is_new = play.storage.statistics().rows().is_empty();
            let menu =
                if is_new { "\nNew here? The menu, on m, has a short course and puzzles." } else { "" };
            return format!("{start} Open a cell with Space or a click.{odds}{menu}");
        }
        match play.odds() {
            Some(odds) => odds_legend(odds, self.look),
            None if shows_odds => "Counting...".to_owned(),
            None if play.session().view().open().is_empty() => {
                "Take care: the first click may hit a mine.".to_owned()
            }
            None => String::new(),
        }
    }
}
