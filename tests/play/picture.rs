//! The picture in the README, drawn from what the game writes to its terminal.

use std::fmt::Write;
use std::fs;

use mines_engine::{Cell, Dealer, FirstClick, Game, Rules, Spec};
use vt100::Color;

use crate::terminal::Terminal;

const PATH: &str = "docs/play.svg";
const OPTIONS: &str = "--board expert --first-click opening --start 3,3 --seed 1";
/// One character of the terminal and the space around them all, in pixels.
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const PADDING: u16 = 16;
const INK: &str = "#e4e4e4";
const PAPER: &str = "#1c1f26";

/// The moves that single numbers give, as lines for line mode.
fn easy_moves(game_number: u64) -> String {
    let deal = Dealer::new(Spec::EXPERT, FirstClick::Opening, None).unwrap().deal(1, game_number);
    let (mut game, mut script) = (Game::new(deal.board), format!("open {}\n", deal.start));
    game.open(deal.start);
    loop {
        let moves = game.view().deduce(Rules::SinglePoint);
        if moves.is_empty() {
            return script;
        }
        let line = |verb: &str, cell: Cell| format!("{verb} {cell}\n");
        script.extend(
            moves
                .mines
                .iter()
                .map(|cell| line("flag", cell))
                .chain(moves.safe.iter().map(|cell| line("open", cell))),
        );
        game.play(&moves, Rules::Flood);
    }
}

/// The colours of xterm's palette from 16 up, which are all that the game uses.
fn css(color: Color) -> Option<String> {
    let Color::Idx(index @ 16..) = color else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

fn svg(screen: &vt100::Screen) -> String {
    let (rows, columns) = screen.size();
    let (width, height) = (columns * WIDTH + 2 * PADDING, rows * HEIGHT + 2 * PADDING);
    let (mut papers, mut letters) = (String::new(), String::new());
    for row in 0..rows {
        let cells: Vec<_> = (0..columns)
            .map(|column| (PADDING + column * WIDTH, screen.cell(row, column).unwrap()))
            .collect();
        let top = PADDING + row * HEIGHT;
        for run in cells.chunk_by(|(_, a), (_, b)| a.bgcolor() == b.bgcolor()) {
            let (Some(fill), x) = (css(run[0].1.bgcolor()), run[0].0) else { continue };
            let width = run.len() as u16 * WIDTH;
            writeln!(papers, r#"<rect x="{x}" y="{top}" width="{width}" height="{HEIGHT}" fill="{fill}"/>"#)
                .unwrap();
        }
        // Each letter is placed by itself, so that the grid holds in any font.
        for (x, cell) in cells.iter().filter(|(_, cell)| !cell.contents().trim().is_empty()) {
            let fill = css(cell.fgcolor()).map(|fill| format!(r#" fill="{fill}""#)).unwrap_or_default();
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            let letter = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            write!(letters, r#"<text x="{}" y="{}"{fill}{weight}>{letter}</text>"#, x + WIDTH / 2, top + 15)
                .unwrap();
        }
        letters.push('\n');
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>mines-play on expert, with the odds and a hint</title>
<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>
<g shape-rendering="crispEdges">
{papers}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6" text-anchor="middle" fill="{INK}">
{letters}</g>
</svg>
"#
    )
}

#[test]
fn the_picture_is_what_the_game_shows() {
    const GAME: u64 = 138;
    let data = tempfile::tempdir().unwrap();
    let save = data.path().join("picture.json");
    crate::run(&format!("{OPTIONS} --game {GAME}"), format!("{}save {}", easy_moves(GAME), save.display()));
    let mut game = Terminal::start(data.path(), &format!("--load {}", save.display()));
    game.press("oT").expect("Hint").settled("If safe, shows");
    let picture = svg(game.parser.screen());
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        fs::write(PATH, &picture).unwrap();
    }
    assert!(
        fs::read_to_string(PATH).unwrap() == picture,
        "{PATH} is out of date: run this with INSTA_UPDATE=always"
    );
}
