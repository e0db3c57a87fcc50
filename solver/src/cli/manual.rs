//! Shell completions and man pages, made from a command's options.

use std::io::{self, Write};

use clap::{Command, Subcommand};
use clap_complete::Shell;
use clap_mangen::Man;

use super::process::{named, usage};

/// Subcommands to `#[command(flatten)]` into a command's own.
#[derive(Clone, Debug, Subcommand)]
pub enum Manual {
    /// Print a completion script for your shell
    #[command(after_help = "Examples:\n  source <(mines-sim completions bash)\n  \
                            mines-gen completions fish > ~/.config/fish/completions/mines-gen.fish")]
    Completions {
        /// The shell that will load it
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the man page
    #[command(
        after_help = "Examples:\n  mines-play man | man -l -\n  mines-sim man sweep > mines-sim-sweep.1"
    )]
    Man {
        /// Print this subcommand's page instead
        subcommand: Option<String>,
    },
}

impl Manual {
    /// Prints the script or page for `command`, which is `Args::command()`.
    pub fn print(&self, command: Command) -> anyhow::Result<()> {
        let mut command = command.disable_help_subcommand(true);
        // Made in memory, because clap_complete panics when a write fails.
        let mut text = Vec::new();
        match self {
            Self::Completions { shell } => {
                let name = command.get_name().to_owned();
                clap_complete::generate(*shell, &mut command, name, &mut text);
            }
            Self::Man { subcommand } => {
                command.build();
                let page = match subcommand {
                    Some(name) => command
                        .find_subcommand(name)
                        .ok_or_else(|| usage(format!("there is no subcommand {name:?}")))?,
                    None => &command,
                };
                Man::new(page.clone()).render(&mut text)?;
            }
        }
        Ok(io::stdout().write_all(&text).map_err(|error| named(&error, "stdout"))?)
    }
}
