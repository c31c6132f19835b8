//! Races Ninefold against the Interactive Sudoku Solver (ISS) on puzzles with variant rules.
//!
//! The two take turns on each puzzle, so a machine whose speed drifts slows both alike.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use ninefold_core::{Solver, Status};

/// A puzzle is repeated for this many seconds, and its best time counts.
const REPEAT_FOR: f64 = 0.02;
/// A first run of this many seconds has warmed up by itself, and is not made again.
const LONG_RUN: f64 = 0.5;
/// The targets: the least gain on the median puzzle and on the total. A puzzle that takes us more
/// than `SLOW` seconds must not take ISS under a third of that.
const MEDIAN_TARGET: f64 = 10.0;
const TOTAL_TARGET: f64 = 3.0;
const SLOW: f64 = 0.01;

#[derive(Parser)]
struct Args {
    /// A checkout of sigh/Interactive-Sudoku-Solver
    iss: PathBuf,
    /// Tab-separated files with the columns `name` and `puzzle`, and `as_iss` if ISS cannot read that
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Also print each puzzle's times and guesses, to standard error
    #[arg(long)]
    each: bool,
}

struct Row {
    name: String,
    ours: String,
    theirs: String,
}

#[derive(Clone, Copy)]
struct Timing {
    /// Two at most.
    solutions: u8,
    guesses: u64,
    seconds: f64,
}

/// A running `iss.mjs`. It ends when its input is closed.
struct Iss {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Iss {
    fn start(checkout: &Path) -> Result<Self> {
        let mut process = Command::new("node")
            .arg(ninefold_benches::root().join("benches/iss.mjs"))
            .arg(checkout)
            .arg((1000.0 * REPEAT_FOR).to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot start `node`")?;
        let replies = BufReader::new(process.stdout.take().context("no pipe from `node`")?);
        Ok(Self { process, replies })
    }

    fn time(&mut self, text: &str) -> Result<Timing> {
        writeln!(self.process.stdin.as_ref().context("no pipe to `node`")?, "{text}")?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let [solutions, guesses, seconds] = reply.split_whitespace().collect::<Vec<_>>()[..] else {
            bail!("ISS gave no answer");
        };
        Ok(Timing {
            solutions: solutions.parse()?,
            guesses: guesses.parse()?,
            seconds: seconds.parse()?,
        })
    }
}

fn time_ninefold(text: &str) -> Result<Timing> {
    let format = ninefold_rules::detect(text).context("not a puzzle with rules")?;
    let (mut best, mut spent) = (f64::INFINITY, 0.0);
    loop {
        // A layout keeps its tables. Reading the text again puts building them on the clock.
        let puzzle = ninefold_rules::parse(text, format)?.puzzle;
        let start = Instant::now();
        let mut solver = Solver::new();
        let status = solver.solve(&puzzle).status();
        let seconds = start.elapsed().as_secs_f64();
        (best, spent) = (best.min(seconds), spent + seconds);
        if spent >= REPEAT_FOR {
            let solutions =
                u8::from(status == Status::Unique) + 2 * u8::from(status == Status::Multiple);
            return Ok(Timing { solutions, guesses: solver.stats().guesses, seconds: best });
        }
    }
}

fn read_rows(path: &Path) -> Result<Vec<Row>> {
    let text = std::fs::read_to_string(path)?;
    let mut lines = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let header = lines.next().context("it is empty")?;
    let row = |fields: Vec<&str>| {
        let field = |name| header.iter().zip(&fields).find(|(title, _)| **title == name);
        let field = |name| field(name).map(|(_, field)| field.to_string());
        let (name, ours) =
            field("name").zip(field("puzzle")).context("a row has no name or puzzle")?;
        Ok(Row { name, theirs: field("as_iss").unwrap_or_else(|| ours.clone()), ours })
    };
    let rows: Vec<Row> = lines.map(row).collect::<Result<_>>()?;
    ensure!(!rows.is_empty(), "it has no puzzle");
    Ok(rows)
}

/// Our timing and that of ISS for each row. A first pass over them all warms up ISS's compiler.
fn race(rows: &[Row], iss: &mut Iss) -> Result<Vec<[Timing; 2]>> {
    let mut both = |row: &Row| -> Result<[Timing; 2]> {
        let name = || row.name.clone();
        let theirs = iss.time(&row.theirs).with_context(name)?;
        let ours = time_ninefold(&row.ours).with_context(name)?;
        ensure!(ours.solutions == theirs.solutions, "{}: the solvers disagree", row.name);
        Ok([ours, theirs])
    };
    let mut timings: Vec<[Timing; 2]> = rows.iter().map(&mut both).collect::<Result<_>>()?;
    for (row, timing) in rows.iter().zip(&mut timings) {
        if timing[1].seconds < LONG_RUN {
            *timing = both(row)?;
        }
    }
    Ok(timings)
}

/// The cells of a file's line in the table. Bold marks a missed target.
fn summary(timings: &[[Timing; 2]]) -> String {
    let mark = |text: String, is_met: bool| if is_met { text } else { format!("**{text}**") };
    let gain = |[ours, theirs]: &[Timing; 2]| theirs.seconds / ours.seconds;
    let mut gains: Vec<f64> = timings.iter().map(gain).collect();
    gains.sort_by(f64::total_cmp);
    let median = (gains[(gains.len() - 1) / 2] + gains[gains.len() / 2]) / 2.0;
    let [ours, theirs] =
        [0, 1].map(|side| timings.iter().map(|pair| pair[side].seconds).sum::<f64>());
    let slow: Vec<f64> = timings.iter().filter(|pair| pair[0].seconds > SLOW).map(gain).collect();
    let losses = slow.iter().filter(|&&gain| 3.0 * gain < 1.0).count();
    let least =
        slow.into_iter().reduce(f64::min).map_or("–".into(), |gain| format!("{gain:.1}×"));
    format!(
        "{} | {} | {} ({ours:.3} s against {theirs:.1} s) | {} | {least}",
        timings.len(),
        mark(format!("{median:.1}×"), median >= MEDIAN_TARGET),
        mark(format!("{:.1}×", theirs / ours), theirs / ours >= TOTAL_TARGET),
        mark(losses.to_string(), losses == 0),
    )
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut iss = Iss::start(&args.iss)?;
    println!(
        "| File | Puzzles | Median puzzle | All puzzles | Over 10 ms, and ISS 3× as fast | Least gain over 10 ms |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for path in &args.files {
        let rows = read_rows(path).with_context(|| path.display().to_string())?;
        let timings = race(&rows, &mut iss)?;
        for (row, [ours, theirs]) in rows.iter().zip(&timings).filter(|_| args.each) {
            let side = |timing: &Timing| format!("{:.6}\t{}", timing.seconds, timing.guesses);
            eprintln!("{}\t{}\t{}", side(ours), side(theirs), row.name);
        }
        println!("| {} | {} |", path.file_name().unwrap_or_default().display(), summary(&timings));
    }
    iss.process.wait()?;
    Ok(())
}
