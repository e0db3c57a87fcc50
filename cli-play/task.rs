//! Work on another thread, which unparks the one that began it whenever it has something to show.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::thread;

/// Dropping it tells the work to stop.
pub struct Task<T>(Receiver<(thread::Result<T>, bool)>);

impl<T: Send + 'static> Task<T> {
    /// The work may hand in drafts, until that breaks.
    pub fn spawn(work: impl FnOnce(&mut dyn FnMut(T) -> ControlFlow<()>) -> T + Send + 'static) -> Self {
        let ((sender, found), owner) = (mpsc::channel(), thread::current());
        thread::spawn(move || {
            let send = |found| sender.send(found).map(|()| owner.unpark());
            let mut draft =
                |draft| send((Ok(draft), false)).map_or(ControlFlow::Break(()), ControlFlow::Continue);
            // Sending fails only when nobody wants the result any more.
            let _ = send((panic::catch_unwind(AssertUnwindSafe(|| work(&mut draft))), true));
        });
        Self(found)
    }

    /// The newest of what has come in, and whether that is the result. A panic in the task goes on here.
    pub fn latest(&self) -> Option<(T, bool)> {
        let (found, is_final) = self.0.try_iter().last()?;
        Some((found.unwrap_or_else(|panic| panic::resume_unwind(panic)), is_final))
    }
}
