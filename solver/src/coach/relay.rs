//! A balance as a person goes through it: each clue bounds one group of cells, and hands it on to the next.

use mines_engine::Cell;

use super::balance::{Balance, Cells, Term};
use super::finding::Finding;
use super::step::Group;

/// A clue, with the clues that hand it a group.
pub(super) struct Relay {
    pub term: Term,
    pub inputs: Vec<Relay>,
    /// What it hands on. The last clue's is the rest of its cells, which are settled.
    pub group: Group,
    /// Its cells that are in none of those groups.
    pub own: Vec<Cell>,
}

impl Relay {
    /// The relay that ends closest to the finding's cells. There is none if the clues form a ring.
    pub fn of(balance: &Balance, finding: &Finding) -> Option<Self> {
        let relays = (0..balance.terms.len()).filter_map(|last| Self::ending_in(balance, last));
        let detours = |relay: &Self| {
            let mut others = finding.cells().filter(|&cell| !relay.settles(cell));
            let is_near = |cell| relay.ends().any(|end| end.own.contains(&cell));
            others.try_fold(0, |count, cell| is_near(cell).then_some(count + 1))
        };
        let ranked = relays.filter_map(|relay| Some((detours(&relay)?, relay)));
        ranked.min_by_key(|(detours, relay)| (*detours, relay.depth())).map(|(_, relay)| relay)
    }

    /// Whether the cell is among the rest of the last clue's.
    pub fn settles(&self, cell: Cell) -> bool {
        self.term.sees(cell) && !self.inputs.iter().any(|input| input.group.cells.contains(&cell))
    }

    /// The numbers that hand it a group with no help.
    pub fn ends(&self) -> impl Iterator<Item = &Self> {
        self.inputs.iter().filter(|input| input.inputs.is_empty() && input.term.clue.is_some())
    }

    /// Whether some group on the way holds a known number of mines.
    pub fn hands_on_a_count(&self) -> bool {
        self.inputs.iter().any(|input| input.group.is_exact() || input.hands_on_a_count())
    }

    fn depth(&self) -> usize {
        self.inputs.iter().map(|input| input.depth() + 1).max().unwrap_or(0)
    }

    /// Takes away one clue after another, each time that which gives up the fewest cells as its own.
    fn ending_in(balance: &Balance, last: usize) -> Option<Self> {
        let terms = &balance.terms;
        let mut free: Vec<Cells> = terms.iter().map(|term| term.cells).collect();
        let mut inputs: Vec<Vec<Self>> = terms.iter().map(|_| Vec::new()).collect();
        let mut waiting: Vec<usize> = (0..terms.len()).collect();
        let settled = [false, true].map(|side| balance.counting_for(side));
        while waiting.len() > 1 {
            let pairs = waiting.iter().flat_map(|&from| waiting.iter().map(move |&to| (from, to)));
            let is_possible = |&(from, to): &(usize, usize)| {
                let side = terms[from].is_greater;
                from != last
                    && side != terms[to].is_greater
                    && free[from] & free[to] != 0
                    && free[from] & !free[to] & !settled[usize::from(side)] == 0
            };
            let own_cells = |&(from, to): &(usize, usize)| (free[from] & !free[to]).count_ones();
            let (from, to) = pairs.filter(is_possible).min_by_key(own_cells)?;
            let (group, own) = (balance.list(free[from] & free[to]), balance.list(free[from] & !free[to]));
            let relay = Self::new(terms[from], std::mem::take(&mut inputs[from]), group, own);
            inputs[to].push(relay);
            free[to] &= !free[from];
            waiting.retain(|&term| term != from);
        }
        let relay = Self::new(terms[last], inputs.swap_remove(last), balance.list(free[last]), Vec::new());
        let (handed, Term { needs, outside, is_greater, .. }) = (relay.handed(), relay.term);
        let is_tight = match is_greater {
            true => handed.most + relay.group.cells.len() + outside == needs,
            false => handed.least == needs,
        };
        is_tight.then_some(relay)
    }

    fn new(term: Term, inputs: Vec<Self>, cells: Vec<Cell>, own: Vec<Cell>) -> Self {
        let mut relay = Self { term, inputs, group: Group::default(), own };
        let handed = relay.handed();
        let least = term.needs.saturating_sub(handed.most + relay.own.len() + term.outside);
        relay.group = Group { least, most: term.needs.saturating_sub(handed.least).min(cells.len()), cells };
        relay
    }

    /// The groups that it is handed, as one.
    pub fn handed(&self) -> Group {
        let groups = || self.inputs.iter().map(|input| &input.group);
        let mut cells: Vec<Cell> = groups().flat_map(|group| group.cells.iter().copied()).collect();
        cells.sort_unstable();
        Group { cells, least: groups().map(|group| group.least).sum(), most: groups().map(|g| g.most).sum() }
    }
}
