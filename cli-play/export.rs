//! `export`: a saved game or a replay as rawvf.

use std::io::Write;
use std::slice;

use anyhow::Result;
use cli_common::Destination;

use crate::args::ExportArgs;
use crate::input::{InputFile, Recorded};

pub fn run(args: &ExportArgs) -> Result<()> {
    let (file, pick) = (InputFile::open(&args.file)?, &args.pick);
    let name = file.name();
    let mut games = Recorded::all(file, pick)?.peekable();
    if games.peek().is_none() {
        return Err(pick.not_found(&name));
    }
    let mut output = Destination::check(&args.output, slice::from_ref(&args.file))?.stage()?;
    for game in games {
        let Recorded { session, replay, .. } = game?;
        output.write_all(replay.map_or_else(|| session.to_replay(), Ok)?.to_rawvf().as_bytes())?;
    }
    Ok(output.finish()?)
}
