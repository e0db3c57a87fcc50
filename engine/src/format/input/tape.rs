//! A source whose start can be read again, even if it is a pipe.

use std::io::{self, Cursor, Read};

use crate::format::Fault;

pub(super) struct Tape<'a> {
    seen: Cursor<Vec<u8>>,
    rest: Box<dyn Read + Send + 'a>,
}

impl<'a> Tape<'a> {
    pub fn new(source: Box<dyn Read + Send + 'a>) -> Self {
        Self { seen: Cursor::default(), rest: source }
    }

    pub fn rewound(&mut self) -> &mut Self {
        self.seen.set_position(0);
        self
    }

    /// All the bytes, if there are at most `limit`.
    pub fn whole(&mut self, limit: usize) -> Result<&[u8], Fault> {
        let count = io::copy(&mut self.rewound().take(limit as u64 + 1), &mut io::sink())?;
        if count > limit as u64 { Err(Fault::TooLarge(limit)) } else { Ok(self.seen.get_ref()) }
    }

    /// The source from its start, with nothing more kept.
    pub fn into_source(self) -> Box<dyn Read + Send + 'a> {
        Box::new(Cursor::new(self.seen.into_inner()).chain(self.rest))
    }
}

impl Read for Tape<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.seen.position() == self.seen.get_ref().len() as u64 && !buffer.is_empty() {
            match self.rest.read(buffer)? {
                // A terminal would wait for a second end of input.
                0 => self.rest = Box::new(io::empty()),
                count => self.seen.get_mut().extend(&buffer[..count]),
            }
        }
        self.seen.read(buffer)
    }
}
