//! The slow work of the analysis board.

use std::ops::ControlFlow;

use mines_engine::Cell;
use mines_engine::format::{Input, Placement, Wanted};
use mines_solver::analysis::{Basis, Limits, RankError, Ranking};
use mines_solver::reading::{Hints, Note, Unsettled, settle};
use mines_solver::{Contradiction, Solver};
use serde::{Deserialize, Serialize};

use super::{Analysis, Draft, FlagUse};
use crate::{Chances, Mark, Refusal, Remark, Tone, read};

/// After the usual rollouts come this many times more, which make the intervals a quarter as wide.
const DEEPER: usize = 16;

/// What counting the layouts tells of a position.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a board holds one")]
pub enum Counted {
    Possible {
        chances: Chances,
        /// Why a cell is safe, if one is.
        proof: Option<Remark>,
        wrong_flags: Option<Remark>,
    },
    Impossible(Remark),
}

impl Counted {
    pub fn of(draft: &Draft) -> Self {
        match Analysis::unranked(&mut Solver::new(), draft, true) {
            Ok(Analysis { chances, proof, flags, .. }) => {
                let wrong_flags = flags.wrong.map(|wrong| {
                    Remark::plain(wrong.to_string()).marking(Mark::Fault, wrong.cells().iter().copied())
                });
                Self::Possible { chances, proof, wrong_flags }
            }
            Err(Refusal::Contradiction(fault) | Refusal::WrongFlag(fault)) => {
                let remark = Remark::new("Impossible:", format!("{fault}.")).toned(Tone::Bad);
                Self::Impossible(remark.marking(Mark::Fault, culprit(fault)))
            }
            Err(other) => Self::Impossible(Remark::new("Impossible:", format!("{other}.")).toned(Tone::Bad)),
        }
    }
}

/// Where to look. A fault in the count of mines is in no one place.
fn culprit(fault: Contradiction) -> Option<Cell> {
    match fault {
        Contradiction::TooFewNeighbours { cell, .. }
        | Contradiction::TooManyFlagsAround { cell, .. }
        | Contradiction::Numbers { near: cell } => Some(cell),
        _ => None,
    }
}

pub fn rank_ever_deeper(
    draft: &Draft,
    asked: Option<Cell>,
    limits: Limits,
    mut show: impl FnMut(&Ranking) -> ControlFlow<()>,
) -> Result<Ranking, RankError> {
    let view = &draft.premises();
    let first = draft.rank(view, asked.as_slice(), limits, &mut show)?;
    if first.basis != Basis::Rollouts || show(&first).is_break() {
        return Ok(first);
    }
    let show_sharper = |ranking: &Ranking| {
        let best = |ranking: &Ranking| ranking.moves.first().map(|best| best.cell);
        let mut sharper = if ranking.rollouts > first.rollouts { ranking } else { &first }.clone();
        if best(&sharper) == best(&first) {
            sharper.why.clone_from(&first.why);
        }
        show(&sharper)
    };
    draft.rank(view, asked.as_slice(), limits.rollouts(DEEPER * limits.rollouts), show_sharper)
}

/// A position that was pasted or dropped.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pasted {
    pub draft: Draft,
    /// How it was read. The board itself keeps telling of doubts and of a missing count.
    pub notes: Vec<String>,
    /// Where the cells lie, if it was a picture.
    pub placement: Option<Placement>,
}

impl Pasted {
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        Self::of(Input::read(bytes, None, Wanted::Position)?, &Hints::default())
    }

    pub fn of(input: Input, hints: &Hints) -> Result<Self, Refusal> {
        let found = read::last_position(input, None)?;
        let settled = match settle(&found.sketch, hints) {
            // The board shows a contradiction in place, to be corrected there.
            Err(Unsettled::Impossible { read, .. }) => *read,
            settled => settled?,
        };
        let notes = settled.notes.iter().filter(|note| !matches!(note, Note::Doubts(_) | Note::NoCount));
        let notes = notes.map(Note::to_string).collect();
        let draft = found.draft(&settled, FlagUse::Opinions);
        Ok(Self { draft, notes, placement: settled.placement })
    }
}
