//! `ninefold completions` and `ninefold man`, made from the same definitions as `--help`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Command};
use clap_complete::Shell;

use crate::run::Exit;

/// Print a shell's completion script
#[derive(Debug, Args)]
#[command(after_help = "\
Example:
  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold")]
pub(crate) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, mut cli: Command) -> Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut cli, "ninefold", &mut script);
        io::stdout().write_all(&script)?;
        Ok(Exit::Success)
    }
}

/// Print a man page, or install them all
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold man solve | man -l -
  ninefold man --dir ~/.local/share/man/man1")]
pub(crate) struct Man {
    /// The command whose page to print [default: the overview]
    command: Option<String>,
    /// Write every page into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "command")]
    dir: Option<PathBuf>,
}

impl Man {
    pub(crate) fn run(self, cli: Command) -> Result<Exit> {
        let mut cli = cli.disable_help_subcommand(true);
        cli.build();
        if let Some(dir) = &self.dir {
            std::fs::create_dir_all(dir)
                .and_then(|()| clap_mangen::generate_to(cli, dir))
                .with_context(|| format!("cannot write to {}", dir.display()))?;
            return Ok(Exit::Success);
        }
        let page = match &self.command {
            Some(name) => {
                cli.find_subcommand(name).with_context(|| format!("no command {name:?}"))?
            }
            None => &cli,
        };
        clap_mangen::Man::new(page.clone()).render(&mut io::stdout().lock())?;
        Ok(Exit::Success)
    }
}
