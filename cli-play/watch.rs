//! `watch`: a strategy or a bot plays a game of mines-sim, or a recorded game is shown again.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use cli_common::boards::{BoardOptions, file_game};
use cli_common::bot::{Bot, BotCommand, watch_options};
use cli_common::{print, shell_word, usage};
use mines_app::watch::{BotPlayer, Clicker, Recording, Setup, Show, StrategyPlayer, Tape};
use mines_app::{Pick, Recorded, Scene, Settings};
use mines_engine::format::Reader;
use mines_engine::{Cell, Game, View};
use mines_solver::StrategyKind;

use crate::args::{self, WatchArgs};
use crate::grid::{self, Window};
use crate::{again, input};

/// What is on, and where the next game comes from.
#[derive(Clone)]
pub enum Programme {
    /// `pick` names the `game` in its file, and the next is one of `player`'s if that is given.
    Recorded {
        path: PathBuf,
        player: Option<String>,
        pick: Pick,
        game: Box<Recorded>,
    },
    Live {
        player: Player,
        boards: Option<PathBuf>,
        setup: Box<Setup>,
    },
}

#[derive(Clone)]
pub enum Player {
    Strategy(StrategyKind),
    Bot(BotCommand),
}

impl Programme {
    pub fn new(args: &WatchArgs) -> Result<Self> {
        if let Some(path) = args.recorded.clone() {
            let pick = Pick { game: args.boards.game, player: args.player.clone() };
            let (game, _) = input::first_game(&path, &pick)?;
            ensure!(!game.history().moves().is_empty(), "{} holds no moves to watch", path.display());
            return Ok(Self::Recorded { path, player: args.player.clone(), pick, game: game.into() });
        }
        // A file's boards have sizes of their own, so the start is checked against each as it is read.
        let start = args.boards.start;
        let checked = BoardOptions { start: start.filter(|_| args.file.is_none()), ..args.boards.clone() };
        let settings = Settings { start, ..args::settings(&checked, None)? };
        let is_muted = args.display.is_full_screen();
        let player = match &args.bot {
            Some(line) => Player::Bot(BotCommand { is_muted, ..args.bot_options.command(line) }),
            None => Player::Strategy(args.strategy),
        };
        let setup = set_up(settings, args.file.as_deref(), !is_muted)?.into();
        Ok(Self::Live { player, boards: args.file.clone(), setup })
    }

    /// The game from its start.
    pub fn show(&self) -> Box<dyn Show> {
        match self.clone() {
            Self::Recorded { game, .. } => Box::new(Recording::new(*game)),
            Self::Live { player: Player::Strategy(kind), setup, .. } => {
                Box::new(Tape::new(StrategyPlayer::new(kind, &setup), *setup))
            }
            Self::Live { player: Player::Bot(command), setup, .. } => {
                Box::new(Tape::new(BotPlayer::new(Process(Bot::new(command))), *setup))
            }
        }
    }

    pub fn next_game(&mut self) -> Result<()> {
        match self {
            Self::Recorded { path, player, pick, game } => {
                ensure!(*path != *"-", "stdin cannot be read again for another game");
                let is_later =
                    |other: &Result<Recorded>| other.as_ref().map_or(true, |other| other.place > game.place);
                let later = input::games(path, &Pick { game: None, player: player.clone() })?.find(is_later);
                **game = later.context("this is the last game of the file")??;
                // A run's games have each number once for every player.
                *pick = Pick { game: game.number(), player: game.player().map(str::to_owned) };
            }
            Self::Live { boards, setup, .. } => {
                **setup = set_up(setup.settings.next_game(), boards.as_deref(), setup.is_spelt_out)?;
            }
        }
        Ok(())
    }

    /// The command that shows it again.
    pub fn command(&self) -> String {
        let word = |path: &Path| shell_word(&path.to_string_lossy());
        let (player, boards, Setup { settings, deal, .. }) = match self {
            Self::Recorded { path, pick, .. } => {
                let player = again::option("player", pick.player.as_deref().map(shell_word));
                let game = again::option("game", pick.game);
                return format!("mines-play watch {}{game}{player}", word(path));
            }
            Self::Live { player, boards, setup } => (player, boards, &**setup),
        };
        let (Settings { seed, game, .. }, start) = (settings, deal.start);
        let board = match boards {
            Some(path) => format!("--boards {} --start {start} --seed {seed} --game {game}", word(path)),
            None => again::options(*settings, Some(start)),
        };
        match player {
            Player::Strategy(kind) => format!("mines-play watch {board} --strategy {kind}"),
            Player::Bot(bot) => {
                format!("mines-play watch {board} {}", watch_options(&bot.shell_line, bot.protocol))
            }
        }
    }
}

/// The game as mines-sim plays it, whether dealt or at its place in a file of `boards`.
fn set_up(settings: Settings, boards: Option<&Path>, is_spelt_out: bool) -> Result<Setup> {
    let Settings { start, seed, game, .. } = settings;
    let Some(path) = boards else {
        return Ok(Setup { settings, deal: settings.boards()?.deal(game)?, is_spelt_out });
    };
    for (place, record) in (0..).zip(Reader::open(path)?) {
        let record = record?;
        if place == game {
            let (deal, rule) = file_game(record, start, seed, game)?;
            let settings = Settings { spec: deal.board.spec(), rule, ..settings };
            return Ok(Setup { settings, deal, is_spelt_out });
        }
    }
    Err(usage(format!("--game {game} is past the last board of {}", path.display())))
}

struct Process(Bot);

/// Nothing calls off a wait for the bot: it ends with this process.
static NEVER: AtomicBool = AtomicBool::new(false);

impl Clicker for Process {
    fn ask(&mut self, view: &View) -> Result<Vec<Cell>, String> {
        self.0.ask(view, &NEVER).map_err(|error| format!("{error:#}"))
    }

    fn tell_end(&mut self, game: &Game) -> Result<(), String> {
        self.0.tell_end(game, &NEVER).map_err(|error| format!("{error:#}"))
    }
}

pub fn narrate(programme: &Programme) -> Result<()> {
    print(programme.command())?;
    let mut show = programme.show();
    let mut moment = show.moment(0)?;
    while !moment.is_last() {
        print(&moment.remark)?;
        moment = show.moment(moment.step + 1).map_err(|refusal| match programme {
            Programme::Live { player: Player::Bot(bot), .. } => {
                bot.protocol.with_question(refusal, 0, moment.game.view())
            }
            _ => refusal.into(),
        })?;
    }
    print(grid::board(Scene::of_game(&moment.game, None), &Window::whole(moment.game.view().dims())))?;
    Ok(print(moment.remark)?)
}
