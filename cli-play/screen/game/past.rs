//! The list of finished games, from which to open a review.

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::input::Command;
use crate::records::games::outline;
use crate::screen::dialog::{Choice, Dialog, Listing};
use crate::screen::look::Look;
use crate::screen::motion::Motion;
use crate::storage::Archive;

const ROWS: usize = 12;

pub struct PastGames {
    archive: Archive,
    /// From 0 for the newest.
    chosen: usize,
}

impl PastGames {
    pub fn new(archive: Archive) -> Self {
        Self { archive, chosen: 0 }
    }
}

impl Dialog for PastGames {
    fn handle(&mut self, key: KeyEvent) -> Option<Choice> {
        let games = self.archive.games();
        let down = match (Command::of_key(key), games.iter().nth_back(self.chosen)) {
            (Some(Command::Quit | Command::Menu), _) | (_, None) => return Some(Choice::Dismissed),
            (Some(Command::Open), Some(game)) => {
                return Some(Choice::LookBack(self.archive.session(game.number).map(Box::new)));
            }
            (Some(Command::Steer(Motion::Go { down, .. })), _) => down,
            (Some(Command::Steer(Motion::Page { down })), _) => down * ROWS as isize,
            _ => 0,
        };
        self.chosen = self.chosen.saturating_add_signed(down).min(games.len() - 1);
        None
    }

    fn draw(&self, look: Look, buffer: &mut Buffer) {
        let games = self.archive.games();
        let first = self.chosen.saturating_sub(ROWS / 2).min(games.len().saturating_sub(ROWS));
        let rows = games.iter().rev().enumerate().skip(first).take(ROWS).map(|(place, game)| {
            let ([number, age, result], board) = (outline(game), game.kind.board.label());
            let (pointer, origin) =
                (if place == self.chosen { ">" } else { "" }, if game.imported { "imported" } else { "" });
            let line =
                Line::from(format!("{pointer:1}{number:>5}  {age:>8}  {board:13} {result:16}{origin:8}"));
            if place == self.chosen { line.style(look.accent()) } else { line }
        });
        let none = games.is_empty().then(|| "None yet. Each game that you finish is kept here.".into());
        let footer = "Enter opens the review, and Esc goes back.";
        Listing::new("Past games", rows.chain(none).collect(), footer).draw(look, buffer);
    }
}
