//! The rows that run the `ninefold` binary from start to exit.

use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;
use std::{fs, iter};

use anyhow::{Result, ensure};
use ninefold_core::{Grid, SimdLevel, Solver};
use tempfile::TempDir;

use super::{Bench, ours, solver, threads};
use crate::check;
use crate::program::{Program, peak_memory, run};
use crate::race::{Entrant, Who, race, timed};
use crate::table::Figures;

/// A file of hard puzzles is cut short at about this much solving on one thread.
const LONGEST: Duration = Duration::from_secs(1);

/// How many files' worth goes through a pipe.
const PIPED: usize = 10;

/// A set's unique puzzles, repeated to the length of a file, with their verified solutions.
struct Files {
    folder: TempDir,
    puzzles: Vec<Grid>,
    solutions: Vec<Grid>,
    lines: PathBuf,
}

impl Files {
    fn new(bench: &Bench, grids: &[Grid]) -> Result<Self> {
        let length = length(bench, grids);
        let grids = &grids[..length.min(grids.len())];
        let (outcomes, counts) = (Solver::new().solve_batch(grids), bench.peers.expected(grids, 2));
        check::outcomes(grids, &outcomes, &counts)?;
        let unique = (0..grids.len()).filter(|&index| counts[index] == 1);
        let pairs = unique.filter_map(|index| Some((grids[index], *outcomes[index].solution()?)));
        let pairs = Vec::from_iter(pairs);
        ensure!(!pairs.is_empty(), "the set has no unique puzzle");
        let (puzzles, solutions): (Vec<_>, _) = pairs.into_iter().cycle().take(length).unzip();
        let folder = TempDir::new()?;
        let lines = folder.path().join("puzzles.txt");
        fs::write(&lines, text(&puzzles))?;
        Ok(Self { folder, puzzles, solutions, lines })
    }

    /// The time to solve `input` into a new file.
    fn solve(
        &self,
        program: &Program,
        input: &Path,
        level: SimdLevel,
        threads: usize,
    ) -> Result<Duration> {
        let output = self.folder.path().join("solutions.txt");
        let mut command = program.command("solve", level, threads)?;
        let (_, time) = run(command.arg(input).args(["--format", "line", "-o"]).arg(&output))?;
        ensure!(fs::read(&output)? == text(&self.solutions), "{command:?}: wrong output");
        fs::remove_file(output)?;
        Ok(time)
    }

    /// The time to solve the puzzles in memory, and the time to copy their file.
    fn solve_and_copy(&self, level: SimdLevel) -> Result<Vec<Duration>> {
        let (mut solver, mut solving) = (solver(level), Duration::ZERO);
        for (puzzles, solutions) in iter::zip(
            self.puzzles.chunks(Solver::BATCH_SIZE),
            self.solutions.chunks(Solver::BATCH_SIZE),
        ) {
            let (found, time) = timed(|| solver.solve_batch(puzzles));
            ensure!(found.iter().flat_map(|found| found.solution()).eq(solutions), "wrong answer");
            solving += time;
        }
        let copy = self.folder.path().join("copy.txt");
        let (copied, copying) = timed(|| fs::copy(&self.lines, &copy));
        copied.and_then(|_| fs::remove_file(copy))?;
        Ok(vec![solving, copying])
    }
}

fn text(grids: &[Grid]) -> Vec<u8> {
    let mut text = Vec::with_capacity(grids.len() * 82);
    for grid in grids {
        text.extend(grid.to_ascii());
        text.push(b'\n');
    }
    text
}

/// Races `work` by our binary and by the release's, and `baseline`, at each level.
fn compare(
    bench: &Bench,
    puzzles: usize,
    work: impl Fn(&Program, SimdLevel) -> Result<Duration>,
    against: &'static str,
    baseline: impl Fn(SimdLevel) -> Result<Vec<Duration>>,
) -> Result<Figures> {
    let (work, baseline, mut entrants) = (&work, &baseline, Vec::new());
    for &level in &bench.levels {
        let release = bench.peers.release.iter().map(|it| (Who::Release(level), &it.program));
        for (who, program) in release.chain([(Who::Ninefold(level), &bench.program)]) {
            program.path()?;
            entrants.push(Entrant::new(who, move || Ok(vec![work(program, level)?])));
        }
        entrants.push(Entrant::new(Who::Baseline(level), move || baseline(level)));
    }
    let times = race(entrants, bench.time * 2)?;
    let pair = |&level| ours(level, |who| times.total(who)).zip(times.total(Who::Baseline(level)));
    Ok(Figures::Process { puzzles, against, times: bench.levels.iter().map_while(pair).collect() })
}

/// The number of lines for a file of these puzzles.
fn length(bench: &Bench, grids: &[Grid]) -> usize {
    let sample = Vec::from_iter(grids.iter().copied().step_by(grids.len().div_ceil(1000)));
    let trial = || timed(|| Solver::new().solve_batch(&sample)).1;
    let each = trial().min(trial()) / sample.len() as u32;
    let fits = LONGEST.div_duration_f64(each) as usize;
    bench.lines.min(fits.max(sample.len()))
}

/// File to file on one thread, against the solving alone plus a copy of the file.
pub fn file_to_file(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    let files = Files::new(bench, grids)?;
    let ours = |program: &Program, level| files.solve(program, &files.lines, level, 1);
    compare(bench, files.puzzles.len(), ours, "in memory + copy", |level| {
        files.solve_and_copy(level)
    })
}

/// Two threads against one, with the output discarded. It is verified in runs of their own.
pub fn two_threads(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    let files = Files::new(bench, grids)?;
    for &level in &bench.levels {
        files.solve(&bench.program, &files.lines, level, 2)?;
    }
    let on = |program: &Program, threads, level| -> Result<Duration> {
        Ok(run(program.command("solve", level, threads)?.arg(&files.lines))?.1)
    };
    compare(
        bench,
        files.puzzles.len(),
        |program, level| on(program, 2, level),
        "one thread",
        |level| Ok(vec![on(&bench.program, 1, level)?]),
    )
}

/// A `quizzes,solutions` table against the same puzzles as lines, file to file on one thread.
pub fn csv(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    let files = Files::new(bench, grids)?;
    let row =
        |(puzzle, solution): (&Grid, &Grid)| format!("{puzzle},{solution}\n").replace('.', "0");
    let rows: String = iter::zip(&files.puzzles, &files.solutions).map(row).collect();
    let table = files.folder.path().join("puzzles.csv");
    fs::write(&table, format!("quizzes,solutions\n{rows}"))?;
    let lines = |level| Ok(vec![files.solve(&bench.program, &files.lines, level, 1)?]);
    compare(
        bench,
        files.puzzles.len(),
        |program, level| files.solve(program, &table, level, 1),
        "lines",
        lines,
    )
}

/// Counting the solutions of one puzzle on every thread, against one thread.
pub fn count_on_all_threads(bench: &Bench) -> Result<Figures> {
    let (puzzle, solutions) = bench.case("norvig-hard1")?;
    let on = |program: &Program, threads, level| {
        let mut command = program.command("count", level, threads)?;
        command.args(["--no-limit", &puzzle.to_string()]).stdout(Stdio::piped());
        let (output, time) = run(&mut command)?;
        ensure!(output == format!("{solutions}\n").as_bytes(), "{command:?}: wrong count");
        Ok(time)
    };
    compare(
        bench,
        1,
        |program, level| on(program, threads(), level),
        "one thread",
        |level| Ok(vec![on(&bench.program, 1, level)?]),
    )
}

/// The peak memory of solving a file on two threads.
pub fn memory_from_file(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    let files = Files::new(bench, grids)?;
    memory(bench, files.puzzles.len(), &files.lines, &[])
}

/// The peak memory of solving several such files from a pipe.
pub fn memory_from_pipe(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    let files = Files::new(bench, grids)?;
    memory(bench, files.puzzles.len() * PIPED, Path::new("-"), &text(&files.puzzles))
}

fn memory(bench: &Bench, puzzles: usize, input: &Path, piped: &[u8]) -> Result<Figures> {
    let peak =
        |&level| peak_memory(bench.program.command("solve", level, 2)?.arg(input), piped, PIPED);
    Ok(Figures::Memory { puzzles, peaks: bench.levels.iter().map(peak).collect::<Result<_>>()? })
}
