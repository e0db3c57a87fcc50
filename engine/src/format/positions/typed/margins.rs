//! The blank rows and columns around a table, which may be cells or not.

use std::ops::Range;

use crate::Dims;
use crate::format::Fault;
use crate::format::positions::draft::{Blanks, Draft, Omission};
use crate::format::positions::legend::BLANK;

const DOUBT: &str = "the spaces around its rows could be cells or a margin: put a | at both ends of each row, with no space to spare";
const MARGIN: Omission = Omission { doubt: DOUBT, strain: 0 };
/// What an editor or a spreadsheet adds counts for less than what a frame or a delimiter shows.
const PADDING: Omission = Omission { doubt: DOUBT, strain: 1 };

/// How well the text shows where its rows start and end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    Shown,
    /// A frame around letters that touch may stand a space away from them.
    MaybePadded,
    Unseen,
}

pub struct Table<'a> {
    pub cells: Vec<Vec<&'a str>>,
    pub blanks: Blanks,
    pub edges: Edges,
}

impl Table<'_> {
    pub fn has_blanks(&self) -> bool {
        self.cells.iter().flatten().any(|&cell| cell == BLANK)
    }

    /// The number of cells that most rows have, or of equals the first.
    pub fn usual_width(&self) -> usize {
        let sample = || self.cells.iter().take(Dims::MAX_SIDE).map(Vec::len);
        sample().rev().max_by_key(|&width| sample().filter(|&other| other == width).count()).unwrap_or(0)
    }

    pub fn with_width(mut self, width: usize) -> Self {
        self.cells.iter_mut().for_each(|row| row.resize(width, BLANK));
        self
    }

    /// Whether more than a space parts the same columns in every row, as between two grids.
    pub fn has_wide_gap(&self) -> bool {
        let filled = self.filled_columns();
        let gaps = || filled.windows(2).map(|pair| pair[1] - pair[0]);
        gaps().max() > gaps().min().map(|least| 2 * least)
    }

    /// The table with all its blanks, and without those that may be no cells.
    pub fn drafts(&self, omissions: &[Omission], has_header: bool) -> Result<Vec<Draft>, Fault> {
        let (width, height) = (self.cells[0].len(), self.cells.len());
        Dims::new(width, height)?;
        let draft = |columns: Range<usize>, rows: &[usize], own: Option<Omission>| {
            let cells = rows.iter().flat_map(|&y| self.cells[y][columns.clone()].iter().copied());
            let draft = Draft::new(Dims::new(columns.len(), rows.len())?, cells)?;
            let omissions = omissions.iter().copied().chain(own).collect();
            Ok::<_, Fault>(Draft { blanks: self.blanks, omissions, is_cropped: own.is_some(), ..draft })
        };
        let columns = if has_header { (0..width).collect() } else { self.filled_columns() };
        let all = &Vec::from_iter(0..height)[..];
        let rows: Vec<_> = (0..height).filter(|&y| self.cells[y].iter().any(|&cell| cell != BLANK)).collect();
        let (Some(&top), Some(&bottom)) = (rows.first(), rows.last()) else {
            return Ok(vec![draft(0..width, all, None)?]);
        };
        let (left, right) = (columns[0], columns[columns.len() - 1] + 1);
        let is_inset = left > 0 && right < width;
        let mut cuts = vec![(0..width, all, None)];
        match self.edges {
            Edges::Unseen => cuts.extend([
                (left..width, all, Some(MARGIN)),
                (0..right, &all[top..=bottom], Some(MARGIN)),
                (left..right, &all[top..=bottom], Some(MARGIN)),
            ]),
            Edges::MaybePadded if is_inset => cuts.push((1..width - 1, all, Some(MARGIN))),
            _ => {}
        }
        // Empty rows or a last comma may be all the blanks that there are.
        let is_bare = rows.iter().all(|&y| !self.cells[y][left..right].contains(&BLANK));
        cuts.extend(is_bare.then_some((left..right, &rows[..], Some(PADDING))));
        let mut drafts: Vec<Draft> = Vec::new();
        for (columns, rows, omission) in cuts {
            let dims = Dims::new(columns.len(), rows.len())?;
            if drafts.iter().all(|draft| draft.dims != dims) || self.edges == Edges::Unseen && is_inset {
                let draft = drafts.push_mut(draft(columns, rows, omission)?);
                if is_bare && draft.blanks == Blanks::Written {
                    draft.blanks = Blanks::Gaps;
                }
            }
        }
        Ok(drafts)
    }

    fn filled_columns(&self) -> Vec<usize> {
        (0..self.cells[0].len()).filter(|&x| self.cells.iter().any(|row| row[x] != BLANK)).collect()
    }
}
