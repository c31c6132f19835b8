//! Each puzzle's difficulty, and a histogram of them all.

use std::fmt;

use ninefold_batch::Value::{self, Absent, Number, Shown, Text};
use ninefold_core::{Options, Status};
use ninefold_logic::{
    FullVerdict, Grade, Grader, Hardest, Histogram, NotRatable, Rater, RatingProgress,
};

use crate::report::{Job, Reporter, Worker};

/// The job of `rate`.
pub struct Rate {
    /// How to prove that a puzzle is unique.
    pub options: Options,
    /// Whether to go on with nested chains.
    pub nested: bool,
    /// Whether to give ER/EP/ED.
    pub ed: bool,
    /// Whether to give every puzzle's trial depth, and to grade those that are not classic.
    pub trial_depth: bool,
    /// The ratings so far.
    pub histogram: Histogram,
    /// Hears how far a rating has got, with the number of its record.
    pub on_progress: Option<Box<dyn Fn(u64, RatingProgress) + Sync>>,
}

impl Job for Rate {
    fn worker(&self) -> Worker<'_> {
        let rater = Rater::with_options(self.options.clone());
        let mut rater = rater.nested(self.nested).always_trial_depth(self.trial_depth);
        let mut grader = Grader::with_options(self.options.clone());
        Box::new(move |out| {
            out.set_refusal_line(|_, status| vec![Absent, Absent, Text(status)]);
            out.each(&mut |puzzle, out| {
                let number = out.number();
                let show = |progress| self.on_progress.iter().for_each(|it| it(number, progress));
                let written = match puzzle.to_puzzle() {
                    it if self.trial_depth && !it.is_classic() => {
                        grader.grade(&it).map(|grade| graded_row(grade, out)).map_err(Into::into)
                    }
                    it => rater.rate_in_full(&it, show).map(|full| {
                        self.histogram.add(full.verdict().rating());
                        self.row(puzzle.into(), full, out);
                    }),
                };
                match written {
                    Ok(()) => out.count(Status::Unique.name()),
                    Err(NotRatable::NotUnique(error)) => {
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
        })
    }
}

impl Rate {
    /// Its columns.
    pub fn fields(&self) -> &'static [&'static str] {
        let all = &["rating", "difficulty", "hardest", "trial_depth", "status", "pearl", "diamond"];
        if self.ed { all } else { &all[..5] }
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

impl fmt::Debug for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rate").field("nested", &self.nested).finish_non_exhaustive()
    }
}
