//! `ninefold rate`: each puzzle's difficulty, and a histogram of them all.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use clap::Args;
use indicatif::HumanCount;
use ninefold_batch::Reporter;
use ninefold_batch::Value::{self, Absent, Number, Shown, Text};
use ninefold_core::{Grid, Status};
use ninefold_logic::{Hardest, NotUnique, Rater, Rating};

use crate::args::{BatchArgs, SolverArgs};
use crate::run::{Exit, Run};

/// Rate each puzzle on the scale of Sudoku Explainer 1.2.1
///
/// A line is the puzzle, its rating and the hardest technique that it needs. Beyond the techniques
/// known, the rating is 9.5+ and the trial depth is given instead. A puzzle that is not unique gets
/// a dash and its status, and makes the exit status 1.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold rate puzzles.txt | sort -k2,2n
  ninefold rate puzzles.csv --format csv -o rated.csv")]
pub(crate) struct Rate {
    /// Give every puzzle's trial depth, from 0 to 3, in place of its hardest technique
    #[arg(long)]
    trial_depth: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

impl Rate {
    pub(crate) fn run(self) -> Result<Exit> {
        let options = self.solver.options();
        let fields = ["rating", "difficulty", "hardest", "trial_depth", "status"];
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &fields)?;
        let histogram = Histogram::default();
        let rater = Rater::with_options(options.cancel(run.cancel_token()));
        let mut job = Rates { rater, wants_depth: self.trial_depth, histogram: &histogram };
        run.records(&self.batch.input, move |out| {
            out.set_refusal_line(|_, status| vec![Absent, Absent, Text(status)]);
            out.each_grid(|grid, out| job.grid(grid, out));
        })?;
        histogram.lines().into_iter().for_each(|line| run.note(line));
        run.finish()
    }
}

#[derive(Clone)]
struct Rates<'a> {
    rater: Rater,
    wants_depth: bool,
    histogram: &'a Histogram,
}

impl Rates<'_> {
    fn grid(&mut self, grid: &Grid, out: &mut Reporter<'_>) {
        let status = self.rate(grid, out).map_or_else(NotUnique::status, |()| Status::Unique);
        if status != Status::Unique {
            let name = Text(status.name());
            out.row(&[grid.into(), Absent, name], &[Absent, Absent, Absent, Absent, name]);
            out.fail();
        }
        out.count(status.name());
    }

    fn rate(&mut self, grid: &Grid, out: &mut Reporter<'_>) -> Result<(), NotUnique> {
        let verdict = self.rater.rate(grid)?;
        let (rating, hardest) = (verdict.rating(), verdict.hardest());
        let depth = match hardest {
            Hardest::TrialDepth(depth) => Some(depth),
            _ => self.wants_depth.then(|| self.rater.trial_depth(grid)).transpose()?,
        };
        let shown = depth.map_or(hardest, Hardest::TrialDepth);
        let depth: Value<'_> = depth.map_or(Absent, |depth| Number(depth.into()));
        let (band, unique) = (Text(rating.difficulty().name()), Text(Status::Unique.name()));
        out.row(
            &[grid.into(), Shown(&rating), Shown(&shown)],
            &[Shown(&rating), band, Shown(&hardest), depth, unique],
        );
        self.histogram.add(rating);
        Ok(())
    }
}

/// How many puzzles there are for each whole point of the scale. `9.5+` has a bar of its own.
#[derive(Default)]
struct Histogram(Mutex<BTreeMap<u8, u64>>);

impl Histogram {
    const BEYOND: u8 = u8::MAX;
    const WIDTH: u64 = 40;

    fn add(&self, rating: Rating) {
        let point = rating.tenths().map_or(Self::BEYOND, |tenths| tenths / 10);
        *self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(point).or_default() += 1;
    }

    /// A line for each bar, with no gaps in the scale. One puzzle makes no histogram.
    fn lines(self) -> Vec<String> {
        let mut counts = self.0.into_inner().unwrap_or_else(PoisonError::into_inner);
        let (total, most) = (counts.values().sum::<u64>(), counts.values().copied().max());
        let Some(most) = most.filter(|_| total > 1) else { return Vec::new() };
        let points: Vec<u8> = counts.range(..Self::BEYOND).map(|(&point, _)| point).collect();
        if let [lowest, .., highest] = points[..] {
            (lowest..highest).for_each(|point| _ = counts.entry(point).or_default());
        }
        let width = HumanCount(most).to_string().len();
        let line = |(point, count): (u8, u64)| {
            let label = match point {
                Self::BEYOND => Rating::BEYOND.to_string(),
                _ => format!("{point}.0-{point}.9"),
            };
            let bar = "#".repeat((count * Self::WIDTH).div_ceil(most) as usize);
            format!("{label:>9}  {:>width$}  {bar}", HumanCount(count).to_string())
        };
        counts.into_iter().map(line).collect()
    }
}
