//! A row of the per-game CSV. Its columns are frozen; new ones may only follow them.

mod diagnosis;

use std::io::Write;

use anyhow::{Result, ensure};
use mines_engine::format::Source;
use mines_engine::{Cell, Dims, FirstClick, Spec};
use mines_solver::analysis::Diagnosis;
use mines_solver::{Fingerprint, Outcome};

use crate::field::{Field, Fields, Groups};
pub use diagnosis::rounded;

/// The columns of every row.
pub const COLUMNS: &str = "game,seed,width,height,mines,first_click,start_x,start_y,strategy,won,guesses,revealed,bbbv,source,revision";
/// With those that may follow. `board_hash` tells apart the boards of files, which no seed deals again.
pub const GROUPS: Groups = &[COLUMNS, "board_hash", diagnosis::COLUMNS, "given_away"];

/// Keeps spreadsheets from taking a hash for a number.
const HASH_PREFIX: char = 'h';

/// Which columns follow [`COLUMNS`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Extras {
    pub board_hash: bool,
    pub diagnosis: bool,
    pub given_away: bool,
}

impl Extras {
    pub fn header(self) -> String {
        let groups = GROUPS.iter().zip([true, self.board_hash, self.diagnosis, self.given_away]);
        groups.filter_map(|(&group, is_written)| is_written.then_some(group)).collect::<Vec<_>>().join(",")
    }
}

/// What the rows of one game have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameFacts {
    pub number: u64,
    pub seed: u64,
    pub spec: Spec,
    pub first_click: FirstClick,
    pub start: Cell,
    pub bbbv: usize,
    pub source: Source,
    pub board_hash: Option<Fingerprint>,
}

/// One strategy's result in one game.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub game: GameFacts,
    pub strategy: &'a str,
    pub revision: u64,
    /// No row keeps its `revealed_before_guess`.
    pub outcome: Outcome,
    pub diagnosis: Option<Diagnosis>,
    pub given_away: Option<f64>,
}

impl<'a> Row<'a> {
    /// Appends the line. No field needs quotes: all are numbers or plain names.
    pub fn write(&self, csv: &mut Vec<u8>) {
        let Self { game, outcome, .. } = self;
        let dims = game.spec.dims();
        put_numbers(csv, [game.number, game.seed]);
        put_numbers(csv, [dims.width(), dims.height(), game.spec.mines()]);
        put(csv, game.first_click.name());
        put_numbers(csv, [game.start.x, game.start.y]);
        put(csv, self.strategy);
        put_numbers(csv, [outcome.won.into(), outcome.guesses, outcome.revealed, game.bbbv]);
        put(csv, game.source.name());
        csv.extend_from_slice(itoa::Buffer::new().format(self.revision).as_bytes());
        if let Some(hash) = game.board_hash {
            // A vector takes all that is written.
            let _ = write!(csv, ",{HASH_PREFIX}{hash}");
        }
        if let Some(diagnosis) = &self.diagnosis {
            csv.extend_from_slice(diagnosis::format(diagnosis).as_bytes());
        }
        if let Some(given_away) = self.given_away {
            let _ = write!(csv, ",{given_away}");
        }
        csv.push(b'\n');
    }

    /// Reads the fields of [`GROUPS`].
    #[inline]
    pub fn parse(mut fields: Fields<'a>) -> Result<Self> {
        let [number, seed, width, height, mines, rule, x, y] = fields.take();
        let [strategy, won, guesses, revealed, bbbv, source, revision, hash] = fields.take();
        let dims = Dims::new(width.size()?, height.size()?)?;
        let spec = Spec::new(dims, mines.size()?)?;
        let cells = dims.area();
        let game = GameFacts {
            number: number.count()?,
            seed: seed.seed()?,
            spec,
            first_click: rule.named()?,
            start: dims.check(Cell::new(x.size()?, y.size()?))?,
            bbbv: bbbv.up_to(cells)?,
            source: source.named()?,
            board_hash: hash.filled().map(parse_hash).transpose()?,
        };
        let mut outcome = Outcome::default();
        (outcome.won, outcome.guesses, outcome.revealed) =
            (won.flag()?, guesses.up_to(cells)?, revealed.up_to(cells)?);
        let is_cleared = outcome.revealed == cells - spec.mines();
        ensure!(
            outcome.won == is_cleared || outcome.revealed == 0 && is_cleared,
            "`won` is {} although `revealed` is {} on a {spec} board",
            u8::from(outcome.won),
            outcome.revealed
        );
        let (strategy, revision) = (strategy.plain_name()?, revision.count()?);
        // A row may have no diagnosis, as where tables were joined.
        let columns = fields.take();
        let has_diagnosis = columns.iter().any(|field| field.filled().is_some());
        let diagnosis = if has_diagnosis { Some(diagnosis::parse(columns, dims)?) } else { None };
        let is_consistent = diagnosis.is_none_or(|diagnosis| diagnosis.loss.is_none() == outcome.won);
        ensure!(is_consistent, "`loss` must be empty just where `won` is 1");
        let [given_away] = fields.take();
        let given_away =
            given_away.filled().map(|field| diagnosis::parse_given_away(field, dims)).transpose()?;
        Ok(Self { game, strategy, revision, outcome, diagnosis, given_away })
    }
}

fn parse_hash(field: Field) -> Result<Fingerprint> {
    let digits = field.bare().strip_prefix([HASH_PREFIX, HASH_PREFIX.to_ascii_uppercase()]);
    digits.and_then(Fingerprint::parse).ok_or_else(|| field.fault("not a hash of ours"))
}

fn put(csv: &mut Vec<u8>, field: &str) {
    csv.extend_from_slice(field.as_bytes());
    csv.push(b',');
}

fn put_numbers<const N: usize>(csv: &mut Vec<u8>, numbers: [impl itoa::Integer; N]) {
    numbers.into_iter().for_each(|number| put(csv, itoa::Buffer::new().format(number)));
}
