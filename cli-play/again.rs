//! The command lines that bring a game back.

use cli_common::shell_word;
use mines_app::{BoardFile, Session, Settings};
use mines_engine::Cell;
use mines_solver::generate::default_rule;

/// The command that plays this board again.
pub fn command(session: &Session) -> String {
    let Some(BoardFile { path, game, .. }) = &session.file else {
        return format!("mines-play {}", options(session.settings, session.start()));
    };
    if session.first_position().is_some() {
        let Settings { spec, seed, .. } = session.settings;
        return format!("mines-play --load {} --mines {} --seed {seed}", shell_word(path), spec.mines());
    }
    let (game, start) = (option("game", *game), option("start", session.start()));
    format!("mines-play --load {}{game}{start}", shell_word(path))
}

/// The options that deal this game again.
pub fn options(settings: Settings, start: Option<Cell>) -> String {
    let Settings { spec, rule, no_guess, difficulty, seed, game, .. } = settings;
    format!(
        "--board {}{}{}{}{} --seed {seed} --game {game}",
        spec.label(),
        if no_guess { " --no-guess" } else { "" },
        option("difficulty", difficulty),
        option("first-click", Some(rule).filter(|&rule| rule != default_rule(no_guess))),
        option("start", start),
    )
}

/// An option with the space before it, or nothing.
pub fn option(name: &str, value: Option<impl std::fmt::Display>) -> String {
    value.map(|value| format!(" --{name} {value}")).unwrap_or_default()
}
