//! Timing each input in turn, and gathering the report.

use std::collections::HashSet;
use std::{fmt, io};

use ninefold_batch::{Pool, ReadError, Reader};
use ninefold_core::Solver;

use crate::against::Race;
use crate::engines;
use crate::load::{Loaded, Puzzles, load};
use crate::origin::Origin;
use crate::report::{CommandReport, FileReport, Report};
use crate::rival::Rival;
use crate::set::PuzzleSet;
use crate::settings::Settings;
use crate::timed::Timed;

/// A benchmark under way. It tells `listener` how it is going.
pub struct Benchmark<L> {
    settings: Settings,
    pool: Pool,
    report: Report,
    listener: L,
}

/// What a [`Benchmark`] tells its caller, always while the clock is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A turn on the input in hand is about to begin.
    Turn {
        /// The engine or command whose turn it is.
        name: &'a str,
        /// How many turns the engines, or the commands, have had on this input.
        done: u64,
        /// How many they will have.
        total: u64,
    },
    /// Something is amiss, as this sentence says. The benchmark goes on, and the report notes it.
    Problem(Problem, &'a str),
}

/// The kinds of thing that go amiss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// A command ran to its end, but not all its answers were right, so it has no rank.
    Unranked,
    /// One of our engines gave a wrong answer, so the input has no figures.
    WrongAnswer,
    /// Something was left out: a malformed record, an input with no puzzle, or a command that
    /// failed or ran out of time.
    LeftOut,
    /// An input could not be read.
    Unreadable,
}

impl<L: FnMut(Event<'_>)> Benchmark<L> {
    /// A benchmark that has timed nothing yet.
    ///
    /// # Errors
    ///
    /// If the system will not start the threads.
    pub fn new(mut settings: Settings, listener: L) -> io::Result<Self> {
        let mut seen = HashSet::new();
        settings.engines.retain(|&engine| seen.insert(engine));
        let (pool, report) = (Pool::new(Some(settings.threads))?, Report::new(&settings));
        Ok(Self { settings, pool, report, listener })
    }

    /// Reads an input into memory and adds its figures to the report, or a note of why it has none.
    ///
    /// # Errors
    ///
    /// If a temporary file for the rivals cannot be written.
    pub fn time(&mut self, input: Result<Reader, ReadError>) -> io::Result<()> {
        let Loaded { origin, puzzles, lines, malformed } = match input.and_then(load) {
            Ok(loaded) => loaded,
            Err(error) => {
                self.note(Problem::Unreadable, error.to_string());
                return Ok(());
            }
        };
        malformed.iter().for_each(|cause| (self.listener)(Event::Problem(Problem::LeftOut, cause)));
        if let [first, ..] = &malformed[..] {
            let count = malformed.len();
            self.report.notes.push(format!("Malformed records left out: {count}, from {first}"));
        }
        let permute = self.settings.permute;
        if permute.is_some() && origin.has_rules() {
            let note = format!("{}: puzzles with rules are timed as given", origin.name());
            self.report.notes.push(note);
        }
        match puzzles {
            _ if lines.is_empty() => {
                self.note(Problem::LeftOut, format!("{}: no puzzle found", origin.name()));
                Ok(())
            }
            Puzzles::Grids(puzzles) => self.set(&origin, &PuzzleSet { puzzles, lines, permute }),
            Puzzles::Others(puzzles) => self.set(&origin, &PuzzleSet { puzzles, lines, permute }),
        }
    }

    /// The report on all the inputs, with its summary.
    pub fn finish(mut self) -> Report {
        self.report.summarize();
        self.report
    }

    fn set<P: Timed>(&mut self, origin: &Origin, set: &PuzzleSet<P>) -> io::Result<()> {
        let (name, kind) = (origin.name().to_owned(), origin.kind());
        let progress = turns(&mut self.listener, self.settings.engines.len(), &self.settings);
        let engines = match engines::measure(&self.settings, &self.pool, set, progress) {
            Ok(engines) => engines,
            Err(wrong) => {
                self.note(Problem::WrongAnswer, format!("{name}:{wrong}"));
                return Ok(());
            }
        };
        let commands = self.commands(origin, set).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write a temporary file: {error}"))
        })?;
        for CommandReport { command, error, mistake, .. } in &commands {
            if let Some(error) = error {
                self.note(Problem::LeftOut, format!("{name}: `{command}` failed: {error}"));
            } else if let Some(why) = mistake {
                self.note(Problem::Unranked, format!("{name}: `{command}` is not ranked: {why}"));
            }
        }
        let (puzzles, fingerprint) = (set.puzzles.len(), set.fingerprint(&kind));
        self.report.files.push(FileReport { name, kind, puzzles, fingerprint, engines, commands });
        Ok(())
    }

    /// Races our own `solve`, under the same conditions as the engines, against the rivals.
    fn commands<P: Timed>(
        &mut self,
        origin: &Origin,
        set: &PuzzleSet<P>,
    ) -> io::Result<Vec<CommandReport>> {
        let settings = &self.settings;
        if settings.rivals.is_empty() {
            return Ok(Vec::new());
        }
        let ours = Rival::ninefold(&settings.program, [origin.flags(), settings.flags()].concat());
        let commands = [&[ours], &settings.rivals[..]].concat();
        let mut solver = Solver::with_options(settings.options().first(false));
        let race = Race::new(origin, set, &mut solver, settings)?;
        Ok(race.run(&commands, turns(&mut self.listener, commands.len(), settings)))
    }

    fn note(&mut self, problem: Problem, sentence: String) {
        (self.listener)(Event::Problem(problem, &sentence));
        self.report.notes.push(sentence);
    }
}

/// What to call with the name of each of the `contestants` before its turn in each round.
fn turns<'a, L: FnMut(Event<'_>)>(
    listener: &'a mut L,
    contestants: usize,
    settings: &Settings,
) -> impl FnMut(&str) + use<'a, L> {
    let (mut done, total) = (0, contestants as u64 * (u64::from(settings.repeats.get()) + 1));
    move |name| {
        listener(Event::Turn { name, done, total });
        done += 1;
    }
}

impl<L> fmt::Debug for Benchmark<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Benchmark").field("settings", &self.settings).finish_non_exhaustive()
    }
}
