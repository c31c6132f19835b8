//! `ninefold generate --hard`: rounds of mining, each shared among the threads.

use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint, value_parser};
use ninefold_batch::{Pool, ReadOptions, Value};
use ninefold_core::SimdLevel;
use ninefold_generate::{Class, Find, Miner};

use crate::run::Run;

/// How many probes make a round, and so how many threads can be of use.
const PROBES: u64 = 32;

#[derive(Debug, Args)]
#[command(next_help_heading = "Hard puzzles")]
pub(super) struct HardArgs {
    /// Search for hard puzzles by changing a few clues at a time, and write those that need the
    /// hardest logic and cost most guesses, hardest first. What a seed gives may change between
    /// versions, as the search is tuned
    #[arg(long = "hard")]
    pub(super) is_on: bool,

    /// How long to search: each round tries some thousands of changes
    #[arg(long, value_name = "N", default_value_t = 100, requires = "is_on")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    rounds: u32,

    /// Start from the puzzles in FILE. They and their equivalents are not written
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "is_on")]
    start: Option<PathBuf>,

    /// Write no puzzle that is equivalent to one in FILE; may be repeated
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "is_on")]
    exclude: Vec<PathBuf>,
}

impl HardArgs {
    pub(super) fn mine(&self, seed: u64, simd: SimdLevel, count: u64, run: &mut Run) -> Result<()> {
        let mut miner = Miner::new(seed, usize::try_from(count)?).simd(simd);
        let options = ReadOptions::default();
        for path in &self.exclude {
            let classes = |grids: &[_]| grids.iter().map(|grid| Ok(Class::of(grid))).collect();
            run.consult(&path.as_path().into(), &options, classes, |it| miner.exclude([it]))?;
        }
        if let Some(path) = &self.start {
            let mut starts = Vec::new();
            let cause = |status| format!("cannot start from a puzzle that is {status}");
            let appraise =
                |grids: &[_]| grids.iter().map(|it| miner.appraise(it).map_err(cause)).collect();
            run.consult(&path.as_path().into(), &options, appraise, |find| starts.push(find))?;
            miner.start_from(starts);
        }
        let (pool, mut made) = run.making(count, self.rounds.into())?;
        for round in (0..self.rounds.into()).take_while(|_| count > 0) {
            miner.keep(probe(&miner, round, pool)?);
            made.flush(round + 1)?;
        }
        for find in miner.hardest() {
            let [guesses, depth] = [find.guesses(), find.trial_depth().into()].map(Value::Number);
            made.push(find.puzzle().into(), &[Value::Grid(find.solution()), guesses, depth]);
        }
        made.flush(self.rounds.into())?;
        made.finish(count, "the search found no more; raise --rounds")
    }
}

/// All that a round's probes find.
fn probe(miner: &Miner, round: u64, pool: &Pool) -> Result<Vec<Find>> {
    let (mut probes, mut all) = (round * PROBES..(round + 1) * PROBES, Vec::new());
    pool.map_ordered(
        |_| anyhow::Ok(probes.next().map(|index| (1, index))),
        |index, finds: &mut Vec<Find>, _| *finds = miner.probe(index),
        |finds| {
            all.append(finds);
            Ok(())
        },
    )?;
    Ok(all)
}
