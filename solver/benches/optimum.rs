//! How long the prover takes for every first click of a board, on one core.

use std::time::Instant;

use mines_engine::{FirstClick, Spec};
use mines_solver::optimum::{Prover, Question, Unproven};

const MEMORY: usize = 1 << 30;

fn main() -> Result<(), Unproven> {
    println!("seconds for all starts, at the slowest mine count");
    for (size, most_mines) in [("4x4", 15), ("5x5", 5), ("6x6", 3)] {
        for rule in [FirstClick::Safe, FirstClick::Corner] {
            let mut slowest = (0.0, 0);
            for mines in 1..=most_mines {
                let spec: Spec = format!("{size}x{mines}").parse()?;
                let questions = spec.dims().cells().map(|start| Question { spec, rule, start });
                let (mut prover, began) = (Prover::new(MEMORY), Instant::now());
                for question in questions.filter(|&question| question.canonical() == question) {
                    prover.prove(question)?;
                }
                let seconds = began.elapsed().as_secs_f64();
                if seconds > slowest.0 {
                    slowest = (seconds, mines);
                }
            }
            println!("{size} up to {most_mines:2} mines, {rule:6}  {:6.2} at {} mines", slowest.0, slowest.1);
        }
    }
    Ok(())
}
