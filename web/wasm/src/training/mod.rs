//! Exercises, and the overview of what the player has made of them.

mod overview;
mod plan;

use mines_app::records::List;
use mines_app::training::{Action, Goal, LESSONS, Plan, Trainer, Turn};
use mines_app::{Machine, Remark};
use mines_engine::{Cell, View};
use mines_solver::analysis::Limits;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::machine::{self, Order};
use crate::records::{LIST, PROGRESS, Shelf};
use crate::view::{Drawing, Note, Scene, capitalised};

#[wasm_bindgen]
pub struct Training(Trainer);

#[wasm_bindgen]
impl Training {
    /// `plan` is the end of the page's address, and `now` is in seconds since 1970.
    #[wasm_bindgen(constructor)]
    pub fn new(plan: &str, shelf: Ts<Shelf>, seed: u32, now: f64) -> Result<Self> {
        let (shelf, plan) = (shelf.to_rust()?, plan::read(plan, seed.into(), now as u64)?);
        let List { games } = shelf.document(LIST)?;
        let trainer = Trainer::new(plan, shelf.document(PROGRESS)?, now as u64, Limits::default());
        let mut trainer = trainer.minding(games, move |number| shelf.session(number));
        trainer.act(Action::Next)?;
        Ok(Self(trainer))
    }

    pub fn act(&mut self, command: Ts<Action>) -> Result<()> {
        Ok(self.0.act(command.to_rust()?)?)
    }

    pub fn receive(&mut self, ticket: u32, reply: &str, is_final: bool) -> Result<()> {
        machine::receive(&mut self.0, ticket, reply, is_final)
    }

    pub fn orders(&mut self) -> Result<Vec<Ts<Order>>> {
        machine::orders(self.0.take_effects())
    }

    pub fn view(&self) -> Result<Ts<TrainingView>> {
        Ok(TrainingView::of(&self.0).into_ts()?)
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrainingView {
    title: String,
    /// The rating, the lesson or the score.
    standing: String,
    origin: String,
    question: String,
    scene: Option<Scene>,
    /// The middle of the numbers, which gives nothing away.
    centre: Cell,
    wants_mine: bool,
    /// The hint, the solution, or what an answer came to.
    note: Option<Note>,
    /// Without one, the player's own marks.
    drawing: Option<Drawing>,
    news: Option<String>,
    /// Whether the first try has been made.
    is_settled: bool,
    is_dealing: bool,
    is_marking: bool,
    /// What there is to say once no exercise is left.
    farewell: Option<String>,
}

impl TrainingView {
    fn of(trainer: &Trainer) -> Self {
        let (turn, tally) = (trainer.turn(), trainer.tally());
        let (card, remark) = (turn.map(|turn| &turn.card), turn.map(Turn::remark));
        let Remark { heading, text: question, .. } =
            turn.map(|turn| turn.question.clone()).unwrap_or_default();
        let origin = capitalised(turn.map_or("", |turn| &turn.origin));
        Self {
            title: match heading.trim_end_matches(':') {
                lesson if lesson.is_empty() || trainer.is_over() => plan::title(trainer.plan()),
                lesson => lesson.to_owned(),
            },
            standing: match trainer.plan() {
                Plan::Rated { .. } => format!("Your rating: {}", trainer.progress().rating),
                Plan::Topics { .. } if tally.answered == 0 => "Not rated".to_owned(),
                Plan::Topics { .. } => tally.to_string(),
                _ => origin.clone(),
            },
            origin,
            scene: card.map(|card| Scene::new(mines_app::Scene::of_view(&card.view), None)),
            centre: card.map(|card| centre(&card.view)).unwrap_or_default(),
            wants_mine: card.is_some_and(|card| card.goal == Goal::Mine),
            note: remark.as_ref().filter(|remark| remark.text != question).map(Note::of),
            drawing: remark.as_ref().map(Drawing::of),
            question,
            news: turn.and_then(|turn| turn.news.clone()),
            is_settled: turn.is_some_and(|turn| turn.outcome.is_some()),
            is_dealing: trainer.is_dealing(),
            is_marking: trainer.is_marking(),
            farewell: trainer.is_over().then(|| farewell(trainer)),
        }
    }
}

fn centre(view: &View) -> Cell {
    let numbers = view.open() & &view.unknown().grown();
    numbers.iter().nth(numbers.len() / 2).unwrap_or_default()
}

fn farewell(trainer: &Trainer) -> String {
    let (tally, passed) = (trainer.tally(), trainer.progress().lessons.len());
    let news = trainer.turn().and_then(|turn| turn.news.as_deref()).unwrap_or_default();
    match trainer.plan() {
        Plan::Daily(_) => format!("That was today's puzzle. {news}"),
        Plan::Course { .. } => format!("You have passed {passed} of the {} lessons.", LESSONS.len()),
        Plan::Mistakes if trainer.turn().is_none() => {
            "Your finished games hold no mistake to go over. Play on, and any that you make show here."
                .to_owned()
        }
        _ => format!("That was the last one: {tally}."),
    }
}
