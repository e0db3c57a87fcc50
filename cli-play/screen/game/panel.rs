//! The figures beside the board.

use mines_solver::analysis::Review;
use ratatui::text::{Line, Span};

use crate::coaching::{Needs, Prospects};
use crate::screen::look::{Look, Tone};
use crate::screen::page::{PANEL_HEIGHT, PANEL_WIDTH};
use crate::store::Tally;
use crate::words::percent;

/// What is left of a row beside a number and its chance.
const BAR_WIDTH: usize = 6;

type Lines = Vec<Line<'static>>;

/// A label at the left edge and a value at the right.
fn row(label: &str, value: impl ToString) -> Line<'static> {
    let width = usize::from(PANEL_WIDTH).saturating_sub(label.len());
    format!("{label}{:>width$}", value.to_string()).into()
}

pub fn record(unaided: Tally, assisted: Tally, look: Look) -> Lines {
    let mut lines = Vec::new();
    for (heading, tally) in [("Unaided", unaided), ("With help", assisted)] {
        lines.push(Line::styled(heading, look.accent()));
        match tally.rate() {
            Some(rate) => {
                lines.extend([format!("won {} of {}", tally.wins, tally.games).into(), rate.into()])
            }
            None => lines.push(Line::styled("no games yet", look.faint())),
        }
        lines.push(Line::default());
    }
    lines.extend(
        (unaided.games > 0 || assisted.games > 0).then(|| Line::styled("(95% interval)", look.faint())),
    );
    lines
}

pub fn prospects(prospects: &Prospects, look: Look) -> Lines {
    let figure = |chance| format!("{}{}", if prospects.is_exact { "" } else { "~" }, percent(chance));
    let mut lines = vec![
        Line::styled(format!("Cell {}", prospects.cell), look.accent()),
        row("safe", figure(prospects.safe)),
    ];
    let Some(zero) = prospects.zero() else { return lines };
    lines.extend([row("a zero", figure(zero)), Line::styled("If safe, shows", look.accent())]);
    lines.extend(prospects.numbers().map(|(number, chance)| {
        let bar = Span::styled(format!("{:BAR_WIDTH$}", bar(chance, look)), look.accent());
        Line::from(vec![format!("{number} ").into(), bar, format!("{:>7}", percent(chance)).into()])
    }));
    lines
}

fn bar(share: f64, look: Look) -> String {
    let halves = (share * (2 * BAR_WIDTH) as f64).round() as usize;
    look.symbol("━", "=").repeat(halves / 2) + &look.symbol("╸", "-").repeat(halves % 2)
}

pub fn needs(needs: &Needs, look: Look) -> Lines {
    vec![
        Line::styled(format!("Cell {}", needs.cell), look.accent()),
        row("shows", needs.shows),
        row("proven mines", needs.proven),
        row("still needs", needs.more()),
        row("from cells", needs.undecided),
        Line::default(),
        row("your flags", needs.flags),
    ]
}

/// The guesses around the one in view, each with its risk.
pub fn guesses(review: &Review, shown: usize, look: Look) -> Lines {
    let room = usize::from(PANEL_HEIGHT) - 3;
    let first = shown.saturating_sub(room / 2).min(review.guesses.len().saturating_sub(room));
    let rows = review.guesses.iter().enumerate().skip(first).take(room).map(|(index, guess)| {
        let needless = if guess.judgement.needless { "!" } else { "" };
        let line = row(&format!("{}{needless}", guess.judgement.cell), percent(guess.judgement.risk));
        match (index == shown, guess.is_fatal) {
            (true, _) => line.style(look.cursor(Default::default())),
            (false, true) => line.style(look.heading(Tone::Bad)),
            (false, false) => line,
        }
    });
    let legend = review
        .guesses
        .iter()
        .any(|guess| guess.judgement.needless)
        .then(|| Line::styled("! = needless", look.faint()));
    [row("Guess", "Risk").style(look.accent())].into_iter().chain(rows).chain(legend).collect()
}
