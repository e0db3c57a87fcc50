//! A position that is pasted, or a file that is dropped on the terminal, which pastes its name.

use std::path::Path;

use anyhow::Result;
use cli_common::harmless;
use mines_engine::format::Sketch;
use mines_solver::reading::{Hints, Note, Settled, Unsettled, settle};

use crate::screen::look::Tone;
use crate::screen::page::Notice;

pub fn read(text: &str) -> Result<Settled> {
    // Terminals quote a dropped name, or escape its spaces.
    let name = text.trim().trim_matches(['\'', '"']).replace("\\ ", " ");
    let path = Path::new(&name);
    let sketch = if path.is_file() { Sketch::open(path)? } else { Sketch::read(text.as_bytes())? };
    match settle(&sketch, &Hints::default()) {
        // The board shows a contradiction in place, to be corrected there.
        Err(Unsettled::Impossible { read, .. }) => Ok(*read),
        settled => Ok(settled?),
    }
}

/// How it was read. The board itself keeps telling of doubts and of a missing count.
pub fn notice(settled: &Settled) -> Option<Notice> {
    let notes = settled.notes.iter().filter(|note| !matches!(note, Note::Doubts(_) | Note::NoCount));
    let text = notes.map(harmless).collect::<Vec<_>>().join(" ");
    (!text.is_empty()).then(|| Notice::headed("Pasted.", Tone::Plain, text))
}
