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
const TAGS: [&str; 9] =
    ["<pre>", "</pre>", "<code>", "</code>", "<br>", "<br/>", "<br />", "[code]", "[/code]"];

pub struct Line {
    pub number: u64,
    /// The part that could belong to a grid.
    pub cells: String,
    /// The words for people that follow.
    pub words: String,
}

impl Line {
    /// One line, or several if it holds several rows.
    pub fn read(number: u64, text: &str) -> Vec<Self> {
        if is_fence(text.trim()) {
            return vec![Self { number, cells: String::new(), words: text.to_owned() }];
        }
        let text = plain(&one_row_a_line(without_markup(text)));
        let line = |text: &str| {
            let text = without_brackets(text);
            let (cells, words) = text.split_at(end_of_cells(&text));
            Self { number, cells: cells.to_owned(), words: words.to_owned() }
        };
        text.split('\n').map(line).collect()
    }

    /// What stands before the first word, and after the last.
    pub fn margins(&self) -> [&str; 2] {
        let words =
            || self.words.split(|letter: char| !letter.is_alphanumeric()).filter(|word| is_word(word));
        let before = words().next().and_then(|word| self.words.split_once(word));
        let after = words().next_back().and_then(|word| self.words.rsplit_once(word));
        [before.unwrap_or_default().0, after.unwrap_or_default().1]
    }
}

/// A fence may name a language. In a chat, the first row often follows it at once.
fn is_fence(text: &str) -> bool {
    let is_name = |name: &str| name.chars().all(|letter| letter.is_ascii_lowercase() || letter == '`');
    text.strip_prefix("```").is_some_and(|name| is_name(name.trim()))
        || text.starts_with("~~~") && text.contains(char::is_alphabetic)
}

/// Without a forum's tags, the marks of a quotation or a comment, and the name that a program gives a list.
fn without_markup(text: &str) -> String {
    let text = text.trim_start_matches('>');
    let text = text.strip_prefix("//").or(text.strip_prefix("Row ")).unwrap_or(text);
    let names_list = |start: &usize| text[..*start].trim_end().ends_with(['=', '(']);
    let text = text.find('[').filter(names_list).map_or(text, |start| &text[start..]);
    TAGS.iter().fold(text.replace("])", "]"), |text, tag| text.replace(tag, ""))
}

fn one_row_a_line(text: String) -> String {
    let parts_rows = |separator: &&str| {
        let mut widths =
            text.split(separator).map(|row| row.trim_matches(['[', ']', '"', '\'', ' ']).chars().count());
        let first = widths.next().unwrap_or_default();
        first > 2 && text.contains(separator) && widths.all(|width| width == first)
    };
    let separator = ["\", \"", "\",\"", "', '", "/"].into_iter().find(parts_rows);
    let rows = separator.map(|separator| text.trim().trim_matches(['[', ']']).replace(separator, "\n"));
    rows.unwrap_or(text).replace("], [", "]\n[").replace("],[", "]\n[").replace("\\n", "\n")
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
    if text.contains('[') {
        text = ["None", "null"].iter().fold(text, |text, nothing| text.replace(nothing, "?"));
    }
    let is_noise = |letter| is_unseen(letter) && letter != '\n' || matches!(letter, '"' | '\'' | '`' | '\\');
    let letters = text.chars().filter(|&letter| !is_noise(letter));
    let plain = |letter| match letter {
        '│' | '┃' | '║' | '¦' => '|',
        // The full-width forms of ASCII.
        '！'..='～' => char::from((u32::from(letter) - u32::from('！')) as u8 + b'!'),
        '⓪' => '0',
        '①'..='⑧' => char::from((u32::from(letter) - u32::from('①')) as u8 + b'1'),
        '\t' | '\n' => letter,
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    letters.map(plain).collect()
}

/// Brackets around every cell part them as bars do. Any others enclose a list or mark a cursor.
fn without_brackets(text: &str) -> String {
    if text.contains(")(") {
        without_brackets(&text.replace('(', "[").replace(')', "]"))
    } else if text.contains("][") || text.contains("] [") {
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
