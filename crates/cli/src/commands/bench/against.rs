//! Timing whole processes on one file, each in turn.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;
use std::process::Stdio;

use super::measure::timed;
use super::report::CommandReport;
use super::rival::Rival;
use super::statistics::Spread;

/// How many bytes of a failed command's standard error are searched for its complaint.
const COMPLAINT: u64 = 300;

/// Runs each rival once to warm up and to see its output, and then `repeats` times for the clock.
/// `solutions` are those of the file's unique puzzles. A rival that fails is not run again.
pub(super) fn race(
    rivals: &[Rival],
    file: &Path,
    solutions: &[String],
    repeats: u16,
    mut progress: impl FnMut(),
) -> Vec<CommandReport> {
    let warm_up = |rival| {
        let seen = solutions_seen(rival, file, solutions);
        progress();
        Ok((seen?, Vec::new()))
    };
    let mut runs: Vec<io::Result<(usize, Vec<f64>)>> = rivals.iter().map(warm_up).collect();
    for _ in 0..repeats {
        for (rival, result) in rivals.iter().zip(&mut runs) {
            if let Ok((_, times)) = result
                && let Err(error) = run(rival, file, Stdio::null()).map(|time| times.push(time))
            {
                *result = Err(error);
            }
            progress();
        }
    }
    rivals.iter().zip(runs).map(|(rival, result)| report(rival, result)).collect()
}

fn report(rival: &Rival, result: io::Result<(usize, Vec<f64>)>) -> CommandReport {
    let (solutions_seen, seconds, error) = match result {
        Ok((seen, times)) => (seen, Some(Spread::of(times)), None),
        Err(error) => (0, None, Some(error.to_string())),
    };
    CommandReport { command: rival.name.clone(), seconds, solutions_seen, error }
}

/// The seconds from the command's start to its exit.
fn run(rival: &Rival, file: &Path, output: Stdio) -> io::Result<f64> {
    let (mut command, mut errors) = (rival.command(file)?, tempfile::tempfile()?);
    command.stdout(output).stderr(errors.try_clone()?);
    let (status, time) = timed(|| command.status());
    let status = status.map_err(|error| io::Error::other(format!("cannot start it: {error}")))?;
    if status.code().is_some_and(|code| (0..=rival.worst_code).contains(&code)) {
        return Ok(time.as_secs_f64());
    }
    Err(io::Error::other(match complaint(&mut errors)? {
        Some(complaint) => format!("{status}: {complaint}"),
        None => status.to_string(),
    }))
}

fn complaint(errors: &mut File) -> io::Result<Option<String>> {
    let mut start = Vec::new();
    errors.rewind()?;
    errors.take(COMPLAINT).read_to_end(&mut start)?;
    let text = String::from_utf8_lossy(&start);
    Ok(text.lines().map(str::trim).find(|line| !line.is_empty()).map(String::from))
}

/// How many of `solutions` are words of the command's output. We cannot know its format, but this
/// shows up a command that is fast because it does nothing.
fn solutions_seen(rival: &Rival, file: &Path, solutions: &[String]) -> io::Result<usize> {
    let mut output = tempfile::tempfile()?;
    run(rival, file, output.try_clone()?.into())?;
    output.rewind()?;
    let mut unseen: HashMap<&[u8], usize> = HashMap::new();
    solutions.iter().for_each(|solution| *unseen.entry(solution.as_bytes()).or_default() += 1);
    for line in BufReader::new(output).split(b'\n') {
        for word in line?.to_ascii_uppercase().split(|byte| !byte.is_ascii_alphanumeric()) {
            if let Some(count) = unseen.get_mut(word) {
                *count = count.saturating_sub(1);
            }
        }
    }
    Ok(solutions.len() - unseen.values().sum::<usize>())
}
