//! The review in words.

use mines_engine::{Move, Status};
use mines_solver::analysis::{Basis, Guess, Judgement, Loss, Review, Verdict};

use super::risk;
use crate::remark::widest;
use crate::words::{affixed, cells, chance, cost, counted, joined, percent, points};
use crate::{Mark, Remark, Tone};

/// What decided the game, in a few sentences.
pub fn answer(review: &Review) -> String {
    let Some(guess) = review.fatal() else { return survived(review) };
    format!("{} {}", cause(review), told(review, guess).text)
}

/// The same, with the reasons and the proof of a fatal move.
pub fn verdict(review: &Review) -> Remark {
    let Some(guess) = review.fatal() else { return Remark::plain(survived(review)) };
    Remark { heading: cause(review).to_owned(), ..remark(review, guess) }
}

fn cause(review: &Review) -> &'static str {
    match review.loss {
        Some(Loss::WrongFlag) => "A wrong flag:",
        _ if review.unjudged.is_some() => "Lost:",
        Some(Loss::KnownMine) => "A blunder:",
        Some(Loss::SafeCellMissed) => "A safe cell was missed:",
        Some(Loss::RiskierGuess) => "Too risky a guess:",
        Some(Loss::WeakerGuess) => "A weak guess:",
        _ => "Bad luck:",
    }
}

fn survived(review: &Review) -> String {
    let undone = match review.mines_undone {
        0 => String::new(),
        count => format!("You took back {}. ", counted(count, "losing click")),
    };
    let (count, is_needless) = (review.guesses.len(), review.promise.is_no_guess() && !review.needs_guess);
    match (count, review.known_survival()) {
        _ if review.is_pure_logic() && review.status == Status::Won => {
            "Pure logic: every click was certainly safe.".to_owned()
        }
        (0, _) if !undone.is_empty() => undone + "Every other click was certainly safe.",
        (0, _) => "Every click so far was certainly safe.".to_owned(),
        _ if review.unjudged.is_some() => {
            format!("The numbers did not prove {} safe.", counted(count, "click"))
        }
        (_, survival) => {
            let needless = if is_needless { " on a board that needs none" } else { "" };
            let is_exact = review.guesses.iter().all(|guess| is_risk_exact(&guess.judgement));
            let survival = survival.map(percent).map(|survival| {
                let about = if is_exact || survival.starts_with(['<', '>']) { "" } else { "about " };
                let which = if count == 1 { "it" } else { "them all" };
                format!("; the chance of surviving {which} was {about}{survival}")
            });
            format!("{undone}You made {}{needless}{}.", counted(count, "guess"), survival.unwrap_or_default())
        }
    }
}

/// What the player gave away and what chance did, or why that is not known. It is empty where there is
/// nothing to say.
pub fn skill_and_luck(review: &Review) -> String {
    let is_priced = review.guesses.iter().any(|guess| guess.judgement.cost.is_some());
    let skill = match review.known_given_away() {
        None => review.unjudged.clone().or(Some(
            "The odds of this no-guess board cannot be known, so its guesses have no cost.".to_owned(),
        )),
        Some(_) if !is_priced => None,
        Some(0.0) => Some("Skill: you gave nothing away.".to_owned()),
        Some(share) => Some(format!("Skill: you gave away {} points of winning chance.", points(share))),
    };
    let luck = luck(review).filter(|_| is_priced).map(|luck| format!("Luck: {:+.1} points.", 100.0 * luck));
    let broken = review.needs_guess.then(|| "This board was said to need no guess, but it does.".to_owned());
    joined([skill, luck, broken], " ")
}

/// The luck to show. On a board that needs no guess, a loss is never put down to it.
pub fn luck(review: &Review) -> Option<f64> {
    review.luck().filter(|_| !review.promise.is_no_guess() || review.fatal().is_none())
}

/// One guess, with the played cell and the better one marked, and the proof that was there.
pub fn remark(review: &Review, guess: &Guess) -> Remark {
    let (Guess { judgement, reasons, .. }, told) = (guess, told(review, guess));
    let steps = if reasons.refutation.is_empty() { &reasons.missed } else { &reasons.refutation };
    let mut proof = Remark::of_steps(String::new(), steps);
    let shape = reasons.shape.map(|shape| format!("Players call this a {shape} 50/50."));
    let has_better = review.unjudged.is_none() && is_outdone(judgement) && !reasons.why_better.is_empty();
    let why = has_better.then(|| format!("Why {}? {}", judgement.best, reasons.why_better));
    let name = affixed(" (", widest(steps).and_then(|step| step.name), ")");
    let gist = (!steps.is_empty()).then(|| format!("The proof{name}: {}", proof.text));
    let text = joined([Some(told.text), shape, why, gist], " ");
    proof.marks.extend(told.marks);
    Remark { text, heading: told.heading, tone: told.tone, focus: told.focus, ..proof }
}

/// The same without the reasons.
fn told(review: &Review, guess: &Guess) -> Remark {
    let (judgement, cell) = (&guess.judgement, guess.judgement.cell);
    let mut remark = judged(judgement);
    if review.unjudged.is_some() {
        let what = if judgement.risk == 1.0 { "a proven mine" } else { "not proven safe" };
        remark = Remark::new("Unproven:", format!("{cell} was {what}.")).pointing_at(Mark::Guess, cell);
    } else if guess.is_fatal && review.loss == Some(Loss::FirstClick) {
        remark.text = format!("the first click hit a mine. {}", remark.text);
    }
    if let Some(how) = flags_and_chord(review, guess) {
        remark.text = format!("{how} {}", remark.text);
    }
    remark.marking(Mark::Fault, guess.wrong_flags.iter().copied())
}

/// How the move came to open a cell that was not clicked, or that looked safe.
fn flags_and_chord(review: &Review, guess: &Guess) -> Option<String> {
    let opened = match review.status {
        Status::Lost(mine) if guess.is_fatal => format!("the mine at {mine}"),
        _ => guess.judgement.cell.to_string(),
    };
    let set = guess.flagged_at.map(|step| format!(", set at move {},", step + 1)).unwrap_or_default();
    let flags = match guess.wrong_flags[..] {
        [] => None,
        [flag] => Some(format!("the flag on {flag}{set} was wrong")),
        ref flags => Some(format!("the flags on {} were wrong", cells(flags.iter().copied()))),
    };
    match (guess.played, flags) {
        (Move::Chord(number), Some(flags)) => {
            Some(format!("{flags}, so the chord on {number} opened {opened}."))
        }
        (Move::Chord(number), None) => Some(format!("the chord on {number} opened {opened}.")),
        (_, flags) => Some(format!("{}, and made {opened} look safe.", flags?)),
    }
}

/// A click that was only considered.
pub fn judged(judgement: &Judgement) -> Remark {
    let Judgement { cell, best, verdict, .. } = *judgement;
    let mut heading = format!("{verdict}:");
    heading[..1].make_ascii_uppercase();
    let better = is_outdone(judgement).then_some(best);
    Remark::new(heading, sentence(judgement))
        .toned(tone(verdict))
        .marking(Mark::Better, better)
        .pointing_at(Mark::Guess, cell)
}

pub fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Best | Verdict::Good => Tone::Good,
        Verdict::Inaccuracy => Tone::Doubtful,
        _ => Tone::Bad,
    }
}

/// Whether another move was better beyond the noise.
pub fn is_outdone(judgement: &Judgement) -> bool {
    let has_price = judgement.cost.is_some_and(|price| price.value > 0.0);
    judgement.best != judgement.cell && (has_price || judgement.if_fatal.is_blamed() || judgement.needless)
}

fn is_risk_exact(judgement: &Judgement) -> bool {
    !matches!(judgement.basis, Basis::EstimatedOdds | Basis::NoGuessSampled)
}

fn sentence(judgement: &Judgement) -> String {
    let Judgement { cell, best, .. } = *judgement;
    if judgement.fifty_fifty {
        return format!("{cell} was a forced 50/50, which costs nothing whenever it is taken.");
    }
    let among = if judgement.basis.is_no_guess() { " on a board that needs no guess" } else { "" };
    let click = match judgement.known_risk() {
        None => format!("{cell} was a guess{among}"),
        Some(0.0) if judgement.needless => {
            return format!("{cell} was not proven safe, but no board that needs no guess has a mine there.");
        }
        Some(1.0) if judgement.if_fatal == Loss::KnownMine => format!("{cell} was a proven mine"),
        Some(chance) => format!("{cell} had {}{among}", risk(chance, is_risk_exact(judgement))),
    };
    if !is_outdone(judgement) {
        let known = if judgement.basis == Basis::Exact { "better" } else { "clearly better" };
        return format!("{click}, and no move was {known}.");
    }
    // On a board that needs no guess, the cost is the risk.
    let price = judgement.cost.filter(|price| price.value > 0.0 && among.is_empty());
    let price = price.map(|price| format!(" and cost {} points", cost(price))).unwrap_or_default();
    let better = match judgement.best_win {
        _ if judgement.needless => "was safe".to_owned(),
        Some(win) => format!("would win {}, at a risk of {}", chance(win), percent(judgement.best_risk)),
        None => format!("risked {}", percent(judgement.best_risk)),
    };
    format!("{click}{price}; {best} {better}.")
}
