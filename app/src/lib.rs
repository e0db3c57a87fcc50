//! What every front end does, once: a game with its coach, the review, the analysis board, drills,
//! watching, records and saves. It is no public API, and may change in any release.
//!
//! A front end feeds a [`Machine`] actions, draws its state and carries out its [`Effect`]s. Slow work
//! comes out as a [`Job`], to be run wherever suits. Nothing here touches a terminal, a file, a thread,
//! a clock or entropy: seeds, times and limits are arguments.
//!
//! ```
//! use mines_app::game::{Action, Play};
//! use mines_app::{Machine, Session, Settings};
//! use mines_engine::{Cell, FirstClick, Spec};
//! use mines_solver::analysis::Limits;
//!
//! let session = Session::deal(Settings::plain(Spec::BEGINNER, FirstClick::Opening, 1))?;
//! let mut play = Play::new(session, Limits::default());
//! play.act(Action::Click(Cell::new(2, 2)))?;
//! play.act(Action::Hint { at_once: true })?;
//! play.run_jobs();
//! assert!(play.hint().is_some() && play.session().assisted);
//! # Ok::<(), mines_app::Refusal>(())
//! ```

#![allow(missing_docs)]
#![deny(clippy::disallowed_methods)]

pub mod analysis;
mod chances;
pub mod coaching;
mod document;
pub mod game;
mod job;
mod machine;
pub mod narration;
pub mod read;
mod recorded;
pub mod records;
mod refusal;
mod remark;
pub mod review;
mod scene;
mod session;
pub mod training;
pub mod watch;
pub mod words;

pub use chances::Chances;
pub use document::{Document, DocumentError};
pub use job::{Job, JobKind, Reply};
pub use machine::{Answer, Effect, Machine, Outbox, Ticket};
pub use recorded::{Pick, Recorded};
pub use refusal::Refusal;
pub use remark::{Mark, Remark, Tone, group_letter};
pub use scene::{Face, Scene};
pub use session::{BoardFile, Save, Score, Session, Settings};
