//! Threads that work on batches at once and hand back the results in order.
//!
//! A worker takes a batch and, under the same lock, queues the slot that its result will fill. The
//! queue is therefore in order from the start, and its fixed length bounds the memory: behind one
//! slow batch the others run on for a while, and then wait.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::check_signals;

/// Long enough to hide the cost of handing over a batch, short enough to share the last ones evenly.
const BATCH_TIME: Duration = Duration::from_millis(10);
/// How often signals are looked for while a slow batch is awaited.
const PATIENCE: Duration = Duration::from_millis(50);

type Slot<T> = Receiver<Result<T>>;

/// The results of a job, in order. Dropping it stops the threads without waiting for them, since
/// one game can take seconds.
pub struct Pool<T> {
    queue: Receiver<Slot<T>>,
    stop: Arc<AtomicBool>,
    /// If it is set, dropping the pool waits this long after all, for the threads to drop their workers.
    pub grace: Option<Duration>,
}

impl<T: Send + 'static> Pool<T> {
    /// Starts the threads, which may finish `lead` batches ahead of the one that is awaited.
    ///
    /// `take` gives the next batch, of at most so many items, with its true size. `new_worker` makes each
    /// thread's worker, which should give up soon after its flag is set: its result is then ignored.
    pub fn start<Batch, Worker: FnMut(Batch, &AtomicBool) -> Result<T> + Send + 'static>(
        threads: usize,
        lead: usize,
        take: impl FnMut(u64) -> Result<Option<(Batch, u64)>> + Send + 'static,
        new_worker: impl Fn() -> Worker,
    ) -> Result<Self> {
        let (sender, queue) = mpsc::sync_channel(lead + threads);
        let pool = Self { queue, stop: Arc::default(), grace: None };
        let take = Arc::new(Mutex::new(take));
        for _ in 0..threads {
            let (take, sender, stop, worker) =
                (take.clone(), sender.clone(), pool.stop.clone(), new_worker());
            thread::Builder::new()
                .spawn(move || serve(&take, worker, &sender, &stop))
                .context("cannot start a thread; try a lower --threads")?;
        }
        Ok(pool)
    }

    /// The next result, or `None` after the last. A signal ends the wait, and `idle` is called during it.
    pub fn next(&self, mut idle: impl FnMut() -> Result<()>) -> Result<Option<T>> {
        let Some(slot) = receive(&self.queue, &mut idle)? else { return Ok(None) };
        receive(&slot, &mut idle)?.context("a thread ended in the middle of its work")?.map(Some)
    }
}

impl<T> Drop for Pool<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        let Some(deadline) = self.grace.map(|grace| Instant::now() + grace + 2 * PATIENCE) else { return };
        while self.queue.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_ok() {}
    }
}

fn receive<T>(channel: &Receiver<T>, idle: &mut impl FnMut() -> Result<()>) -> Result<Option<T>> {
    loop {
        check_signals()?;
        match channel.recv_timeout(PATIENCE) {
            Err(RecvTimeoutError::Timeout) => idle()?,
            received => return Ok(received.ok()),
        }
    }
}

/// One thread's life. It ends with the batches, on a failure of its own, or when told to stop.
fn serve<Batch, T>(
    take: &Mutex<impl FnMut(u64) -> Result<Option<(Batch, u64)>>>,
    mut work: impl FnMut(Batch, &AtomicBool) -> Result<T>,
    queue: &SyncSender<Slot<T>>,
    stop: &AtomicBool,
) {
    let mut size = 1;
    while !stop.load(Ordering::Relaxed) {
        let Ok(mut take) = take.lock() else { return };
        let Some(taken) = take(size).transpose() else { return };
        let (result, slot) = mpsc::sync_channel(1);
        if queue.send(slot).is_err() {
            return;
        }
        drop(take);
        let began = Instant::now();
        let output = taken.and_then(|(batch, items)| {
            let output = work(batch, stop);
            size = paced(items, began.elapsed());
            output
        });
        let failed = output.is_err();
        if result.send(output).is_err() || failed {
            return;
        }
    }
}

/// The size that should take [`BATCH_TIME`]. It grows by steps, as a few quick games prove little.
fn paced(items: u64, took: Duration) -> u64 {
    let fitting = items as f64 * BATCH_TIME.div_duration_f64(took);
    (fitting as u64).min(2 * items).max(1)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;

    #[test]
    fn a_slow_batch_neither_stalls_the_others_at_once_nor_lets_results_pile_up() {
        const LEAD: usize = 20;
        static DONE: AtomicUsize = AtomicUsize::new(0);
        static RELEASED: AtomicBool = AtomicBool::new(false);
        let echo = |number: u64, _: &AtomicBool| {
            while number == 0 && !RELEASED.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            DONE.fetch_add(1, Ordering::Relaxed);
            Ok(number)
        };
        let mut numbers = (0..200).map(|number| (number, 1));
        let pool = Pool::start(2, LEAD, move |_| Ok(numbers.next()), move || echo).unwrap();
        let release = || {
            let done = DONE.load(Ordering::Relaxed);
            if done >= LEAD && !RELEASED.swap(true, Ordering::Relaxed) {
                assert!(done <= LEAD + 2, "{done}");
            }
            Ok(())
        };
        assert!(std::iter::from_fn(|| pool.next(release).unwrap()).eq(0..200));
    }
}
