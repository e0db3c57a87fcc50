//! `drill` and `learn` in line mode.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::{Result, bail};
use cli_common::{note, print};
use mines_app::training::{Action, Turn};
use mines_app::{Scene, narration};
use mines_engine::Move;

use super::command::{Command, parse_cell};
use super::conversation::Conversation;
use crate::drill::Drill;
use crate::grid::{self, Window};

const HELP: &str = "\
X Y         your answer (also open X Y, or flag X Y for a mine); X counts across and Y down, both from 0
hint        where to look
skip        the solution, and the next exercise
show        the exercise again
around X Y  one cell and its neighbours, in words
help        this list
quit        leave
On the board, # is covered, F a proven mine and . a zero.";

pub fn drill(mut drill: Drill) -> Result<()> {
    let mut conversation = Conversation::default();
    while let Some(turn) = drill.turn().filter(|_| !drill.is_over()) {
        print(exercise(&drill, turn))?;
        conversation.hold(|line| obey(line, &mut drill))?;
        let Some(turn) = drill.turn().filter(|turn| turn.outcome.is_some()) else { break };
        let news = turn.news.as_ref().map(|news| format!("{news}\n")).unwrap_or_default();
        print(format_args!("{}\n{news}", turn.remark()))?;
        drill.note_warnings();
        drill.act_and_wait(Action::Next, note)?;
    }
    Ok(print(drill.farewell())?)
}

/// It breaks once the exercise is answered, or the player leaves.
fn obey(line: &str, drill: &mut Drill) -> Result<ControlFlow<(), String>> {
    let Some(turn @ Turn { card, .. }) = drill.turn() else { return Ok(Break(())) };
    let action = match line.parse() {
        Ok(Command::Play(Move::Open(cell))) => Action::Answer(cell),
        Ok(Command::Play(Move::Flag(cell))) => Action::Flag(cell),
        Ok(Command::Hint | Command::Nudge) => Action::Hint,
        Ok(Command::Around(cell)) => {
            let cell = card.view.dims().check(cell)?;
            return Ok(Continue(narration::around(Scene::of_view(&card.view), cell)));
        }
        Ok(Command::Show) => return Ok(Continue(exercise(drill, turn))),
        Ok(Command::Help) => return Ok(Continue(HELP.to_owned())),
        Ok(Command::Nothing) => return Ok(Continue(String::new())),
        Ok(Command::Quit) => return Ok(Break(())),
        _ if line.trim().eq_ignore_ascii_case("skip") => Action::Solution,
        _ if let Ok(cell) = parse_cell(line) => Action::Answer(cell),
        _ => bail!("answer with a cell, X Y; `help` lists the commands"),
    };
    drill.act_and_wait(action, note)?;
    Ok(match drill.turn().filter(|turn| turn.outcome.is_none()) {
        Some(turn) if action == Action::Hint => Continue(turn.remark().to_string()),
        Some(_) => Continue("Now open a cell.".to_owned()),
        None => Break(()),
    })
}

fn exercise(drill: &Drill, Turn { card, origin, question, .. }: &Turn) -> String {
    let scene = Scene::of_view(&card.view);
    let board = grid::board(scene, &Window::whole(card.view.dims()));
    let (number, left) = (drill.tally().answered + 1, scene.mines_left());
    format!(
        "Exercise {number}: {origin}. Type help for the commands.\n{board}\nMines left: {left}. {question}"
    )
}
