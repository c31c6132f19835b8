//! The flag that makes random choices repeatable.

use std::hash::{BuildHasher, RandomState};

use clap::Args;

use crate::run::Run;

#[derive(Debug, Args)]
pub(crate) struct SeedArgs {
    /// Make the random choices repeatable [default: a fresh seed, shown in the summary]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl SeedArgs {
    /// The seed given, or a fresh one. A fresh one has 53 bits, so it survives JSON and JavaScript.
    pub(crate) fn get(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 11)
    }

    /// Shows `seed` in the summary, unless it is the user's own.
    pub(crate) fn show(&self, seed: u64, run: &mut Run) {
        if self.seed.is_none() {
            run.note(format_args!("repeat this run with --seed {seed}"));
        }
    }
}
