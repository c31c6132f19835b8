//! `ninefold generate`: new puzzles, each proven to have one solution.

mod attempts;
mod hard;

use std::ops::RangeInclusive;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use ninefold_batch::{BoxShape, Variant};
use ninefold_core::SimdLevel;
use ninefold_generate::{Generator, Kind, Pattern, Request, Symmetry, parse_clues, parse_ratings};
use ninefold_logic::{Difficulty, Rating, Techniques};

use self::hard::HardArgs;
use crate::args::search::simd_level;
use crate::args::{OutputArgs, SeedArgs, ThreadArgs};
use crate::run::{Exit, Run};

/// Make new puzzles, each proven to have one solution
///
/// By default puzzles are minimal: no clue can go without spoiling the solution or the
/// symmetry. A seed gives the same puzzles with any threads and on any processor. csv and
/// jsonl add the solution. The exit status is 1 if fewer than N were made.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold generate -n 1000 --seed 1 -o puzzles.txt
  ninefold generate -n 50 --symmetry rotate180 --clues 28..32 --difficulty medium --format csv
  ninefold generate -n 20 --size 6 --variant jigsaw --difficulty easy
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
    /// The number of rows, from 4 to 25 [default: 9, or that of --box or --pattern]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(4..=25))]
    size: Option<u8>,

    /// The rows and columns of a box, such as 3x2 [default: as square as can be, and wide]
    #[arg(long = "box", value_name = "RxC")]
    box_shape: Option<BoxShape>,

    /// Further rules, with commas between them: diagonal, windoku, jigsaw, killer, latin, disjoint,
    /// anti-knight, anti-king, non-consecutive
    #[arg(long, value_name = "LIST")]
    variant: Option<Variant>,

    /// Put clues on exactly these cells: x for a clue and a dot for a blank, or a puzzle
    #[arg(long, value_name = "CELLS", conflicts_with_all = ["symmetry", "clues"])]
    pattern: Option<Pattern>,

    /// The symmetry of the clues and cages: mirror is left to right, and flip top to bottom
    #[arg(long, value_name = "NAME", default_value_t, value_parser = symmetry())]
    symmetry: Symmetry,

    /// The number of clues, such as 28..32, ..22 or 30
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_clues)]
    clues: Option<RangeInclusive<usize>>,

    /// The rating that `rate` gives, such as 2.6..4.4 or 8..
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_ratings)]
    rating: Option<RangeInclusive<Rating>>,

    /// A named range of ratings, or for other sizes and variants a grade
    #[arg(long, value_name = "NAME", value_parser = difficulty(), conflicts_with = "rating")]
    difficulty: Option<Difficulty>,

    /// A technique that the explanation must use, such as x-wing; of a list or a family, any one
    #[arg(long, value_name = "NAME")]
    technique: Option<Techniques>,

    /// Give up when N attempts in a row have made no puzzle that fits [default: 100000, or fewer
    /// where attempts are slow]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    max_attempts: Option<u64>,
}

impl Generate {
    pub(crate) fn run(self) -> Result<Exit> {
        let (variant, kind) = (self.kind.variant.unwrap_or_default(), self.kind.kind()?);
        let mut run = Run::start(&self.output, &self.threads, self.fields(&kind))?;
        // A puzzle with rules is written as a text that holds its regions too.
        let has_regions = variant.jigsaw && !kind.has_rules();
        run.adjust_table(move |table| table.regions(has_regions));
        let (seed, simd) = (run.seed(&self.seed), self.simd.unwrap_or_else(SimdLevel::best));
        let request = self.kind.request().simd(simd);
        if self.hard.is_on {
            self.hard.mine(seed, simd, self.count, &mut run)?;
        } else if kind.is_classic() {
            // Grids are quicker to make and to write.
            attempts::make(Generator::new(seed, request)?, self.count, &mut run)?;
        } else {
            attempts::make(Generator::of_kind(seed, kind, request)?, self.count, &mut run)?;
        }
        run.finish()
    }

    fn fields(&self, kind: &Kind) -> &'static [&'static str] {
        match self.kind.rating.is_some() || self.kind.difficulty.is_some() {
            true if kind.is_classic() => &["solution", "rating"],
            true => &["solution", "difficulty"],
            false if self.hard.is_on => &["solution", "guesses", "trial_depth"],
            false => &["solution"],
        }
    }
}

impl KindArgs {
    fn kind(&self) -> Result<Kind> {
        let variant = self.variant.unwrap_or_default();
        let size = self.size.map(usize::from).or(self.pattern.as_ref().map(Pattern::size));
        let empty = variant.empty_puzzle(size, self.box_shape)?;
        Ok(Kind::new(&empty).jigsaw(variant.jigsaw).killer(variant.killer))
    }

    fn request(&self) -> Request {
        let request = Request::default().symmetry(self.symmetry);
        let request = self.pattern.clone().into_iter().fold(request, Request::pattern);
        let request = self.clues.clone().into_iter().fold(request, Request::clues);
        let request = self.rating.clone().into_iter().fold(request, Request::rating);
        let request = self.difficulty.into_iter().fold(request, Request::difficulty);
        let request = self.technique.into_iter().fold(request, Request::technique);
        self.max_attempts.into_iter().fold(request, Request::max_attempts)
    }
}

fn symmetry() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::ALL.iter().map(|it| it.name())).try_map(|name| name.parse())
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.iter().map(|it| it.name())).try_map(|it| it.parse())
}
