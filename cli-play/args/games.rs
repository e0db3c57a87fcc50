//! The options of `games`.

use std::str::FromStr;

use super::shared::DisplayArgs;

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("way").args(["json", "interactive", "replay", "retry"]))]
pub struct GamesArgs {
    /// Review the game with this number, or `last`
    #[arg(value_name = "N")]
    pub game: Option<KeptGame>,
    /// List every kept game, not only the latest 20
    #[arg(long, conflicts_with = "game")]
    pub all: bool,
    /// Print the whole list, or the review, as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Step through the review on the full screen
    #[arg(long, short, requires = "game", conflicts_with = "plain")]
    pub interactive: bool,
    /// Show the game's moves again
    #[arg(long, requires = "game")]
    pub replay: bool,
    /// Play the game's board again, which counts as a game with help
    #[arg(long, requires = "game")]
    pub retry: bool,
    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Clone, Copy, Debug)]
pub enum KeptGame {
    Number(u64),
    Last,
}

impl FromStr for KeptGame {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            text if text.eq_ignore_ascii_case("last") => Ok(Self::Last),
            text => text.parse().map(Self::Number).map_err(|_| "write a game's number, or last"),
        }
    }
}
