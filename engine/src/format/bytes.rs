//! Takes a binary file apart from the front, and never reads past its end.

use crate::format::Fault;
use crate::format::error::malformed;
use crate::{Board, Cell, CellSet, Dims};

pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..count).ok_or_else(cut_short)
    }

    pub fn array<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], Fault> {
        let taken = self.take(COUNT)?;
        Ok(std::array::from_fn(|index| taken[index]))
    }

    pub fn byte(&mut self) -> Result<u8, Fault> {
        self.array().map(|[byte]| byte)
    }

    /// A number of up to four bytes, the highest first.
    pub fn number(&mut self, length: usize) -> Result<usize, Fault> {
        Ok(self.take(length)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Two signed numbers of two bytes each.
    pub fn pixel(&mut self) -> Result<[i32; 2], Fault> {
        Ok([self.array()?, self.array()?].map(|bytes| i16::from_be_bytes(bytes).into()))
    }

    /// Bytes that follow their own count, which is `length` bytes long.
    pub fn counted(&mut self, length: usize) -> Result<&'a [u8], Fault> {
        let count = self.number(length)?;
        self.take(count)
    }

    /// The bytes before the next `end`, which is passed over.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8], Fault> {
        let length = self.0.iter().position(|&byte| byte == end).ok_or_else(cut_short)?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// A board as its width, its height, two bytes for the count, and a column and a row for each mine.
    pub fn board(&mut self, first_index: u8) -> Result<Board, Fault> {
        let (dims, count) = (Dims::new(self.number(1)?, self.number(1)?)?, self.number(2)?);
        self.mines(dims, count, |pair| pair.map(|index| index.wrapping_sub(first_index)))
    }

    /// A pair of bytes for each mine, of which `place` makes a column and a row.
    pub fn mines(
        &mut self,
        dims: Dims,
        count: usize,
        place: impl Fn([u8; 2]) -> [u8; 2],
    ) -> Result<Board, Fault> {
        let mut mines = CellSet::empty(dims);
        for _ in 0..count {
            let [x, y] = place(self.array()?).map(usize::from);
            let mine = dims.check(Cell::new(x, y))?;
            if !mines.insert(mine) {
                malformed!("the mine at {mine} is listed twice");
            }
        }
        Ok(Board::new(mines))
    }
}

pub fn cut_short() -> Fault {
    Fault::Malformed("the file is cut short".to_owned())
}
