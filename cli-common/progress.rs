//! The progress bar.

use std::fmt::Write;

use indicatif::{
    HumanDuration, ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressState, ProgressStyle,
};

use crate::text::{color_allowed, grouped};

const REDRAWS_A_SECOND: u8 = 10;

/// A bar on stderr with the count of `unit`s, their rate, the time left and the bar's message.
///
/// It is hidden unless stderr is a capable terminal, and it clears itself when dropped. Without a
/// `total` it only counts.
pub fn progress_bar(total: Option<u64>, unit: &str) -> ProgressBar {
    let color = if color_allowed() { ".cyan" } else { "" };
    let template = match total {
        Some(_) => format!("{{bar:12{color}}} {{human_pos}} {unit}, {{rate}}/s{{left}}  {{wide_msg}}"),
        None => format!("{{spinner}} {{human_pos}} {unit}, {{rate}}/s  {{wide_msg}}"),
    };
    let style = ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr_with_hz(REDRAWS_A_SECOND))
        .with_style(style.with_key("rate", write_rate).with_key("left", write_time_left))
        .with_finish(ProgressFinish::AndClear)
}

fn write_rate(state: &ProgressState, text: &mut dyn Write) {
    let rate = state.per_sec();
    let rate = if rate < 10.0 { format!("{rate:.1}") } else { grouped(rate as u64) };
    // The target is a string in memory.
    let _ = text.write_str(&rate);
}

/// Nothing foretells it before the first unit is done, which in a proof can take hours.
fn write_time_left(state: &ProgressState, text: &mut dyn Write) {
    if state.pos() > 0 {
        let _ = write!(text, ", {:#} left", HumanDuration(state.eta()));
    }
}
