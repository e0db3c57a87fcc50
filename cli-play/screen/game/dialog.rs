//! The boxes that open over the game.

use cli_common::boards::{board_name, default_rule};
use crossterm::event::{KeyCode, KeyEvent};
use mines_engine::{FirstClick, Spec};
use mines_solver::coach::Difficulty;
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::input::{ALL_KEYS, Action};
use crate::screen::dialog::{draw_dialog, key_table};
use crate::screen::look::{Look, Tone};
use crate::screen::motion::Motion;
use crate::screen::prompt::{NamePrompt, edit, is_enter};
use crate::session::Settings;

const LONGEST_BOARD: usize = "1000x1000x1000000".len();

/// The game to play next.
#[derive(Clone, Copy)]
pub enum Next {
    Deal(Settings),
    /// The board after this one in its file.
    FromFile,
    Retry,
}

pub enum Dialog {
    Help,
    Statistics(Vec<String>),
    Menu(Menu),
    SaveAs(NamePrompt),
    /// Asks before a game is given up. The key that asked also confirms.
    GiveUp(Next, Action),
}

pub enum Answer {
    Pending,
    Dismissed,
    Begin(Next),
    SaveAs(String),
}

impl Dialog {
    pub fn handle(&mut self, key: KeyEvent) -> Answer {
        let is_enter = is_enter(key);
        match self {
            _ if key.code == KeyCode::Esc => Answer::Dismissed,
            Self::Menu(menu) if is_enter => menu.submit(),
            Self::Menu(menu) => menu.handle(key),
            Self::SaveAs(prompt) => prompt.handle(key).map_or(Answer::Pending, Answer::SaveAs),
            Self::GiveUp(next, asked)
                if is_enter || key.code.is_char('y') || Action::of_key(key) == Some(*asked) =>
            {
                Answer::Begin(*next)
            }
            _ => Answer::Dismissed,
        }
    }

    pub fn paste(&mut self, text: &str) {
        match self {
            Self::SaveAs(prompt) => prompt.paste(text),
            Self::Menu(menu) => {
                menu.typed = text.chars().filter(char::is_ascii_graphic).take(LONGEST_BOARD).collect()
            }
            _ => {}
        }
    }

    pub fn draw(&self, look: Look, buffer: &mut Buffer) {
        let (title, body, keys) = match self {
            Self::Help => (
                "Keys",
                key_table(ALL_KEYS, look),
                "Open every cell that is not a mine. Any key closes this.",
            ),
            Self::Statistics(table) => {
                ("Win rates", table.iter().map(Line::raw).collect(), "Any key closes this.")
            }
            Self::Menu(menu) => ("New game", menu.lines(look), "Arrows choose, Enter starts, Esc goes back."),
            Self::SaveAs(prompt) => return prompt.draw(look, buffer),
            Self::GiveUp(..) => (
                "Give up this game?",
                vec!["It will count as lost.".into()],
                "The same key again, y or Enter gives up.",
            ),
        };
        draw_dialog(title, body, keys, look, buffer);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Board,
    FirstClick,
    NoGuess,
    Difficulty,
}

/// The form for a game with other settings.
pub struct Menu {
    settings: Settings,
    /// A board being typed, which overrides the one in `settings`.
    typed: String,
    field: Field,
    problem: Option<String>,
}

impl Menu {
    const FIELDS: &[Field] = &[Field::Board, Field::FirstClick, Field::NoGuess, Field::Difficulty];

    pub fn new(settings: Settings) -> Self {
        Self {
            settings: Settings { start: None, ..settings },
            typed: String::new(),
            field: Field::Board,
            problem: None,
        }
    }

    fn handle(&mut self, key: KeyEvent) -> Answer {
        self.problem = None;
        match (key.code, Action::of_key(key)) {
            (KeyCode::Char('0'..='9' | 'x' | 'X' | '/') | KeyCode::Backspace, _) => {
                self.field = Field::Board;
                edit(&mut self.typed, key);
                self.typed.truncate(LONGEST_BOARD);
            }
            (KeyCode::Tab, _) => self.field = cycle(Self::FIELDS, self.field, 1),
            (_, Some(Action::Steer(Motion::Go { right: 0, down }))) => {
                self.field = cycle(Self::FIELDS, self.field, down)
            }
            (_, Some(Action::Steer(Motion::Go { right, .. }))) => self.change(right),
            (_, Some(Action::Open)) => self.change(1),
            (_, Some(Action::Quit | Action::Menu)) => return Answer::Dismissed,
            _ => {}
        }
        Answer::Pending
    }

    fn change(&mut self, direction: isize) {
        let settings = &mut self.settings;
        match self.field {
            Field::Board => {
                let presets: Vec<Spec> =
                    Spec::PRESETS.iter().map(|&(_, spec)| spec).chain([Spec::EVIL]).collect();
                settings.spec = cycle(&presets, settings.spec, direction);
                self.typed.clear();
            }
            Field::FirstClick => settings.rule = cycle(FirstClick::ALL, settings.rule, direction),
            Field::NoGuess => {
                settings.no_guess ^= true;
                (settings.rule, settings.difficulty) = (default_rule(settings.no_guess), None);
            }
            Field::Difficulty => {
                let levels = Difficulty::ALL.iter().map(|&level| Some(level.into()));
                let choices: Vec<_> = std::iter::once(None).chain(levels).collect();
                settings.difficulty = cycle(&choices, settings.difficulty, direction);
                if !std::mem::replace(&mut settings.no_guess, true) {
                    settings.rule = default_rule(true);
                }
            }
        }
    }

    fn submit(&mut self) -> Answer {
        let checked = || {
            let spec = if self.typed.is_empty() { self.settings.spec } else { self.typed.parse()? };
            let settings = Settings { spec, ..self.settings };
            settings.boards().map(|_| settings)
        };
        match checked() {
            Ok(settings) => Answer::Begin(Next::Deal(settings)),
            Err(problem) => {
                self.problem = Some(problem.to_string());
                Answer::Pending
            }
        }
    }

    fn lines(&self, look: Look) -> Vec<Line<'static>> {
        let board =
            if self.typed.is_empty() { board_name(self.settings.spec) } else { format!("{}_", self.typed) };
        let no_guess = if self.settings.no_guess { "yes" } else { "no" };
        let row = |field, label: &str, value: String| {
            let value = if field == self.field {
                Span::styled(format!("< {value} >"), look.accent())
            } else {
                format!("  {value}").into()
            };
            Line::from(vec![format!("{label:13}").into(), value])
        };
        let mut lines = vec![
            row(Field::Board, "Board", board),
            row(Field::FirstClick, "First click", self.settings.rule.to_string()),
            row(Field::NoGuess, "No guessing", no_guess.to_owned()),
            row(
                Field::Difficulty,
                "Difficulty",
                self.settings.difficulty.map_or("any".to_owned(), String::from),
            ),
            Line::default(),
            "Or type width x height x mines, such as 20x12x45.".into(),
        ];
        let problem = self.problem.iter().flat_map(|problem| problem.split_inclusive(": "));
        lines.extend(problem.map(|part| Line::styled(part.to_owned(), look.heading(Tone::Bad))));
        lines
    }
}

/// The choice after or before the current one, going round.
fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, direction: isize) -> T {
    let index = choices
        .iter()
        .position(|&choice| choice == current)
        .map_or(0, |index| index as isize + direction.signum());
    choices[index.rem_euclid(choices.len() as isize) as usize]
}
