//! A position with its candidates played out, and how such lessons are stored.

use mines_engine::{Board, Cell, CellSet, Certain, Dims, Game, Rules};
use mines_solver::lab::Trial;

/// Begins every file of lessons.
const SIGNATURE: &[u8] = b"mines lessons 1\n";

/// It holds the position, not its features, so that features can change without new rollouts.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub game: Game,
    pub trials: Vec<Trial>,
}

/// Results are stored in steps of this size, from -1 to 3.
const STEP: f64 = 1.0 / 16384.0;

pub fn to_bytes(lessons: &[Lesson]) -> Vec<u8> {
    let mut bytes = SIGNATURE.to_vec();
    let chance = |value: f64| ((value + 1.0) / STEP).round() as usize;
    for Lesson { game, trials } in lessons {
        let (view, dims) = (game.view(), game.view().dims());
        let mut numbers = vec![dims.width(), dims.height(), trials.len()];
        numbers.extend(
            trials.iter().flat_map(|trial| [dims.index(trial.cell), trial.shown, chance(trial.result)]),
        );
        for set in [game.board().mines(), &(view.open() | view.flags())] {
            numbers.extend(runs(dims).map(|cell| set.bits_from(cell.x, cell.y) as usize & 0xffff));
        }
        bytes.extend(numbers.into_iter().flat_map(|number| (number.min(0xffff) as u16).to_le_bytes()));
    }
    bytes
}

pub fn from_bytes(bytes: &[u8]) -> Option<Vec<Lesson>> {
    let body = bytes.strip_prefix(SIGNATURE)?;
    let mut numbers = body.as_chunks().0.iter().map(|&pair| usize::from(u16::from_le_bytes(pair))).peekable();
    std::iter::from_fn(|| numbers.peek().is_some().then(|| parse(&mut numbers))).collect()
}

fn parse(numbers: &mut impl Iterator<Item = usize>) -> Option<Lesson> {
    let chance = |number: usize| number as f64 * STEP - 1.0;
    let dims = Dims::new(numbers.next()?, numbers.next()?).ok()?;
    let count = numbers.next()?;
    let mut trial = || {
        Some(Trial {
            cell: dims.cell(numbers.next()?),
            shown: numbers.next()?,
            result: chance(numbers.next()?),
        })
    };
    let trials = (0..count).map(|_| trial()).collect::<Option<_>>()?;
    let mut set = || {
        let mut set = CellSet::empty(dims);
        for start in runs(dims) {
            let mut bits = numbers.next()?;
            while bits != 0 {
                set.insert(dims.check(Cell::new(start.x + bits.trailing_zeros() as usize, start.y)).ok()?);
                bits &= bits - 1;
            }
        }
        Some(set)
    };
    let (mines, known) = (set()?, set()?);
    let moves = Certain { safe: &known - &mines, mines: known & &mines };
    let mut game = Game::new(Board::new(mines));
    game.play(&moves, Rules::Pairs);
    Some(Lesson { game, trials })
}

/// The first cell of each run of sixteen.
fn runs(dims: Dims) -> impl Iterator<Item = Cell> {
    (0..dims.height()).flat_map(move |y| (0..dims.width()).step_by(16).map(move |x| Cell::new(x, y)))
}
