//! The answer to a request.

use std::ops::ControlFlow;

use mines_engine::format::Sides;
use mines_engine::{Cell, CellSet, Certain, View};
use mines_solver::analysis::{Basis, Ranking};
use mines_solver::reading::{certain_in_part, without_edge_numbers};
use mines_solver::{FlagCheck, Solver, coach};

use super::{Draft, Request};
use crate::coaching::{NEEDS_GUESS, Proof, ranking};
use crate::{Chances, Refusal, Remark};

const BEST: &str = "Best move:";

pub struct Analysis {
    /// Without a count of mines it has no odds, only what the numbers prove.
    pub draft: Draft,
    /// All else follows from its `sound` position.
    pub flags: FlagCheck,
    pub chances: Chances,
    pub certain: Certain,
    pub best: Option<Cell>,
    pub win_probability: Option<f64>,
    pub ranking: Option<Ranking>,
    /// Why a cell is safe, if one is and that was asked for.
    pub proof: Option<Remark>,
}

impl Analysis {
    /// `watch` sees the ranking sharpen, and may break to take it as it is.
    pub fn of(
        draft: &Draft,
        request: &Request,
        watch: impl FnMut(&Ranking) -> ControlFlow<()>,
    ) -> Result<Self, Refusal> {
        if draft.lacks_count && request.wants_ranking {
            return Err(Refusal::NoCount);
        }
        let (solver, is_ranked) = (&mut Solver::new(), request.wants_ranking || request.is_explained);
        if draft.is_start_free && !draft.lacks_count {
            let ranking = draft.rank(&draft.view, &request.cells, request.limits, watch)?;
            // The odds are those around the best first click.
            let mut begun = draft.clone();
            ranking.moves.first().into_iter().for_each(|best| begun.start_at(best.cell));
            let found = Self::unranked(solver, &begun, false)?.led_by(ranking);
            return Ok(Self { ranking: found.ranking.filter(|_| is_ranked), ..found });
        }
        let mut found = Self::unranked(solver, draft, request.is_explained)?;
        if draft.lacks_count {
            return Ok(found);
        } else if is_ranked {
            return found.ranked(request, watch);
        } else if found.chances.is_no_guess() && found.best.is_some() {
            found.win_probability = draft.doubts.is_empty().then_some(1.0);
        } else if draft.doubts.is_empty() {
            let advice = solver.advise_fully(&found.flags.sound)?;
            found.best = advice.map(|advice| advice.cell);
            found.win_probability = advice.map_or(Some(1.0), |advice| advice.win_probability);
        } else {
            let playable = found.flags.sound.unknown() - &draft.in_doubt() - &found.certain.mines;
            let risks = playable.iter().filter_map(|cell| Some((cell, found.chances.get(cell)?)));
            found.best = risks.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell);
        }
        Ok(found)
    }

    /// All that counting tells, which is quick.
    pub(super) fn unranked(solver: &mut Solver, draft: &Draft, is_explained: bool) -> Result<Self, Refusal> {
        let flags = draft.check_flags(solver)?;
        if draft.lacks_count {
            return Self::uncounted(solver, draft, flags);
        }
        let odds = draft.promise.odds(solver, &flags.sound)?;
        let mut found = Self::new(draft, flags, Chances::of(&odds), odds.certain().clone());
        let view = &found.flags.sound;
        if is_explained && draft.doubts.is_empty() {
            found.proof = Proof::of(solver, view, &odds).map(|proof| proof.remark());
        } else if is_explained {
            found.proof = proof_among(view, &found.certain.safe);
        }
        Ok(found)
    }

    fn new(draft: &Draft, flags: FlagCheck, mut chances: Chances, certain: Certain) -> Self {
        let in_doubt = draft.in_doubt();
        for cell in ((&certain.safe | &certain.mines) & &in_doubt).iter() {
            chances.rows[cell.y][cell.x] = None;
        }
        let certain = Certain { safe: certain.safe - &in_doubt, mines: certain.mines - &in_doubt };
        Self {
            flags,
            draft: draft.clone(),
            chances,
            best: certain.safe.first(),
            certain,
            win_probability: None,
            ranking: None,
            proof: None,
        }
    }

    fn uncounted(solver: &mut Solver, draft: &Draft, flags: FlagCheck) -> Result<Self, Refusal> {
        let view = &flags.sound;
        let certain = certain_in_part(solver, view, draft.open_sides)?;
        let (roomy, provable) = countless(solver, view, draft.open_sides)?;
        let chances = Chances::of_proofs(view, &certain);
        let found = Self::new(draft, flags, chances, certain);
        let bare = found.best.map(|best| Remark::new(BEST, format!("open {best}.")));
        let explained = provable & &found.certain.safe;
        let best = explained.first().or(found.best);
        Ok(Self { proof: proof_among(&roomy, &explained).or(bare), best, ..found })
    }

    fn ranked(
        self,
        request: &Request,
        watch: impl FnMut(&Ranking) -> ControlFlow<()>,
    ) -> Result<Self, Refusal> {
        let (view, top) = (&self.flags.sound, request.limits.top);
        // The cell that is explained takes the place of another safe one.
        let explained =
            self.explained().filter(|&cell| !self.certain.safe.iter().take(top).any(|safe| safe == cell));
        let cells: Vec<Cell> = explained.into_iter().chain(request.cells.iter().copied()).collect();
        let limits = request.limits.top(top - usize::from(explained.is_some()));
        let ranking = self.draft.rank(view, &cells, limits, watch)?;
        Ok(self.led_by(ranking))
    }

    fn led_by(self, ranking: Ranking) -> Self {
        let is_sure = self.draft.doubts.is_empty();
        if ranking.moves.is_empty() && !is_sure {
            return self;
        }
        let leader = ranking.moves.first().filter(|leader| leader.risk < 1.0);
        let win = leader.map_or(Some(1.0), |leader| leader.win.map(|win| win.value));
        let is_exact = is_sure && (ranking.basis == Basis::Exact || ranking.basis.is_no_guess());
        let (best, win_probability) = (leader.map(|leader| leader.cell), win.filter(|_| is_exact));
        Self { best, win_probability, ranking: Some(ranking), ..self }
    }

    /// The safe cell whose proof is given.
    pub fn explained(&self) -> Option<Cell> {
        self.proof.as_ref()?.focus
    }

    /// The best move and why, if there is a ranking or a proof.
    pub fn answer(&self) -> Option<Remark> {
        let ranked = self.ranking.as_ref().map(|ranked| ranking::answer(ranked, self.proof.as_ref()));
        Some(heeding_promise(ranked.or(self.proof.clone())?, &self.chances))
    }

    /// The mines that are proven or assumed, flagged or not.
    pub fn mines(&self) -> CellSet {
        &self.certain.mines | self.flags.sound.flags()
    }
}

/// An answer that first says so if the position breaks a promise.
pub(super) fn heeding_promise(answer: Remark, chances: &Chances) -> Remark {
    let heading =
        if chances.needs_guess() { format!("{NEEDS_GUESS} {}", answer.heading) } else { answer.heading };
    Remark { heading, ..answer }
}

/// The position that proofs may argue from, and the safe cells that they can reach. It lacks the numbers along
/// the open sides, and has room for any number of mines, so that no argument leans on the count.
pub(super) fn countless(
    solver: &mut Solver,
    view: &View,
    open_sides: Sides,
) -> Result<(View, CellSet), Refusal> {
    let inner = without_edge_numbers(view, open_sides);
    Ok((inner.with_mines(view.dims().area())?, solver.certain_without_count(&inner)?.safe))
}

/// One of these safe cells as the best move, with its proof if the view has one.
fn proof_among(view: &View, safe: &CellSet) -> Option<Remark> {
    let (first, moves) = (safe.first()?, Certain { safe: safe.clone(), ..Certain::none(view.dims()) });
    Some(match coach::explain(view, &moves, first).filter(|hint| safe.contains(hint.cell())) {
        Some(hint) => {
            Remark { text: format!("open {}. {hint}", hint.cell()), ..Remark::of_hint(BEST, &hint) }
        }
        None => Remark::new(BEST, format!("open {first}.")),
    })
}
