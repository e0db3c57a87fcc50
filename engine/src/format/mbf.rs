//! `.mbf`: width, height, a big-endian mine count, and each mine's column and row.

use super::Fault;
use super::error::malformed;
use crate::{Board, Cell, CellSet, Dims};

pub(super) const MAX_SIDE: usize = u8::MAX as usize;
pub(super) const MAX_BYTES: usize = 4 + 2 * MAX_SIDE * MAX_SIDE;

/// The sides must be at most [`MAX_SIDE`], which also keeps the count within two bytes.
pub(super) fn encode(board: &Board, bytes: &mut Vec<u8>) {
    bytes.extend([board.dims().width() as u8, board.dims().height() as u8]);
    bytes.extend((board.spec().mines() as u16).to_be_bytes());
    bytes.extend(board.mines().iter().flat_map(|mine| [mine.x as u8, mine.y as u8]));
}

pub(super) fn parse(bytes: &[u8]) -> Result<Board, Fault> {
    let Some((&[width, height, high, low], pairs)) = bytes.split_first_chunk() else {
        malformed!("it ends within the 4 bytes of the header");
    };
    let dims = Dims::new(width.into(), height.into())?;
    let count = usize::from(u16::from_be_bytes([high, low]));
    if pairs.len() != 2 * count {
        let fault = if pairs.len() < 2 * count { "shorter" } else { "longer" };
        malformed!("it is {fault} than the {} bytes that {count} mines take", 4 + 2 * count);
    }
    let mut mines = CellSet::empty(dims);
    for &[x, y] in pairs.as_chunks().0 {
        let mine = dims.check(Cell::new(x.into(), y.into()))?;
        if !mines.insert(mine) {
            malformed!("the mine at {mine} is listed twice");
        }
    }
    Ok(Board::new(mines))
}
