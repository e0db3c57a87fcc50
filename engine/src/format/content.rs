//! Tells one kind of file from another, so that a wrong one can be named for what it is.

use std::io::Read;
use std::path::Path;

use super::CsvHeader;
use super::text::{decode, digits, is_binary, trimmed};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the descriptions are the messages")]
pub enum Content {
    #[strum(to_string = "a file of boards with their mines (mines-play --load plays one)")]
    Boards,
    #[strum(to_string = "a position (mines-play analyze reads it)")]
    Position,
    #[strum(to_string = "a position for JSMinesweeper (mines-play analyze reads it)")]
    Link,
    #[strum(to_string = "a picture (mines-play analyze reads screenshots)")]
    Screenshot,
    #[strum(to_string = "a picture other than PNG or JPEG")]
    OtherPicture,
    #[strum(to_string = "a saved game (mines-play --load, watch and review open it)")]
    Save,
    #[strum(to_string = "a player's statistics (mines-play stats shows them)")]
    Statistics,
    #[strum(to_string = "a table of results (mines-sim report reads it)")]
    Results,
    #[strum(to_string = "the manifest of a run (the results are in the CSV file beside it)")]
    Manifest,
    #[strum(to_string = "an AVF replay (mines-play watch and review open it)")]
    Avf,
    #[strum(to_string = "an RMV replay (mines-play watch and review open it)")]
    Rmv,
    #[strum(to_string = "an EVF replay (mines-play watch and review open it)")]
    Evf,
    #[strum(to_string = "an MVF replay (mines-play watch and review open it)")]
    Mvf,
    #[strum(to_string = "a rawvf replay (mines-play watch and review open it)")]
    Rawvf,
    #[strum(
        to_string = "an MVR, UMF, FSVF or EVFS file (of replays, only AVF, RMV, EVF, MVF and rawvf are read)"
    )]
    OtherReplay,
    #[strum(to_string = "an archive or a workbook (unpack it, or save it as CSV)")]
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
        let extension =
            path.and_then(Path::extension).and_then(|name| name.to_str()).map(str::to_ascii_lowercase);
        let (extension, text) = (extension.as_deref().unwrap_or_default(), text(head));
        Self::by_signature(head).or_else(|| {
            if is_binary(&text) { Self::of_binary(head, extension) } else { Self::of_text(&text, extension) }
        })
    }

    /// Whether it is a replay that can be read.
    pub const fn is_replay(self) -> bool {
        matches!(self, Self::Avf | Self::Rmv | Self::Evf | Self::Mvf | Self::Rawvf)
    }

    fn by_signature(head: &[u8]) -> Option<Self> {
        Some(match head {
            [0x89, b'P', b'N', b'G', b'\r', b'\n', ..] | [0xff, 0xd8, 0xff, ..] => Self::Screenshot,
            [b'G', b'I', b'F', b'8', ..] | [b'R', b'I', b'F', b'F', ..] | [b'I', b'I', b'*', 0, ..] => {
                Self::OtherPicture
            }
            [0, 0, 0, _, b'f', b't', b'y', b'p', ..] | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => {
                Self::OtherPicture
            }
            [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, 8, 0 | 8, ..] => Self::Archive,
            [b'*', b'r', b'm', b'v', ..] => Self::Rmv,
            [0x11, b'M', b'i', b'n', b'e', ..] => Self::Mvf,
            [_, _, _, _, _, 3..=6, ..] if !is_mbf_sized(head) && avf_header(head).is_some() => Self::Avf,
            _ => return None,
        })
    }

    fn of_binary(head: &[u8], extension: &str) -> Option<Self> {
        let is_old_mvf =
            |start: &[u8; 4]| head.starts_with(start) && head.len() > 2 * usize::from(start[3]) + LEAST_PLAY;
        Some(match (extension, head) {
            ("mbf" | "abf", _) => return None,
            ("avf", _) => Self::Avf,
            ("rmv", _) => Self::Rmv,
            ("evf", _) => Self::Evf,
            ("mvf", _) => Self::Mvf,
            ("mvr" | "umf" | "fsvf" | "evfs", _) => Self::OtherReplay,
            _ if is_mbf_sized(head) => return None,
            _ if OLD_MVF.iter().any(is_old_mvf) => Self::Mvf,
            // The version, flags, the sides, the mines, the size of a cell and the mode.
            (
                _,
                [0..=2, _, _, _, _, _, 5..=255, 0, 0..=16, ..]
                | [3 | 4, _, _, _, _, _, _, 5..=255, 0, 0..=16, ..],
            ) => Self::Evf,
            _ => return None,
        })
    }

    fn of_text(text: &str, extension: &str) -> Option<Self> {
        let lines = || text.split(['\n', '\r']);
        let lower = text.to_ascii_lowercase();
        let names = |name: &str| text.contains('{') && lower.contains(&format!("\"{name}\""));
        let is_results = |line: &str| {
            CsvHeader::sniff(line.as_bytes(), &["strategy"])
                .is_some_and(|header| header.column("layout").is_none() && header.column("mines").is_some())
        };
        Some(match () {
            () if names("mines-save") => Self::Save,
            () if names("mines-statistics") => Self::Statistics,
            () if names("mines-sim-run") => Self::Manifest,
            () if lines().any(|line| field(line, "Board") == Some("")) && lines().any(gives_size) => {
                Self::Rawvf
            }
            () if lines().take(10).any(is_results) => Self::Results,
            () if analysis_string(text).is_some() || extension == "analysis" => Self::Link,
            () => return None,
        })
    }
}

/// As much of the bytes as is text: they may end in the middle of a letter.
pub(super) fn text(bytes: &[u8]) -> String {
    let mut text = Vec::new();
    let _ = decode(bytes).and_then(|mut decoded| decoded.read_to_end(&mut text));
    String::from_utf8_lossy(&text).into_owned()
}

fn is_mbf_sized(bytes: &[u8]) -> bool {
    matches!(bytes, &[_, _, high, low, ref mines @ ..] if mines.len() == 2 * usize::from(u16::from_be_bytes([high, low])))
}

/// Where the text in an AVF file starts, with `[`, the level and `|`.
pub(super) fn avf_header(bytes: &[u8]) -> Option<usize> {
    bytes.array_windows().position(|window| matches!(window, [b'[', b'0'..=b'9', b'|']))
}

/// The value in a line `Key: value` of a rawvf file.
pub(super) fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    trimmed(name).eq_ignore_ascii_case(key).then(|| trimmed(value))
}

pub(super) fn gives_size(line: &str) -> bool {
    ["Width", "Height", "Mines"].iter().any(|key| field(line, key).and_then(digits).is_some())
}

/// The `.analysis` string in a link, or the text if it is one.
pub(super) fn analysis_string(text: &str) -> Option<&str> {
    let is_digit = |letter: char| letter.is_ascii_alphanumeric();
    if let Some((_, rest)) = text.split_once("analysis=") {
        return rest.split(|letter| !is_digit(letter)).next();
    }
    // The first digit of each side is at most q, and that of the mines at most e.
    let text = trimmed(text);
    let has_header = matches!(text.as_bytes(), [b'a'..=b'q', _, b'a'..=b'q', _, b'a'..=b'e', _, _, _, _, ..]);
    (has_header && text.chars().all(is_digit) && (text[4..6] == *"aa" || text.len() > 100)).then_some(text)
}
