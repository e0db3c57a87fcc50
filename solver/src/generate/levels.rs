//! A set of difficulties.

use std::fmt;
use std::str::FromStr;

use mines_engine::Deal;

use super::{Boards, Filter, SearchError, first_suiting};
use crate::coach::Difficulty;

/// One or more levels of difficulty. As text they are parted by commas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels(u8);

impl Levels {
    /// Whether the level is among them.
    pub fn contains(self, level: Difficulty) -> bool {
        self.0 & Self::from(level).0 != 0
    }

    /// The easiest first.
    pub fn iter(self) -> impl Iterator<Item = Difficulty> {
        Difficulty::ALL.iter().copied().filter(move |&level| self.contains(level))
    }

    /// The run's first board at one of these levels, with its game number.
    pub fn first_of(self, boards: Boards) -> Result<(u64, Deal), SearchError> {
        let filter = Filter { difficulty: Some(self), ..Filter::default() };
        let found = first_suiting(boards.first_game, |game, work| {
            let deal = boards.deal_counting(game, work);
            deal.map(|deal| filter.check(&deal, work).is_ok().then_some(deal)).transpose()
        });
        let spec = boards.dealer.spec();
        let (game, deal) = found.map_err(|tried| SearchError::NoSuchLevel { tried, spec, levels: self })?;
        Ok((game, deal?))
    }
}

impl From<Difficulty> for Levels {
    fn from(level: Difficulty) -> Self {
        Self(1 << level as u8)
    }
}

impl FromStr for Levels {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.split(',').try_fold(Self(0), |levels, name| {
            let level = Difficulty::ALL.iter().find(|level| level.name().eq_ignore_ascii_case(name.trim()));
            let &level = level.ok_or("write easy, medium, hard or evil, or several with commas between")?;
            Ok(Self(levels.0 | Self::from(level).0))
        })
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Difficulty::name).collect::<Vec<_>>().join(","))
    }
}

#[cfg(feature = "serde")]
mines_engine::serde_as_text!(Levels);
