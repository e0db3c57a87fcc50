//! The value of `--difficulty`.

use std::fmt;
use std::str::FromStr;

use anyhow::bail;
use mines_engine::Deal;
use mines_solver::coach::{Difficulty, Grader};
use serde::{Deserialize, Serialize};

use crate::boards::Boards;
use crate::grouped;

/// The work that the search for one board may take, in steps of the no-guess prover: a few seconds.
pub const PATIENCE: u64 = 50_000_000;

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

    /// The run's first board at one of these levels, with its game number.
    pub fn first_of(self, boards: Boards) -> anyhow::Result<(u64, Deal)> {
        let (mut grader, mut work, mut tried) = (Grader::new(), 0, 0);
        while work + grader.work() < PATIENCE {
            let game = boards.first_game.wrapping_add(tried);
            let deal = boards.deal_counting(game, &mut work)?;
            if grader.grade(&deal).is_some_and(|grade| self.contains(grade.difficulty)) {
                return Ok((game, deal));
            }
            tried += 1;
        }
        let (spec, tried) = (boards.dealer.spec(), grouped(tried));
        bail!("none of {tried} no-guess {spec} boards was {self}; try another board or difficulty")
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
