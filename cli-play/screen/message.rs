//! The words under the board, and stepping through their proof.

use mines_app::{Mark, Remark, group_letter};
use mines_engine::Cell;
use ratatui::text::{Line, Span};

use super::look::Look;
use crate::text::wrap;

/// Which step of a message's proof is in view. Another proof begins at its gist again.
#[derive(Clone, Default)]
pub struct Stepper {
    steps: Vec<Remark>,
    /// From 1, with 0 for the gist.
    place: usize,
}

impl Stepper {
    /// The gist comes before the first step, and again after the last.
    pub fn turn(&mut self, by: isize) {
        self.place = (self.place as isize + by).rem_euclid(self.steps.len() as isize + 1) as usize;
    }

    pub fn leave(&mut self) {
        self.place = 0;
    }

    /// The step of this message that is in view, if any.
    pub fn follow(&mut self, message: &Remark) -> Option<Remark> {
        if self.steps != message.steps {
            *self = Self { steps: message.steps.clone(), place: 0 };
        }
        let step = self.steps.get(self.place.checked_sub(1)?)?;
        let name = step.heading.strip_suffix(':').map(|name| format!(", {name}")).unwrap_or_default();
        let heading = format!("Step {} of {}{name}:", self.place, self.steps.len());
        Some(Remark { heading, ..step.clone() })
    }

    /// The text, and then what its groups hold and how to step. A gist gives way to that within `rows`.
    pub fn lines(&self, message: &Remark, width: u16, rows: u16, look: Look) -> Vec<Line<'static>> {
        let mut lines = text(message, width, look);
        let mut legend = Line::default();
        if !self.steps.is_empty() {
            if self.place == 0 {
                lines.truncate(usize::from(rows).max(2) - 1);
            }
            let (keys, what) = match self.place {
                0 => ("]", format!(" goes through the {} steps  ", self.steps.len())),
                _ => ("[ ]", " step  ".to_owned()),
            };
            legend.extend([Span::styled(keys, look.accent()), Span::styled(what, look.faint())]);
        }
        for (group, holds) in (0..=u8::MAX).zip(&message.groups) {
            let mark = Mark::Group(group);
            let entry = [
                Span::styled(format!(" {} ", group_letter(group)), look.mention(mark)),
                format!(" {holds}  ").into(),
            ];
            let fits = legend.width() + entry.iter().map(Span::width).sum::<usize>() <= width.into();
            if fits && message.marks.values().any(|&used| used == mark) {
                legend.extend(entry);
            }
        }
        lines.extend((legend.width() > 0).then_some(legend));
        lines
    }
}

/// A cell that is named has the colour that it has on the board.
fn text(message: &Remark, width: u16, look: Look) -> Vec<Line<'static>> {
    let word = |word: &str| {
        let (name, end) = word.split_at(word.trim_end_matches([' ', ',', '.', ';']).len());
        let mark = name.parse::<Cell>().ok().and_then(|cell| message.marks.get(&cell));
        let style = mark.map(|&mark| look.mention(mark)).unwrap_or_default();
        [Span::styled(name.to_owned(), style), end.to_owned().into()]
    };
    let styled = |(index, row): (usize, &str)| {
        let (heading, rest) = match row.strip_prefix(&message.heading) {
            Some(rest) if index == 0 => (message.heading.clone(), rest),
            _ => (String::new(), row),
        };
        let heading = Span::styled(heading, look.heading(message.tone));
        [heading].into_iter().chain(rest.split_inclusive(' ').flat_map(word)).collect()
    };
    wrap(&message.gist(), width.into()).iter().map(AsRef::as_ref).enumerate().map(styled).collect()
}
