//! The ways to lose a game.

use strum::{Display, VariantArray, VariantNames};

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Loss {
    /// The start cell held a mine.
    FirstClick,
    /// The numbers proved that the cell was a mine.
    KnownMine,
    /// The guess gave away winning chance while the numbers proved another cell safe.
    SafeCellMissed,
    /// The cell was half of a 50/50 that nothing could resolve, however early it was taken.
    Forced,
    /// The guess gave away winning chance, and was riskier than the best move.
    RiskierGuess,
    /// The guess gave away winning chance, though it was no riskier than the best move.
    WeakerGuess,
    /// The guess was sound.
    BadLuck,
    /// The clicks ended before the game did.
    Forfeit,
    /// A chord trusted a wrong flag, and so made a click that is to blame. Only a review sees flags.
    WrongFlag,
}

impl Loss {
    /// Every kind that clicks alone can have, which leaves out [`Loss::WrongFlag`].
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS.split_at(Self::WrongFlag as usize).0;

    /// The name in files.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    /// Whether the player could have done better.
    pub const fn is_blamed(self) -> bool {
        !matches!(self, Self::FirstClick | Self::Forced | Self::BadLuck)
    }
}
