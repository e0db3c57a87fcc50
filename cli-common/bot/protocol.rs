//! What a referee and a bot say to each other.

use std::fmt::Display;
use std::io::{BufRead, Read};

use anyhow::{Context, Result, anyhow, ensure};
use mines_engine::format::read_position;
use mines_engine::{Cell, Dims, FirstClick, Game, Status, View};
use serde::{Deserialize, Serialize};

/// Rises only if a bot for an earlier one would misread a message: new fields alone do not raise it.
const JSON_VERSION: u32 = 2;
/// Several times the message for the largest board.
const MAX_MESSAGE_BYTES: u64 = 8 << 20;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, strum::Display, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    #[default]
    Text,
    Json,
}

/// A line from the referee, in the JSON protocol.
#[derive(Serialize, Deserialize)]
pub struct Message {
    protocol: u32,
    #[serde(flatten)]
    event: Event,
    #[serde(default)]
    game: String,
    width: usize,
    height: usize,
    mines: usize,
    first_click: Option<FirstClick>,
    start: Option<Cell>,
    rows: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Event {
    Position,
    End { won: bool, fatal: Option<Cell> },
}

#[derive(Serialize, Deserialize)]
struct Answer {
    open: Vec<Cell>,
}

impl Message {
    fn new(event: Event, game_id: u64, view: &View) -> Self {
        Self {
            protocol: JSON_VERSION,
            event,
            game: format!("{game_id:016x}"),
            width: view.dims().width(),
            height: view.dims().height(),
            mines: view.mines(),
            first_click: view.first_click().map(|(rule, _)| rule),
            start: view.first_click().map(|(_, start)| start),
            rows: view.to_string().lines().skip(1).map(str::to_owned).collect(),
        }
    }

    pub(super) fn end(game_id: u64, game: &Game) -> Self {
        let fatal = if let Status::Lost(mine) = game.status() { Some(mine) } else { None };
        let event = Event::End { won: game.status() == Status::Won, fatal };
        Self::new(event, game_id, &game.view().without_flags())
    }

    pub(super) fn line(&self) -> String {
        serde_json::to_string(self).expect("a message is plain data") + "\n"
    }

    /// The next line that is not blank, or `None` at the end.
    pub fn read(input: impl BufRead) -> Result<Option<Self>> {
        let mut lines = Read::take(input, MAX_MESSAGE_BYTES).lines();
        let line = lines.find(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty())).transpose()?;
        Ok(line.map(|line| serde_json::from_str(&line)).transpose()?)
    }

    /// The position to answer, with its rule. The end of a game takes no answer.
    pub fn into_position(self) -> Result<Option<View>> {
        let Self { protocol, event: Event::Position, width, height, mines, rows, .. } = self else {
            return Ok(None);
        };
        ensure!(
            protocol == JSON_VERSION,
            "it is of protocol {protocol}, and this release speaks {JSON_VERSION}"
        );
        let view = read_position(format!("{width}x{height}x{mines}\n{}", rows.join("\n")).as_bytes())?;
        let Some(rule) = self.first_click else { return Ok(Some(view)) };
        let start = self.start.context("it has a `first_click` but no `start`")?;
        Ok(Some(view.dealt_under(rule, Some(start))?))
    }
}

impl Protocol {
    /// What the referee writes to have a position answered.
    pub(super) fn question(self, game_id: u64, view: &View) -> String {
        match self {
            Self::Text => view.to_string(),
            Self::Json => Message::new(Event::Position, game_id, view).line(),
        }
    }

    /// A bot's fault, followed by the question that brings it about again.
    pub fn with_question(self, fault: impl Display, game_id: u64, view: &View) -> anyhow::Error {
        crate::with_lines(fault, format_args!("The position was:\n{}", self.question(game_id, view)))
    }

    /// What a bot writes to open these cells, without the line's end.
    pub fn answer(self, cells: &[Cell]) -> Result<String> {
        Ok(match self {
            Self::Text => cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "),
            Self::Json => serde_json::to_string(&Answer { open: cells.to_vec() })?,
        })
    }

    /// The cells of a line. All are on the board, and at least one is covered.
    pub(super) fn parse_answer(self, line: &[u8], view: &View) -> Result<Vec<Cell>> {
        let cells = self.cells(String::from_utf8_lossy(line).trim_start_matches('\u{feff}'), view);
        cells.map_err(|fault| anyhow!("the bot answered {}: {fault}", excerpt(line)))
    }

    fn cells(self, line: &str, view: &View) -> Result<Vec<Cell>> {
        let form = r#"it is not of the form {"open": [[x, y], …]}"#;
        let cells: Vec<Cell> = match self {
            Self::Text => line.split_whitespace().map(str::parse).collect::<Result<_, _>>()?,
            Self::Json => serde_json::from_str::<Answer>(line).ok().context(form)?.open,
        };
        cells.iter().try_for_each(|&cell| view.dims().check(cell).map(drop))?;
        ensure!(cells.iter().any(|&cell| !view.open().contains(cell)), "it names no covered cell");
        Ok(cells)
    }
}

/// The longest line that a bot may write: room for every cell, generously spaced.
pub(super) fn limit(dims: Dims) -> usize {
    16 * dims.area() + 4096
}

/// The start of a bot's output, quoted.
pub(super) fn excerpt(output: &[u8]) -> String {
    mines_engine::format::excerpt(String::from_utf8_lossy(output).trim_end())
}

#[cfg(test)]
mod tests {
    use mines_engine::Tile;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn view() -> View {
        let mut view = View::new("4x3x2".parse().unwrap());
        view.set(Cell::new(0, 0), Tile::Open(1)).unwrap();
        view
    }

    #[test]
    fn spacing_and_line_ends_are_free() {
        let cells = Protocol::Text.parse_answer(b"\xef\xbb\xbf 0,0\t3,2  \r\n", &view()).unwrap();
        assert_eq!(Protocol::Text.answer(&cells).unwrap(), "0,0 3,2");
        let line = br#" {"note": 1, "open": [[0, 0], [3, 2]]} "#;
        assert_eq!(Protocol::Json.parse_answer(line, &view()).unwrap(), cells);
    }

    #[test]
    fn faults_are_named() {
        for (line, cause) in
            [("", "no covered"), ("0,0", "no covered"), ("1,1 4,0", "off the 4x3"), ("1 1", "not a cell")]
        {
            let error = Protocol::Text.parse_answer(line.as_bytes(), &view()).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_line_gives_playable_cells_or_a_short_plain_message(
            protocol in prop_oneof![Just(Protocol::Text), Just(Protocol::Json)],
            line in prop_oneof![
                r#"\{"open":\[(\[-?[0-4](9{20})?,[0-4]\],?){0,2}\]\}"#.prop_map(String::into_bytes),
                any::<Vec<u8>>(),
                "(-?[0-4]{1,2}(9{20})?[, ][0-4][ \t\r\x1b]){0,4}".prop_map(String::into_bytes),
            ]
        ) {
            match protocol.parse_answer(&line, &view()) {
                Ok(cells) => {
                    prop_assert!(cells.iter().all(|cell| cell.x < 4 && cell.y < 3));
                    prop_assert!(cells.iter().any(|&cell| cell != Cell::new(0, 0)));
                }
                Err(error) => {
                    let message = error.to_string();
                    prop_assert!(message.len() < 1200 && !message.contains(char::is_control), "{message}");
                }
            }
        }
    }
}
