//! Looks for a layout that fits the cited clues and differs from the true one in a given cell.
//!
//! It turns that cell over, and then others until each cited clue holds again. Starting from the
//! true layout keeps a rival close to it, so that it breaks few of the clues that are not cited.

use mines_engine::{Board, Cell, CellSet};

use super::clue::{Clue, Knowledge};

/// The most cells that one rival may turn. It bounds the recursion.
const MOST_TURNS: usize = 400;
/// The work of setting up a site, and how many cells are scanned for sites in the time of a step.
const WORK_PER_SITE: u64 = 4;
const CELLS_SCANNED_PER_STEP: u64 = 256;

/// A place among the numbers. The place after the last is the count of mines left.
pub(super) type ClueId = usize;
pub(super) type SiteId = usize;

pub(super) enum Outcome {
    /// There is no rival.
    Proven,
    /// There is one, which breaks no clue but these.
    Rival(Vec<ClueId>),
    CutShort,
}

/// An undecided cell next to a number. Of the others, one mine and one safe cell stand for all.
pub(super) struct Site {
    pub cell: Cell,
    pub is_mine: bool,
    numbers: Vec<ClueId>,
    /// Whether the search may still turn it.
    is_loose: bool,
}

struct Number {
    clue: Clue,
    sites: Vec<SiteId>,
    /// How many more mines it sees than it shows.
    excess: isize,
}

pub(super) struct Rivals {
    pub sites: Vec<Site>,
    numbers: Vec<Number>,
    /// By [`ClueId`].
    pub cited: Vec<bool>,
    /// How many mines the cells that are no sites can give up, and how many they can take.
    spare_mines: isize,
    spare_room: isize,
    /// Mines laid less mines lifted.
    surplus: isize,
    turned: Vec<SiteId>,
    /// What was turned in the last rival found.
    rival: Vec<SiteId>,
    pub work: u64,
    work_limit: u64,
}

impl Rivals {
    pub fn new(known: &Knowledge, board: &Board) -> Self {
        let frontier = known.view.open().grown() & &known.undecided;
        let beyond = &known.undecided - &frontier;
        let (mines, safe) = (&beyond & board.mines(), beyond - board.mines());
        let mut cells: Vec<Cell> = frontier.iter().chain(mines.first()).chain(safe.first()).collect();
        cells.sort_unstable();
        let site =
            |&cell: &Cell| Site { cell, is_mine: board.is_mine(cell), numbers: Vec::new(), is_loose: true };
        let (mut sites, mut numbers): (Vec<_>, _) = (cells.iter().map(site).collect(), Vec::new());
        for clue in known.clues() {
            let seen: Vec<SiteId> = clue.cells().filter_map(|cell| cells.binary_search(&cell).ok()).collect();
            seen.iter().for_each(|&site| sites[site].numbers.push(numbers.len()));
            numbers.push(Number { clue, sites: seen, excess: 0 });
        }
        Self {
            cited: vec![false; numbers.len() + 1],
            spare_mines: mines.len().saturating_sub(1) as isize,
            spare_room: safe.len().saturating_sub(1) as isize,
            surplus: 0,
            turned: Vec::new(),
            rival: Vec::new(),
            work: WORK_PER_SITE * sites.len() as u64 + board.dims().area() as u64 / CELLS_SCANNED_PER_STEP,
            work_limit: 0,
            sites,
            numbers,
        }
    }

    /// A layout that fits the numbers, if not the count. It starts with no mine, and takes in one
    /// number after another.
    pub fn layout_of_numbers(known: &Knowledge, budget: u64) -> Option<Board> {
        let dims = known.view.dims();
        let mut this = Self::new(known, &Board::new(CellSet::empty(dims)));
        this.numbers.iter_mut().for_each(|number| number.excess = -(number.clue.needs as isize));
        for number in 0..this.numbers.len() {
            this.cited[number] = true;
            this.work_limit = this.work + budget;
            if this.numbers[number].excess != 0 {
                let options: Vec<SiteId> = this.options(number).collect();
                let Outcome::Rival(_) = this.turning_one_of(&options) else { return None };
                std::mem::take(&mut this.rival).into_iter().for_each(|site| this.turn(site));
            }
        }
        let mines = this.sites.iter().filter(|site| site.is_mine).map(|site| site.cell);
        Some(Board::new(CellSet::from_cells(dims, mines)))
    }

    pub fn safe_sites_first(&self) -> Vec<SiteId> {
        let mut sites: Vec<SiteId> = (0..self.sites.len()).collect();
        sites.sort_by_key(|&site| self.sites[site].is_mine);
        sites
    }

    pub fn cited_numbers(&self) -> Vec<Clue> {
        let cited = self.numbers.iter().zip(&self.cited).filter(|&(_, &is_cited)| is_cited);
        cited.map(|(number, _)| number.clue).collect()
    }

    pub fn is_count_cited(&self) -> bool {
        self.cited[self.numbers.len()]
    }

    pub fn find(&mut self, site: SiteId, budget: u64) -> Outcome {
        self.work_limit = self.work.saturating_add(budget);
        self.turning_one_of(&[site])
    }

    /// Tries each site. One that has failed stays as it is while the later ones are tried.
    fn turning_one_of(&mut self, options: &[SiteId]) -> Outcome {
        if self.work >= self.work_limit || self.turned.len() == MOST_TURNS {
            return Outcome::CutShort;
        }
        let mut outcomes = options.iter().map(|&site| {
            self.sites[site].is_loose = false;
            self.turned.push(site);
            self.turn(site);
            let outcome = self.balance();
            self.turn(site);
            self.turned.pop();
            outcome
        });
        let found = outcomes.find(|outcome| !matches!(outcome, Outcome::Proven));
        options.iter().for_each(|&site| self.sites[site].is_loose = true);
        found.unwrap_or(Outcome::Proven)
    }

    fn turn(&mut self, site: SiteId) {
        let change = if self.sites[site].is_mine { -1 } else { 1 };
        self.sites[site].is_mine ^= true;
        self.sites[site].numbers.iter().for_each(|&number| self.numbers[number].excess += change);
        self.surplus += change;
        self.work += 1;
    }

    fn upset(&self) -> impl Iterator<Item = ClueId> {
        let touched = self.turned.iter().flat_map(|&site| &self.sites[site].numbers);
        touched.copied().filter(|&number| self.numbers[number].excess != 0)
    }

    /// Whether turning the site would lessen an excess of mines, or a lack of them.
    fn can_offset(&self, site: SiteId, excess: isize) -> bool {
        self.sites[site].is_loose && self.sites[site].is_mine == (excess > 0)
    }

    /// The sites that could put a number right.
    fn options(&self, number: ClueId) -> impl Iterator<Item = SiteId> {
        let Number { ref sites, excess, .. } = self.numbers[number];
        sites.iter().copied().filter(move |&site| self.can_offset(site, excess))
    }

    /// Puts right the cited number that leaves the least choice or, if all hold, the count.
    fn balance(&mut self) -> Outcome {
        let choice = |number| self.options(number).count() as isize - self.numbers[number].excess.abs();
        match self.upset().filter(|&number| self.cited[number]).map(|number| (choice(number), number)).min() {
            Some((..0, _)) => Outcome::Proven,
            Some((_, tightest)) => self.turning_one_of(&self.options(tightest).collect::<Vec<_>>()),
            None => self.balance_count(),
        }
    }

    fn balance_count(&mut self) -> Outcome {
        let mut broken: Vec<ClueId> = self.upset().collect();
        let excess = self.surplus - self.surplus.clamp(-self.spare_room, self.spare_mines);
        if excess != 0 && self.is_count_cited() {
            self.work += self.sites.len() as u64 / WORK_PER_SITE;
            let options = (0..self.sites.len()).filter(|&site| self.can_offset(site, excess));
            let is_watched = |&site: &SiteId| self.sites[site].numbers.iter().any(|&it| self.cited[it]);
            let (watched, mut free): (Vec<_>, Vec<_>) = options.partition(is_watched);
            free.sort_by_key(|&site| self.sites[site].numbers.len());
            let Some(enough) = free.get(..excess.unsigned_abs()) else {
                return self.turning_one_of(&watched);
            };
            broken.extend(enough.iter().flat_map(|&site| &self.sites[site].numbers));
        } else if excess != 0 {
            broken.push(self.numbers.len());
        }
        broken.sort_unstable();
        broken.dedup();
        self.rival.clone_from(&self.turned);
        Outcome::Rival(broken)
    }
}
