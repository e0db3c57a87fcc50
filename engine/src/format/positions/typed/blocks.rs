//! Finds the lines of the one grid, and makes sure that no row of it is left outside.

use std::collections::HashSet;
use std::ops::Range;

use itertools::chain;

use super::axes::is_head;
use super::caption::Caption;
use super::cells::{cells, is_digit, is_gap, lettered, shows_no_cover, spaced, tokens};
use super::line::{Line, has_word};
use super::{Grid, table};
use crate::Cell;
use crate::format::ReadError;
use crate::format::error::malformed;
use crate::format::positions::draft::Draft;
use crate::format::positions::legend::BLANK;
use crate::format::positions::symbols::{known, symbol};

/// A run of lines that could be a grid.
type Block = Range<usize>;

const WORD_OR_ROW: &str = "this could be a word or a row of cells: put an empty line beside a word";
const ROW_LIKE_WORD: &str = "this seems to be a row, but reads like a word: put a space between the cells";
const ROW_WITH_WORDS: &str =
    "this seems to be a row with words beside it: give the words a line of their own";
const COMMENTS: &str = "the last symbol of each row could be a cell or start a comment: take the words off";

/// The lines with each grid's rows together: none has an empty line after it, stands beside another, or
/// is taken for a word.
pub fn joined(lines: Vec<Line>) -> Vec<Line> {
    let stretches = lines.split_inclusive(|line| line.cells.is_empty() && !line.words.is_empty());
    let mut lines: Vec<_> = stretches.flat_map(single_spaced).collect();
    let mut symbols: HashSet<char> = lines.iter().flat_map(|line| line.cells.chars()).collect();
    let (downwards, upwards) =
        ((1..lines.len()).map(|y| (y, y - 1)), (1..lines.len()).rev().map(|y| (y - 1, y)));
    for (place, beside) in downwards.chain(upwards) {
        if lines[place].cells.is_empty()
            && !lines[beside].is_listed
            && is_row_of_letters(&lines[place].words, &lines[beside].cells, &symbols)
        {
            symbols.extend(lines[place].words.chars());
            lines[place] = Line::of_cells(lines[place].number, lines[place].words.clone());
        }
    }
    lines
}

/// Forums and spreadsheets put an empty line after every row, and programs write them all in one line.
fn single_spaced(stretch: &[Line]) -> Vec<Line> {
    let rows: Vec<_> = stretch.iter().filter(|line| !line.cells.is_empty()).collect();
    if let [line] = rows[..]
        && !line.is_listed
        && let Some(rows) = rows_in_line(&line.cells)
    {
        let rows = rows.into_iter().map(|row| Line::of_cells(line.number, row.to_owned()));
        let worded = stretch.iter().filter(|line| !line.words.is_empty());
        let words = worded.map(|line| Line::of_words(line.number, &line.words));
        let gap = || [Line::of_words(line.number, "")];
        return chain!(gap(), rows, gap(), words).collect();
    }
    let is_count = |line: &Line| {
        rows.len() > 2 && line.number == rows[0].number && Caption::of_numbers(&line.cells).is_some()
    };
    let is_apart = |[top, next]: &[Line; 2]| top.cells.is_empty() || next.cells.is_empty() || is_count(top);
    let is_double = rows.len() > 1 && stretch.array_windows().all(is_apart);
    stretch.iter().filter(|line| !(is_double && line.is_empty())).cloned().collect()
}

fn rows_in_line(text: &str) -> Option<Vec<&str>> {
    // Each mark, with the fewest rows that show it to be one.
    [('/', 2), (';', 2), ('|', 2), (',', 3), (' ', 3)].into_iter().find_map(|(mark, least)| {
        let rows: Vec<_> = text.trim().trim_matches('|').split(mark).collect();
        let width = cells(rows[0]).len();
        (rows.len() >= least && width > 2 && rows.iter().all(|row| cells(row).len() == width)).then_some(rows)
    })
}

/// Whether what looks like a word is a row, by the row beside it: it is mostly made of the grid's
/// symbols, or it is as long and has some of them, or names its cells from A to Z.
fn is_row_of_letters(text: &str, beside: &str, symbols: &HashSet<char>) -> bool {
    let letters: Vec<_> = text.chars().filter(|&letter| !is_gap(letter)).collect();
    let (known, others): (Vec<char>, Vec<_>) = letters.iter().partition(|letter| symbols.contains(letter));
    let shared = known.iter().filter(|letter| !letter.is_ascii_digit()).count();
    let width = lettered(beside).len();
    let is_no_word = tokens(text).count() == 1 && letters.iter().any(char::is_ascii_digit)
        || letters.iter().skip(1).any(char::is_ascii_uppercase)
            && letters.iter().any(char::is_ascii_lowercase);
    let runs_on = others.len() > 1 + usize::from(letters.len() < width)
        && others.windows(2).all(|pair| u32::from(pair[0]) + 1 == u32::from(pair[1]));
    width > 1
        && has_word(text)
        && !text.contains(':')
        && tokens(text).filter(|token| has_word(token)).count() == 1
        && (shared > 0 && 2 * known.len() > letters.len() && text.len() <= 2 * beside.len()
            || (width.saturating_sub(2)..=width).contains(&letters.len()) && runs_on
            || letters.len() == width && (shared > 1 && 3 * known.len() >= width || shared > 0 && is_no_word))
}

/// Words and empty lines part the blocks.
pub fn find(lines: &[Line]) -> Vec<Block> {
    let mut end = 0;
    let runs = lines.split(|line| line.cells.is_empty()).map(|run| {
        let (start, kept) = (end, trimmed(run));
        end += run.len() + 1;
        start + kept.start..start + kept.end
    });
    runs.filter(|run| !run.is_empty()).collect()
}

/// Without the lines of spaces at either end, unless they are as long as the rows and so may be rows.
fn trimmed(run: &[Line]) -> Range<usize> {
    let is_filled = |line: &Line| !line.cells.trim().is_empty();
    let (Some(first), Some(last)) = (run.iter().position(is_filled), run.iter().rposition(is_filled)) else {
        return 0..0;
    };
    let width = run[first..=last].iter().map(|line| line.cells.chars().count()).max().unwrap_or(0);
    let is_row = |line: &&Line| {
        line.cells.len() == width || line.cells.contains('\t') && run[last].cells.contains('\t')
    };
    first - run[..first].iter().rev().take_while(is_row).count()
        ..last + 1 + run[last + 1..].iter().take_while(is_row).count()
}

fn has_header(block: &[Line]) -> bool {
    Grid::all(block).iter().any(|grid| grid.header.is_some())
}

/// Whether a block is a program's list of small numbers, such as a mask or the moves.
fn is_other_data(block: &[Line]) -> bool {
    block.len() > 1 && block.iter().all(|line| line.is_listed && shows_no_cover(&line.cells))
}

/// Whether a line names a cell and gives its chances, as our ranking above the odds does.
fn is_ranked_move(line: &Line) -> bool {
    let parts = line.cells.trim().split_once(' ');
    parts.is_some_and(|(cell, rest)| cell.parse::<Cell>().is_ok() && rest.contains('%'))
}

/// The place of the longest block, or of the last of a game's boards.
pub fn choose(lines: &[Line], blocks: &[Block]) -> Option<usize> {
    let rank = |block: &[Line]| {
        let is_grid = block.len() > 1 && !is_other_data(block);
        (is_grid && has_header(block), is_grid, block.len(), block[0].cells.len().min(3))
    };
    (0..blocks.len()).max_by_key(|&place| (blocks.len() > 1).then(|| rank(&lines[blocks[place].clone()])))
}

/// Refuses the text if another block looks like a part of the chosen one, or like another grid.
pub fn check_rest(lines: &[Line], blocks: &[Block], own: &Block, drafts: &[Draft]) -> Result<(), ReadError> {
    let is_game = blocks.len() > 1 && has_header(&lines[own.clone()]);
    let is_rival = |block: &[Line]| {
        let dims = Grid::all(block).last().and_then(|grid| Some(table::drafts(grid).ok()?[0].dims));
        let is_earlier_board =
            is_game && has_header(block) && drafts.iter().any(|draft| Some(draft.dims) == dims);
        let has_row = || block.iter().any(|line| drafts.iter().any(|draft| is_like_row(&line.cells, draft)));
        !(is_earlier_board || is_game && block.iter().all(is_ranked_move))
            && (dims.is_some_and(|dims| dims.height() > 1 && dims.width() > 1) || has_row())
    };
    let is_named_data = |block: &Block| {
        let between = &lines[block.end.min(own.end)..block.start.max(own.start)];
        is_other_data(&lines[block.clone()])
            && !is_other_data(&lines[own.clone()])
            && between.iter().any(|line| has_word(&line.words))
    };
    let mut others = blocks.iter().filter(|&block| block != own && !is_named_data(block));
    if let Some(rival) = others.find(|&block| is_rival(&lines[block.clone()])) {
        let line = lines[rival.start.max(own.start)].number;
        malformed!(line = line, "a second grid starts here: give one position, with no gap between its rows");
    }
    check_words(lines, own, drafts)
}

/// Refuses the text if words in or beside the block could be cells, or its cells words.
fn check_words(lines: &[Line], own: &Block, drafts: &[Draft]) -> Result<(), ReadError> {
    let (above, block, below) = (&lines[..own.start], &lines[own.clone()], &lines[own.end..]);
    if let [first, between @ .., last] = block
        && let Some(word) = [first, last].into_iter().find(|line| is_word_of_cells(&line.cells, between))
    {
        malformed!(line = word.number, "{WORD_OR_ROW}");
    }
    let mut near = above[own.start.saturating_sub(2)..].iter().chain(below.iter().take(2));
    if let Some(line) = near.find(|line| drafts.iter().any(|draft| spells_row(&line.words, draft))) {
        malformed!(line = line.number, "{ROW_LIKE_WORD}");
    }
    let ends_with_mark = |line: &Line| [" #", " %", " -"].iter().any(|mark| line.cells.ends_with(mark));
    if block.iter().all(|line| !line.words.is_empty() && ends_with_mark(line)) {
        malformed!(line = block[0].number, "{COMMENTS}");
    }
    for (line, row) in chain!(above.last().zip(block.first()), below.first().zip(block.last())) {
        // One bracket too many may have ended a list early.
        let is_outside_list =
            row.is_listed && line.words.matches(']').count() <= line.words.matches('[').count() + 1;
        if is_outside_list || Caption::of_words([line.words.as_str()].into_iter()).count.is_some() {
            continue;
        } else if drafts.iter().any(|draft| holds_row(&line.scraps(), &row.cells, draft)) {
            malformed!(line = line.number, "{ROW_WITH_WORDS}");
        } else if line.number.abs_diff(row.number) == 1 && names_cells(&line.words, &row.cells) {
            malformed!(line = line.number, "{WORD_OR_ROW}");
        }
    }
    Ok(())
}

/// Whether a line with no words in it could be a row of the grid, even a damaged one.
fn is_like_row(text: &str, grid: &Draft) -> bool {
    let (cells, width) = (cells(text), grid.dims.width());
    let digits = cells.iter().filter(|cell| is_digit(cell)).count();
    let others =
        cells.iter().filter(|cell| !is_digit(cell) && (grid.has(cell) || [".", "F"].contains(cell))).count();
    let is_long_enough = 2 * cells.len() > width || digits > 0 && (cells.len() > 2 || grid.has(BLANK));
    cells.is_empty() && text.contains('|') && text.len() > width
        || 2 * (digits + others) > cells.len()
            && (cells.len() == width
                || others > 0
                    && is_long_enough
                    && (cells.len() <= 2 * width || grid.dims.height() == 1)
                    && Caption::of_numbers(text).is_none())
}

/// Whether some of the scraps beside words are symbols, as many as the grid is wide and parted as in this row of it.
fn holds_row(scraps: &str, row: &str, grid: &Draft) -> bool {
    const PUNCTUATION: usize = 3;
    let (width, has_blanks) = (grid.dims.width(), grid.has(BLANK));
    let is_own = |cell: &str| is_digit(cell) || grid.has(cell);
    let belongs = |letter: char| {
        let cell = letter.to_string();
        row.contains(letter)
            || letter == ' ' && has_blanks
            || letter.is_ascii_digit()
            || is_own(&cell)
            || known(&cell).is_some()
    };
    let is_spaced = !has_blanks && tokens(row).count() > 1 && spaced(row).is_some();
    scraps.split(|letter| !belongs(letter)).any(|scrap| {
        let cells = if is_spaced { tokens(scrap).filter_map(symbol).collect() } else { cells(scrap) };
        let shows_cover = cells.iter().all(|cell| is_own(cell)) && !shows_no_cover(scrap);
        let least = if shows_cover && has_blanks { 2 } else { width.max(2) };
        let is_size =
            Caption::of_numbers(scrap).is_some_and(|numbers| numbers.has_size() && numbers.fits(grid.dims));
        (least..=width + PUNCTUATION).contains(&cells.len())
            && (width > 2 || shows_cover)
            && !is_head(scrap)
            && !is_size
    })
}

/// Whether a lone word stands beside a row of numbers just as long, whose neighbours it could name.
fn names_cells(text: &str, row: &str) -> bool {
    let (letters, row) = (lettered(text), lettered(row));
    let numbers = row.iter().filter(|cell| is_digit(cell) && **cell != "0").count();
    tokens(text).count() == 1
        && !text.contains(':')
        && letters.len() == row.len()
        && 2 * numbers > row.len()
        && !row.contains(&"0")
}

/// Whether a line such as `hmm` or `???` could be cells, but not as the other rows spell theirs.
fn is_word_of_cells(text: &str, others: &[Line]) -> bool {
    let is_new =
        |letter: char| letter.is_ascii_alphabetic() && others.iter().all(|line| !line.cells.contains(letter));
    let has_new_letters = text.chars().all(is_new)
        && !has_word(text)
        && !text.trim_start_matches(&text[..1]).is_empty()
        && others.iter().any(|line| !shows_no_cover(&line.cells.replace('.', "")));
    let is_alone_packed = !text.contains(|letter: char| !letter.is_alphabetic() && !"?!.".contains(letter))
        && spaced(text).is_none()
        && !others.is_empty()
        && others.iter().all(|line| tokens(&line.cells).count() == text.chars().count());
    has_new_letters || is_alone_packed
}

/// Whether a lone word is as long as a row, and spelled in symbols of which the grid has some.
fn spells_row(text: &str, grid: &Draft) -> bool {
    let cells = lettered(text);
    tokens(text).count() == 1
        && cells.len() == grid.dims.width()
        && cells.iter().any(|cell| grid.has(cell))
        && cells.iter().all(|cell| is_digit(cell) || grid.has(cell) || known(cell).is_some())
}
