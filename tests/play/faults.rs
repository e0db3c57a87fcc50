//! Surroundings that fail.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use portable_pty::{PtySize, native_pty_system};

use crate::support::Ran;
use crate::terminal::{Terminal, command};
use crate::{BOARD, PROGRAM, fixture, piped, run};

#[test]
fn a_dumb_terminal_gets_line_mode_and_still_saves() {
    let data = tempfile::tempdir().unwrap();
    let mut dumb = command(data.path(), &format!("--load {BOARD}"));
    dumb.env("TERM", "dumb");
    let mut game = Terminal::run(dumb);
    game.expect("Type help").press("flag 0 3\n").expect("Mines left: 3").press("\x03").finish();
    Terminal::start(data.path(), "").expect("3 left");
}

#[test]
fn without_a_usable_home_the_game_is_rescued_to_a_temporary_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut homeless = command("".as_ref(), &format!("--load {BOARD}"));
    homeless.env("HOME", "/dev/null");
    homeless.env_remove("XDG_DATA_HOME");
    homeless.env("TMPDIR", folder.path());
    let mut game = Terminal::run(homeless);
    game.expect("quit").press("jf").expect("not being saved").press("q").expect("saved in a temporary file");
    assert_eq!(game.finish(), 0);
    let rescued = folder.path().read_dir().unwrap().next().unwrap().unwrap().path();
    assert!(run(&format!("--load {}", rescued.display()), "").succeeded().contains("Mines left: 3"));
}

#[test]
fn a_full_disk_leaves_the_old_save_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    fs::copy(fixture("save-v1.json"), &path).unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -f 0; exec \"$0\" --board 3x3x0", PROGRAM]);
    let ran = Ran::of(limited.stdin(piped(format!("save {}\nopen 0 0", path.display()))));
    assert!(ran.stderr.contains("cannot write") && ran.stdout.contains("You won"), "{ran:?}");
    assert_eq!(fs::read(&path).unwrap(), fs::read(fixture("save-v1.json")).unwrap());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_kill_during_a_save_leaves_a_whole_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let script = format!("save {}\n", path.display()).repeat(200);
    for saves in 0..5 {
        let mut command = Command::new(PROGRAM);
        command.args(["--board", "200x200x9", "--start", "0,0"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        // Once it has told of one save, it is at work on the next.
        let said = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        said.filter(|line| line.starts_with("Saved")).nth(saves).unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        run(&format!("--load {}", path.display()), "").succeeded();
        fs::remove_file(&path).unwrap();
    }
}

#[test]
fn a_dropped_line_saves_the_game() {
    let data = tempfile::tempdir().unwrap();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(command(data.path(), &format!("--load {BOARD}"))).unwrap();
    let (mut screen, mut keyboard) =
        (pty.master.try_clone_reader().unwrap(), pty.master.take_writer().unwrap());
    let mut model = vt100::Parser::default();
    for (words, keys) in [("quit", "jf"), ("3 left", "")] {
        while !model.screen().contents().contains(words) {
            let mut byte = [0];
            screen.read_exact(&mut byte).unwrap();
            model.process(&byte);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    drop((screen, keyboard, pty));
    assert_ne!(child.wait().unwrap().exit_code(), 101, "it panicked");
    Terminal::start(data.path(), "").expect("3 left");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [&["--seed", "1"][..], &["watch"], &["analyze", "tests/play/fixtures/position.mine"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(PROGRAM).args(args).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]), "{args:?}");
    }
}
