//! Many positions at once: a line of JSON for each, in order.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use cli_common::{Pool, json, print};
use mines_app::analysis::{Analysis, AnalysisJson, Draft, FlagUse, Request};
use mines_engine::View;
use mines_engine::format::Positions;

use super::in_options;
use crate::progress::Progress;

/// Answers that may wait behind a slow one.
const LEAD: usize = 64;

/// A position that cannot be analysed gets a line with its `error`, so that the lines keep their places.
pub fn run(mut views: Positions<'static>, mut request: Request, flags: FlagUse) -> Result<()> {
    let threads = request.limits.threads;
    request.limits = request.limits.threads(1);
    let take = move |_| Ok(views.next().transpose()?.map(|view| (view, 1)));
    let worker = move || {
        let request = request.clone();
        move |view, stop: &AtomicBool| Ok(answer(view, flags, &request, stop))
    };
    let pool = Pool::start(threads, LEAD, take, worker)?;
    let (progress, mut count, mut failed) = (Progress::beside_output("positions"), 0, 0);
    while let Some(answer) = pool.next(|| Ok(()))? {
        (count, failed) = (count + 1, failed + usize::from(answer.is_err()));
        let failure = |error| serde_json::json!({ "error": format!("{error:#}") }).to_string();
        print(answer.unwrap_or_else(failure))?;
        progress.show(count, None);
    }
    ensure!(failed == 0, "{failed} of {count} positions could not be analysed: their lines hold an `error`");
    Ok(())
}

fn answer(view: View, flags: FlagUse, request: &Request, stop: &AtomicBool) -> Result<String> {
    let watch =
        |_: &_| if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let position = view.to_string();
    let analysis =
        request.prepare(Draft::of_view(view, flags)).and_then(|draft| Analysis::of(&draft, request, watch));
    Ok(json(&AnalysisJson::new(analysis.map_err(in_options)?, position, Vec::new()))?)
}
