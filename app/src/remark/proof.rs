//! Proofs as remarks: the gist first, and then one sentence at a time.

use std::collections::BTreeMap;

use mines_engine::Cell;
use mines_solver::coach::{Group, Hint, Part, Step};

use super::{Mark, Remark};
use crate::words::{affixed, counted};

/// A hint of up to so many sentences is its own gist.
const MOST_SENTENCES: usize = 2;
/// A longer run of steps by one number each is told at once. A mine count may rest on a hundred.
const LONGEST_RUN: usize = 6;

impl Remark {
    /// A heading such as `Hint (1-2C):`. A step that players have no name for goes by its argument.
    pub fn naming(lead: &str, hint: &Hint) -> String {
        let name = hint.name().map_or_else(|| hint.argument.to_string(), |name| name.to_string());
        format!("{lead} ({name}):")
    }

    /// Where to look for a hint's move, or that there is none.
    pub fn of_nudge(hint: Option<&Hint>) -> Self {
        let Some(hint) = hint else {
            return Self::new("Hint:", "No certain move opens a cell, so a guess is due.");
        };
        Self { focus: hint.numbers.first().copied(), ..Self::new("Hint:", hint.nudge()) }
            .marking(Mark::Evidence, hint.numbers.iter().copied())
    }

    pub fn of_hint(heading: impl Into<String>, hint: &Hint) -> Self {
        Self::of_proof(heading, std::slice::from_ref(hint))
    }

    /// Hints that each build on those before. It points at the move of the last.
    pub fn of_proof(heading: impl Into<String>, hints: &[Hint]) -> Self {
        let mut remark = Self::of_steps(heading.into(), &hints.iter().map(Hint::step).collect::<Vec<_>>());
        for &mine in hints.last().iter().flat_map(|last| &last.known_mines) {
            remark.marks.entry(mine).or_insert(Mark::KnownMine);
        }
        match hints {
            [only] if remark.steps.len() <= MOST_SENTENCES => Self { text: only.to_string(), ..remark },
            _ => remark,
        }
    }

    /// The same for steps that are already in words. The text has the widest of them, and the last.
    pub fn of_steps(heading: String, steps: &[Step]) -> Self {
        let Some(last) = steps.last() else { return Self::new(heading, "") };
        let key = widest(steps).filter(|_| steps.len() > MOST_SENTENCES).unwrap_or(&steps[0]);
        let told = if key == last { vec![last] } else { vec![key, last] };
        let text = told.iter().map(|step| step.sentence.as_str()).collect::<Vec<_>>().join(" ");
        let mut gist = Self::new(heading, text)
            .marking(Mark::KnownMine, steps.iter().flat_map(|step| &step.mines).copied())
            .grouping(&key.groups);
        for step in told {
            gist = gist.concluding(&step.numbers, &step.mines, &step.safe);
        }
        let steps = Some(one_by_one(&condensed(steps))).filter(|steps| steps.len() > 1).unwrap_or_default();
        Self { focus: last.safe.first().or(last.mines.first()).copied(), steps, ..gist }
    }

    /// Its steps or, if it has none, itself as one.
    pub(crate) fn in_turn(&self) -> Vec<Self> {
        if self.steps.is_empty() { vec![self.clone()] } else { self.steps.clone() }
    }

    fn grouping(mut self, groups: &[Group]) -> Self {
        for (place, group) in (0..=u8::MAX).zip(groups.iter().filter(|group| !group.cells.is_empty())) {
            self.groups.push(holding(group));
            self = self.marking(Mark::Group(place), group.cells.iter().copied());
        }
        self
    }

    fn concluding(self, numbers: &[Cell], mines: &[Cell], safe: &[Cell]) -> Self {
        self.marking(Mark::Evidence, numbers.iter().copied())
            .marking(Mark::Mine, mines.iter().copied())
            .marking(Mark::Safe, safe.iter().copied())
    }
}

/// The last of the steps with the most clues, which a proof goes by.
pub fn widest(steps: &[Step]) -> Option<&Step> {
    steps.iter().max_by_key(|step| step.numbers.len() + usize::from(step.uses_count))
}

fn condensed(steps: &[Step]) -> Vec<Step> {
    let is_single = |step: &Step| step.numbers.len() == 1 && !step.uses_count;
    let (earlier, last) = steps.split_at(steps.len().saturating_sub(1));
    let runs = earlier.chunk_by(|a, b| is_single(a) && is_single(b));
    let told = runs.flat_map(|run| if run.len() > LONGEST_RUN { vec![at_once(run)] } else { run.to_vec() });
    told.chain(last.iter().cloned()).collect()
}

fn at_once(run: &[Step]) -> Step {
    let mut all = Step::default();
    for step in run {
        all.numbers.extend(&step.numbers);
        all.mines.extend(&step.mines);
        all.safe.extend(&step.safe);
    }
    let safe = affixed(" and ", (!all.safe.is_empty()).then(|| counted(all.safe.len(), "safe cell")), "");
    all.sentence = format!("One number at a time shows {}{safe}.", counted(all.mines.len(), "mine"));
    all
}

/// Each sentence keeps in sight what those before it have proven around its numbers.
fn one_by_one(steps: &[Step]) -> Vec<Remark> {
    let (mut proven, mut remarks) = (BTreeMap::<Cell, Mark>::new(), Vec::new());
    for step in steps {
        let heading = step.name.map(|name| format!("{name}:")).unwrap_or_default();
        for part in step.in_turn() {
            let Part { sentence, numbers, groups, safe, mines, supposed_safe, supposed_mines, .. } = part;
            let is_cited = |cell: &Cell| {
                step.uses_count || step.numbers.iter().any(|number| number.steps_to(*cell) == 1)
            };
            let marks = proven.iter().map(|(&cell, &mark)| (cell, mark)).filter(|(cell, _)| is_cited(cell));
            let focus = safe.iter().chain(&mines).chain(&numbers).next().copied();
            let remark = Remark { marks: marks.collect(), focus, ..Remark::new(&heading, sentence) }
                .marking(Mark::SupposedSafe, supposed_safe)
                .marking(Mark::SupposedMine, supposed_mines);
            remarks.push(remark.grouping(&groups).concluding(&numbers, &mines, &safe));
            proven.extend(mines.into_iter().map(|mine| (mine, Mark::KnownMine)));
            proven.extend(safe.into_iter().map(|cell| (cell, Mark::Safe)));
        }
    }
    remarks
}

fn holding(&Group { ref cells, least, most }: &Group) -> String {
    match least {
        _ if least == most => counted(most, "mine"),
        0 => format!("at most {}", counted(most, "mine")),
        _ if most >= cells.len() => format!("at least {}", counted(least, "mine")),
        _ => format!("{least} to {most} mines"),
    }
}
