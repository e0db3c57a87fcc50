//! The figures beside the board.

use mines_app::coaching::review::{luck, tone};
use mines_app::coaching::{Needs, Prospects};
use mines_app::records::{Clicks, Tally};
use mines_app::words::{percent, points};
use mines_app::{Face, Mark};
use mines_solver::analysis::{Judgement, Review, Verdict};
use ratatui::text::{Line, Span};

use crate::screen::look::Look;
use crate::screen::page::{PANEL_HEIGHT, panel_row as row};

/// What is left of a row beside a number and its chance.
const BAR_WIDTH: usize = 6;

type Lines = Vec<Line<'static>>;

pub fn record(unaided: Tally, assisted: Tally, look: Look) -> Lines {
    let mut lines = Vec::new();
    for (heading, tally) in [("Unaided", unaided), ("With help", assisted)] {
        lines.extend((!lines.is_empty()).then(Line::default));
        lines.push(Line::styled(heading, look.accent()));
        match tally.rate() {
            Some(rate) => {
                lines.extend([format!("won {} of {}", tally.wins, tally.games).into(), rate.into()])
            }
            None => lines.push(Line::styled("no games yet", look.faint())),
        }
    }
    let has_rate = unaided.games > 0 || assisted.games > 0;
    lines.extend(has_rate.then(|| Line::styled("(95% interval)", look.faint())));
    lines
}

pub fn clicks(clicks: &Clicks) -> Lines {
    clicks.0.iter().map(|(label, figure)| row(label, figure)).chain([Line::default()]).collect()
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

/// The move in view, what its marks mean, the guesses around it with their costs, and the totals.
pub fn review(review: Option<&Review>, step: usize, steps: usize, look: Look) -> Lines {
    const LINES_AROUND_LIST: usize = 7;
    let legend = |mark, meaning: &'static str| {
        let paint = look.mark(mark, Face::Covered, look.face(Face::Covered, 0));
        Line::from(vec![Span::styled(format!("{} ", paint.text), paint.style), " ".into(), meaning.into()])
    };
    let place = if step < steps { format!("{}/{steps}", step + 1) } else { "end".to_owned() };
    let mut lines = vec![
        row("Move", place).style(look.accent()),
        legend(Mark::Guess, "your guess"),
        legend(Mark::Better, "better move"),
    ];
    let Some(review) = review.filter(|review| !review.guesses.is_empty() && review.unjudged.is_none()) else {
        return lines;
    };
    let chances = review.chances();
    let chance = chances.iter().find(|&&(until, _)| until >= step);
    lines.insert(1, chance.map(|&(_, chance)| row("to win", percent(chance))).unwrap_or_default());
    lines.push(row("Guess", "Cost").style(look.accent()));
    let room = usize::from(PANEL_HEIGHT) - LINES_AROUND_LIST;
    let shown = review.guesses.partition_point(|guess| guess.step < step);
    let first = shown.saturating_sub(room / 2).min(review.guesses.len().saturating_sub(room));
    for guess in review.guesses.iter().skip(first).take(room) {
        let Judgement { cell, verdict, cost, .. } = guess.judgement;
        let price =
            cost.filter(|cost| cost.value > 0.0).map_or(verdict.to_string(), |cost| points(cost.value));
        let style =
            if guess.step == step { look.cursor(Default::default()) } else { look.ink(tone(verdict)) };
        lines.push(row(&format!("{cell}{}", sign(verdict)), price).style(style));
    }
    lines.extend(review.known_given_away().map(|share| row("gave away", points(share))));
    lines.extend(luck(review).map(|luck| row("luck", format!("{:+.1}", 100.0 * luck))));
    lines
}

/// As in the notes to a game of chess.
fn sign(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best | Verdict::Good => "",
        Verdict::Inaccuracy => " ?!",
        Verdict::Mistake => " ?",
        _ => " ??",
    }
}
