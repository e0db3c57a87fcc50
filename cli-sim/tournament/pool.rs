//! Threads that work on batches at once and hand back the results in order.
//!
//! A worker takes a batch and, under the same lock, queues the slot that its result will fill. The
//! queue is therefore in order from the start, and its fixed length bounds the memory: behind one
//! slow batch the others run on for a second or so, and then wait.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::task::Poll;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

/// Long enough to hide the cost of handing over a batch, short enough to share the last ones evenly.
const BATCH_TIME: Duration = Duration::from_millis(10);
/// How many finished batches may wait for an earlier one.
const LEAD: usize = 128;

/// What a pool does.
pub trait Job: Send + Sync + 'static {
    /// Yields the batches.
    type Source: Send + 'static;
    type Batch;
    /// What one thread keeps from batch to batch.
    type Worker;
    type Output: Send + 'static;

    /// The next batch, of at most `size` items, with its true size.
    fn take(&self, source: &mut Self::Source, size: u64) -> Result<Option<(Self::Batch, u64)>>;
    fn hire(&self) -> Self::Worker;
    /// Should give up soon after `stop` is set. Its result is then ignored.
    fn work(&self, worker: &mut Self::Worker, batch: Self::Batch, stop: &AtomicBool) -> Result<Self::Output>;
}

type Slot<T> = Receiver<Result<T>>;

/// The results of a job, in order. Dropping it stops the threads without waiting for them, since
/// one game can take seconds.
pub struct Pool<T> {
    queue: Receiver<Slot<T>>,
    awaited: Option<Slot<T>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Pool<T> {
    pub fn start<J: Job<Output = T>>(job: J, source: J::Source, threads: usize) -> Result<Self> {
        let (sender, queue) = mpsc::sync_channel(LEAD + threads);
        let pool = Self { queue, awaited: None, stop: Arc::default() };
        let shared = Arc::new((job, Mutex::new(source)));
        for _ in 0..threads {
            let (shared, sender, stop) = (Arc::clone(&shared), sender.clone(), Arc::clone(&pool.stop));
            thread::Builder::new()
                .spawn(move || serve(&shared.0, &shared.1, &sender, &stop))
                .context("cannot start a thread; try a lower --threads")?;
        }
        Ok(pool)
    }

    /// The next result, or `None` after the last; pending if it takes longer than `patience`.
    pub fn poll(&mut self, patience: Duration) -> Result<Poll<Option<T>>> {
        let slot = match self.awaited.take().map_or_else(|| self.queue.recv_timeout(patience), Ok) {
            Ok(slot) => slot,
            Err(RecvTimeoutError::Timeout) => return Ok(Poll::Pending),
            Err(RecvTimeoutError::Disconnected) => return Ok(Poll::Ready(None)),
        };
        match slot.recv_timeout(patience) {
            Ok(output) => Ok(Poll::Ready(Some(output?))),
            Err(RecvTimeoutError::Timeout) => {
                self.awaited = Some(slot);
                Ok(Poll::Pending)
            }
            Err(RecvTimeoutError::Disconnected) => bail!("a thread ended in the middle of a game"),
        }
    }

    /// Stops the threads, and gives them a while to drop their workers.
    pub fn wind_down(self, patience: Duration) {
        self.stop.store(true, Ordering::Relaxed);
        let deadline = Instant::now() + patience;
        while self.queue.recv_timeout(deadline.saturating_duration_since(Instant::now())).is_ok() {}
    }
}

impl<T> Drop for Pool<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// One thread's life. It ends with the source, on a failure of its own, or when told to stop.
fn serve<J: Job>(job: &J, source: &Mutex<J::Source>, queue: &SyncSender<Slot<J::Output>>, stop: &AtomicBool) {
    let mut worker = job.hire();
    let mut size = 1;
    while !stop.load(Ordering::Relaxed) {
        let Ok(mut source) = source.lock() else { return };
        let Some(taken) = job.take(&mut source, size).transpose() else { return };
        let (result, slot) = mpsc::sync_channel(1);
        if queue.send(slot).is_err() {
            return;
        }
        drop(source);
        let began = Instant::now();
        let output = taken.and_then(|(batch, items)| {
            let output = job.work(&mut worker, batch, stop);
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
    use std::ops::Range;
    use std::sync::atomic::AtomicU64;

    use super::*;

    /// Echoes numbers one at a time, but holds back 0 until `released`.
    struct Echo {
        released: Arc<AtomicBool>,
        done: Arc<AtomicU64>,
    }

    impl Job for Echo {
        type Source = Range<u64>;
        type Batch = u64;
        type Worker = ();
        type Output = u64;

        fn take(&self, source: &mut Range<u64>, _: u64) -> Result<Option<(u64, u64)>> {
            Ok(source.next().map(|number| (number, 1)))
        }

        fn hire(&self) {}

        fn work(&self, (): &mut (), number: u64, _: &AtomicBool) -> Result<u64> {
            while number == 0 && !self.released.load(Ordering::Relaxed) {
                thread::sleep(Duration::from_millis(1));
            }
            self.done.fetch_add(1, Ordering::Relaxed);
            Ok(number)
        }
    }

    #[test]
    fn a_slow_batch_neither_stalls_the_others_at_once_nor_lets_results_pile_up() {
        let (released, done) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicU64::new(0)));
        let job = Echo { released: Arc::clone(&released), done: Arc::clone(&done) };
        let mut pool = Pool::start(job, 0..1000, 2).unwrap();
        while done.load(Ordering::Relaxed) < LEAD as u64 {
            assert_eq!(pool.poll(Duration::from_millis(1)).unwrap(), Poll::Pending);
        }
        assert_eq!(pool.poll(Duration::from_millis(100)).unwrap(), Poll::Pending);
        assert!(done.load(Ordering::Relaxed) <= LEAD as u64 + 2);

        released.store(true, Ordering::Relaxed);
        for expected in (0..1000).map(Some).chain([None]) {
            assert_eq!(pool.poll(Duration::from_secs(60)).unwrap(), Poll::Ready(expected));
        }
    }
}
