//! Timing each input in turn, and gathering the report.

use std::{io, mem};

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

/// What hears the [`Event`]s of one input.
type Listener<'a> = dyn FnMut(Event<'_>) + 'a;

/// A benchmark under way. The [crate's page](crate) has an example.
#[derive(Debug)]
pub struct Benchmark {
    settings: Settings,
    pool: Pool,
    report: Report,
}

/// What a [`Benchmark`] tells its caller, always while the clock is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Benchmark {
    /// A benchmark that has timed nothing yet.
    ///
    /// # Errors
    ///
    /// If the system will not start the threads.
    pub fn new(mut settings: Settings) -> io::Result<Self> {
        for engine in mem::take(&mut settings.engines) {
            if !settings.engines.contains(&engine) {
                settings.engines.push(engine);
            }
        }
        let (pool, report) = (Pool::new(Some(settings.threads))?, Report::new(&settings));
        Ok(Self { settings, pool, report })
    }

    /// Reads an input into memory and adds its figures to the report, or a note of why it has none.
    /// `listener` is told how it is going.
    ///
    /// # Errors
    ///
    /// If a temporary file for the rivals cannot be written.
    pub fn time(
        &mut self,
        input: Result<Reader, ReadError>,
        listener: &mut dyn FnMut(Event<'_>),
    ) -> io::Result<()> {
        let Loaded { origin, puzzles, lines, malformed } = match input.and_then(load) {
            Ok(loaded) => loaded,
            Err(error) => {
                self.note(listener, Problem::Unreadable, error.to_string());
                return Ok(());
            }
        };
        malformed.iter().for_each(|cause| listener(Event::Problem(Problem::LeftOut, cause)));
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
                self.note(
                    listener,
                    Problem::LeftOut,
                    format!("{}: no puzzle found", origin.name()),
                );
                Ok(())
            }
            Puzzles::Grids(puzzles) => {
                self.time_set(&origin, &PuzzleSet { puzzles, lines, permute }, listener)
            }
            Puzzles::Others(puzzles) => {
                self.time_set(&origin, &PuzzleSet { puzzles, lines, permute }, listener)
            }
        }
    }

    /// The report on all the inputs, with its summary.
    pub fn finish(mut self) -> Report {
        self.report.summarize();
        self.report
    }

    fn time_set<P: Timed>(
        &mut self,
        origin: &Origin,
        set: &PuzzleSet<P>,
        listener: &mut Listener<'_>,
    ) -> io::Result<()> {
        let (name, kind) = (origin.name().to_owned(), origin.kind());
        let progress = turns(listener, self.settings.engines.len(), &self.settings);
        let engines = match engines::measure(&self.settings, &self.pool, set, progress) {
            Ok(engines) => engines,
            Err(wrong) => {
                self.note(listener, Problem::WrongAnswer, format!("{name}:{wrong}"));
                return Ok(());
            }
        };
        let commands = self.time_commands(origin, set, listener).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot write a temporary file: {error}"))
        })?;
        for CommandReport { command, error, mistake, .. } in &commands {
            if let Some(error) = error {
                self.note(
                    listener,
                    Problem::LeftOut,
                    format!("{name}: `{command}` failed: {error}"),
                );
            } else if let Some(why) = mistake {
                self.note(
                    listener,
                    Problem::Unranked,
                    format!("{name}: `{command}` is not ranked: {why}"),
                );
            }
        }
        let (puzzles, fingerprint) = (set.puzzles.len(), set.fingerprint(&kind));
        self.report.files.push(FileReport { name, kind, puzzles, fingerprint, engines, commands });
        Ok(())
    }

    /// Races our own `solve`, under the same conditions as the engines, against the rivals.
    fn time_commands<P: Timed>(
        &self,
        origin: &Origin,
        set: &PuzzleSet<P>,
        listener: &mut Listener<'_>,
    ) -> io::Result<Vec<CommandReport>> {
        let settings = &self.settings;
        if settings.rivals.is_empty() {
            return Ok(Vec::new());
        }
        let ours = Rival::ninefold(&settings.program, [origin.flags(), settings.flags()].concat());
        let commands = [&[ours], &settings.rivals[..]].concat();
        let mut solver = Solver::with_options(settings.options().first(false));
        let race = Race::new(origin, set, &mut solver, settings)?;
        Ok(race.run(&commands, turns(listener, commands.len(), settings)))
    }

    fn note(&mut self, listener: &mut Listener<'_>, problem: Problem, sentence: String) {
        listener(Event::Problem(problem, &sentence));
        self.report.notes.push(sentence);
    }
}

/// What to call with the name of each of the `contestants` before its turn in each round.
fn turns<'a, 'b>(
    listener: &'a mut Listener<'b>,
    contestants: usize,
    settings: &Settings,
) -> impl FnMut(&str) + use<'a, 'b> {
    let (mut done, total) = (0, contestants as u64 * (u64::from(settings.repeats.get()) + 1));
    move |name| {
        listener(Event::Turn { name, done, total });
        done += 1;
    }
}
