//! Positions as people type them: rows of symbols, perhaps with a frame, axes and words around them.
//!
//! Nothing that could be part of the grid is simply dropped. Where text may be cells or not, there is a
//! draft with it and a draft without, which names its [`Omission`], and the numbers decide. Where it
//! cannot be fitted in, the text is refused.

mod axes;
mod blocks;
mod caption;
mod cells;
mod frame;
mod line;
mod list;
mod margins;
mod table;

use caption::Caption;
use line::Line;

use super::draft::{Draft, Omission, any_of};
use super::legend::BLANK;
use crate::format::error::malformed;
use crate::format::{Fault, ReadError, markup};

/// A lone row in brackets that is this long is rather a whole board.
const LONG_LIST: usize = 16;
const NO_POSITION: Fault = Fault::Empty("position");
const FIRST_LINE: Omission = Omission {
    doubt: "its first line could be a row or a count: write a count as `10 mines`, or put a | at both ends of each row",
    strain: 0,
};

/// Lines that make one grid, as far as it has been rid of what is no cell.
#[derive(Clone)]
struct Grid {
    rows: Vec<Line>,
    /// The column in which each label of the top axis ends.
    header: Option<Vec<usize>>,
    omissions: Vec<Omission>,
}

impl Grid {
    /// Each way to take the frame and the axes off these lines, the one that keeps most first.
    fn all(block: &[Line]) -> Vec<Self> {
        let grids = frame::without_rules(block).into_iter().flat_map(frame::without_sides);
        grids.flat_map(axes::without_axes).filter(|grid| !grid.rows.is_empty()).collect()
    }

    fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(|row| row.cells.as_str())
    }

    fn omitting(mut self, omission: Omission) -> Self {
        self.omissions.push(omission);
        self
    }
}

/// The ways to cut the one grid in these lines into cells.
pub(super) fn drafts(text: &[String]) -> Result<Vec<Draft>, ReadError> {
    let lines = blocks::joined(list::lines(&markup::plain(text))?);
    let blocks = blocks::find(&lines);
    let chosen = blocks::choose(&lines, &blocks).ok_or(NO_POSITION)?;
    // In the record of a game, what stands between the boards is out of date.
    let current = lines[..blocks[0].start].iter().chain(&lines[blocks[chosen].start..]);
    let mut caption = Caption::of_words(current.map(|line| line.words.as_str()));
    if let Some([line]) = chosen.checked_sub(1).map(|before| &lines[blocks[before].clone()]) {
        caption = Caption::of_numbers(&line.cells).map_or(caption, |above| above.or(caption));
    }
    let mut drafts = cut_below_any_numbers(&lines[blocks[chosen].clone()], caption)?;
    // A list has no margin: each blank in it is a cell.
    if lines[blocks[chosen].start].is_listed && drafts.iter().any(|draft| !draft.is_cropped) {
        drafts.retain(|draft| !draft.is_cropped);
    }
    blocks::check_rest(&lines, &blocks, &blocks[chosen], &drafts)?;
    Ok(drafts)
}

fn cut_below_any_numbers(block: &[Line], caption: Caption) -> Result<Vec<Draft>, ReadError> {
    let whole = cut(block, caption);
    let [top, next, ..] = block else { return whole };
    let Some(numbers) = Caption::of_numbers(&top.cells) else { return whole };
    // Numbers that give the size of the rows below could also be a row. A lone count gives way to one.
    let is_row = |drafts: &Vec<Draft>| {
        top.cells.len() == next.cells.len() || drafts.iter().any(|draft| !draft.has(BLANK))
    };
    if !numbers.has_size() && whole.as_ref().is_ok_and(is_row) {
        return whole;
    }
    let below = cut(&block[1..], numbers.or(caption)).map(|mut drafts| {
        drafts.iter_mut().for_each(|draft| draft.omissions.push(FIRST_LINE));
        drafts
    });
    let is_part = matches!(whole, Err(ReadError { fault: Fault::Unsupported(_), .. }));
    any_of(if is_part { [whole, below] } else { [below, whole] }.into_iter(), NO_POSITION.into())
}

fn cut(block: &[Line], caption: Caption) -> Result<Vec<Draft>, ReadError> {
    let (grids, top) = (Grid::all(block), &block[0]);
    if !grids.is_empty() && grids.iter().all(axes::shows_part) {
        let cause = "an axis counts from neither 0 nor 1, so this is only a part of a board: give all of it";
        return Err(Fault::Unsupported(cause).at_line(top.number));
    }
    let mut drafts = any_of(grids.iter().rev().map(table::drafts), NO_POSITION.into())?;
    let found = drafts[0].dims;
    if found.height() == 1 && found.width() >= LONG_LIST && top.cells.starts_with('|') && !top.is_listed {
        return Err(Fault::Unsupported(list::FLAT).at_line(top.number));
    }
    drafts.retain(|draft| caption.fits(draft.dims));
    drafts.iter_mut().for_each(|draft| draft.count = caption.count);
    if drafts.is_empty() {
        malformed!(line = top.number, "this grid is {found}, which is not the size that the text gives");
    }
    Ok(drafts)
}
