//! Games and wins for each kind of game.

use std::cmp::Reverse;
use std::fmt;

use anyhow::{Result, ensure};
use cli_common::boards::board_name;
use cli_common::{Column, Interval, Rate, Table, harmless};
use mines_engine::format::Source;
use mines_engine::{FirstClick, Spec};
use serde::{Deserialize, Serialize};

use crate::document::Document;
use crate::session::{Score, Session};

/// What games must share to be counted together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Kind {
    board: String,
    first_click: String,
    mode: String,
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
        let rule = if is_unknown { FirstClick::Unprotected } else { settings.rule };
        Self { board: settings.spec.to_string(), first_click: rule.to_string(), mode: mode.to_string() }
    }

    /// The board, the rule and the mode, for a table.
    pub fn columns(&self) -> [String; 3] {
        let board = self.board.parse().map(board_name).unwrap_or_default();
        [board, harmless(self.first_click.trim()), harmless(self.mode.trim())]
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
        let rate = Rate::from(self);
        let Interval { low, high } = rate.interval();
        Some(format!("{:.0}% ({:.0}-{:.0}%)", 100.0 * rate.value()?, 100.0 * low, 100.0 * high))
    }
}

impl From<Tally> for Rate {
    fn from(Tally { games, wins }: Tally) -> Self {
        Self { games: games.into(), wins: wins.into() }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.rate().map_or("-".to_owned(), |rate| format!("{}/{} {rate}", self.wins, self.games)))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tallies {
    pub unaided: Tally,
    pub assisted: Tally,
}

/// Unaided wins in a row. Any other game ends them, so that help cannot save a streak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    #[serde(flatten)]
    pub kind: Kind,
    #[serde(flatten)]
    pub tallies: Tallies,
    /// The first release did not write it.
    #[serde(default)]
    pub streak: Streak,
}

/// A result to count.
#[derive(Clone, Debug)]
pub struct Entry {
    pub kind: Kind,
    pub score: Score,
    /// How the same game was counted before an undo.
    pub earlier: Option<Score>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    rows: Vec<Row>,
}

impl Document for Statistics {
    const FORMAT: &str = "mines-statistics";
    const VERSION: u64 = 1;
}

impl Statistics {
    pub fn checked(self) -> Result<Self> {
        for Row { kind, tallies, .. } in &self.rows {
            kind.board.parse::<Spec>()?;
            kind.first_click.parse::<FirstClick>()?;
            kind.mode.parse::<Source>()?;
            let is_possible =
                [tallies.unaided, tallies.assisted].iter().all(|tally| tally.wins <= tally.games);
            ensure!(is_possible, "{} has more wins than games", kind.board);
        }
        Ok(self)
    }

    pub fn tallies(&self, kind: &Kind) -> Tallies {
        self.rows.iter().find(|row| row.kind == *kind).map(|row| row.tallies).unwrap_or_default()
    }

    /// An unaided result stands for good. An assisted one gives way to the same game's next.
    pub fn count(&mut self, entry: &Entry) {
        let index = self.rows.iter().position(|row| row.kind == entry.kind).unwrap_or_else(|| {
            self.rows.push(Row {
                kind: entry.kind.clone(),
                tallies: Tallies::default(),
                streak: Streak::default(),
            });
            self.rows.len() - 1
        });
        let Row { tallies: Tallies { unaided, assisted }, streak, .. } = &mut self.rows[index];
        if entry.earlier.is_none() {
            let goes_on = entry.score.won && !entry.score.assisted;
            streak.current = if goes_on { streak.current.saturating_add(1) } else { 0 };
            streak.best = streak.best.max(streak.current);
        }
        if let Some(Score { assisted: true, won }) = entry.earlier {
            assisted.games = assisted.games.saturating_sub(1);
            assisted.wins = assisted.wins.saturating_sub(won.into()).min(assisted.games);
        }
        let tally = if entry.score.assisted { assisted } else { unaided };
        tally.games = tally.games.saturating_add(1);
        tally.wins = tally.wins.saturating_add(entry.score.won.into());
    }

    /// The most played kinds first.
    pub fn rows(&self) -> Vec<&Row> {
        let mut rows: Vec<&Row> = self.rows.iter().collect();
        rows.sort_by_key(|row| Reverse(row.tallies.unaided.games.saturating_add(row.tallies.assisted.games)));
        rows
    }

    pub fn table(&self) -> Vec<String> {
        if self.rows.is_empty() {
            return vec!["No finished games yet.".to_owned()];
        }
        let mut table =
            Table::new(["Board", "First click", "Mode", "Won unaided", "Won with help"].map(Column::Left));
        for Row { kind, tallies, .. } in self.rows() {
            table.push(
                kind.columns().into_iter().chain([tallies.unaided.to_string(), tallies.assisted.to_string()]),
            );
        }
        table
            .to_string()
            .lines()
            .chain(["In brackets: the 95% interval of the win rate."])
            .map(str::to_owned)
            .collect()
    }
}
