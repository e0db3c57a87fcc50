//! Shell completions and man pages, made from a command's options.

use clap::{Command, Subcommand};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::process::{print, usage};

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
        let command = command.disable_help_subcommand(true);
        // Made in memory, because clap_complete panics when a write fails.
        let text = match self {
            Self::Completions { shell } => completions(*shell, command),
            Self::Man { subcommand } => man_page(command, subcommand.as_deref())?,
        };
        Ok(print(text.trim_end())?)
    }
}

fn completions(shell: Shell, mut command: Command) -> String {
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    clap_complete::generate(shell, &mut command, &name, &mut script);
    let script = String::from_utf8_lossy(&script);
    if shell == Shell::Bash {
        // clap_complete 4.6 spells a hyphen in our name in two ways, and then completes no subcommand.
        return script.replace(&name.replace('-', "__subcmd__"), &name.replace('-', "__"));
    }
    script.into_owned()
}

fn man_page(mut command: Command, subcommand: Option<&str>) -> anyhow::Result<String> {
    command.build();
    let page = match subcommand {
        Some(name) => {
            command.find_subcommand(name).ok_or_else(|| usage(format!("there is no subcommand {name:?}")))?
        }
        None => &command,
    };
    let mut roff = Vec::new();
    Man::new(page.clone()).source(command.render_version().trim_end()).render(&mut roff)?;
    Ok(String::from_utf8(roff)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command() -> Command {
        Command::new("mines-gen").version("1.2.3").subcommand(Command::new("convert"))
    }

    #[test]
    fn bash_has_a_case_for_each_subcommand() {
        let script = completions(Shell::Bash, command());
        let assigned =
            script.lines().filter_map(|line| line.trim().strip_prefix("cmd=\"")?.strip_suffix('"'));
        let states: Vec<_> = assigned.filter(|state| !state.is_empty()).collect();
        assert!(states.iter().any(|state| state.ends_with("convert")));
        for state in states {
            assert!(script.contains(&format!(" {state})")), "{state}");
        }
    }

    #[test]
    fn a_subcommands_page_names_the_release() {
        assert!(man_page(command(), Some("convert")).unwrap().contains("\"mines-gen 1.2.3\""));
        assert!(man_page(command(), Some("absent")).is_err());
    }
}
