//! Spreads numbered jobs over threads and hands back their results in order, in constant memory.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Context;
use cli_common::check_signals;

/// How many finished batches each thread may have waiting.
const BACKLOG: usize = 2;

/// The jobs, and how to share them out.
pub struct Plan {
    pub jobs: RangeInclusive<u64>,
    /// How many jobs in a row go to one thread.
    pub batch: usize,
    pub threads: usize,
}

impl Plan {
    /// Gives `consume` the results, a batch at a time, until it breaks or fails, a signal comes or
    /// the jobs run out. Each thread makes one worker and does its jobs with it.
    pub fn run<T: Send, Worker: FnMut(u64) -> T>(
        &self,
        new_worker: impl Fn() -> Worker + Sync,
        mut consume: impl FnMut(Vec<T>) -> anyhow::Result<ControlFlow<()>>,
    ) -> anyhow::Result<()> {
        let is_over = AtomicBool::new(false);
        let threads = self.batches().take(self.threads).count();
        // Thread `first` does batches `first`, `first + threads` and so on.
        let share = |first: usize| {
            let (mut worker, is_over) = (new_worker(), &is_over);
            let is_wanted = move |_: &u64| !is_over.load(Ordering::Relaxed) && check_signals().is_ok();
            let batches = self.batches().skip(first).step_by(threads);
            batches.map(move |jobs| jobs.take_while(is_wanted).map(&mut worker).collect::<Vec<T>>())
        };
        let mut drain = |batches: &mut dyn Iterator<Item = Vec<T>>| {
            for batch in batches {
                // After a signal the batch may be cut short, so nothing of it is used.
                check_signals()?;
                if consume(batch)?.is_break() {
                    break;
                }
            }
            anyhow::Ok(())
        };
        if threads <= 1 {
            return drain(&mut share(0));
        }
        thread::scope(|scope| {
            let spawn = |first: usize| {
                let (sender, receiver) = mpsc::sync_channel(BACKLOG);
                let work = move || share(first).try_for_each(|batch| sender.send(batch)).is_ok();
                thread::Builder::new().spawn_scoped(scope, work).map(|_| receiver)
            };
            let receivers: Result<Vec<_>, _> = (0..threads).map(spawn).collect();
            let result = receivers.context("cannot start the threads; ask for fewer").and_then(|receivers| {
                drain(&mut receivers.iter().cycle().map_while(|receiver| receiver.recv().ok()))
            });
            is_over.store(true, Ordering::Relaxed);
            result
        })
    }

    fn batches(&self) -> impl Iterator<Item = RangeInclusive<u64>> + use<> {
        let (last, rest) = (*self.jobs.end(), self.batch as u64 - 1);
        self.jobs.clone().step_by(self.batch).map(move |first| first..=first.saturating_add(rest).min(last))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_job_comes_back_once_and_in_order() {
        let jobs = u64::MAX - 100..=u64::MAX;
        for (batch, threads) in [(1, 1), (7, 1), (7, 3), (50, 8), (500, 2)] {
            let mut seen = Vec::new();
            let keep = |results: Vec<u64>| {
                seen.extend(results);
                Ok(ControlFlow::Continue(()))
            };
            Plan { jobs: jobs.clone(), batch, threads }.run(|| |job| job, keep).unwrap();
            assert!(seen.into_iter().eq(jobs.clone()), "{batch} a batch on {threads} threads");
        }
    }

    #[test]
    fn a_failure_ends_endless_jobs() {
        let plan = Plan { jobs: 0..=u64::MAX, batch: 3, threads: 4 };
        let error = plan.run(|| |job| job, |_| anyhow::bail!("enough")).unwrap_err();
        assert_eq!(error.to_string(), "enough");
    }
}
