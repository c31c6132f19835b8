//! Timing each input in turn, and gathering the report.

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ninefold_batch::ReadOptions;
use ninefold_core::{Solver, Status};

use super::against;
use super::load::{Loaded, Origin, Puzzles, load};
use super::measure::Plan;
use super::report::{CommandReport, FileReport, Goal, Report};
use super::rival::Rival;
use super::set::{Set, Subject};
use crate::args::Input;
use crate::run::{Exit, Run, printable, say};

/// A benchmark under way.
pub(super) struct Timer<'a> {
    pub(super) run: &'a mut Run,
    pub(super) report: &'a mut Report,
    pub(super) plan: Plan,
    pub(super) rivals: &'a [Rival],
    /// Finds the solutions to look for in the rivals' output.
    pub(super) solver: Solver,
    pub(super) is_quiet: bool,
    pub(super) exit: Exit,
}

impl Timer<'_> {
    /// Adds an input's figures to the report, or a note of why it has none.
    pub(super) fn input(&mut self, input: &Input, options: &ReadOptions) -> Result<()> {
        let Loaded { origin, puzzles, lines, malformed } = match load(input, options) {
            Ok(loaded) => loaded,
            Err(error) => {
                self.report.notes.push(error.to_string());
                self.run.abandon(error);
                return Ok(());
            }
        };
        if let Some(first) = malformed.first() {
            malformed.iter().for_each(|diagnostic| complain(diagnostic));
            let count = malformed.len();
            self.report.notes.push(format!("Malformed records left out: {count}, from {first}"));
            self.exit = Exit::Error;
        }
        let permute = self.report.setup.permute;
        match puzzles {
            _ if lines.is_empty() => {
                self.fail(Exit::Error, format!("{}: no puzzle found", origin.name()));
                Ok(())
            }
            Puzzles::Grids(puzzles) => self.set(&origin, &Set { puzzles, lines, permute }),
            Puzzles::Others(puzzles) => self.set(&origin, &Set { puzzles, lines, permute }),
        }
    }

    fn set<P: Subject>(&mut self, origin: &Origin, set: &Set<P>) -> Result<()> {
        let (name, kind) = (origin.name().to_owned(), origin.kind());
        let engines = match self.plan.measure(set, self.progress(&name, self.plan.solvers.len())) {
            Ok(engines) => engines,
            Err(wrong) => {
                self.fail(Exit::Disappointed, format!("{name}:{wrong}"));
                return Ok(());
            }
        };
        let commands =
            if self.rivals.is_empty() { Vec::new() } else { self.commands(origin, set)? };
        for command in &commands {
            if let Some(error) = &command.error {
                self.fail(Exit::Error, format!("{name}: `{}` failed: {error}", command.command));
            }
        }
        let (puzzles, fingerprint) = (set.puzzles.len(), set.fingerprint(&kind));
        self.report.files.push(FileReport { name, kind, puzzles, fingerprint, engines, commands });
        Ok(())
    }

    /// Races our own `solve`, under the same conditions as the engines, against the rivals.
    fn commands<P: Subject>(
        &mut self,
        origin: &Origin,
        set: &Set<P>,
    ) -> Result<Vec<CommandReport>> {
        let puzzles = Vec::from_iter((0..set.puzzles.len()).map(|index| set.get(0, index)));
        let outcomes = self.solver.solve_batch(&puzzles);
        let unique = outcomes.iter().filter(|outcome| outcome.status() == Status::Unique);
        let solutions =
            Vec::from_iter(unique.filter_map(|found| found.solution().map(P::to_string)));
        let file = origin
            .file(&puzzles, set.permute.is_some())
            .context("cannot write a temporary file")?;

        let (setup, mut flags) = (&self.report.setup, origin.flags(&file));
        flags.extend([format!("--threads={}", setup.threads), format!("--simd={}", setup.simd)]);
        flags.extend(setup.max_guesses.map(|guesses| format!("--max-guesses={guesses}")));
        flags.extend((setup.timed == Goal::FirstSolution).then(|| "--first".into()));
        let rivals = [&[Rival::ninefold(flags)?], self.rivals].concat();
        let progress = self.progress(origin.name(), rivals.len());
        Ok(against::race(&rivals, file.path(), &solutions, setup.repeats, progress))
    }

    /// Starts the progress bar, and returns what to call after each of the contestants' turns.
    /// It is drawn only then, so that it takes no time from them.
    fn progress(&self, name: &str, contestants: usize) -> impl FnMut() + use<> {
        let turns = contestants as u64 * (u64::from(self.plan.repeats) + 1);
        let style = ProgressStyle::with_template("{prefix}  {wide_bar} {percent:>3}%  {elapsed}");
        let bar = if self.is_quiet { ProgressBar::hidden() } else { ProgressBar::new(turns) };
        let bar = bar.with_style(style.expect("the template is valid"));
        let bar =
            bar.with_prefix(printable(name).into_owned()).with_finish(ProgressFinish::AndClear);
        move || bar.inc(1)
    }

    fn fail(&mut self, exit: Exit, cause: String) {
        complain(&cause);
        self.report.notes.push(cause);
        self.exit = self.exit.max(exit);
    }
}

fn complain(cause: &str) {
    say(&format!("{}\n", printable(cause)));
}
