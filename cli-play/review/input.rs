//! Where `review` gets its game.

use anyhow::{Result, ensure};
use cli_common::boards::BoardOptions;

use crate::args::ReviewArgs;
use crate::load;
use crate::session::Session;

pub fn read(args: &ReviewArgs) -> Result<Session> {
    let session = load::session(&args.file, &BoardOptions::default())?;
    ensure!(!session.history.moves().is_empty(), "{} holds no moves to review", args.file.display());
    // Playing on from the review must not offer to replace the game that was reviewed.
    Ok(Session { save_path: None, ..session })
}
