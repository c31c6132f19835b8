//! `ninefold rate`: each puzzle's difficulty, and a histogram of them all.

use anyhow::Result;
use clap::Args;
use indicatif::HumanCount;
use ninefold_batch::Reporter;
use ninefold_batch::Value::{self, Absent, Number, Shown, Text};
use ninefold_core::Status;
use ninefold_logic::{FullVerdict, Grade, Grader, Hardest, Histogram, Progress, Rater, Refusal};

use crate::args::{BatchArgs, SolverArgs};
use crate::run::{Exit, Run};

/// Rate each puzzle on the scale of Sudoku Explainer 1.2.1
///
/// A line is the puzzle, its rating and the hardest technique that it needs. Without --nested, a
/// puzzle that needs nested chains is rated 9.5+, which is above every number, and its trial depth
/// is given instead. A puzzle that is not unique gets a dash and its status, and makes the exit
/// status 1. A pencilmark puzzle is rated from the candidates that it has.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold rate --nested puzzles.txt | sort -k2,2n
  ninefold rate puzzles.csv --format csv -o rated.csv")]
pub(crate) struct Rate {
    /// Go on with nested chains, so that the hardest puzzles get a number too
    #[arg(long)]
    nested: bool,
    /// Give ER/EP/ED: the hardest step of all, up to the first placement, and up to the first
    /// elimination. It implies --nested
    #[arg(long)]
    ed: bool,
    /// Give every puzzle's trial depth, from 0 to 3, in place of its hardest technique. Other sizes
    /// and variants are then taken too, and get a difficulty and a grade
    #[arg(long)]
    trial_depth: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

/// The last two are only for `--ed`.
const FIELDS: [&str; 7] =
    ["rating", "difficulty", "hardest", "trial_depth", "status", "pearl", "diamond"];

impl Rate {
    pub(crate) fn run(self) -> Result<Exit> {
        let (nested, fields) = (self.nested || self.ed, &FIELDS[..if self.ed { 7 } else { 5 }]);
        let mut run = Run::start(&self.batch.output, &self.batch.threads, fields)?;
        let options = self.solver.options().cancel(run.cancel_token());
        let (rater, mut grader) =
            (Rater::with_options(options.clone()), Grader::with_options(options));
        let mut rater = rater.nested(nested).always_trial_depth(self.trial_depth);
        let (histogram, bar, args) = (&Histogram::default(), run.bar().filter(|_| nested), &self);
        run.records(&self.batch.input, move |out| {
            out.set_refusal_line(|_, status| vec![Absent, Absent, Text(status)]);
            out.each(|puzzle, out| {
                let number = out.number();
                let show = |Progress { steps, rating, .. }| {
                    let news = || format!("puzzle {number}: {rating} after {steps} steps");
                    bar.iter().for_each(|bar| bar.set_message(news()));
                };
                let written = match puzzle.to_puzzle() {
                    it if args.trial_depth && !it.is_classic() => {
                        grader.grade(&it).map(|grade| graded_row(grade, out)).map_err(Into::into)
                    }
                    it => rater.rate_in_full(&it, show).map(|full| {
                        histogram.add(full.verdict().rating());
                        args.row(puzzle.into(), full, out);
                    }),
                };
                match written {
                    Ok(()) => out.count(Status::Unique.name()),
                    Err(Refusal::NotUnique(error)) => {
                        let name = Text(error.status().name());
                        out.row(
                            &[out.puzzle(), Absent, name],
                            &[Absent, Absent, Absent, Absent, name],
                        );
                        out.count(error.status().name());
                        out.fail();
                    }
                    Err(cause) => {
                        out.unsupported(format_args!("{cause}; --trial-depth grades any"));
                    }
                }
            });
        })?;
        if !nested && histogram.beyond() > 0 {
            run.note("--nested gives a number in place of 9.5+");
        }
        histogram.lines(|count| HumanCount(count).to_string()).iter().for_each(|it| run.note(it));
        run.finish()
    }

    fn row(&self, puzzle: Value<'_>, full: FullVerdict, out: &mut Reporter<'_>) {
        let (rating, hardest) = (full.verdict().rating(), full.verdict().hardest());
        let shown = full.trial_depth().map_or(hardest, Hardest::TrialDepth);
        let depth = full.trial_depth().map_or(Absent, |depth| Number(depth.into()));
        let (band, unique) = (Text(rating.difficulty().name()), Status::Unique.name());
        let (pearl, diamond) = (Shown(&full.pearl()), Shown(&full.diamond()));
        out.row(
            &[puzzle, if self.ed { Shown(&full) } else { Shown(&rating) }, Shown(&shown)],
            &[Shown(&rating), band, Shown(&hardest), depth, Text(unique), pearl, diamond],
        );
    }
}

/// A puzzle that is not classic has no rating, so its line has its difficulty in that place.
fn graded_row(grade: Grade, out: &mut Reporter<'_>) {
    let (puzzle, band, name) = (out.puzzle(), Text(grade.difficulty().name()), Text(grade.name()));
    out.row(
        &[&[puzzle], puzzle.regions().as_slice(), &[band, name]].concat(),
        &[Absent, band, name, Number(grade.trial_depth().into()), Text(Status::Unique.name())],
    );
}
