//! The boards of `--boards FILE`, numbered by their place in it.

use std::path::Path;

use anyhow::{Result, ensure};
use cli_common::boards::file_game;
use cli_common::{Schedule, input_name};
use mines_engine::format::{Reader, Record, Source};
use mines_engine::{Deal, Start};
use mines_solver::Fingerprint;

use super::supply::Heading;

pub struct BoardFile {
    reader: Reader<'static>,
    name: String,
    /// The first record, until it is taken.
    first: Option<Record>,
    /// The number of the next record.
    place: u64,
    /// For the boards that have no start of their own.
    start: Option<Start>,
    seed: u64,
}

impl BoardFile {
    /// Fails at once unless the file starts with a board.
    pub fn open(path: &Path, start: Option<Start>, seed: u64) -> Result<Self> {
        let name = input_name(path);
        let mut file = Self { reader: Reader::open(path)?, name, first: None, place: 0, start, seed };
        file.first = file.read()?;
        Ok(file)
    }

    fn read(&mut self) -> Result<Option<Record>> {
        let record = self.reader.next().transpose()?;
        ensure!(
            !self.reader.has_position(),
            "{} holds positions, not boards: score them with --positions, or take out their boards with mines-gen convert",
            self.name
        );
        Ok(record)
    }

    /// Counts and hashes all the scheduled boards, so that a fault is found before any output is touched.
    pub fn survey(mut self, schedule: Schedule) -> Result<(u64, Fingerprint)> {
        let (mut boards, mut hash) = (0, Fingerprint::EMPTY);
        for number in schedule.games() {
            let Some((_, deal)) = self.advance_to(number)? else { break };
            boards += 1;
            hash.add_deal(&deal);
        }
        Ok((boards, hash))
    }

    /// Skips to a later board, if the file is that long.
    pub(super) fn advance_to(&mut self, number: u64) -> Result<Option<(Heading, Deal)>> {
        while let Some(record) = self.first.take().map_or_else(|| self.read(), |first| Ok(Some(first)))? {
            self.place += 1;
            if self.place > number {
                let (seed, source, no_guess) = (self.seed, Source::File, record.needs_no_guess());
                let (deal, first_click) = file_game(record, self.start, seed, number)?;
                return Ok(Some((Heading { number, seed, first_click, source, no_guess }, deal)));
            }
        }
        Ok(None)
    }
}
