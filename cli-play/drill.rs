//! `drill` and `learn`: sets up a trainer from the data folder, for the full screen or line mode.

use anyhow::{Result, ensure};
use mines_app::training::{Action, LESSONS, Plan, Trainer};

use crate::args::{DisplayArgs, usual_limits};
use crate::driver::Driver;
use crate::storage::{Archive, Storage, now};
use crate::{line, screen};

/// Rated puzzles wait for the patterns of so many latest games. `stats` works out those of the rest.
const GAMES_STUDIED: usize = 5;

pub const NO_MISTAKES: &str = "your finished games hold no mistakes yet; play some, or choose another drill";

pub fn run(plan: Plan, count: Option<u64>, display: &DisplayArgs) -> Result<()> {
    let mut drill = Drill::open(plan, Storage::unless_piped(), count)?;
    let dealt = drill.act_and_wait(Action::Next, cli_common::note);
    drill.note_warnings();
    dealt?;
    ensure!(drill.turn().is_some(), NO_MISTAKES);
    if display.is_full_screen() { screen::drill(drill, display.ascii) } else { line::drill(drill) }
}

pub type Drill = Driver<Trainer>;

impl Drill {
    pub fn open(plan: Plan, mut storage: Storage, count: Option<u64>) -> Result<Self> {
        let trainer = Trainer::new(plan, storage.progress(), now(), usual_limits());
        let minding = |trainer: Trainer, archive: Archive| {
            trainer.minding(archive.games().to_vec(), move |number| archive.session(number).ok())
        };
        let trainer = match trainer.plan() {
            Plan::Rated { .. }
                if storage.is_kept()
                    && let Some(mut archive) = storage.archive() =>
            {
                archive.study(GAMES_STUDIED, |_, _| Ok(()))?;
                minding(trainer, archive)
            }
            Plan::Mistakes => minding(trainer, Archive::open()?),
            _ => trainer,
        };
        Ok(Self::new(trainer.stopping_after(count.unwrap_or(u64::MAX)), storage))
    }

    /// How the run went, and what to come back for.
    pub fn farewell(&self) -> String {
        let (progress, tally) = (self.progress(), self.tally());
        let onwards = match (self.plan(), progress.next_lesson()) {
            (Plan::Topics { .. } | Plan::Mistakes, _) => String::new(),
            _ if !self.storage.is_kept() => " Piped answers are not kept.".to_owned(),
            (Plan::Rated { .. }, _) => format!(" Your rating is {}.", progress.rating.with_margin()),
            (Plan::Daily(_), _) => " A new puzzle comes at midnight, UTC.".to_owned(),
            (_, Some(lesson)) => format!(" Next time: lesson {}, {}.", lesson + 1, LESSONS[lesson].title),
            (_, None) => {
                " You have passed the course. Now play, or try the rated puzzles of `mines-play drill`."
                    .into()
            }
        };
        format!("You got {tally}.{onwards}")
    }
}
