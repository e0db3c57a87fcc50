//! What decides between a guess and its closest rival.

mod wording;

use mines_engine::{Cell, Tile, View};

use super::fifty_fifty::is_forced;
use super::playout::is_small;
use crate::coach::FiftyFifty;
use crate::{Contradiction, Odds, Solver, TIE, Weighed};

/// So many of the runners-up are looked through for one whose figures differ.
const RIVALS: usize = 4;

/// Why a guess is as good as it is, from its figures and those of a rival. It displays as one or two
/// sentences, and as nothing where the position is too large for a closer look.
///
/// ```
/// use mines_engine::{Cell, View};
/// use mines_solver::{Solver, analysis::Why};
///
/// let why = Why::against(&mut Solver::new(), &View::new("9x9x10".parse()?), Cell::new(0, 0), Cell::new(4, 4))?;
/// assert!(why.to_string().starts_with("It frees a cell if it shows 0 (66.6%). 4,4 is just as safe, but"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Why {
    own: Option<Outlook>,
    rival: Option<Outlook>,
    shape: Option<FiftyFifty>,
}

/// What opening a cell may lead to. All chances but the risks are given that it is safe.
#[derive(Clone, Debug, Default, PartialEq)]
struct Outlook {
    cell: Cell,
    risk: f64,
    /// The part of the risk that is lost to 50/50s whatever one does.
    unavoidable: f64,
    /// Whether it lies in a region that nothing outside can help with.
    is_sealed: bool,
    /// The numbers that it can show, and those of them that prove another cell safe.
    shows: Vec<u8>,
    freeing: Vec<u8>,
    /// The chance of the latter.
    progress: f64,
    /// The mean number of cells proven safe.
    freed: f64,
    /// The mean risk of the safest cell, where none is freed.
    next_risk: Option<f64>,
}

impl Why {
    /// Sets a guess against the safest cell or, if it is the safest, against the runner-up. Flags count
    /// as mines.
    pub fn of(solver: &mut Solver, view: &View, cell: Cell) -> Result<Self, Contradiction> {
        let mut weighed = solver.weigh(view)?;
        let odds = weighed.odds();
        let Some(own) = Outlook::of(&mut weighed, &odds, cell) else { return Ok(Self::default()) };
        let mut others = weighed.rated();
        others.extend(weighed.position().unknown.iter());
        others.retain(|&other| other != cell);
        let risk = |cell: Cell| odds.mine_chance(cell).unwrap_or(1.0);
        let least = others.iter().map(|&other| risk(other)).fold(own.risk, f64::min);
        if least < own.risk - TIE {
            others.retain(|&other| risk(other) < least + TIE);
        }
        let rivals = others.into_iter().take(RIVALS).filter_map(|it| Outlook::of(&mut weighed, &odds, it));
        let rivals: Vec<Outlook> = rivals.collect();
        let rival = rivals.iter().find(|rival| !rival.is_like(&own)).or(rivals.first()).cloned();
        Ok(Self { own: Some(own), rival, shape: FiftyFifty::of(solver, view, cell)? })
    }

    /// Sets it against a given cell.
    pub fn against(solver: &mut Solver, view: &View, cell: Cell, rival: Cell) -> Result<Self, Contradiction> {
        let mut weighed = solver.weigh(view)?;
        let odds = weighed.odds();
        let [own, rival] = [cell, rival].map(|cell| Outlook::of(&mut weighed, &odds, cell));
        let shape = if own.is_some() { FiftyFifty::of(solver, view, cell)? } else { None };
        Ok(Self { own, rival, shape })
    }
}

impl Outlook {
    /// `None` unless the cell is in doubt, in a position that can be counted again and again.
    fn of(weighed: &mut Weighed, odds: &Odds, cell: Cell) -> Option<Self> {
        (is_small(weighed, odds) && weighed.position().unknown.contains(cell)).then_some(())?;
        let (risk, chances, counter) = (odds.mine_chance(cell)?, weighed.numbers(cell)?, weighed.counter());
        let (position, scratch) = weighed.with_scratch();
        let is_forced = is_forced(scratch, &position, cell, risk);
        let (position, guesser) = weighed.with_guesser();
        let unavoidable = if is_forced { risk } else { guesser.unavoidable_risk(&position, counter, cell) };
        let is_sealed = guesser.sealed_shortfall(&position, counter, cell).is_some();
        let mut outlook = Self { cell, risk, unavoidable, is_sealed, ..Self::default() };

        let (mut solver, mut after, mut stuck_risk) = (Solver::new(), position.view.clone(), 0.0);
        for (number, chance) in (0..).zip(chances).filter(|&(_, chance)| chance > 0.0) {
            after.set(cell, Tile::Open(number)).ok()?;
            let next = solver.odds(&after).ok()?;
            let freed = (&next.certain().safe - &odds.certain().safe).len();
            outlook.shows.push(number);
            if freed > 0 {
                outlook.freeing.push(number);
                outlook.progress += chance;
                outlook.freed += chance * freed as f64;
            } else {
                // With nothing but mines left, the game is won.
                let risks = position.unknown.iter().filter_map(|other| next.mine_chance(other));
                stuck_risk += chance * risks.filter(|&risk| risk < 1.0).reduce(f64::min).unwrap_or(0.0);
            }
        }
        outlook.next_risk = (outlook.freeing != outlook.shows).then(|| stuck_risk / (1.0 - outlook.progress));
        Some(outlook)
    }

    fn is_like(&self, other: &Self) -> bool {
        let figures = |it: &Self| [it.risk, it.progress, it.freed, it.next_risk.unwrap_or(0.0)];
        figures(self).into_iter().zip(figures(other)).all(|(own, other)| (own - other).abs() < TIE)
    }
}
