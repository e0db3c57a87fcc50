//! A row of the per-game CSV. Its columns are frozen; new ones may only follow them.

use std::io::Write;

use anyhow::{Result, ensure};
use mines_engine::format::Source;
use mines_engine::{Cell, Dims, FirstClick, Spec};

use crate::ending::Ending;
use crate::field::{Field, fields, places};
use crate::fingerprint::Fingerprint;

pub const COLUMNS: [&str; 15] = [
    "game",
    "seed",
    "width",
    "height",
    "mines",
    "first_click",
    "start_x",
    "start_y",
    "strategy",
    "won",
    "guesses",
    "revealed",
    "bbbv",
    "source",
    "revision",
];

/// Tells apart the boards of files, which no seed deals again.
const BOARD_HASH: &str = "board_hash";
/// Keeps spreadsheets from taking a hash for a number.
const HASH_PREFIX: char = 'h';

/// Which columns follow [`COLUMNS`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    pub board_hash: bool,
}

impl Extras {
    pub fn columns(self) -> Vec<&'static str> {
        COLUMNS.into_iter().chain(self.board_hash.then_some(BOARD_HASH)).collect()
    }
}

/// Where a file has our columns.
pub struct Places {
    columns: [usize; COLUMNS.len()],
    board_hash: Option<usize>,
}

impl Places {
    /// `place` looks a name up in the header.
    pub fn new(place: impl Fn(&str) -> Option<usize>) -> Result<Self> {
        Ok(Self { columns: places(COLUMNS, &place)?, board_hash: place(BOARD_HASH) })
    }

    pub fn has_extras(&self) -> bool {
        self.board_hash.is_some()
    }

    /// The place of the last column that is ours.
    pub fn last(&self) -> usize {
        self.columns.into_iter().chain(self.board_hash).max().unwrap_or(0)
    }

    /// Reads a row, of which `text` gives the field at any place up to the last.
    #[inline]
    pub fn row<'a>(&self, text: impl Fn(usize) -> &'a [u8]) -> Result<Row<'a>> {
        let mut row = Row::parse(fields(COLUMNS, self.columns, &text))?;
        let hash = self.board_hash.and_then(|place| Field { name: BOARD_HASH, text: text(place) }.filled());
        row.game.board_hash = hash.map(parse_hash).transpose()?;
        Ok(row)
    }
}

fn parse_hash(field: Field) -> Result<Fingerprint> {
    let digits = field.bare().strip_prefix([HASH_PREFIX, HASH_PREFIX.to_ascii_uppercase()]);
    digits.and_then(Fingerprint::parse).ok_or_else(|| field.fault("not a hash of ours"))
}

/// What the rows of one game have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameFacts {
    pub number: u64,
    pub seed: u64,
    pub spec: Spec,
    pub first_click: FirstClick,
    pub start: Cell,
    pub bbbv: u64,
    pub source: Source,
    pub board_hash: Option<Fingerprint>,
}

/// One strategy's result in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    pub game: GameFacts,
    pub strategy: &'a str,
    pub revision: u64,
    pub ending: Ending,
}

impl<'a> Row<'a> {
    /// Appends the line. No field needs quotes: all are numbers or plain names.
    pub fn write(&self, csv: &mut Vec<u8>) {
        let Self { game, ending, .. } = self;
        let dims = game.spec.dims();
        put_numbers(csv, [game.number, game.seed]);
        put_numbers(csv, [dims.width(), dims.height(), game.spec.mines()]);
        put(csv, game.first_click.name());
        put_numbers(csv, [game.start.x, game.start.y]);
        put(csv, self.strategy);
        put_numbers(csv, [ending.won.into(), ending.guesses, ending.revealed, game.bbbv]);
        put(csv, game.source.name());
        csv.extend_from_slice(itoa::Buffer::new().format(self.revision).as_bytes());
        if let Some(hash) = game.board_hash {
            // A vector takes all that is written.
            let _ = write!(csv, ",{HASH_PREFIX}{hash}");
        }
        csv.push(b'\n');
    }

    fn parse(fields: [Field<'a>; COLUMNS.len()]) -> Result<Self> {
        let [
            number,
            seed,
            width,
            height,
            mines,
            rule,
            x,
            y,
            strategy,
            won,
            guesses,
            revealed,
            bbbv,
            source,
            revision,
        ] = fields;
        let dims = Dims::new(width.size()?, height.size()?)?;
        let spec = Spec::new(dims, mines.size()?)?;
        let cells = dims.area() as u64;
        let game = GameFacts {
            number: number.count()?,
            seed: seed.seed()?,
            spec,
            first_click: rule.named()?,
            start: dims.check(Cell::new(x.size()?, y.size()?))?,
            bbbv: bbbv.up_to(cells)?,
            source: source.named()?,
            board_hash: None,
        };
        let ending =
            Ending { won: won.flag()?, guesses: guesses.up_to(cells)?, revealed: revealed.up_to(cells)? };
        let is_cleared = ending.revealed == cells - spec.mines() as u64;
        ensure!(
            ending.won == is_cleared || ending.revealed == 0 && is_cleared,
            "`won` is {} although `revealed` is {} on a {spec} board",
            u8::from(ending.won),
            ending.revealed
        );
        Ok(Self { game, strategy: strategy.plain_name()?, revision: revision.count()?, ending })
    }
}

fn put(csv: &mut Vec<u8>, field: &str) {
    csv.extend_from_slice(field.as_bytes());
    csv.push(b',');
}

fn put_numbers<const N: usize>(csv: &mut Vec<u8>, numbers: [impl itoa::Integer; N]) {
    numbers.into_iter().for_each(|number| put(csv, itoa::Buffer::new().format(number)));
}
