//! Text for terminals.

use std::env;
use std::fmt::Display;

/// The text with its control codes, line breaks included, spelled out as `\u{1b}`.
pub fn harmless(text: impl Display) -> String {
    let mut safe = String::new();
    for letter in text.to_string().chars() {
        let reorders_text = matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if letter.is_control() || reorders_text {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// The text as one word for a shell.
pub fn shell_word(text: &str) -> String {
    let is_plain = text.chars().all(|letter| letter.is_alphanumeric() || "/._-+,:".contains(letter));
    if is_plain { text.to_owned() } else { format!("'{}'", harmless(text).replace('\'', r"'\''")) }
}

/// A count with its thousands apart: `1,000,000`.
pub fn grouped(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

/// Whether `TERM` says that the terminal cannot move its cursor.
pub fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}

/// Whether `NO_COLOR` and `TERM` allow colour. The caller checks that it writes to a terminal.
pub fn color_allowed() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && !is_dumb_terminal()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_names_are_quoted_for_a_shell() {
        assert_eq!(["a/b.mbf", "it's $x"].map(shell_word), ["a/b.mbf", r"'it'\''s $x'"]);
    }

    #[test]
    fn control_codes_are_spelled_out() {
        assert_eq!(harmless("é\x1b[2J\n\u{9b}\u{202e}\\"), r"é\u{1b}[2J\n\u{9b}\u{202e}\");
    }
}
