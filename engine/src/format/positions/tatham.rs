//! Saves of Simon Tatham's Mines: lines of `KEY:LENGTH:VALUE`, with a game ID and the moves since.

use crate::format::Fault;
use crate::format::boards::tatham;
use crate::format::error::{excerpt, malformed};
use crate::format::text::digits;
use crate::{Game, Move, Status, View};

fn entries(save: &str) -> impl Iterator<Item = (&str, &str)> {
    save.lines()
        .filter_map(|line| line.split_once(':'))
        .filter_map(|(key, rest)| Some((key.trim(), rest.split_once(':')?.1.trim())))
}

fn value<'a>(save: &'a str, key: &str) -> Result<&'a str, Fault> {
    let found = entries(save).find(|&(known, _)| known == key).map(|(_, value)| value);
    found.ok_or_else(|| Fault::Malformed(format!("this save of Tatham's Mines has no {key} line")))
}

/// The ID of the saved game.
pub fn game_id(save: &str) -> Result<String, Fault> {
    match (value(save, "GAME")?, value(save, "DESC")?) {
        ("Mines", layout) if layout.starts_with('r') => {
            malformed!("this save of Tatham's Mines is from before the first click")
        }
        ("Mines", layout) => Ok(format!("{}:{layout}", value(save, "CPARAMS")?)),
        (other, _) => malformed!("this is a save of Tatham's {}, not of Mines", excerpt(other)),
    }
}

/// What the player saw, and whether the next move lost the game.
pub fn position(save: &str) -> Result<(View, bool), Fault> {
    let record = tatham::parse(&game_id(save)?)?;
    // States count from 1, and those after the current one have been undone.
    let made = digits(value(save, "STATEPOS")?).unwrap_or(0).saturating_sub(1);
    let steps: Vec<_> =
        entries(save).filter(|(key, _)| ["MOVE", "RESTART", "SOLVE"].contains(key)).take(made).collect();
    if steps.len() < made {
        malformed!("this save of Tatham's Mines is cut short: it has {} of its {made} moves", steps.len());
    }
    let mut since_restart = steps.rsplit(|&(key, _)| key == "RESTART");
    let since = since_restart.next().unwrap_or_default().iter().take_while(|&&(key, _)| key == "MOVE");
    let mut game = Game::new(record.board.clone()).keeping_flags();
    // A game with a private description was begun by the player's own click, unless it was restarted.
    if value(save, "PRIVDESC").is_err() || since_restart.next().is_some() {
        record.start.map(|start| game.open(start));
    }
    for text in since.flat_map(|(_, moves)| moves.split(';')) {
        let played = match text.split_at_checked(1).map(|(kind, cell)| (kind, cell.parse())) {
            Some(("O", Ok(cell))) => Move::Open(cell),
            Some(("F", Ok(cell))) => Move::Flag(cell),
            Some(("C", Ok(cell))) => Move::Chord(cell),
            _ => malformed!("{} is no move in a save of Tatham's Mines", excerpt(text)),
        };
        record.board.dims().check(played.cell())?;
        // The game also saves moves that change nothing.
        if let Ok(Status::Lost(_)) = game.make(played) {
            return Ok((game.view().clone(), true));
        }
    }
    Ok((game.view().clone(), false))
}
