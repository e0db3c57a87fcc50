//! Where `analyze` gets its positions.

use anyhow::Result;
use mines_engine::format::Positions;
use mines_engine::{Spec, View};

use crate::args::AnalyzeArgs;

pub type Views = Box<dyn Iterator<Item = Result<View>> + Send>;

pub enum Input {
    One(Box<View>),
    Many(Views),
}

pub fn read(args: &AnalyzeArgs) -> Result<Input> {
    let Some(path) = &args.file else {
        return Ok(Input::One(View::new(args.board.unwrap_or(Spec::EXPERT)).into()));
    };
    let mut positions = Positions::open(path)?;
    let Some(first) = positions.next().transpose()? else {
        // Nothing is left, so this fails, and says what the file is instead.
        return Ok(Input::One(positions.only()?.into()));
    };
    Ok(match positions.next().transpose()? {
        None => Input::One(first.into()),
        Some(second) => {
            Input::Many(Box::new([first, second].map(Ok).into_iter().chain(positions).map(|view| Ok(view?))))
        }
    })
}

/// What errors call the input.
pub fn name(args: &AnalyzeArgs) -> String {
    match &args.file {
        Some(path) if path == "-" => "stdin".to_owned(),
        Some(path) => path.display().to_string(),
        None => "the blank board".to_owned(),
    }
}
