//! One board under one rule, and the proofs of its first clicks.

use std::collections::HashMap;
use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use cli_common::{check_signals, grouped};
use indicatif::ProgressBar;
use mines_solver::optimum::{Optimum, Prover, Question};

use super::answer::{Answer, Proof};
use crate::options::distinct;

/// All that was proven of these first clicks, and what cut the work short.
pub fn solve(puzzle: &[Question], prover: &mut Prover) -> (Answer, Result<()>) {
    let questions = distinct(puzzle.iter().map(|question| question.canonical()));
    let bar = cli_common::progress_bar(Some(questions.len() as u64), "first clicks");
    let mut optima = HashMap::new();
    let ended = questions.into_iter().try_for_each(|question| {
        optima.insert(question, prove(prover, question, &bar)?);
        bar.inc(1);
        Ok(())
    });
    let proofs = puzzle.iter().filter_map(|question| {
        let image = question.canonical();
        let optimum @ Optimum { wins, layouts, .. } = *optima.get(&image)?;
        Some(Proof { cell: question.start, image: image.start, wins, layouts, win_rate: optimum.share() })
    });
    let mut starts: Vec<Proof> = proofs.collect();
    starts.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate).then(a.image.cmp(&b.image)));
    (Answer { board: puzzle[0].spec, first_click: puzzle[0].rule, complete: ended.is_ok(), starts }, ended)
}

fn prove(prover: &mut Prover, question: Question, bar: &ProgressBar) -> Result<Optimum> {
    check_signals()?;
    let name = format!("{} under {} from {}", question.spec, question.rule, question.start);
    let proven = prover.prove_watched(question, &mut |work| {
        bar.set_message(format!("{}M steps in {name}", grouped(work / 1_000_000)));
        if check_signals().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    proven.or_else(|why| {
        check_signals()?;
        Err(anyhow!("cannot solve {name}: {why}; raise --memory"))
    })
}
