//! The board in words, for a player who listens to it.

use mines_engine::{Cell, Tile, View};

use crate::words::{counted, joined, some_cells};
use crate::{Face, Scene};

/// A large opening is told by its size, and by this many of its numbers.
const MOST_NAMED: usize = 40;

/// What differs between two positions of a game. Zeros are only counted.
pub fn changes(before: &View, after: &View) -> String {
    let opened = after.open() - before.open();
    let number =
        |cell| after.number(cell).filter(|&number| number > 0).map(|number| format!("{number} at {cell}"));
    let numbers: Vec<String> = opened.iter().filter_map(number).collect();
    let (named, zeros) = (numbers.len().min(MOST_NAMED), opened.len() - numbers.len());
    let rest = [(numbers.len() - named, "more number"), (zeros, "zero")];
    let rest = rest.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun));
    let shown = joined(numbers[..named].iter().cloned().chain(rest), "; ");
    let opened = (!shown.is_empty()).then(|| format!("Opened {shown}."));
    let others = [
        ("Covered", before.open() - after.open()),
        ("Flagged", after.flags() - before.flags()),
        ("Took the flag off", before.flags() - after.flags() - after.open()),
    ];
    let others = others.into_iter().filter(|(_, cells)| !cells.is_empty());
    let others =
        others.map(|(verb, cells)| format!("{verb} {}.", some_cells(cells.iter(), cells.len(), MOST_NAMED)));
    let sentences = joined(opened.into_iter().chain(others), " ");
    if sentences.is_empty() { "No cell has changed.".to_owned() } else { sentences }
}

/// A cell and its neighbours, the covered ones first.
pub fn around(scene: Scene, cell: Cell) -> String {
    let mut near: Vec<Cell> = scene.view.dims().neighbours(cell).collect();
    near.sort_by_key(|&near| matches!(scene.view.tile(near), Tile::Open(_)));
    let near = joined(near.into_iter().map(|near| format!("{} at {near}", name(scene.face(near)))), "; ");
    let near = if near.is_empty() { near } else { format!(" Around it: {near}.") };
    format!("{cell}: {}.{near}", name(scene.face(cell)))
}

pub fn name(face: Face) -> String {
    match face {
        Face::Open(number) => return number.to_string(),
        Face::Covered => "covered",
        Face::Start => "the start",
        Face::Flag => "flag",
        Face::Mine => "mine",
        Face::Hit => "the mine that was hit",
        Face::WrongFlag => "wrong flag",
    }
    .to_owned()
}
