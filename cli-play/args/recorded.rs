//! The options of `review` and `export`, which read recorded games.

use std::path::PathBuf;

use cli_common::usage;
use mines_engine::format::Replay;

use super::shared::EffortArgs;

#[derive(Debug, clap::Args)]
pub struct ReviewArgs {
    /// Saved games, replays (AVF, RMV, EVF, MVF, rawvf) or folders of them; - is stdin
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub pick: Pick,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Step through the game on the full screen
    #[arg(long, short, conflicts_with = "json")]
    pub interactive: bool,
    #[command(flatten)]
    pub effort: EffortArgs,
    /// Draw the full screen with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Debug, clap::Args)]
pub struct ExportArgs {
    /// A saved game or a replay; - is stdin
    pub file: PathBuf,
    /// Where to write; - is stdout
    #[arg(long, short, value_name = "FILE", default_value = "-")]
    pub output: PathBuf,
    #[command(flatten)]
    pub pick: Pick,
}

// Which of a file's games are wanted.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Pick {
    /// Take only the game with this number, or in a file without numbers the one at this place from 0
    #[arg(long, value_name = "N")]
    pub game: Option<u64>,
    /// Take only this player's games
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
}

impl Pick {
    pub fn wants(&self, replay: &Replay, place: u64) -> bool {
        self.game.is_none_or(|game| game == replay.game.unwrap_or(place))
            && (self.player.is_none() || self.player == replay.player)
    }

    pub fn not_found(&self, name: &str) -> anyhow::Error {
        let game = self.game.map(|game| format!(" {game}")).unwrap_or_default();
        let player = self.player.as_ref().map(|player| format!(" of {player}")).unwrap_or_default();
        usage(format!("{name} holds no game{game}{player}"))
    }
}
