//! Positions as people type them: rows of symbols, perhaps with a frame, axes and words around them.

mod axes;
mod caption;
mod line;
mod table;

use axes::Grid;
use caption::Caption;
use line::Line;

use super::draft::Draft;
use crate::format::{Fault, ReadError};

/// The ways to cut the one grid in these lines into cells.
pub(super) fn drafts(text: &[String]) -> Result<Vec<Draft>, ReadError> {
    let lines: Vec<Line> = (1..).zip(text).flat_map(|(number, text)| Line::read(number, text)).collect();
    let blocks = blocks(&lines);
    let Some(block) = choose(&blocks)? else { return Err(Fault::Empty("position").into()) };
    // In the record of a game, what stands between the boards is out of date.
    let first = blocks[0][0].number;
    let is_current = |line: &&Line| line.number <= first || line.number >= block[0].number;
    let mut caption = Caption::of_words(lines.iter().filter(is_current).map(|line| line.words.as_str()));
    let before = blocks.iter().take_while(|other| !std::ptr::eq(other.as_slice(), block)).last();
    if let Some([line]) = before.map(Vec::as_slice) {
        caption = Caption::of_numbers(&line.cells).map_or(caption, |above| above.or(caption));
    }

    let drafts = cut_below_any_numbers(block, caption)?;
    let beside = [block[0].number - 1, block[block.len() - 1].number + 1];
    match lines.iter().find(|line| beside.contains(&line.number) && hides_row(line, &drafts[0])) {
        Some(line) => {
            let fault = "this seems to be a row with words beside it: give the words a line of their own";
            Err(ReadError::from(Fault::Malformed(fault.to_owned())).at_line(line.number))
        }
        None => Ok(drafts),
    }
}

/// Whether a line of words starts or ends with just as many of the grid's symbols as a row has.
fn hides_row(line: &Line, grid: &Draft) -> bool {
    const LEAST_WIDTH: usize = 3;
    let is_row = |margin: &str| {
        let cells = || margin.chars().filter(|&letter| !letter.is_whitespace() && !":,|=()".contains(letter));
        cells().count() == grid.dims.width()
            && cells().all(|cell| cell.is_ascii_digit() || grid.has(cell.encode_utf8(&mut [0; 4])))
    };
    grid.dims.width() >= LEAST_WIDTH
        && line.margins().into_iter().any(is_row)
        && Caption::of_words([line.words.as_str()].into_iter()).count.is_none()
}

fn cut_below_any_numbers(block: &[&Line], caption: Caption) -> Result<Vec<Draft>, ReadError> {
    let whole = cut(block, caption);
    let Some(top) = Caption::of_numbers(&block[0].cells).filter(|_| block.len() > 1) else { return whole };
    let Ok(below) = cut(&block[1..], top.or(caption)) else { return whole };
    // Numbers that give the size of the rows below could also be a row. A lone count gives way to one.
    let mut drafts: Vec<_> = whole.into_iter().flatten().filter(|draft| !draft.has_loose_blanks).collect();
    if drafts.is_empty() || top.has_size() {
        drafts.extend(below);
    }
    Ok(drafts)
}

fn cut(block: &[&Line], caption: Caption) -> Result<Vec<Draft>, ReadError> {
    let mut drafts = table::drafts(&Grid::new(block))?;
    let found = drafts[0].dims;
    drafts.retain(|draft| caption.fits(draft.dims));
    drafts.iter_mut().for_each(|draft| draft.count = caption.count);
    if drafts.is_empty() {
        let fault =
            Fault::Malformed(format!("this grid is {found}, which is not the size that the text gives"));
        return Err(ReadError::from(fault).at_line(block[0].number));
    }
    Ok(drafts)
}

/// The runs of lines that could be grids. Words and empty lines part them.
fn blocks(lines: &[Line]) -> Vec<Vec<&Line>> {
    let mut blocks = Vec::new();
    for stretch in lines.split(|line| line.cells.is_empty() && !line.words.is_empty()) {
        let runs = stretch.split(|line| line.cells.is_empty()).map(trim).filter(|run| !run.is_empty());
        let runs: Vec<_> = runs.collect();
        // Forums and spreadsheets put an empty line after every row.
        if runs.iter().all(|run| run.len() == 1) {
            blocks.push(runs.iter().map(|run| &run[0]).collect());
        } else {
            blocks.extend(runs.iter().map(|run| run.iter().collect()));
        }
    }
    blocks.retain(|block: &Vec<_>| !block.is_empty());
    blocks
}

/// Without the lines of spaces at either end, unless they can only be rows of covered cells.
fn trim(run: &[Line]) -> &[Line] {
    let is_aligned = |line: &Line| line.cells.len() == run[0].cells.len() || line.cells.contains('\t');
    if run.iter().any(|line| line.cells.contains(|letter: char| letter.is_ascii_digit()))
        && run.iter().all(|line| table::shows_no_cover(&line.cells) && is_aligned(line))
    {
        return run;
    }
    let is_filled = |line: &Line| !line.cells.trim().is_empty();
    let end = run.iter().rposition(is_filled).map_or(0, |last| last + 1);
    &run[run.iter().position(is_filled).unwrap_or(0)..end]
}

/// The longest block, or the last of a game's boards. No other block may look like a part of it.
fn choose<'a>(blocks: &'a [Vec<&'a Line>]) -> Result<Option<&'a [&'a Line]>, ReadError> {
    let has_axes = |block: &[&Line]| Grid::new(block).header.is_some();
    let Some(chosen) = blocks.iter().max_by_key(|block| (has_axes(block), block.len())) else {
        return Ok(None);
    };
    let dims = |block: &[&Line]| table::drafts(&Grid::new(block)).ok().map(|drafts| drafts[0].dims);
    let chosen_dims = dims(chosen);
    let is_rival = |block: &[&Line]| match dims(block) {
        Some(found) if has_axes(chosen) => has_axes(block) && Some(found) != chosen_dims,
        Some(found) => found.height() > 1 || chosen_dims.is_some_and(|dims| dims.width() == found.width()),
        None => false,
    };
    let Some(rival) = blocks.iter().find(|block| !std::ptr::eq(*block, chosen) && is_rival(block)) else {
        return Ok(Some(chosen));
    };
    let fault = Fault::Malformed(
        "a second grid starts here: give one position, with no gap between its rows".to_owned(),
    );
    Err(ReadError::from(fault).at_line(rival[0].number.max(chosen[0].number)))
}
