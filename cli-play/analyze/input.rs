//! Where `analyze` gets its positions.

use anyhow::{Result, ensure};
use cli_common::usage;
use mines_engine::format::{Positions, Sketch};
use mines_engine::{Spec, View};
use mines_solver::reading::{Settled, Unsettled, settle};

use crate::args::AnalyzeArgs;
use crate::input::{InputFile, position};

pub type Views = Box<dyn Iterator<Item = Result<View>> + Send>;

pub enum Input {
    One(Box<Settled>),
    Many(Views),
}

pub fn read(args: &AnalyzeArgs) -> Result<Input> {
    let sketch = match args.file.as_deref().map(InputFile::open).transpose()? {
        None => Sketch::of_view(&View::new(args.board.unwrap_or(Spec::EXPERT)))?,
        Some(mut file) => {
            let has_two =
                |head: &[u8]| Positions::new(head).is_ok_and(|mut views| matches!(views.nth(1), Some(Ok(_))));
            if file.content.is_none() && file.starts_with(has_two)? {
                ensure!(
                    args.reading.hints().count.is_none(),
                    usage("each of several positions gives its own count of mines")
                );
                let path = file.path.clone();
                return Ok(Input::Many(Box::new(
                    Positions::named(file.into_reader(), &path)?.map(|view| Ok(view?)),
                )));
            }
            position::sketch(file)?
        }
    };
    let settled = match settle(&sketch, &args.reading.hints()) {
        // The analysis board shows a contradiction in place, to be corrected there.
        Err(Unsettled::Impossible { read, .. }) if args.interactive => *read,
        settled => settled.map_err(|error| position::refusal(error, &name(args)))?,
    };
    position::tell(&settled);
    Ok(Input::One(settled.into()))
}

/// What errors call the input.
pub fn name(args: &AnalyzeArgs) -> String {
    match &args.file {
        Some(path) if path == "-" => "stdin".to_owned(),
        Some(path) => path.display().to_string(),
        None => "the blank board".to_owned(),
    }
}
