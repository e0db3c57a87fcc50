//! The value of `--difficulty`.

use std::fmt;
use std::str::FromStr;

use mines_solver::coach::Difficulty;
use serde::{Deserialize, Serialize};

/// One or more levels of difficulty. As text they are parted by commas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Levels(u8);

impl Levels {
    pub fn contains(self, level: Difficulty) -> bool {
        self.0 & Self::from(level).0 != 0
    }

    /// The easiest first.
    pub fn iter(self) -> impl Iterator<Item = Difficulty> {
        Difficulty::ALL.iter().copied().filter(move |&level| self.contains(level))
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

impl TryFrom<String> for Levels {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Levels> for String {
    fn from(levels: Levels) -> Self {
        levels.to_string()
    }
}
