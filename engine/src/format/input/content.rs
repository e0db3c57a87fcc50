//! Tells one kind of file from another, so that a wrong one can be named for what it is.

use std::path::Path;

use crate::format::Format;
use crate::format::boards::mbf;
use crate::format::positions::link;
use crate::format::replays::{avf, rawvf};
use crate::format::sheet::CsvHeader;
use crate::format::text::{head_text, is_binary};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the descriptions are the messages")]
pub enum Content {
    #[strum(to_string = "a file of boards with their mines")]
    Boards,
    #[strum(to_string = "a position")]
    Position,
    #[strum(to_string = "a file of several positions")]
    Positions,
    #[strum(to_string = "a position for JSMinesweeper")]
    Link,
    #[strum(to_string = "a picture")]
    Screenshot,
    #[strum(to_string = "a picture other than PNG, JPEG, WebP, GIF or BMP")]
    OtherPicture,
    #[strum(to_string = "a saved game")]
    Save,
    #[strum(to_string = "a save of Tatham's Mines")]
    TathamSave,
    #[strum(to_string = "a player's statistics")]
    Statistics,
    #[strum(to_string = "a table of results")]
    Results,
    #[strum(to_string = "the manifest of a run")]
    Manifest,
    #[strum(to_string = "a replay")]
    Replay(Format),
    #[strum(
        to_string = "an MVR, UMF, FSVF or EVFS file (of replays, only AVF, RMV, EVF, MVF and rawvf are read)"
    )]
    OtherReplay,
    #[strum(to_string = "an archive or a workbook")]
    Archive,
}

/// The sizes and mine counts of the oldest MVF files, which start as an MBF board does.
const OLD_MVF: [[u8; 4]; 3] = [[8, 8, 0, 10], [16, 16, 0, 40], [30, 16, 0, 99]];
/// Less than any replay adds to its board.
const LEAST_PLAY: usize = 30;

impl Content {
    /// How much of a file [`Content::of`] looks at.
    pub const HEAD_BYTES: usize = 1 << 17;

    /// The kind of the file that starts with `head`, if it bears a mark of it. Boards and most positions
    /// bear none. The name counts only where the bytes leave it open.
    ///
    /// ```
    /// use mines_engine::format::Content;
    ///
    /// assert_eq!(Content::of(br#"{"format": "mines-save"}"#, None), Some(Content::Save));
    /// assert_eq!(Content::of(b"*.\n..\n", None), None);
    /// ```
    pub fn of(head: &[u8], path: Option<&Path>) -> Option<Self> {
        let head = &head[..head.len().min(Self::HEAD_BYTES)];
        let extension = path.and_then(Path::extension).unwrap_or_default().to_ascii_lowercase();
        let (extension, text) = (extension.to_str().unwrap_or_default(), head_text(head));
        Self::by_signature(head).or_else(|| {
            if is_binary(&text) { Self::of_binary(head, extension) } else { Self::of_text(&text, extension) }
        })
    }

    /// Whether it is a replay that can be read.
    pub const fn is_replay(self) -> bool {
        matches!(self, Self::Replay(_))
    }

    fn by_signature(head: &[u8]) -> Option<Self> {
        Some(match head {
            [0x89, b'P', b'N', b'G', b'\r', b'\n', ..] | [0xff, 0xd8, 0xff, ..] => Self::Screenshot,
            [b'G', b'I', b'F', b'8', ..] | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Self::Screenshot,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::Screenshot,
            [b'I', b'I', b'*', 0, ..] | [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => Self::OtherPicture,
            [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, 8, 0 | 8, ..] => Self::Archive,
            [b'*', b'r', b'm', b'v', ..] => Self::Replay(Format::Rmv),
            [0x11, b'M', b'i', b'n', b'e', ..] => Self::Replay(Format::Mvf),
            [_, _, _, _, _, 3..=6, ..]
                if !mbf::has_stated_length(head) && avf::text_start(head).is_some() =>
            {
                Self::Replay(Format::Avf)
            }
            _ => return None,
        })
    }

    fn of_binary(head: &[u8], extension: &str) -> Option<Self> {
        let is_old_mvf =
            |start: &[u8; 4]| head.starts_with(start) && head.len() > 2 * usize::from(start[3]) + LEAST_PLAY;
        Some(match (extension, head) {
            ("mbf" | "abf", _) => return None,
            ("avf" | "rmv" | "evf" | "mvf", _) => Self::Replay(extension.parse().ok()?),
            ("mvr" | "umf" | "fsvf" | "evfs", _) => Self::OtherReplay,
            _ if mbf::has_stated_length(head) => return None,
            _ if OLD_MVF.iter().any(is_old_mvf) => Self::Replay(Format::Mvf),
            // The version, flags, the sides, the mines, the size of a cell and the mode.
            (
                _,
                [0..=2, _, _, _, _, _, 5..=255, 0, 0..=16, ..]
                | [3 | 4, _, _, _, _, _, _, 5..=255, 0, 0..=16, ..],
            ) => Self::Replay(Format::Evf),
            _ => return None,
        })
    }

    fn of_text(text: &str, extension: &str) -> Option<Self> {
        let is_results = |line: &str| {
            CsvHeader::sniff(line, &["strategy"])
                .is_some_and(|header| header.column("layout").is_none() && header.column("mines").is_some())
        };
        Some(match () {
            () if text.trim_start().starts_with("SAVEFILE:") => Self::TathamSave,
            () if names(text, "mines-save") => Self::Save,
            () if names(text, "mines-statistics") => Self::Statistics,
            () if names(text, "mines-sim-run") => Self::Manifest,
            () if text.lines().any(rawvf::starts_board) && text.lines().any(rawvf::gives_size) => {
                Self::Replay(Format::Rawvf)
            }
            () if text.lines().take(10).any(is_results) => Self::Results,
            () if link::find(text).is_some() || extension == "analysis" => Self::Link,
            () => return None,
        })
    }
}

/// Whether JSON has this key or value, in any letter case.
fn names(text: &str, name: &str) -> bool {
    text.contains('{') && text.split('"').any(|part| part.eq_ignore_ascii_case(name))
}
