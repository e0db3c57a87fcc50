//! What the page's board and the coach's card draw.

use mines_app::words::whole_percent;
use mines_app::{Chances, Face, Mark, Remark, Tone, group_letter};
use mines_engine::{Cell, View};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    width: usize,
    height: usize,
    /// A letter for each cell, row by row: a digit, or one of `#SF*@X` as in line mode.
    faces: String,
    mines_left: isize,
    odds: Option<Heat>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Heat {
    /// Row by row. Only certainty is 0 or 100.
    percents: Vec<Option<u8>>,
    /// The least and the most of the cells away from the numbers that are left out of `percents`.
    elsewhere: Option<(u8, u8)>,
    /// How to read the figures: in plain words, and with how sure they are.
    legend: String,
    method: String,
}

impl Scene {
    pub fn new(scene: mines_app::Scene, odds: Option<&Chances>) -> Self {
        let dims = scene.view.dims();
        // Mines show only once the game is over, so with none hit it is won.
        let is_won = dims.cells().all(|cell| scene.face(cell) != Face::Hit);
        let letter = |cell| match scene.face(cell) {
            Face::Open(0) => '0',
            Face::Mine if is_won => 'F',
            face => face.letter(),
        };
        Self {
            width: dims.width(),
            height: dims.height(),
            faces: dims.cells().map(letter).collect(),
            mines_left: scene.mines_left(),
            odds: odds.map(|chances| Heat::new(scene.view, chances)),
        }
    }
}

impl Heat {
    fn new(view: &View, chances: &Chances) -> Self {
        let (common, near) = (chances.common_percent(view), view.open().grown());
        let is_sampled = chances.intervals.is_some();
        let is_left_out = |cell, own: u8| {
            let is_common = common.is_some_and(|common| chances.is_near(cell, common));
            is_common && !near.contains(cell) && (1..100).contains(&own)
        };
        let all = || view.dims().cells().map(|cell| (cell, chances.get(cell).map(whole_percent)));
        let left_out = || all().filter_map(|(cell, own)| own.filter(|&own| is_left_out(cell, own)));
        let method = chances.legend("in percent", "✓", "✸");
        let legend = if is_sampled { "Estimated chance of a mine in percent." } else { &method }.to_owned();
        Self {
            percents: all().map(|(cell, own)| own.filter(|&own| !is_left_out(cell, own))).collect(),
            elsewhere: left_out().min().zip(left_out().max()),
            legend,
            method,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum MarkKind {
    Safe,
    Mine,
    Guess,
    Evidence,
    KnownMine,
    Better,
    Ranked,
    Fault,
    Doubt,
    SupposedSafe,
    SupposedMine,
    GoodGuess,
    DoubtfulGuess,
    BadGuess,
}

#[derive(Serialize, Tsify)]
pub struct MarkedCell {
    pub cell: Cell,
    pub kind: MarkKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct DrawnGroup {
    /// What tells it from the others where colour cannot.
    letter: char,
    cells: Vec<Cell>,
    /// Its mines, in words.
    holds: String,
}

#[derive(Serialize, Tsify)]
pub struct Drawing {
    marks: Vec<MarkedCell>,
    groups: Vec<DrawnGroup>,
    focus: Option<Cell>,
}

impl Drawing {
    pub fn of(remark: &Remark) -> Self {
        let marks = remark.marks.iter().filter_map(|(&cell, &mark)| {
            let (kind, label) = match mark {
                Mark::Safe => (MarkKind::Safe, None),
                Mark::Mine => (MarkKind::Mine, None),
                Mark::Guess => (MarkKind::Guess, None),
                Mark::Evidence => (MarkKind::Evidence, None),
                Mark::KnownMine => (MarkKind::KnownMine, None),
                Mark::Better => (MarkKind::Better, None),
                Mark::Ranked(letter) => (MarkKind::Ranked, Some(letter.to_string())),
                Mark::Fault => (MarkKind::Fault, None),
                Mark::Doubt => (MarkKind::Doubt, None),
                Mark::SupposedSafe => (MarkKind::SupposedSafe, None),
                Mark::SupposedMine => (MarkKind::SupposedMine, None),
                Mark::Group(_) => return None,
            };
            Some(MarkedCell { cell, kind, label })
        });
        let groups = (0..).zip(&remark.groups).map(|(place, holds)| {
            let cells = remark.marks.keys().copied().filter(|cell| remark.marks[cell] == Mark::Group(place));
            DrawnGroup { letter: group_letter(place), cells: cells.collect(), holds: holds.clone() }
        });
        let groups = groups.filter(|group| !group.cells.is_empty()).collect();
        Self { marks: marks.collect(), groups, focus: remark.focus }
    }
}

/// A remark of the coach's.
#[derive(Serialize, Tsify)]
pub struct Note {
    heading: String,
    text: String,
    tone: Tone,
    drawing: Drawing,
    /// Its proof, a sentence at a time.
    steps: Vec<Note>,
}

impl Note {
    pub fn of(remark: &Remark) -> Self {
        Self {
            heading: remark.heading.trim_end_matches([':', '.']).to_owned(),
            text: capitalised(&remark.text),
            tone: remark.tone,
            drawing: Drawing::of(remark),
            steps: remark.steps.iter().map(Self::of).collect(),
        }
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
