//! The full screen: what it shows, and how it gives the terminal back.

use portable_pty::PtySize;
use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};
use tempfile::TempDir;

use crate::BOARD;
use crate::terminal::{Terminal, command};

/// Every frame ends by hiding the cursor.
const END_OF_FRAME: &[u8] = b"\x1b[?25l";

pub fn start(args: &str) -> (Terminal, TempDir) {
    let data = tempfile::tempdir().unwrap();
    (Terminal::start(data.path(), args), data)
}

impl Terminal {
    /// The screen, once the frame that brings these words is whole.
    pub fn settled(&mut self, words: &str) -> String {
        self.wait_until(words, |game| game.shows(words) && game.recent.ends_with(END_OF_FRAME)).text()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    fn resize(&mut self, cols: u16, rows: u16) {
        self.recent.clear();
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        // The model cannot wrap in a single row or column, so it keeps some slack.
        self.parser.screen_mut().set_size(rows.max(2), cols.max(2));
        self.press("x").settled("");
    }

    /// Clicks a cell of the six-by-five board: 0 is the left button, 1 the middle and 2 the right.
    fn click(&mut self, button: u8, x: usize, y: usize) -> &mut Self {
        self.drag(button, (x, y), (x, y))
    }

    fn drag(&mut self, button: u8, from: (usize, usize), to: (usize, usize)) -> &mut Self {
        self.button(button, from, 'M').button(button, to, 'm')
    }

    /// `kind` is `M` for a press and `m` for a release.
    fn button(&mut self, button: u8, (x, y): (usize, usize), kind: char) -> &mut Self {
        let corner = |(row, line): (usize, &str)| Some((line.chars().position(|letter| letter == '╭')?, row));
        let (left, top) = self.text().lines().enumerate().find_map(corner).unwrap();
        self.press(&format!("\x1b[<{button};{};{}{kind}", left + 3 + 3 * x, top + 2 + y))
    }

    fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let is_cooked = format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON");
        let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        is_cooked && !has_mouse && !screen.alternate_screen() && !screen.hide_cursor()
    }
}

#[test]
fn expert_fits_in_80_by_24() {
    let (mut game, _data) = start("--board expert --first-click opening --start 3,3 --seed 1");
    insta::assert_snapshot!("expert_start", game.settled("99 left"));
    insta::assert_snapshot!("expert_odds", game.press(" o").settled("still needs"));
    insta::assert_snapshot!("keys", game.press("?").settled("Any key"));
}

#[test]
fn a_hint_a_loss_its_review_and_an_undo() {
    let (mut game, _data) = start(&format!("--load {BOARD} --ascii"));
    game.press(" t").expect("Hint: Look at the");
    insta::assert_snapshot!("hint", game.press("t").settled("Hint ("));
    insta::assert_snapshot!("loss", game.press("\x1b[6~\x1b[Hfk ").settled("A blunder"));
    insta::assert_snapshot!("review", game.press("v").settled("Move 3/3"));
    assert!(game.press("u").settled("Took back open 0,3").is_ascii());
}

#[test]
fn arrows_hjkl_and_wasd_all_move() {
    let (mut game, _data) = start(&format!("--load {BOARD}"));
    game.press("\ro");
    for (keys, cell) in
        [("llljjhk", "2,1"), ("dddssaw", "4,2"), ("\x1b[B\x1b[B\x1b[A\x1b[D\x1b[D\x1b[C", "3,3")]
    {
        game.press(keys).expect(&format!("Cell {cell}"));
    }
    insta::assert_snapshot!("covered_cell", game.settled("If safe, shows"));
}

#[test]
fn the_mouse_opens_flags_and_chords() {
    let (mut game, _data) = start(&format!("--load {BOARD}"));
    game.click(0, 0, 0).click(2, 0, 3).click(2, 2, 3).expect("2 left").click(0, 1, 2).click(1, 3, 2);
    for x in [0, 2, 3, 4, 5] {
        game.click(0, x, 4);
    }
    insta::assert_snapshot!("win", game.settled("You won! You made"));
}

#[test]
fn both_buttons_chord_whichever_goes_down_first() {
    for (first, second) in [(0, 2), (2, 0)] {
        let (mut game, _data) = start(&format!("--load {BOARD}"));
        game.click(0, 0, 0).click(2, 0, 3).expect("3 left");
        game.button(first, (0, 2), 'M').button(second, (0, 2), 'M').button(second, (0, 2), 'm').button(
            first,
            (0, 2),
            'm',
        );
        game.press("u").expect("Took back chord 0,2");
    }
}

#[test]
fn a_flag_on_a_number_flags_all_its_mines() {
    let (mut game, _data) = start(&format!("--load {BOARD}"));
    game.click(0, 0, 0).click(0, 1, 3).click(2, 1, 2).expect("2 left").press("u").expect("4 left");
}

#[test]
fn the_keys_scroll_on_a_small_screen() {
    let (mut game, _data) = start("--seed 1");
    game.resize(40, 12);
    assert!(!game.press("?").settled("more").contains("next time"));
    game.press(&"j".repeat(60))
        .expect("closes this")
        .press("\x1b[5~k")
        .expect("more")
        .press("x")
        .expect("10 left");
}

#[test]
fn no_two_figures_of_the_odds_touch() {
    let (mut game, _data) = start("--board expert --first-click opening --start 3,3 --seed 2");
    let longest_figure = |screen: String| {
        let rows = screen.lines().filter_map(|line| line.split('│').nth(1)).collect::<Vec<_>>().join(" ");
        rows.split(|letter: char| !letter.is_numeric()).map(|digits| digits.chars().count()).max()
    };
    assert_eq!(longest_figure(game.press(" o").settled("z shows every figure")), Some(2));
    let wide = game.press("z").settled("▶");
    assert!(!wide.contains(['▂', '▄', '▆']) && longest_figure(wide) == Some(2));
}

#[test]
fn dragging_away_cancels_a_click() {
    let (mut game, _data) = start(&format!("--load {BOARD}"));
    game.drag(0, (0, 3), (1, 4)).click(2, 5, 4).expect("3 left").expect("The start cell, 0,0, is safe");
}

#[test]
fn the_review_steps_through_any_move_and_play_goes_on_from_there() {
    let (mut game, _data) = start(&format!("--load {BOARD}"));
    game.click(0, 0, 0).click(2, 5, 4).click(0, 0, 3).expect("A blunder").press("v").expect("Move 3/3");
    game.press("h")
        .expect("Flag: flag 5,4")
        .press("h")
        .expect("Safe: open 0,0")
        .press("lT")
        .expect("Hint (")
        .press("j")
        .expect("Move 3/3");
    game.press("l")
        .expect("Review: A blunder")
        .press("hhp")
        .expect("Playing on from move 2")
        .expect("4 left");
}

#[test]
fn the_menu_changes_the_board_and_refuses_a_bad_one() {
    let (mut game, _data) = start("--seed 1");
    game.press("b5x5x99\r").expect("too many mines");
    game.press("\x7fjj \r").expect("5x5x9, no guess").expect("The start cell, 2,2, is safe");
    game.press("3").expect("expert, no guess");
    game.press("mjjjlll\r").expect("expert, no guess, hard");
}

#[test]
fn no_color_draws_without_colour() {
    let data = tempfile::tempdir().unwrap();
    let mut command = command(data.path(), &format!("--load {BOARD}"));
    command.env("NO_COLOR", "1");
    let mut game = Terminal::run(command);
    game.expect("quit").press(" ot").settled("Hint");
    let cells = (0..24 * 80).map(|index| game.parser.screen().cell(index / 80, index % 80).unwrap());
    assert!(cells.clone().all(|cell| (cell.fgcolor(), cell.bgcolor()) == Default::default()));
    assert!(cells.clone().any(vt100::Cell::inverse), "the cursor must still show");
}

#[test]
fn the_largest_board_scrolls_and_answers_keys_while_it_is_analysed() {
    let (mut game, _data) = start("--board 1000x1000x100000 --first-click opening --seed 1");
    game.press(" otlll\x1b[F?").expect("Any key").press(" ").press(&"\x1b[6~".repeat(80)).expect("999│");
    assert_eq!(game.press("q").finish(), 0);
}

#[test]
fn any_resize_is_survived() {
    let (mut game, _data) = start("--board expert --first-click opening --seed 1");
    game.press(" o").expect("Exact");
    for (cols, rows) in
        [(1, 1), (2, 30), (200, 1), (5, 3), (23, 9), (24, 10), (40, 6), (63, 12), (300, 90), (0, 0)]
    {
        game.resize(cols, rows);
        game.press("t?xbqix");
    }
    game.resize(40, 12);
    game.expect("99 left").expect("▶");
    assert_eq!(game.press("q").finish(), 0);
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    for (keys, signal, code) in [("q", None, 0), ("b\x03", None, 130), ("", Some(Signal::TERM), 143)] {
        let (mut game, _data) = start("");
        assert!(!game.is_restored());
        game.press(keys);
        signal.into_iter().for_each(|signal| _ = game.signal(signal));
        assert_eq!(game.finish(), code);
        assert!(game.is_restored());
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_goes_on() {
    let (mut game, _data) = start("--seed 1");
    let before = game.settled("quit");
    game.press("\x1a");
    assert!(waitpid(Some(game.pid()), WaitOptions::UNTRACED).unwrap().unwrap().1.stopped());
    game.wait_until("restored terminal", Terminal::is_restored);
    assert_eq!(game.signal(Signal::CONT).settled("quit"), before);
    assert_eq!(game.press("q").finish(), 0);
}

#[test]
fn watch_steps_runs_and_ends_as_in_line_mode() {
    let args = "watch --seed 1 --game 2 --first-click opening --strategy patterns";
    let (mut watch, _data) = start(&format!("{args} --paused"));
    insta::assert_snapshot!("watch", watch.expect("1. First click").press("..").settled("3. "));
    watch.press(",").expect("2. ").press("5\r").expect("5. ").press("\x1b[H").expect("1. First click");
    let transcript = crate::run(args, "").succeeded();
    let result = transcript.lines().last().unwrap();
    watch.press("+++++++ ").expect(result).press(" r").expect("1. First click").press("e").expect(result);
    assert_eq!(watch.press("q").finish(), 0);
}

#[test]
fn watch_ends_with_the_command_for_the_game_in_view() {
    let (mut watch, data) = start("watch --seed 1 --game 2 --paused");
    watch.expect("game 2").press("n").expect("game 3").press("q").expect("Replay: ").expect("--game 3");
    assert_eq!(watch.finish(), 0);

    let events = "Events:\n0.0 lc (24 8)\n0.0 lr (24 8)\n";
    let replay = |player| format!("Player: {player}\nGame: 7\nWidth: 3\nHeight: 1\nBoard:\n*00\n{events}");
    let path = data.path().join("run.rawvf");
    std::fs::write(&path, replay("Ann") + &replay("Bob")).unwrap();
    let mut watch = Terminal::start(data.path(), &format!("watch {} --paused", path.display()));
    watch.expect("Ann plays").press("n").expect("Bob plays").press("q").expect("--game 7 --player Bob");
    assert_eq!(watch.finish(), 0);
}
