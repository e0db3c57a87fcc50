//! The one position in a file, and what the user is told of how it was read.

use anyhow::{Result, anyhow};
use cli_common::{note, note_lines, with_lines};
use mines_engine::Status;
use mines_engine::format::Sketch;
use mines_solver::reading::{Note, Settled, Unsettled};

use super::{InputFile, Recorded};
use crate::args::Pick;
use crate::grid;

/// The position in any notation. Of a saved game or a replay, it is the last one before any loss.
pub fn sketch(mut file: InputFile) -> Result<Sketch> {
    if !file.holds_moves() {
        let path = file.path.clone();
        return Ok(Sketch::named(file.whole()?, &path)?);
    }
    let mut history = Recorded::first(file, &Pick::default())?.session.history;
    if let Status::Lost(mine) = history.game().status() {
        note(format_args!("This game was lost at {mine}, so this is the position before that move."));
        history.undo();
    }
    Ok(Sketch::of_view(history.game().view())?)
}

/// Says on stderr how a position was read.
pub fn tell(settled: &Settled) {
    if settled.notes.iter().any(|note| matches!(note, Note::Found(_))) {
        note_lines(grid::as_read(settled));
    }
    settled.notes.iter().for_each(|said| note(sentence(said, settled)));
}

/// A note, with the option that overrides it.
fn sentence(note: &Note, settled: &Settled) -> String {
    match note {
        Note::Preset(_) | Note::CounterUnfit(_) => format!("{note} --mines N gives another count."),
        Note::NoCount => format!("{note} For the odds, give --mines N, or the counter with --mines-left N."),
        Note::Counter { .. } if !settled.doubts.is_empty() => {
            format!("{note} A flag in doubt would add one.")
        }
        Note::Doubts(_) => format!("{note} Correct them with analyze --interactive."),
        _ => note.to_string(),
    }
}

pub fn refusal(error: Unsettled, name: &str) -> anyhow::Error {
    match &error {
        Unsettled::Ambiguous(_) => anyhow!("{name}: {error}; choose one with --legend"),
        Unsettled::Impossible { read, other, .. } => {
            let mut lines = vec!["This is what was read:".to_owned(), grid::as_read(read)];
            lines.extend(read.notes.iter().filter(|note| **note != Note::NoCount).map(Note::to_string));
            let mut remedies = vec![if other.is_some() {
                "--legend gives the symbols other meanings"
            } else {
                "analyze --interactive lets you correct it"
            }];
            remedies.extend((!read.view.flags().is_empty()).then_some("--ignore-flags leaves the flags out"));
            lines.push(remedies.join(", and ") + ".");
            with_lines(format_args!("{name}: {error}"), lines.join("\n"))
        }
        _ => anyhow!("{name}: {}", error.to_string().replace("give a legend", "give --legend")),
    }
}
