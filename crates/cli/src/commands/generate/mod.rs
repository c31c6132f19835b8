//! `ninefold generate`: new puzzles, each proven to have one solution.

mod attempts;
mod hard;

use std::ops::RangeInclusive;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use ninefold_core::SimdLevel;
use ninefold_generate::{Generator, Request, Symmetry, parse_clues, parse_ratings};
use ninefold_logic::{Difficulty, Rating};

use self::hard::HardArgs;
use crate::args::search::simd_level;
use crate::args::{OutputArgs, SeedArgs, ThreadArgs};
use crate::run::{Exit, Run};

/// Make new puzzles, each proven to have one solution
///
/// Puzzles are minimal unless --clues asks for more: no clue can go without spoiling the solution
/// or the symmetry. A seed gives the same puzzles with any threads and on any processor. csv and
/// jsonl add the solution. The exit status is 1 if fewer than N were made.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold generate -n 1000 --seed 1 -o puzzles.txt
  ninefold generate -n 50 --symmetry rotate180 --clues 28..32 --difficulty medium --format csv
  ninefold generate -n 10 --hard")]
pub(crate) struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    threads: ThreadArgs,
    /// The vector instructions to use; results are the same with all [default: auto]
    #[arg(long, value_name = "LEVEL", value_parser = simd_level())]
    simd: Option<SimdLevel>,
    #[command(flatten)]
    kind: KindArgs,
    #[command(flatten)]
    hard: HardArgs,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Debug, Args)]
#[group(conflicts_with = "HardArgs")]
#[command(next_help_heading = "Kind of puzzle")]
struct KindArgs {
    /// The pattern of the clues: mirror is left to right, and flip top to bottom
    #[arg(long, value_name = "NAME", default_value_t, value_parser = symmetry())]
    symmetry: Symmetry,

    /// The number of clues, such as 28..32, ..22 or 30
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_clues)]
    clues: Option<RangeInclusive<usize>>,

    /// The rating that `rate` gives, such as 2.6..4.4 or 8..
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_ratings)]
    rating: Option<RangeInclusive<Rating>>,

    /// A named range of ratings
    #[arg(long, value_name = "NAME", value_parser = difficulty(), conflicts_with = "rating")]
    difficulty: Option<Difficulty>,

    /// Give up when N attempts in a row have made no puzzle that fits
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    #[arg(default_value_t = Request::DEFAULT_MAX_ATTEMPTS)]
    max_attempts: u64,
}

impl Generate {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut run = Run::start(&self.output, &self.threads, self.fields())?;
        let (seed, simd) = (run.seed(&self.seed), self.simd.unwrap_or_else(SimdLevel::best));
        let generator = Generator::new(seed, self.kind.request().simd(simd))?;
        if self.hard.is_on {
            self.hard.mine(seed, simd, self.count, &mut run)?;
        } else {
            attempts::make(generator, self.count, self.kind.max_attempts, &mut run)?;
        }
        run.finish()
    }

    fn fields(&self) -> &'static [&'static str] {
        match self.kind.ratings() {
            Some(_) => &["solution", "rating"],
            None if self.hard.is_on => &["solution", "guesses", "trial_depth"],
            None => &["solution"],
        }
    }
}

impl KindArgs {
    fn request(&self) -> Request {
        let request = Request::default().symmetry(self.symmetry).max_attempts(self.max_attempts);
        let request = self.clues.clone().into_iter().fold(request, Request::clues);
        self.ratings().into_iter().fold(request, Request::rating)
    }

    fn ratings(&self) -> Option<RangeInclusive<Rating>> {
        self.rating.clone().or(self.difficulty.map(Difficulty::ratings))
    }
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.iter().map(|it| it.name())).try_map(|name| name.parse())
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.iter().map(|it| it.name())).try_map(|it| it.parse())
}
