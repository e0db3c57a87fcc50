//! The menu: the form for a game with other settings, and the ways to training and past games.

use cli_common::boards::draw_seed;
use crossterm::event::{KeyCode, KeyEvent};
use mines_app::training::{Day, Plan};
use mines_app::{Settings, Tone};
use mines_engine::{FirstClick, Spec};
use mines_solver::coach::Difficulty;
use mines_solver::generate::default_rule;
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::input::Command;
use crate::screen::dialog::{Choice, Dialog, Listing};
use crate::screen::look::Look;
use crate::screen::motion::Motion;
use crate::screen::prompt::{edit, is_enter};
use crate::storage::now;

const LONGEST_BOARD: usize = "1000x1000x1000000".len();

#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum Field {
    Board,
    FirstClick,
    NoGuess,
    Difficulty,
    Course,
    Rated,
    Daily,
    Mistakes,
    PastGames,
}

/// The fields that lead away from the game.
const PLACES: [(Field, &str, &str); 5] = [
    (Field::Course, "Learn", "a short course, from the first number on"),
    (Field::Rated, "Puzzles", "rated, and on the patterns that you miss"),
    (Field::Daily, "Daily puzzle", "the same for everyone, with a streak"),
    (Field::Mistakes, "Mistakes", "positions in which you went wrong"),
    (Field::PastGames, "Past games", "each with its review"),
];

pub struct Menu {
    settings: Settings,
    /// A board being typed, which overrides the one in `settings`.
    typed: String,
    field: Field,
    problem: Option<String>,
}

impl Menu {
    /// Begins with the settings of the game in hand.
    pub fn new(settings: Settings) -> Self {
        let settings = settings.next_game_on(settings.spec);
        Self { settings, typed: String::new(), field: Field::Board, problem: None }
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
            _ => {}
        }
    }

    fn place(&self) -> Option<Choice> {
        Some(match self.field {
            Field::Course => Choice::Train(Plan::Course { lesson: None }),
            Field::Rated => Choice::Train(Plan::Rated { seed: draw_seed() }),
            Field::Daily => Choice::Train(Plan::Daily(Day::of(now()))),
            Field::Mistakes => Choice::Train(Plan::Mistakes),
            Field::PastGames => Choice::PastGames,
            _ => return None,
        })
    }

    fn checked(&self) -> Result<Settings, mines_engine::Error> {
        let spec = if self.typed.is_empty() { self.settings.spec } else { self.typed.parse()? };
        let settings = Settings { spec, ..self.settings };
        settings.boards().map(|_| settings)
    }
}

impl Dialog for Menu {
    fn handle(&mut self, key: KeyEvent) -> Option<Choice> {
        self.problem = None;
        match (key.code, Command::of_key(key)) {
            (_, Some(Command::Open)) if let Some(place) = self.place() => return Some(place),
            _ if is_enter(key) => match self.checked() {
                Ok(settings) => return Some(Choice::Deal(settings)),
                Err(problem) => self.problem = Some(problem.to_string()),
            },
            (KeyCode::Char('0'..='9' | 'x' | 'X' | '/') | KeyCode::Backspace, _) => {
                self.field = Field::Board;
                edit(&mut self.typed, key);
                self.typed.truncate(LONGEST_BOARD);
            }
            (KeyCode::Tab, _) => self.field = cycle(Field::VARIANTS, self.field, 1),
            (_, Some(Command::Steer(Motion::Go { right: 0, down }))) => {
                self.field = cycle(Field::VARIANTS, self.field, down)
            }
            (_, Some(Command::Steer(Motion::Go { right, .. }))) => self.change(right),
            (_, Some(Command::Open)) => self.change(1),
            (_, Some(Command::Quit | Command::Menu)) => return Some(Choice::Dismissed),
            _ => {}
        }
        None
    }

    fn paste(&mut self, text: &str) -> bool {
        self.typed = text.chars().filter(char::is_ascii_graphic).take(LONGEST_BOARD).collect();
        true
    }

    fn draw(&self, look: Look, buffer: &mut Buffer) {
        let board =
            if self.typed.is_empty() { self.settings.spec.label() } else { format!("{}_", self.typed) };
        let no_guess = if self.settings.no_guess { "yes" } else { "no" };
        let difficulty = self.settings.difficulty.map_or("any".to_owned(), |levels| levels.to_string());
        let row = |field, label: &str, value: String| {
            let value = if field == self.field {
                Span::styled(format!("< {value} >"), look.accent())
            } else {
                format!("  {value}").into()
            };
            Line::from(vec![format!("{label:13}").into(), value])
        };
        let mut lines = vec![
            Line::styled("New game", look.faint()),
            row(Field::Board, "Board", board),
            row(Field::FirstClick, "First click", self.settings.rule.to_string()),
            row(Field::NoGuess, "No guessing", no_guess.to_owned()),
            row(Field::Difficulty, "Difficulty", difficulty),
            Line::styled("Or type width x height x mines, such as 20x12x45.", look.faint()),
        ];
        let problem = self.problem.iter().flat_map(|problem| problem.split_inclusive(": "));
        lines.extend(problem.map(|part| Line::styled(part.to_owned(), look.heading(Tone::Bad))));
        lines.push(Line::default());
        lines.extend(PLACES.map(|(field, label, what)| match field == self.field {
            true => Line::styled(format!("{label:13}> {what}"), look.accent()),
            false => format!("{label:13}  {what}").into(),
        }));
        Listing::new("Menu", lines, "Arrows choose, Enter starts, Esc goes back.").draw(look, buffer);
    }
}

/// The choice after or before the current one, going round.
fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, direction: isize) -> T {
    let place = choices.iter().position(|&choice| choice == current);
    let index = place.map_or(0, |place| place as isize + direction.signum());
    choices[index.rem_euclid(choices.len() as isize) as usize]
}
