//! The flows of `app`, with no front end.

mod analysis;
mod game;
mod rating;
mod records;
mod saves;
mod training;
mod watch;

use std::ops::ControlFlow;

use mines_app::{Answer, Effect, Job, Machine, Session, Settings};
use mines_engine::{Board, Cell, FirstClick};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Opening 0,0 leaves the bottom two rows, in which 0,3 and 2,3 are proven mines and 1,3 is safe.
const BOARD: &str = "....../....../....../*.*..*/.*....";

fn session() -> Session {
    let board: Board = BOARD.parse().unwrap();
    Session::on_board(Settings::plain(board.spec(), FirstClick::Safe, 1), None, board, Some(Cell::new(0, 0)))
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

/// Runs the jobs as a browser does, with each job and each reply as text, and gives the other effects.
fn settle(machine: &mut impl Machine) -> Vec<Effect> {
    let mut others = Vec::new();
    loop {
        let effects = machine.take_effects();
        if effects.is_empty() {
            return others;
        }
        for effect in effects {
            match effect {
                Effect::Run(ticket, job) => machine.receive(answer(ticket, &job)),
                other => others.push(other),
            }
        }
    }
}

fn answer(ticket: mines_app::Ticket, job: &Job) -> Answer {
    let reply = through_json(job).run(&mut |_| ControlFlow::Continue(()));
    Answer { ticket, reply: through_json(&reply), is_final: true }
}
