//! The games that missed a request, in words.

use std::mem::discriminant;

use cli_common::{grouped, or_empty};
use mines_solver::generate::{Filter, Miss, Request, Span, Tally};

/// How many of the games tried were wanted.
pub fn rate(&Tally { found, tried, .. }: &Tally) -> String {
    let share = match found {
        0 => "0%".to_owned(),
        _ if found * 100 >= tried => format!("{:.1}%", 100.0 * found as f64 / tried as f64),
        _ => format!("1 in {}", grouped(tried / found)),
    };
    format!("{} of {} games tried met the request ({share})", grouped(found), grouped(tried))
}

/// Why a search gave up, and what to do about it.
pub fn explain(tally: &Tally, Request { boards, filter, .. }: Request) -> String {
    let misses = tally.misses();
    let misses: Vec<_> = misses.iter().collect();
    let kinds = misses.chunk_by(|a, b| discriminant(a.0) == discriminant(b.0));
    let reasons = kinds.map(|kind| {
        let count = grouped(kind.iter().map(|(_, count)| *count).sum::<u64>());
        format!("{count} {}; ", reason(filter, *kind[0].0, *kind[kind.len() - 1].0))
    });
    let spec = boards.dealer.spec();
    let advice = match filter.unreachable_bbbv(spec) {
        Some(Span { min, max }) => format!(
            "the request is impossible: a {spec} board's 3BV is at least {min} and at most {max}, its safe cells"
        ),
        None => "ask for less, or allow more with --max-attempts".to_owned(),
    };
    format!("gave up: {}; {}{advice}", rate(tally), reasons.collect::<String>())
}

/// Why some games missed, given the least and the greatest miss of one kind.
fn reason(Filter { bbbv, needs, difficulty, hard_steps, .. }: Filter, least: Miss, greatest: Miss) -> String {
    match (least, greatest) {
        (Miss::Bbbv(min), Miss::Bbbv(max)) => {
            format!("missed --3bv {}, with 3BV from {min} to {max}", or_empty(bbbv))
        }
        (Miss::HardSteps(min), Miss::HardSteps(max)) => {
            format!("missed --hard-steps {}, with {min} to {max}", or_empty(hard_steps))
        }
        (Miss::Needs, _) => format!("missed --needs {}", or_empty(needs)),
        (Miss::Difficulty, _) => format!("missed --difficulty {}", or_empty(difficulty)),
        (Miss::NoGrade, _) => "could not be graded within the budget".to_owned(),
        (Miss::SafeCell, _) => "gave a position with a safe cell".to_owned(),
        (Miss::NoSafeCell, _) => "gave a position with no safe cell".to_owned(),
        (Miss::Repeat, _) => "repeated an earlier position".to_owned(),
        _ => "gave no position where `basic` is stuck and the odds are exact".to_owned(),
    }
}
