//! The commands, a file each.

mod analyze;
mod bench;
mod canon;
mod check;
mod convert;
mod count;
mod dedupe;
mod enumerate;
mod explain;
mod generate;
mod manual;
mod minimize;
mod neighbors;
mod print;
mod rate;
mod shuffle;
mod solve;

use std::path::Path;

use anyhow::Result;
use clap::Subcommand;

use crate::args::classic_only;
use crate::run::Exit;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Enumerate(enumerate::Enumerate),
    Check(check::Check),
    Convert(convert::Convert),
    Print(print::Print),
    #[command(mut_args(classic_only))]
    Explain(explain::Explain),
    Rate(rate::Rate),
    Analyze(analyze::Analyze),
    Generate(generate::Generate),
    #[command(mut_args(classic_only))]
    Neighbors(neighbors::Neighbors),
    Minimize(minimize::Minimize),
    #[command(mut_args(classic_only))]
    Canon(canon::Canon),
    #[command(mut_args(classic_only))]
    Dedupe(dedupe::Dedupe),
    Shuffle(shuffle::Shuffle),
    Bench(bench::Bench),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    /// `cli` builds the description of the whole command line, for the commands that print it.
    pub(crate) fn run(self, cli: fn() -> clap::Command, program: &Path) -> Result<Exit> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Enumerate(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Print(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Analyze(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Neighbors(command) => command.run(),
            Self::Minimize(command) => command.run(),
            Self::Canon(command) => command.run(),
            Self::Dedupe(command) => command.run(),
            Self::Shuffle(command) => command.run(),
            Self::Bench(command) => command.run(program),
            Self::Completions(command) => command.run(cli()),
            Self::Man(command) => command.run(cli()),
        }
    }
}
