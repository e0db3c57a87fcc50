//! Games and wins for each kind of game.

use std::cmp::Reverse;
use std::fmt;

use mines_engine::format::Source;
use mines_engine::{FirstClick, Spec};
use serde::{Deserialize, Serialize};

use super::WinRate;
use crate::{Document, Score, Session};

/// What games must share to be counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kind {
    pub board: Spec,
    pub first_click: FirstClick,
    pub mode: Source,
}

impl Kind {
    pub fn of(session: &Session) -> Self {
        let settings = session.settings;
        let mode = match (&session.file, settings.no_guess) {
            (Some(_), _) => Source::File,
            (None, true) => Source::NoGuess,
            (None, false) => Source::Dealt,
        };
        // Nothing is known to protect the first click on a file's board with no safe start.
        let is_unknown = session.file.is_some() && session.promised_start().is_none();
        let first_click = if is_unknown { FirstClick::Unprotected } else { settings.rule };
        Self { board: settings.spec, first_click, mode }
    }

    /// The board, the rule and the mode, for a table.
    pub fn columns(&self) -> [String; 3] {
        [self.board.label(), self.first_click.to_string(), self.mode.to_string()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
}

impl Tally {
    /// The win rate with its 95% Wilson interval, once there is a game.
    pub fn rate(self) -> Option<String> {
        let WinRate { win_rate, ci95, .. } = self.into();
        let (rate, [low, high]) = win_rate.zip(ci95)?;
        Some(format!("{:.0}% ({:.0}-{:.0}%)", 100.0 * rate, 100.0 * low, 100.0 * high))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.rate().map_or("-".to_owned(), |rate| format!("{}/{} {rate}", self.wins, self.games)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tallies {
    #[serde(deserialize_with = "sound_tally")]
    pub unaided: Tally,
    #[serde(deserialize_with = "sound_tally")]
    pub assisted: Tally,
}

fn sound_tally<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Tally, D::Error> {
    let tally = Some(Tally::deserialize(from)?).filter(|tally| tally.wins <= tally.games);
    tally.ok_or_else(|| serde::de::Error::custom("there are more wins than games"))
}

/// Unaided wins in a row. Any other game ends them, so that help cannot save a streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KindRecord {
    #[serde(flatten)]
    pub kind: Kind,
    #[serde(flatten)]
    pub tallies: Tallies,
    #[serde(default)]
    pub streak: Streak,
}

/// A game that has ended or was given up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ended {
    pub session: Session,
    pub score: Score,
    /// How the same game was counted before an undo.
    pub earlier: Option<Score>,
}

impl Ended {
    /// An unaided result stands for good. An assisted one gives way to the same game's next.
    pub fn replaces_earlier(&self) -> bool {
        self.earlier.is_some_and(|earlier| earlier.assisted)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    rows: Vec<KindRecord>,
}

impl Document for Statistics {
    const FORMAT: &str = "mines-statistics";
    const VERSION: u64 = 1;
}

impl Statistics {
    pub fn tallies(&self, kind: &Kind) -> Tallies {
        self.rows.iter().find(|row| row.kind == *kind).map(|row| row.tallies).unwrap_or_default()
    }

    pub fn count(&mut self, ended: &Ended) {
        let kind = Kind::of(&ended.session);
        let index = self.rows.iter().position(|row| row.kind == kind).unwrap_or_else(|| {
            self.rows.push(KindRecord { kind, tallies: Tallies::default(), streak: Streak::default() });
            self.rows.len() - 1
        });
        let KindRecord { tallies: Tallies { unaided, assisted }, streak, .. } = &mut self.rows[index];
        if ended.earlier.is_none() {
            let goes_on = ended.score.won && !ended.score.assisted;
            streak.current = if goes_on { streak.current.saturating_add(1) } else { 0 };
            streak.best = streak.best.max(streak.current);
        }
        if let Some(Score { assisted: true, won }) = ended.earlier {
            assisted.games = assisted.games.saturating_sub(1);
            assisted.wins = assisted.wins.saturating_sub(won.into()).min(assisted.games);
        }
        let tally = if ended.score.assisted { assisted } else { unaided };
        tally.games = tally.games.saturating_add(1);
        tally.wins = tally.wins.saturating_add(ended.score.won.into());
    }

    /// The most played kinds first.
    pub fn rows(&self) -> Vec<&KindRecord> {
        let mut rows: Vec<&KindRecord> = self.rows.iter().collect();
        rows.sort_by_key(|row| Reverse(row.tallies.unaided.games.saturating_add(row.tallies.assisted.games)));
        rows
    }
}
