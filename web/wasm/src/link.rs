//! A link's data: one of our versioned files, deflated and in base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use mines_app::analysis::Draft;
use mines_app::{BoardFile, Document, Session};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use crate::{Result, refuse};

const MOST_BYTES: usize = 16 << 20;
const LEVEL: u8 = 6;

/// A position with its doubts and what-ifs. Without them a link would claim more than is known.
/// Links are kept for good, so a field that `Draft` gains needs a default: the page's tests pin one.
#[derive(Serialize, Deserialize)]
struct SharedPosition(Draft);

impl Document for SharedPosition {
    const FORMAT: &str = "mines-position";
    const VERSION: u64 = 1;
}

fn write(document: &impl Document) -> Result<String> {
    Ok(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(document.to_json()?.as_bytes(), LEVEL)))
}

fn read<T: Document>(link: &str) -> Result<T> {
    let packed = URL_SAFE_NO_PAD.decode(link).unwrap_or_default();
    match decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES) {
        Ok(json) => {
            T::read(&json[..]).or_else(|why| refuse(format_args!("this link cannot be opened: {why}")))
        }
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            refuse(format_args!("this link holds more than the limit of {} MB", MOST_BYTES >> 20))
        }
        Err(_) => refuse("this link is damaged or cut short"),
    }
}

/// It leaves out what is the sender's alone: the name of a file, and how the game was counted.
pub fn of_game(mut session: Session) -> Result<String> {
    session.counted = None;
    session.file = session.file.map(|_| BoardFile::default());
    write(&session)
}

/// The board alone, for someone who has not seen it.
pub fn of_board(session: &Session) -> Result<String> {
    let mut fresh = session.retry();
    fresh.assisted = fresh.first_position().is_some();
    of_game(fresh)
}

pub fn of_position(draft: Draft) -> Result<String> {
    write(&SharedPosition(draft))
}

pub fn game(link: &str) -> Result<Session> {
    read(link)
}

pub fn position(link: &str) -> Result<Draft> {
    let SharedPosition(draft) = read(link)?;
    for &cell in draft.doubts.iter().chain(&draft.assumed) {
        draft.view.dims().check(cell)?;
    }
    Ok(draft)
}
