//! The flag that makes random choices repeatable.

use std::hash::{BuildHasher, RandomState};

use clap::Args;

#[derive(Debug, Args)]
pub(crate) struct SeedArgs {
    /// Make the random choices repeatable [default: a fresh seed, shown in the summary]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl SeedArgs {
    /// The seed given, or a fresh one, which is passed to `show`. It has 53 bits, so that it
    /// survives JSON and JavaScript.
    pub(crate) fn get_or_fresh(&self, show: impl FnOnce(u64)) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) >> 11;
            show(seed);
            seed
        })
    }
}
