//! Colours and symbols.
//!
//! Every cell paints its own background, and text outside the board keeps the terminal's colours,
//! so the game reads the same on dark and light terminals.

use cli_common::color_allowed;
use mines_app::{Face, Mark, Tone, group_letter};
use ratatui::style::{Color, Style};
use ratatui::symbols::border;

const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 160;
const CURSOR: u8 = 92;
/// Two shades, so that open cells can be told apart.
const OPEN: [u8; 2] = [255, 254];
const COVERED: u8 = 110;
const COVERED_INK: u8 = 67;
const GREEN: u8 = 83;
const ORANGE: u8 = 214;
const BLUE: u8 = 26;
const EVIDENCE: u8 = 123;
/// For groups of cells: yellow, lilac, apricot and lime.
const GROUPS: [u8; 4] = [227, 183, 216, 192];
/// The classic ones: blue, green, red, navy, maroon, teal, black and grey.
const NUMBERS: [u8; 9] = [BLACK, 21, 28, RED, 18, 88, 30, BLACK, 242];

/// The colours for the chances of a mine up to some percentage.
struct Heat {
    most: u8,
    vivid: u8,
    /// For the many cells that touch no number, which would drown out the rest.
    muted: u8,
}

const HEAT: [Heat; 8] = [
    Heat { most: 5, vivid: 120, muted: 108 },
    Heat { most: 10, vivid: 156, muted: 108 },
    Heat { most: 17, vivid: 192, muted: 144 },
    Heat { most: 25, vivid: 228, muted: 144 },
    Heat { most: 35, vivid: 221, muted: 180 },
    Heat { most: 50, vivid: 215, muted: 180 },
    Heat { most: 75, vivid: 209, muted: 174 },
    Heat { most: 99, vivid: 203, muted: 174 },
];

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

#[derive(Clone, Copy)]
pub struct Look {
    pub color: bool,
    pub ascii: bool,
}

/// A cell's text, of one or two columns, and its style.
pub struct Paint {
    pub text: String,
    pub style: Style,
}

fn colors(ink: u8, paper: u8) -> Style {
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper))
}

impl Look {
    pub fn detect(ascii: bool) -> Self {
        let name = std::env::var("TERM").unwrap_or_default();
        let is_vt = name.starts_with("vt1") || name.starts_with("vt2");
        Self { color: color_allowed() && !is_vt, ascii: ascii || is_vt || name == "linux" }
    }

    pub fn symbol(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.ascii { ascii } else { unicode }
    }

    pub fn mine(self) -> &'static str {
        self.symbol("●", "*")
    }

    pub fn safe(self) -> &'static str {
        self.symbol("✓", "+")
    }

    pub fn covered(self) -> &'static str {
        self.symbol("■", "#")
    }

    fn either(self, colored: Style, plain: Style) -> Style {
        if self.color { colored } else { plain }
    }

    pub fn border(self) -> border::Set<'static> {
        if self.ascii { ASCII_BORDER } else { border::ROUNDED }
    }

    pub fn faint(self) -> Style {
        self.either(Style::new().fg(Color::Indexed(244)), Style::new())
    }

    pub fn accent(self) -> Style {
        self.either(Style::new().fg(Color::Indexed(32)), Style::new()).bold()
    }

    pub fn heading(self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => self.accent(),
            Tone::Good => self.either(colors(WHITE, 28), Style::new().reversed()).bold(),
            Tone::Doubtful => self.either(colors(BLACK, ORANGE), Style::new().reversed()).bold(),
            Tone::Bad => self.either(colors(WHITE, RED), Style::new().reversed()).bold(),
        }
    }

    /// The tone as a colour for text and charts, on the terminal's own background.
    pub fn ink(self, tone: Tone) -> Style {
        let ink = match tone {
            Tone::Plain => 244,
            Tone::Good => 71,
            Tone::Doubtful => 172,
            Tone::Bad => RED,
        };
        self.either(Style::new().fg(Color::Indexed(ink)), Style::new())
    }

    pub fn cursor(self, under: Style) -> Style {
        self.either(colors(WHITE, CURSOR), under.reversed()).bold()
    }

    pub fn face(self, face: Face, shade: usize) -> Paint {
        let (open, covered) = (OPEN[shade], COVERED);
        let (text, colored) = match face {
            Face::Covered => (self.covered(), colors(COVERED_INK, covered)),
            Face::Start => ("S", colors(BLACK, GREEN).bold()),
            Face::Flag => (self.symbol("⚑", "F"), colors(124, covered).bold()),
            Face::Open(0) => (if self.color { " " } else { self.symbol("·", ".") }, colors(BLACK, open)),
            Face::Open(number) => {
                let style = self.either(colors(NUMBERS[usize::from(number)], open).bold(), Style::new());
                return Paint { text: number.to_string(), style };
            }
            Face::Mine => (self.mine(), colors(BLACK, 217)),
            Face::Hit => (if self.color { self.symbol("●", "@") } else { "@" }, colors(WHITE, RED).bold()),
            Face::WrongFlag => (self.symbol("✗", "X"), colors(RED, 229).bold()),
        };
        let plain =
            if matches!(face, Face::Covered | Face::Open(_)) { Style::new() } else { Style::new().bold() };
        Paint { text: text.to_owned(), style: self.either(colored, plain) }
    }

    /// A cell that the coach points at. A flag or number on it stays in sight.
    pub fn mark(self, mark: Mark, face: Face, under: Paint) -> Paint {
        let mut bytes = [0; 4];
        let (text, colored) = match mark {
            Mark::Safe => (self.safe(), colors(BLACK, GREEN)),
            Mark::Mine | Mark::Fault => ("!", colors(WHITE, RED)),
            Mark::Guess | Mark::Doubt => ("?", colors(BLACK, ORANGE)),
            Mark::KnownMine => (self.mine(), colors(BLACK, 217)),
            Mark::Better => (self.symbol("★", "^"), colors(WHITE, BLUE)),
            Mark::Ranked(letter) => (&*letter.encode_utf8(&mut bytes), colors(WHITE, BLUE)),
            Mark::Evidence => ("", under.style.bg(Color::Indexed(EVIDENCE))),
            Mark::Group(group) => {
                let paper = GROUPS[usize::from(group) % GROUPS.len()];
                (&*group_letter(group).encode_utf8(&mut bytes), colors(BLACK, paper))
            }
            Mark::SupposedSafe => ("s", colors(22, 194)),
            Mark::SupposedMine => ("m", colors(124, 224)),
        };
        let text = match (face, mark) {
            (Face::Open(_) | Face::Flag, Mark::Fault | Mark::Doubt) => format!("{}{text}", face.letter()),
            (Face::Open(_) | Face::Flag, _) => under.text,
            _ => text.to_owned(),
        };
        Paint { text, style: self.either(colored, Style::new().underlined()).bold() }
    }

    /// A marked cell's name in a sentence.
    pub fn mention(self, mark: Mark) -> Style {
        let under = Paint { text: String::new(), style: colors(BLACK, WHITE) };
        self.either(self.mark(mark, Face::Covered, under).style.not_bold(), Style::new())
    }

    /// A chance of a mine in percent, where 0 and 100 mean proven.
    pub fn chance(self, percent: u8, is_frontier: bool) -> Paint {
        let (text, colored) = match HEAT.iter().find(|heat| percent <= heat.most) {
            _ if percent == 0 => (self.safe().to_owned(), colors(BLACK, GREEN)),
            None => (self.mine().to_owned(), colors(BLACK, 167)),
            Some(heat) if is_frontier => (format!("{percent:02}"), colors(BLACK, heat.vivid)),
            Some(heat) => (format!("{percent:02}"), colors(238, heat.muted)),
        };
        let plain = if is_frontier { Style::new() } else { Style::new().dim() };
        Paint { text, style: self.either(colored, plain) }
    }
}
