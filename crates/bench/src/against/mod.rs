//! Timing whole processes on one file, each in turn, and judging what they print.

mod answers;
mod process;

use std::io::{self, Write};

use ninefold_core::Solver;
use tempfile::TempPath;

use self::answers::{Expected, Score};
use self::process::Limits;
use crate::origin::Origin;
use crate::report::{CommandReport, Spread, rank};
use crate::rival::Rival;
use crate::set::PuzzleSet;
use crate::settings::Settings;
use crate::timed::Timed;

/// A command may print this many bytes, and this many more for each byte of its input.
const OUTPUT_ALLOWED: (u64, u64) = (100_000_000, 100);

/// One input, made ready for commands.
pub(crate) struct Race<P> {
    /// A puzzle on each line, and nothing else.
    file: TempPath,
    /// A file with no puzzle, on which a command only starts and exits.
    empty_file: TempPath,
    puzzles: usize,
    expected: Expected<P>,
    limits: Limits,
    repeats: u16,
}

/// The runs of a command that has not failed.
#[derive(Default)]
struct Runs {
    seconds: Vec<f64>,
    startup_seconds: Vec<f64>,
    /// The score of its first run with a mistake, or else of its latest.
    score: Option<Score>,
    /// The output that has that score. Judging is slow, and most runs print the same again.
    scored: Vec<u8>,
}

impl<P: Timed> Race<P> {
    pub(crate) fn new(
        origin: &Origin,
        set: &PuzzleSet<P>,
        solver: &mut Solver,
        settings: &Settings,
    ) -> io::Result<Self> {
        let puzzles = set.pass(0);
        let mut text = Vec::new();
        puzzles.iter().try_for_each(|puzzle| writeln!(text, "{}", origin.line(puzzle)))?;
        let output = OUTPUT_ALLOWED.0 + OUTPUT_ALLOWED.1 * text.len() as u64;
        Ok(Self {
            file: temporary_file(&text)?,
            empty_file: temporary_file(&[])?,
            puzzles: puzzles.len(),
            expected: Expected::new(puzzles, &set.lines, &text, solver),
            limits: Limits { time: settings.time_limit, output },
            repeats: settings.repeats.get(),
        })
    }

    /// Runs each command once to warm up, and then once for each repeat. One that fails is not run
    /// again. `progress` is called before each turn.
    pub(crate) fn run(
        &self,
        commands: &[Rival],
        mut progress: impl FnMut(&str),
    ) -> Vec<CommandReport> {
        let mut results = Vec::from_iter(commands.iter().map(|_| Ok(Runs::default())));
        for round in 0..=self.repeats {
            for (command, result) in commands.iter().zip(&mut results) {
                progress(&command.name);
                if let Ok(runs) = result
                    && let Err(error) = self.turn(command, runs, round == 0)
                {
                    *result = Err(error);
                }
            }
        }
        let report = |(command, result)| self.report(command, result);
        let mut reports = Vec::from_iter(commands.iter().zip(results).map(report));
        let speeds = Vec::from_iter(reports.iter().map(|report| report.puzzles_per_second));
        reports.iter_mut().for_each(|it| it.rank = rank(it.puzzles_per_second, &speeds));
        reports
    }

    fn turn(&self, command: &Rival, runs: &mut Runs, is_warm_up: bool) -> io::Result<()> {
        let is_right = runs.score.as_ref().is_none_or(|score| score.mistake.is_none());
        if is_right && !is_warm_up {
            // Many a solver refuses an empty file, and has started all the same.
            let ended = process::run(command, &self.empty_file, self.limits);
            runs.startup_seconds.extend(ended.map(|ended| ended.seconds));
        }
        let ended = process::run(command, &self.file, self.limits)?;
        runs.seconds.extend((!is_warm_up).then_some(ended.seconds));
        let output = ended.output(command.worst_code)?;
        if is_right && (runs.score.is_none() || output != runs.scored) {
            runs.score = Some(self.expected.score(&output));
            runs.scored = output;
        }
        Ok(())
    }

    fn report(&self, command: &Rival, result: io::Result<Runs>) -> CommandReport {
        let mut report = CommandReport::new(command.name.clone(), self.expected.len());
        match result {
            Ok(Runs { seconds, startup_seconds, score: Some(score), .. }) => {
                let seconds = Spread::of(seconds);
                (report.answers_right, report.solutions_seen) = (score.right, score.solutions_seen);
                (report.seconds, report.mistake) = (Some(seconds), score.mistake);
                if report.mistake.is_none() {
                    let startup =
                        (!startup_seconds.is_empty()).then(|| Spread::of(startup_seconds));
                    report.set_speeds(self.puzzles, seconds, startup);
                }
            }
            failed => report.error = failed.err().map(|error| error.to_string()),
        }
        report
    }
}

/// A file that is removed when the result is dropped.
fn temporary_file(text: &[u8]) -> io::Result<TempPath> {
    let mut file = tempfile::Builder::new().prefix("ninefold-").suffix(".txt").tempfile()?;
    file.write_all(text)?;
    Ok(file.into_temp_path())
}
