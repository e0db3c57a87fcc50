//! Many positions at once: a line of JSON for each, in order.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use cli_common::{Pool, print};
use mines_engine::View;

use super::analysis::{Analysis, Request};
use super::input::Views;
use super::json;
use crate::progress::Progress;

/// Answers that may wait behind a slow one.
const LEAD: usize = 64;

/// A position that cannot be analysed gets a line with its `error`, so that the lines keep their places.
pub fn run(mut views: Views, mut request: Request) -> Result<()> {
    let threads = request.limits.threads;
    request.limits = request.limits.threads(1);
    let take = move |_| Ok(views.next().transpose()?.map(|view| (view, 1)));
    let hire = move || {
        let request = request.clone();
        move |view, stop: &AtomicBool| Ok(answer(view, &request, stop))
    };
    let pool = Pool::start(threads, LEAD, take, hire)?;
    let (progress, mut count, mut failed) = (Progress::beside_output("positions"), 0, 0);
    while let Some(answer) = pool.next(|| Ok(()))? {
        (count, failed) = (count + 1, failed + usize::from(answer.is_err()));
        print(
            answer.unwrap_or_else(|error| serde_json::json!({ "error": format!("{error:#}") }).to_string()),
        )?;
        progress.count(count);
    }
    ensure!(failed == 0, "{failed} of {count} positions could not be analysed: their lines hold an `error`");
    Ok(())
}

fn answer(view: View, request: &Request, stop: &AtomicBool) -> Result<String> {
    let watch =
        |_: &_| if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let origin = json::Origin { position: view.to_string(), doubts: Vec::new() };
    Ok(json::line(&Analysis::of(request.prepare(view)?, request, watch)?, origin)?)
}
