//! The rows of a benchmark: one for each position and player.

use anyhow::{Context, Result};
use cli_common::or_empty;
use mines_engine::Cell;
use mines_solver::Solver;
use mines_solver::benchmark::{Failure, Question, Score, Scoreboard};

use super::Exam;
use crate::field::{Field, Fields, Groups};
use crate::run_files::Resumable;
use crate::tournament::Player;

/// Frozen: new columns may only follow these.
pub const COLUMNS: &str = "position,strategy,difficulty,x,y,proven,risk,cost,failure,pattern,revision";

#[derive(Clone)]
pub struct Results<'a> {
    pub scoreboard: Scoreboard,
    exam: &'a Exam,
    /// The question whose rows are being taken up, with its answers so far.
    pending: Option<(Question, Vec<Result<Score, Failure>>)>,
}

impl<'a> Results<'a> {
    pub fn new(exam: &'a Exam) -> Self {
        let scoreboard = Scoreboard::new(exam.tournament.players.iter().map(Player::name));
        Self { scoreboard, exam, pending: None }
    }

    /// The rows of the question that the scoreboard will be given next.
    pub fn rows(&self, question: &Question, answers: &[Result<Score, Failure>]) -> String {
        let players = self.exam.tournament.players.iter();
        players.zip(answers).map(|(player, &answer)| self.row(question, player, answer)).collect()
    }

    fn row(&self, question: &Question, player: &Player, answer: Result<Score, Failure>) -> String {
        let answer = match answer {
            Ok(Score { cell, proven, risk, cost }) => {
                format!("{cell},{},{risk},{},", u8::from(proven), or_empty(cost))
            }
            Err(failure) => format!(",,0,,,{failure}"),
        };
        let number = self.exam.first + self.scoreboard.questions();
        let (level, pattern) = (or_empty(question.level()), or_empty(question.pattern()));
        format!("{number},{},{level},{answer},{pattern},{}\n", player.name(), player.revision())
    }
}

impl Resumable for Results<'_> {
    const GROUPS: Groups = &["x,y,proven,risk,cost,failure"];

    fn take_up(&mut self, mut fields: Fields, line: &mut Vec<u8>) -> Result<()> {
        let [x, y, proven, risk, cost, failure] = fields.take();
        let answer = match failure.filled() {
            Some(failure) => Err(failure.named()?),
            None => Ok(Score {
                cell: Cell::new(x.size()?, y.size()?),
                proven: proven.flag()?,
                risk: risk.chance()?,
                cost: cost.filled().map(Field::chance).transpose()?,
            }),
        };
        let (question, mut answers) = match self.pending.take() {
            Some(pending) => pending,
            None => {
                let view = self.exam.views.get(self.scoreboard.questions() as usize);
                let view = view.context("it holds more positions than these options ask for")?;
                (Question::new(&mut Solver::new(), view)?, Vec::new())
            }
        };
        let players = &self.exam.tournament.players;
        line.extend(self.row(&question, &players[answers.len()], answer).bytes());
        answers.push(answer);
        if answers.len() < players.len() {
            self.pending = Some((question, answers));
        } else {
            self.scoreboard.add(&question, &answers);
        }
        Ok(())
    }
}
