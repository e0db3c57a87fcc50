//! One line of text, rid of what chat programs, terminals and programming languages add.

use crate::format::positions::legend::is_unseen;

/// The letters that stand for cells. A word has others.
const CELL_LETTERS: &str = "HhFfMmXxOoUuPpEBS";
/// The names that chat programs give emoji.
const EMOJI: [(&str, &str); 17] = [
    (":zero:", "0"),
    (":one:", "1"),
    (":two:", "2"),
    (":three:", "3"),
    (":four:", "4"),
    (":five:", "5"),
    (":six:", "6"),
    (":seven:", "7"),
    (":eight:", "8"),
    (":triangular_flag_on_post:", "🚩"),
    (":bomb:", "💣"),
    (":boom:", "💥"),
    (":question:", "❓"),
    (":grey_question:", "❔"),
    (":white_large_square:", "⬜"),
    (":black_large_square:", "⬛"),
    (":blue_square:", "🟦"),
];

pub struct Line {
    pub number: u64,
    /// The part that could belong to a grid.
    pub cells: String,
    /// The words for people that follow.
    pub words: String,
}

impl Line {
    /// One line, or several if it is a list of lists.
    pub fn read(number: u64, text: &str) -> Vec<Self> {
        if text.trim_start().starts_with("```")
            || text.trim_start().starts_with("~~~") && text.contains(char::is_alphabetic)
        {
            return vec![Self { number, cells: String::new(), words: text.to_owned() }];
        }
        let text = plain(text).replace("], [", "]\n[").replace("],[", "]\n[");
        let line = |text: &str| {
            let text = without_brackets(text);
            let (cells, words) = text.split_at(end_of_cells(&text));
            Self { number, cells: cells.to_owned(), words: words.to_owned() }
        };
        text.split('\n').map(line).collect()
    }
}

fn plain(text: &str) -> String {
    // A terminal's colours run from an escape to the next letter.
    let mut parts = text.split("\x1b[");
    let mut text = parts.next().unwrap_or_default().to_owned();
    text.extend(parts.map(|part| {
        part.split_once(|letter: char| letter.is_ascii_alphabetic()).map_or("", |(_, rest)| rest)
    }));
    if text.contains(':') {
        text = EMOJI.iter().fold(text, |text, (name, emoji)| text.replace(name, emoji));
    }
    let letters = text.strip_prefix('>').unwrap_or(&text).chars();
    let letters = letters.filter(|&letter| !is_unseen(letter) && !matches!(letter, '"' | '\'' | '`' | '\\'));
    let plain = |letter| match letter {
        '│' | '┃' | '║' | '¦' => '|',
        // The full-width forms of ASCII.
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        _ if letter.is_whitespace() && letter != '\t' => ' ',
        _ => letter,
    };
    letters.map(plain).collect()
}

/// Brackets around every cell part them as bars do. Any others enclose a list or mark a cursor.
fn without_brackets(text: &str) -> String {
    if text.contains("][") || text.contains("] [") {
        text.replace("][", "|").replace("] [", "|").replace(['[', ']'], "|")
    } else if text.contains(',') && text.contains(['[', ']']) {
        text.replace(['[', ']'], "").trim_matches([' ', ',']).to_owned()
    } else {
        text.replace(['[', ']'], " ")
    }
}

fn end_of_cells(text: &str) -> usize {
    // Our full screen has a panel beside the frame.
    if let [label, _, panel] = text.split('|').collect::<Vec<_>>()[..]
        && label.trim().parse::<usize>().is_ok()
        && panel.trim().len() > 3
    {
        return text.len() - panel.len();
    }
    let Some(word) = text.split(|letter: char| !letter.is_alphanumeric()).find(|word| is_word(word)) else {
        return text.len();
    };
    let before = &text[..text.find(word).unwrap_or(0)];
    let arrow = ["<", "←", "//"].iter().filter_map(|arrow| before.find(arrow)).min();
    let cells = before[..arrow.unwrap_or(before.len())].trim_end();
    let is_spaced_row = cells.split_whitespace().count() >= 3
        && cells.split_whitespace().all(|cell| cell.chars().count() == 1);
    let is_set_off = arrow.is_some() || before.ends_with("  ") || before.ends_with('\t');
    if is_spaced_row || is_set_off && cells.trim().chars().count() >= 2 { cells.len() } else { 0 }
}

fn is_word(word: &str) -> bool {
    let mut others = word.chars().filter(|&letter| !CELL_LETTERS.contains(letter));
    let has_two = others.next().is_some_and(|first| others.any(|other| other != first));
    has_two && word.chars().count() >= 3 && word.chars().all(char::is_alphabetic)
}
