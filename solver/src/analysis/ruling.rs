//! The one judge of clicks: did this one give away winning chance, and to which move?
//!
//! It uses no rollouts, so that it serves millions of games as it serves a review. It goes by a search
//! to the end of the game where one finishes, and elsewhere by the ratings of `best`.

use mines_engine::Cell;

use super::fifty_fifty::is_forced;
use super::loss::Loss;
use crate::endgame::{SearchLimits, Wanted};
use crate::guess::Shortfall;
use crate::position::Position;
use crate::solver::QUICK_SEARCH;
use crate::{TIE, Weighed};

/// The ratings cannot tell a guess from the best one that gives away less than this share of the chance.
const RATING_NOISE: f64 = 0.01;
/// They are coarser in an endgame that is too hard to search.
const ENDGAME_NOISE: f64 = 0.05;
/// The best of many ratings is too high. This much of a rated shortfall is real, by the gaps of `safest` and
/// `lookahead` to `best` on expert.
const REAL_SHARE: f64 = 0.68;
/// The best guess is often not the safest. So where risk is all that is known, a guess may be this
/// much riskier than the safest before it counts.
const FAIR_MARGIN: f64 = 0.05;
/// A guess that is rated to give away more than this share is to blame, whatever a search might find.
const CLOSE_CALL: f64 = 0.25;
/// The first search, which takes about as long as `best` may over the guess.
const BRIEF_SEARCH: SearchLimits = SearchLimits::exact(2000.0, 1_000_000);
/// For a rough cost it reaches no further than the exact search of `best`.
const ROUGH_SEARCH: SearchLimits = SearchLimits { layouts: 500.0, ..BRIEF_SEARCH };
/// Boards of up to this many cells have so few positions that each can be given the longer search.
const TINY_AREA: usize = 16;

/// What a ruling is needed for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Need {
    /// A rough cost.
    Cost,
    /// The blame too.
    Blame,
    /// The same blame, and the chance to win wherever a search finds it.
    Chance,
}

/// A click beside the best one.
#[derive(Clone, Copy, Default)]
pub(super) struct Ruling {
    pub cell: Cell,
    pub risk: f64,
    /// The click itself, unless another is known or rated to be better.
    pub best: Cell,
    pub best_risk: f64,
    pub fifty_fifty: bool,
    pub needless: bool,
    /// Whether it gave away winning chance, beyond what the means of judging can get wrong.
    pub is_blamed: bool,
    /// Whether only the ratings prefer another guess, and not by much.
    pub is_close_call: bool,
    /// The winning chance given away.
    pub cost: f64,
    /// That of perfect play. Where it is known, the cost is exact.
    pub optimum: Option<f64>,
}

impl Ruling {
    /// Judges a click on a covered cell.
    pub fn of(weighed: &mut Weighed, cell: Cell, need: Need) -> Self {
        let (risk, safe) = (risk_of(weighed, cell), weighed.certain().safe.first());
        let (counter, is_in_doubt) = (weighed.counter(), 0.0 < risk && risk < 1.0);
        let (position, scratch) = weighed.with_scratch();
        let is_tiny = position.dims().area() <= TINY_AREA;
        let fifty_fifty = counter.is_exact() && is_forced(scratch, &position, cell, risk);
        let (position, guesser) = weighed.with_guesser();
        let sealed = is_in_doubt.then(|| guesser.sealed_shortfall(&position, counter, cell)).flatten();
        let is_free = risk == 0.0 || fifty_fifty || sealed.is_some_and(|sealed| sealed.share == 0.0);

        let free = Self::sound(cell, risk, fifty_fifty, safe.is_some() && risk > 0.0);
        let first = match need {
            _ if is_tiny => QUICK_SEARCH,
            Need::Cost => ROUGH_SEARCH,
            Need::Blame | Need::Chance => BRIEF_SEARCH,
        };
        let searched = (!is_free).then(|| free.searched(weighed, first)).flatten();
        let mut ruling = match (searched, sealed, safe) {
            (Some(searched), ..) => searched,
            _ if is_free => free,
            (_, Some(sealed), Some(best)) => free.short_by(Shortfall { best, ..sealed }, 0.0, weighed),
            (_, Some(sealed), None) => free.short_by(sealed, 0.0, weighed),
            (_, None, Some(best)) => free.short_by(Shortfall { best, share: risk, score: 1.0 }, 0.0, weighed),
            (_, None, None) => free.rated(weighed),
        };
        // A diagnosis can afford the longer search only for a close call, so that alone may change the blame.
        let is_wanted = need == Need::Chance || need == Need::Blame && ruling.is_close_call;
        if is_wanted && searched.is_none() {
            let longer = (is_free || !is_tiny).then(|| free.searched(weighed, QUICK_SEARCH)).flatten();
            ruling = match longer {
                Some(longer) if ruling.is_close_call => longer,
                Some(longer) if longer.is_blamed => Self { is_blamed: ruling.is_blamed, ..longer },
                Some(longer) if !ruling.is_blamed => longer,
                None if ruling.is_blamed && ruling.is_close_call && is_hint(weighed, cell) => free,
                _ => ruling,
            };
        }
        ruling.best_risk = if ruling.best == cell { risk } else { risk_of(weighed, ruling.best) };
        ruling
    }

    /// The ruling on a click that nothing is held against.
    pub fn sound(cell: Cell, risk: f64, fifty_fifty: bool, needless: bool) -> Self {
        Self { cell, risk, best: cell, best_risk: risk, fifty_fifty, needless, ..Self::default() }
    }

    /// Where nothing is known but the risks, the excess over the safest cell stands in for the cost.
    pub fn against_safest(self, best: Cell, best_risk: f64) -> Self {
        let compared = Self { best, best_risk, ..self };
        let cost = compared.excess_risk();
        if self.fifty_fifty { self } else { Self { is_blamed: cost > 0.0, cost, ..compared } }
    }

    pub fn excess_risk(&self) -> f64 {
        if self.best_risk == 0.0 { self.risk } else { (self.risk - self.best_risk - FAIR_MARGIN).max(0.0) }
    }

    /// What the loss is called if the cell holds a mine.
    pub fn loss(&self) -> Loss {
        match () {
            () if self.risk == 1.0 => Loss::KnownMine,
            () if self.fifty_fifty => Loss::Forced,
            () if !self.is_blamed => Loss::BadLuck,
            () if self.needless => Loss::SafeCellMissed,
            () if self.risk > self.best_risk + TIE => Loss::RiskierGuess,
            () => Loss::WeakerGuess,
        }
    }

    fn searched(self, weighed: &mut Weighed, limits: SearchLimits) -> Option<Self> {
        let safe = weighed.certain().safe.first();
        let wanted = Wanted { cells: &[self.cell], top: usize::from(safe.is_none()), go_on: &mut || true };
        let values = weighed.values(limits, wanted)?;
        let of_certain = if self.risk == 0.0 { values.optimum } else { 0.0 };
        let win = values.guesses.iter().find(|it| it.cell == self.cell).map_or(of_certain, |it| it.win);
        let better = safe.or(values.guesses.first().map(|it| it.cell)).filter(|_| win < values.optimum);
        Some(Self {
            best: better.unwrap_or(self.cell),
            is_blamed: win < values.optimum,
            cost: values.optimum - win,
            optimum: Some(values.optimum),
            ..self
        })
    }

    fn rated(self, weighed: &mut Weighed) -> Self {
        let counter = weighed.counter();
        let (position, guesser) = weighed.with_guesser();
        let Some(shortfall) = guesser.shortfall(&position, counter, self.cell) else {
            let safest = crate::guess::safest(&position, &counter.chances).unwrap_or(self.cell);
            let prospects = prospects(&position);
            let ruling = self.against_safest(safest, risk_of(weighed, safest));
            return Self { cost: ruling.cost * prospects, ..ruling };
        };
        // A guess that is survived leaves no less to go on, so it gives away at most about its risk.
        let shortfall = Shortfall { share: shortfall.share.min(self.risk), ..shortfall };
        let noise = if is_endgame(weighed) { ENDGAME_NOISE } else { RATING_NOISE };
        let is_close_call = shortfall.best != self.cell && shortfall.share < CLOSE_CALL;
        let ruling = self.short_by(shortfall, noise, weighed);
        Self { is_close_call, cost: REAL_SHARE * ruling.cost, ..ruling }
    }

    fn short_by(self, Shortfall { best, share, score }: Shortfall, noise: f64, weighed: &Weighed) -> Self {
        Self { best, is_blamed: share > noise, cost: share * score * prospects(&weighed.position()), ..self }
    }
}

fn is_endgame(weighed: &Weighed) -> bool {
    weighed.counter().ln_layouts().is_some_and(|ln_layouts| QUICK_SEARCH.reaches(ln_layouts))
}

/// A hint's search asks about fewer moves, and so may finish where that for the click did not.
fn is_hint(weighed: &mut Weighed, cell: Cell) -> bool {
    is_endgame(weighed) && weighed.advise().is_some_and(|hint| hint.cell == cell)
}

/// A covered cell's chance of a mine, which is 0 or 1 only by proof.
fn risk_of(weighed: &mut Weighed, cell: Cell) -> f64 {
    match () {
        () if weighed.certain().safe.contains(cell) => 0.0,
        () if !weighed.position().unknown.contains(cell) => 1.0,
        () => weighed.risk(cell).clamp(f64::EPSILON, 1.0 - f64::EPSILON),
    }
}

/// A rule of thumb for the chance to win once play is under way, fitted to the win rates of `best` on
/// boards from 5x5 to 50x50. It only turns shares of that chance into points.
fn prospects(position: &Position) -> f64 {
    let density = position.view.mines() as f64 / position.dims().area() as f64;
    0.85 * libm::exp(-74.0 * (position.unknown.len() as f64).sqrt() * libm::pow(density, 5.0))
}
