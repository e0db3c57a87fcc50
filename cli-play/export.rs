//! `export`: a saved game or a replay as rawvf.

use std::io::Write;
use std::slice;

use anyhow::Result;
use cli_common::Destination;
use mines_app::Recorded;

use crate::args::ExportArgs;
use crate::input;

pub fn run(args: &ExportArgs) -> Result<()> {
    let (first, rest) = input::first_game(&args.file, &args.pick.pick())?;
    let mut output = Destination::check(&args.output, slice::from_ref(&args.file))?.stage()?;
    for game in [Ok(first)].into_iter().chain(rest) {
        let Recorded { session, replay, .. } = game?;
        output.write_all(replay.map_or_else(|| session.to_replay(), Ok)?.to_rawvf().as_bytes())?;
    }
    Ok(output.finish()?)
}
