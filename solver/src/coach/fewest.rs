//! The step that cites the fewest clues.
//!
//! Some clues prove a cell if they rule out every rival: every layout in which that cell is
//! otherwise. So while a rival fits the clues cited so far, any proof that has them also has one of
//! the few that this rival breaks. Trying each of those in turn, to ever greater depths, finds a
//! smallest proof.

use mines_engine::{Board, Cell, Certain, Rng, Stream};

use super::argument::Argument;
use super::clue::{Knowledge, distance};
use super::count::packing;
use super::finding::Finding;
use super::rivals::{Outcome, Rivals, Site, SiteId};
use crate::Solver;

/// Steps of up to this many clues are searched for with no budget, so that each level is exact.
const ALWAYS_EXACT: usize = 3;
/// The work for longer steps, in each position: some tens of milliseconds.
const LONG_SEARCH: u64 = 1_000_000;
/// The work for telling whether all the clues together prove one cell.
const PROOF_OF_A_CELL: u64 = 200_000;
/// The work for telling whether a proof can do without one of its clues.
const SPARING_A_CLUE: u64 = 20_000;
/// The moves among which a hint looks for the shortest proof.
const MOST_MOVES: usize = 64;

/// A smallest step, in a position where neither one clue nor two numbers prove anything.
pub(super) fn fewest_clues(known: &Knowledge, board: &Board, work: &mut u64) -> Option<Finding> {
    let mut search = Search::new(known, board, true);
    let found = search.run(search.rivals.safe_sites_first()).ok();
    *work += search.rivals.work;
    found
}

/// The simplest argument for any of the moves, in such a position.
pub(super) fn several_clues(known: &Knowledge, moves: &Certain, near: Cell) -> Option<Finding> {
    let findings = packing(known, moves, near).into_iter().chain(fewest_for_a_move(known, moves, near));
    findings.min_by_key(Finding::size).map(Finding::widened)
}

/// A smallest step that proves one of the moves. Any layout that fits will do for the true one.
fn fewest_for_a_move(known: &Knowledge, moves: &Certain, near: Cell) -> Option<Finding> {
    let wanted = (&moves.safe | &moves.mines) & &known.undecided;
    // Whatever follows from the position follows from all its numbers and the count.
    let from_everything = || {
        let (cell, clues) = (wanted.first()?, Some(known.clues()).filter(|clues| !clues.is_empty())?);
        let found = Finding::alike(Argument::Cases, clues, vec![cell], !moves.safe.contains(cell));
        Some(found.with_count(known.rest))
    };
    let drawn = Solver::new().draw_layout(&known.view, &mut Rng::new(0, 0, Stream::Position)).ok().flatten();
    let fits_count = drawn.is_some();
    let Some(board) = drawn.or_else(|| Rivals::layout_of_numbers(known, PROOF_OF_A_CELL)) else {
        return from_everything();
    };
    let (mut search, frontier) = (Search::new(known, &board, fits_count), known.view.open().grown());
    let (mut sites, wants_interior) = (search.rivals.safe_sites_first(), !wanted.is_subset(&frontier));
    let cell = |&site: &SiteId| search.rivals.sites[site].cell;
    sites.retain(|site| wanted.contains(cell(site)) || wants_interior && !frontier.contains(cell(site)));
    sites.sort_by_key(|site| (board.is_mine(cell(site)), distance(cell(site), near)));
    sites.truncate(MOST_MOVES);
    match search.run(sites) {
        Err(Failure::AllHaveRivals) if fits_count => None,
        found => found.ok().or_else(from_everything),
    }
}

enum Failure {
    AllHaveRivals,
    CutShort,
}

struct Search<'a> {
    known: &'a Knowledge,
    rivals: Rivals,
    /// The clues that an earlier branch has tried in vain with those that are cited.
    barred: Vec<bool>,
    work_limit: u64,
}

impl<'a> Search<'a> {
    fn new(known: &'a Knowledge, board: &Board, may_count: bool) -> Self {
        let rivals = Rivals::new(known, board);
        let mut barred = vec![false; rivals.cited.len() - 1];
        barred.push(!may_count);
        Self { known, rivals, barred, work_limit: u64::MAX }
    }

    /// The step that proves one of these sites, of which the earlier are preferred.
    fn run(&mut self, sites: Vec<SiteId>) -> Result<Finding, Failure> {
        self.cite_all();
        let (mut targets, mut proven) = (Vec::new(), None);
        for site in sites {
            match self.rivals.find(site, PROOF_OF_A_CELL) {
                Outcome::Rival(_) => continue,
                Outcome::Proven => proven = proven.or(Some(site)),
                Outcome::CutShort => {}
            }
            targets.push(site);
        }
        self.rivals.cited.fill(false);
        for size in 2..=self.barred.len() {
            if size == ALWAYS_EXACT + 1 {
                self.work_limit = self.rivals.work + LONG_SEARCH;
            }
            if let Some(&site) = targets.iter().find(|&&site| self.extend(site, size)) {
                return Ok(self.finding(site));
            }
        }
        let failure = if targets.is_empty() { Failure::AllHaveRivals } else { Failure::CutShort };
        let site = proven.ok_or(failure)?;
        self.cite_what_is_needed(site);
        Ok(self.finding(site))
    }

    /// Cites up to `more` clues, so that the site is proven.
    fn extend(&mut self, site: SiteId, more: usize) -> bool {
        let mut broken = match self.rivals.find(site, self.work_limit.saturating_sub(self.rivals.work)) {
            Outcome::Proven => return true,
            Outcome::Rival(broken) if more > 0 => broken,
            _ => return false,
        };
        broken.retain(|&clue| !self.barred[clue]);
        let is_proven = broken.iter().any(|&clue| {
            self.rivals.cited[clue] = true;
            let is_proven = self.extend(site, more - 1);
            self.rivals.cited[clue] = is_proven;
            self.barred[clue] = true;
            is_proven
        });
        for clue in broken {
            self.barred[clue] = false;
        }
        is_proven
    }

    /// Starts from all the clues, and drops each that the proof can do without.
    fn cite_what_is_needed(&mut self, site: SiteId) {
        self.cite_all();
        for clue in (0..self.barred.len()).rev().filter(|&clue| !self.barred[clue]) {
            self.rivals.cited[clue] = false;
            self.rivals.cited[clue] = !matches!(self.rivals.find(site, SPARING_A_CLUE), Outcome::Proven);
        }
    }

    fn cite_all(&mut self) {
        self.rivals.cited = self.barred.iter().map(|is_barred| !is_barred).collect();
    }

    /// The cited clues prove a site, and with it every cell that their numbers cannot tell from it.
    fn finding(&self, site: SiteId) -> Finding {
        let Site { cell: proven, is_mine, .. } = self.rivals.sites[site];
        let clues = self.rivals.cited_numbers();
        let is_alike = |cell: &Cell| clues.iter().all(|clue| clue.touches(*cell) == clue.touches(proven));
        let seeing = clues.iter().copied().find(|clue| clue.touches(proven));
        let cells = match seeing {
            Some(clue) => clue.cells().filter(is_alike).collect(),
            None => self.known.undecided.iter().filter(is_alike).collect(),
        };
        let count = self.rivals.is_count_cited().then_some(self.known.rest);
        let found = Finding { count, ..Finding::alike(Argument::Cases, clues, cells, is_mine) };
        let is_packing = !is_mine && seeing.is_none() && found.is_plain_count();
        if is_packing { Finding { argument: Argument::MineCount, ..found } } else { found }
    }
}
