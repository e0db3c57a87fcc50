//! `mines-sim`: plays many games and says how often each strategy wins.

mod args;
mod bench;
mod bot;
mod field;
mod figures;
#[cfg(test)]
mod fuzz;
mod losses;
mod options;
mod plot;
mod positions;
mod precision;
mod report;
mod row;
mod run;
mod run_files;
mod solve;
mod summary;
mod sums;
mod sweep;
mod tournament;

use std::process::ExitCode;

use clap::CommandFactory;

use args::{Args, Command};

fn main() -> ExitCode {
    let args: Args = cli_common::parse_args();
    cli_common::run(|| match args.command {
        None => args.run.execute(),
        Some(Command::Sweep(sweep)) => sweep.execute(),
        Some(Command::Solve(solve)) => solve.execute(),
        Some(Command::Report(report)) => report.execute(),
        Some(Command::Bench(bench)) => bench.execute(),
        Some(Command::Bot(bot)) => bot.execute(),
        Some(Command::Manual(manual)) => manual.print(Args::command()),
    })
}
