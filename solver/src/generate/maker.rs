//! From a game's number to its board or position.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mines_engine::{Deal, Rng, Stream, View};

use super::tally::Seen;
use super::{Attempt, Found, Miss, Position, Request, SearchError, Selection, cost, position};
use crate::Solver;
use crate::coach::Difficulty;

const FITS: &str = "a game's own layout fits its positions";

/// One thread's tools for a request.
#[derive(Debug)]
pub struct Maker {
    request: Request,
    solver: Solver,
    seen: Seen,
}

impl Maker {
    pub(super) fn new(request: Request, seen: Seen) -> Self {
        Self { request, solver: Solver::new(), seen }
    }

    /// Tries one game.
    pub fn attempt(&mut self, game: u64) -> Result<Attempt<Found>, SearchError> {
        let Request { boards, filter, positions } = self.request;
        let mut work = cost::of_dealing(boards.dealer.spec().dims());
        let deal = boards.deal_counting(game, &mut work)?;
        let Some(selection) = positions else {
            let outcome =
                filter.check(&deal, &mut work).map(|grade| Found { game, deal, grade, position: None });
            return Ok(Attempt { outcome, work, fingerprint: None });
        };
        let position = self.position(&deal, game, selection, &mut work);
        let fingerprint =
            position.as_ref().ok().filter(|_| selection.only_guesses).map(|it| fingerprint(&it.view));
        let outcome =
            position.map(|it| Found { game, deal, grade: it.grade(), position: Some(Box::new(it)) });
        Ok(Attempt { outcome, work, fingerprint })
    }

    /// A game's usual position is hardly ever easy. So where that level is wanted, it has a second to offer.
    fn position(&mut self, deal: &Deal, game: u64, selection: Selection, work: &mut u64) -> Examined {
        let Request { boards, filter, .. } = self.request;
        filter.check_layout(deal, work)?;
        let mut rng = Rng::new(boards.seed, game, Stream::Position);
        match self.examine(position::choose(deal, &mut rng), deal, selection, work) {
            Err(_) if filter.difficulty.is_some_and(|levels| levels.contains(Difficulty::Easy)) => {
                self.examine(position::choose_easy(deal, &mut rng), deal, selection, work)
            }
            usual => usual,
        }
    }

    fn examine(&mut self, view: Option<View>, deal: &Deal, selection: Selection, work: &mut u64) -> Examined {
        let (Request { boards, filter, .. }, dims) = (self.request, deal.board.dims());
        *work += cost::of_playing(dims);
        let view = view.ok_or(Miss::NoPosition)?;
        *work += cost::of_counting(dims);
        let rule = boards.dealer.rule();
        let view = if rule.moves_a_mine() { view.with_first_click(rule, deal.start) } else { view };
        if selection.only_guesses && self.seen.contains(fingerprint(&view)) {
            return Err(Miss::Repeat);
        }
        let position = Position { odds: self.solver.odds(&view).expect(FITS), view, proof: None };
        if !position.odds.is_exact() && (!selection.allows_estimates || filter.needs_grade()) {
            *work += cost::OF_A_FAILED_COUNT;
            return Err(Miss::NoPosition);
        }
        let is_guess = position.odds.certain().safe.is_empty();
        if selection.only_guesses && !is_guess {
            return Err(Miss::SafeCell);
        }
        if is_guess && (filter.difficulty.is_some() || filter.hard_steps.is_some()) {
            return Err(Miss::NoSafeCell);
        }
        if is_guess || !filter.needs_grade() {
            return Ok(position);
        }
        let position = position.graded(&mut self.solver).expect(FITS);
        let grade = position.grade().ok_or(Miss::NoGrade)?;
        *work += cost::of_proving(dims, grade.clues);
        filter.check_grade(grade).map(|()| position)
    }
}

type Examined = Result<Position, Miss>;

fn fingerprint(view: &View) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(view)
}
