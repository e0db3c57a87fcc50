//! What finished games tell: their figures, their list and the statistics. Front ends store these.

mod clicks;
mod finished;
mod form;
mod statistics;

pub use clicks::{Clicks, efficiency};
pub use finished::{Ending, Finished, KeptSave, List, MOST_GAMES, Price, Slip};
pub use form::{Form, Forms, ImportedForm, KindForm, RECENT, WinRate};
pub use statistics::{Ended, Kind, KindRecord, Statistics, Streak, Tallies, Tally};
