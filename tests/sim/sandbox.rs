//! A folder to run `mines-sim` in, and ways to look at what it did.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use signal_hook::consts::{SIGHUP, SIGINT};
use signal_hook::flag;
use tempfile::TempDir;

/// Only a hang takes this long, however busy the machine.
const DEADLINE: Duration = Duration::from_secs(120);

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        // Children would inherit the signals that `nohup` or a script has us ignore, but not handled ones.
        static HANDLED: Once = Once::new();
        HANDLED.call_once(|| {
            flag::register(SIGHUP, Arc::default()).unwrap();
            flag::register_conditional_default(SIGINT, Arc::new(true.into())).unwrap();
        });
        Self(TempDir::new().unwrap())
    }

    /// A shell line, run in the folder with our commands on the path.
    pub fn shell(&self, line: &str) -> Command {
        let binaries = Path::new(env!("CARGO_BIN_EXE_mines-sim")).parent().unwrap().to_owned();
        let path = env::var_os("PATH").unwrap_or_default();
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(&self.0).stdin(Stdio::null());
        command.env("PATH", env::join_paths([binaries].into_iter().chain(env::split_paths(&path))).unwrap());
        command
    }

    pub fn sh(&self, line: &str) -> Ran {
        self.shell(line).output().unwrap().into()
    }

    pub fn sim(&self, options: &str) -> Ran {
        self.sh(&format!("exec mines-sim {options}"))
    }

    /// The stdout of a run that must succeed.
    #[track_caller]
    pub fn ok(&self, options: &str) -> String {
        self.sim(options).ok()
    }

    #[track_caller]
    pub fn json(&self, options: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{options} --json"))).unwrap()
    }

    pub fn start(&self, options: &str) -> Running {
        let mut command = self.shell(&format!("exec mines-sim {options}"));
        Running(Some(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Every file with its contents, to show that nothing changed.
    pub fn snapshot(&self) -> BTreeMap<OsString, Vec<u8>> {
        let entries = fs::read_dir(&self.0).unwrap().map(Result::unwrap);
        entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap_or_default())).collect()
    }

    pub fn wait_for_lines(&self, name: &str, lines: usize) {
        wait_until(|| {
            fs::read_to_string(self.path(name)).is_ok_and(|text| text.matches('\n').count() >= lines)
        });
    }
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < DEADLINE, "gave up waiting");
        thread::sleep(Duration::from_millis(10));
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self.stdout
    }

    /// Checks for this exit code and for one error, which names the cause.
    #[track_caller]
    pub fn fails(&self, code: i32, cause: &str) {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        assert_eq!(self.stderr.matches("error: ").count(), 1, "{}", self.stderr);
        assert!(self.stderr.contains(cause), "{cause:?} is not in: {}", self.stderr);
    }
}

/// A run in the background, which is killed if a test fails before it ends.
pub struct Running(Option<Child>);

impl Running {
    /// Sends a signal, and waits for the end without reading any output before it.
    pub fn stop(mut self, signal: Signal) -> Ran {
        let child = self.0.as_mut().unwrap();
        kill_process(Pid::from_child(child), signal).unwrap();
        wait_until(|| child.try_wait().unwrap().is_some());
        self.0.take().unwrap().wait_with_output().unwrap().into()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}

/// One column of a CSV.
#[track_caller]
pub fn column(csv: &str, name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let place = reader.headers().unwrap().iter().position(|heading| heading == name).unwrap();
    reader.records().map(|row| row.unwrap()[place].to_owned()).collect()
}

/// A run on a file of boards, as the first release wrote it.
pub fn without_last_column(csv: &str) -> String {
    csv.lines().map(|row| row.rsplit_once(',').unwrap().0.to_owned() + "\n").collect()
}

#[track_caller]
pub fn numbers(csv: &str, name: &str) -> Vec<f64> {
    column(csv, name).iter().map(|field| field.parse().unwrap()).collect()
}

/// What a run and a report must agree on: a summary without its time and its breakdowns.
pub fn totals(mut summary: Value) -> Value {
    summary.as_object_mut().unwrap().remove("seconds");
    for result in summary["results"].as_array_mut().unwrap() {
        result.as_object_mut().unwrap().retain(|name, _| !name.starts_with("by_"));
    }
    summary
}
