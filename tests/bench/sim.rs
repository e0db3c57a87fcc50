//! What the runner, the CSV, a second thread and `report` cost in `mines-sim`.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const ROUNDS: usize = 5;
const SAFEST_GAMES: f64 = 100_000.0;
const BASIC_GAMES: f64 = 2_000_000.0;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let play = |strategy, games, more| format!("--seed 1 --strategy {strategy} --games {games} {more}");
    let safest = |more| play("safest", SAFEST_GAMES, more);
    let half = play("safest", SAFEST_GAMES / 2.0, "--threads 1");
    let [plain, written, threads, processes, basic, basic_written, report] = median_seconds(
        folder.path(),
        [
            vec![safest("--threads 1")],
            vec![safest("--threads 1 --output safest.csv")],
            vec![safest("--threads 2")],
            vec![half.clone(), half + " --game 1e9"],
            vec![play("basic", BASIC_GAMES, "--threads 1")],
            vec![play("basic", BASIC_GAMES, "--threads 1 --output basic.csv")],
            vec!["report basic.csv".to_owned()],
        ],
    )?;
    println!("basic, one thread            {:>10.0} games a second", BASIC_GAMES / basic);
    println!("basic, one thread, to CSV    {:>10.0} games a second", BASIC_GAMES / basic_written);
    println!("safest, one thread           {:>10.0} games a second", SAFEST_GAMES / plain);
    println!("safest, time for the CSV     {:>+10.1} %", 100.0 * (written / plain - 1.0));
    println!("two threads / two processes  {:>10.2} times the speed", processes / threads);
    println!("report                       {:>10.0} rows a second", BASIC_GAMES / report);
    if cfg!(target_os = "linux") {
        let bits = report_bits_a_row(&fs::read(folder.path().join("basic.csv"))?)?;
        println!("report, memory               {bits:>10.1} bits a row");
    }
    Ok(())
}

/// How much `report` grows from a tenth of the rows to all of them, while it waits for more.
fn report_bits_a_row(csv: &[u8]) -> Result<f64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mines-sim"));
    let mut child = command.args(["report", "-"]).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let mut input = child.stdin.take().context("no pipe")?;
    let mut kilobytes_after = |bytes: &[u8]| -> Result<f64> {
        input.write_all(bytes)?;
        let status = fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        let size = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).context("no size")?;
        Ok(size.trim_end_matches("kB").trim().parse()?)
    };
    let (first, rest) = csv.split_at(csv.len() / 10);
    let (before, after) = (kilobytes_after(first)?, kilobytes_after(rest)?);
    drop(input);
    ensure!(child.wait()?.success(), "mines-sim report failed");
    Ok((after - before) * 8192.0 / (0.9 * BASIC_GAMES))
}

/// Each job's median wall time. The jobs take turns, so that a busy spell slows them alike.
fn median_seconds<const N: usize>(folder: &Path, jobs: [Vec<String>; N]) -> Result<[f64; N]> {
    let mut times = [[0.0; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (job, times) in jobs.iter().zip(&mut times) {
            times[round] = run_together(folder, job)?;
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    }))
}

fn run_together(folder: &Path, commands: &[String]) -> Result<f64> {
    let began = Instant::now();
    let start = |options: &String| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mines-sim"));
        command.args(options.split_whitespace()).current_dir(folder).stdout(Stdio::null()).spawn()
    };
    for mut child in commands.iter().map(start).collect::<Result<Vec<Child>, _>>()? {
        ensure!(child.wait()?.success(), "mines-sim {commands:?} failed");
    }
    Ok(began.elapsed().as_secs_f64())
}
