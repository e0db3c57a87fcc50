//! Full disks, closed pipes and signals.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::Arc;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Folder, PROGRAM, Ran};

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut command = folder.command("--count 1e15 --seed 1");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).succeeds().stderr, "");
}

#[test]
fn a_full_disk_leaves_no_half_written_file() {
    for output in ["old.grid", "new.grid", "boards/"] {
        let folder = Folder::new();
        folder.write("old.grid", "kept");
        let script =
            format!("ulimit -f 4; exec \"$0\" --board 100x100x99 --seed 1 --count 50 --output {output}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, PROGRAM]).current_dir(folder.path("."));
        Ran::from(shell.output().unwrap()).fails(1, &format!("cannot write {output}"));
        assert_eq!(
            (folder.read("old.grid"), folder.list(".")),
            ("kept".to_owned(), vec!["old.grid".to_owned()])
        );
    }
}

#[test]
fn a_signal_ends_the_run_and_leaves_no_file() {
    // Children would inherit a SIGINT that a script has us ignore. A handled one they do not inherit.
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, Arc::new(true.into()))
        .unwrap();
    for (signal, code) in [(Signal::INT, Some(130)), (Signal::TERM, Some(143)), (Signal::KILL, None)] {
        let folder = Folder::new();
        let mut command = folder.command("--no-guess --count 1e15 --output boards.grid");
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        // The seed is shown once signals are watched and the output is open.
        child.stderr.as_mut().unwrap().read_exact(&mut [0; "seed".len()]).unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), code);
        assert_eq!(String::from_utf8_lossy(&ended.stderr).contains("interrupted"), code.is_some());
        assert!(folder.list(".").is_empty());
    }
}

#[test]
fn a_file_in_the_way_of_a_folder_is_kept() {
    let folder = Folder::new();
    folder.write("boards", "kept");
    folder.run("--seed 1 --output boards/").fails(2, "cannot write into boards/");
    assert_eq!(folder.read("boards"), "kept");
}

#[test]
fn a_device_is_written_through() {
    let ran = Folder::new().run("--seed 1 --count 10 --output /dev/null");
    assert_eq!(ran.text(), "");
}
