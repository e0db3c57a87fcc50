//! Arguments in words, a short sentence at a time.

mod counting;
mod phrases;
mod supposing;

use mines_engine::Cell;

use super::argument::Argument;
use super::balance::Balance;
use super::clue::Clue;
use super::finding::Finding;
use super::step::{Group, Part, Step};
pub(super) use phrases::Style;
use phrases::{capitalised, mines, name};

/// So many numbers can be added up in one sentence.
const MOST_ADDED: usize = 8;
/// So many cells fit into a sentence on the largest board.
const CELLS_PER_SENTENCE: usize = 16;

impl Style {
    /// The whole argument. There is always a part.
    pub fn parts(self, finding: &Finding, known_mines: &[Cell]) -> Vec<Part> {
        let part = showing(finding);
        match (finding.argument, finding.clues.as_slice()) {
            (Argument::OneNumber, &[clue]) => {
                self.conclude(part, |style| style.one_number(clue, known_mines))
            }
            (Argument::OneOne | Argument::OneTwo | Argument::TwoNumbers, &[lesser, greater]) => {
                let groups = vec![Group::exact(lesser.shared_with(greater), lesser.needs)];
                self.conclude(Part { groups, ..part }, |_| pair(lesser, greater))
            }
            (Argument::OneTwoOne | Argument::OneTwoTwoOne, &[first, .., last]) => {
                let less = if known_mines.is_empty() { "" } else { ", less their known mines," };
                let numbers = format!("The numbers from {} to {}{less}", first.cell, last.cell);
                self.conclude(part, |_| {
                    format!("{numbers} read {}, which fits in only one way", finding.argument)
                })
            }
            (Argument::MineCount, clues) if clues.len() <= MOST_ADDED => {
                let groups = clues.iter().map(|clue| Group::exact(clue.cells(), clue.needs)).collect();
                self.conclude(Part { groups, ..part }, |style| style.count(finding))
            }
            _ => match Balance::of(finding) {
                Some(balance) => self.counting(finding, &balance),
                None => self.supposing(finding),
            },
        }
    }

    /// What a step of several parts comes to.
    pub fn summary(self, finding: &Finding) -> String {
        self.fitted(|style| {
            let (numbers, conclusion) =
                (style.numbers(&finding.clues), style.conclusion(&finding.mines, &finding.safe));
            let count = if finding.count.is_some() && finding.size() > 1 { ", with the count," } else { "" };
            let show = if finding.clues.len() > 1 { "show" } else { "shows" };
            capitalised(format!("{numbers}{count} {show} that {conclusion}."))
        })
    }

    pub fn nudge(self, finding: &Finding) -> String {
        match (finding.clues.as_slice(), finding.count.is_some()) {
            ([], _) => "Count the mines that are left.".to_owned(),
            (clues, true) => format!("Count the mines that are left, and look at {}.", self.numbers(clues)),
            (clues, false) => format!("Look at {}.", self.numbers(clues)),
        }
    }

    /// Why some mines are known.
    pub fn witnesses(self, forced: &Finding) -> Part {
        let sentence = self.fitted(|style| {
            let (mines, numbers) = (style.cells(&forced.mines), style.numbers(&forced.clues));
            match (forced.mines.len(), forced.clues.len()) {
                (1, _) => format!("The mine at {mines} is forced by {numbers}."),
                (_, ..=3) => format!("The mines at {mines} are forced by {numbers}."),
                _ => format!("The mines at {mines} are each forced by one number."),
            }
        });
        Part { sentence, ..showing(forced) }
    }

    /// A premise and the cells of `part`, in one sentence if they fit.
    fn conclude(self, part: Part, premise: impl Fn(Self) -> String) -> Vec<Part> {
        let is_cut = self.is_whole && part.safe.len().max(part.mines.len()) > CELLS_PER_SENTENCE;
        let conclusion = self.conclusion(&part.mines, &part.safe);
        let fits = |sentence: &str| !is_cut && sentence.len() <= Step::LONGEST_SENTENCE;
        let sentence = format!("{}, so {conclusion}.", premise(self));
        if fits(&sentence) {
            return vec![Part { sentence, ..part }];
        }
        let sentence = self.fitted(|style| premise(style) + ".");
        let mut parts = vec![Part { sentence, safe: Vec::new(), mines: Vec::new(), ..part.clone() }];
        match format!("So {conclusion}.") {
            sentence if fits(&sentence) => parts.push(Part { sentence, ..part }),
            _ => parts.extend(self.listing("So", &part.mines, &part.safe)),
        }
        parts
    }

    /// The cells alone, in as many sentences as they take.
    fn listing(self, lead: &str, mines: &[Cell], safe: &[Cell]) -> Vec<Part> {
        let length = if self.is_whole { CELLS_PER_SENTENCE } else { usize::MAX };
        let pieces = mines.chunks(length).map(|cells| (cells, &[][..]));
        let pieces = pieces.chain(safe.chunks(length).map(|cells| (&[][..], cells)));
        let part = |(index, (mines, safe)): (usize, (&[Cell], &[Cell]))| Part {
            sentence: format!("{} {}.", if index == 0 { lead } else { "And" }, self.conclusion(mines, safe)),
            safe: safe.to_vec(),
            mines: mines.to_vec(),
            ..Part::default()
        };
        pieces.enumerate().map(part).collect()
    }

    fn one_number(self, clue: Clue, known_mines: &[Cell]) -> String {
        let (number, its_mines) = (name(clue), phrases::its_mines(clue));
        match clue {
            Clue { shows: 0, .. } => format!("The {number} touches no mine"),
            Clue { needs: 0, .. } => {
                format!("The {number} already has {its_mines} at {}", self.cells(known_mines))
            }
            _ => format!("The {number} has no other place for {its_mines}"),
        }
    }

    fn count(self, Finding { clues, count, .. }: &Finding) -> String {
        let (numbers, mines_left) = (self.numbers(clues), count.map_or(0, |rest| rest.mines));
        match (clues.as_slice(), mines_left) {
            (_, 0) => "Every mine is accounted for".to_owned(),
            ([], _) => "As many mines are left as covered cells".to_owned(),
            (_, 1) => format!("Only 1 mine is left, and {numbers} needs it"),
            ([_], _) => format!("Only {mines_left} mines are left, and {numbers} needs them all"),
            _ => format!("Only {mines_left} mines are left, and {numbers} need them all"),
        }
    }
}

/// Points at the numbers of a finding, and at all that it proves.
fn showing(Finding { clues, safe, mines, .. }: &Finding) -> Part {
    let numbers = clues.iter().map(|clue| clue.cell).collect();
    Part { numbers, safe: safe.clone(), mines: mines.clone(), ..Part::default() }
}

fn pair(lesser: Clue, greater: Clue) -> String {
    let (small, large) = (name(lesser), name(greater));
    let all = mines(greater.needs, phrases::more(greater));
    if lesser.needs == greater.needs {
        format!("The {large} needs {all} in cells that it shares with the {small}, and that satisfies both")
    } else {
        format!("The {large} needs {all}, but can share only {} with the {small}", lesser.needs)
    }
}
