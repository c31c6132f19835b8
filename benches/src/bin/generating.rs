//! Times the making of puzzles of several kinds on one thread, beside the time that each may take.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold_benches::Corpus;
use ninefold_core::{Layout, Puzzle, Solver, Status};
use ninefold_generate::{Generated, Generator, Kind, Request};

/// How many classic puzzles are made.
const CLASSIC: u32 = 50_000;

/// The time that one pattern may take, and the fewest clues of those that are tried.
const PATTERN_TIME: Duration = Duration::from_secs(10);
const PATTERN_CLUES: usize = 22;

/// Times the making of puzzles, and fails if a kind is slower than its target.
#[derive(Parser)]
struct Args {
    /// A folder with rated/patterns-game.txt, for the row about patterns
    #[arg(long, value_name = "DIR")]
    corpus: Option<PathBuf>,
    /// The seed of the puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<ExitCode> {
    let args = Args::parse();
    let standard = |size| Layout::standard(size).map(Kind::from);
    let rows = [
        ("6×6", standard(6)?, 5000, Duration::from_micros(100)),
        ("9×9 diagonal", Layout::classic().with_diagonals().into(), 200, Duration::from_millis(5)),
        ("9×9 jigsaw", Kind::default().jigsaw(true), 200, Duration::from_millis(5)),
        ("9×9 killer", Kind::default().killer(true), 200, Duration::from_millis(50)),
        ("16×16", standard(16)?, 20, Duration::from_secs(1)),
        ("25×25", standard(25)?, 2, Duration::from_secs(30)),
    ];
    println!(
        "| Kind | Made | Time each | Target | Clues | Proven minimal |\n|---|--:|--:|--:|--:|--:|"
    );
    // A classic puzzle shows how fast the machine is.
    let start = Instant::now();
    let classic = make(Generator::new(args.seed, Request::default())?, CLASSIC).len();
    println!("| Classic | {classic} | {:.1?} | | | |", start.elapsed() / CLASSIC);
    let mut is_met = true;
    for (name, kind, count, target) in rows {
        let start = Instant::now();
        let made = make(Generator::of_kind(args.seed, kind, Request::default())?, count);
        let each = start.elapsed() / count;
        ensure!(made.len() == count as usize, "{name}: the generator gave up");
        made.iter().try_for_each(check).context(name)?;
        let clues =
            made.iter().map(|it| it.puzzle.clues()).sum::<usize>() as f64 / f64::from(count);
        let minimal = made.iter().filter(|it| it.undecided_clues == 0).count();
        println!("| {name} | {count} | {each:.1?} | {target:?} | {clues:.1} | {minimal} |");
        is_met &= each < target;
    }
    let corpus = Corpus::new(args.corpus, None);
    match corpus.file("rated/patterns-game.txt") {
        Some(path) => {
            let grids = corpus.grids(&path)?.into_iter().filter(|it| it.clues() >= PATTERN_CLUES);
            is_met &= patterns(&grids.map(|grid| marks(&grid.into())).collect(), args.seed)?;
        }
        None => println!("\nPatterns are skipped: no rated/patterns-game.txt in --corpus"),
    }
    Ok(if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The first `count` puzzles. The iterator would make some more in advance.
fn make<P>(mut generator: Generator<P>, count: u32) -> Vec<Generated<P>> {
    let (mut attempts, mut made) = (generator.attempts(count.into(), 1), Vec::new());
    while let Some(batch) = attempts.next_batch() {
        made.extend(attempts.accept(generator.attempt_batch(batch)));
    }
    made
}

/// Whether four in five of the patterns give a puzzle in time.
fn patterns(all: &BTreeSet<String>, seed: u64) -> Result<bool> {
    let mut times = Vec::new();
    for pattern in all {
        let start = Instant::now();
        let request = Request::default().pattern(pattern.parse()?);
        let mut generator = Generator::of_kind(seed, Kind::default(), request)?;
        let mut attempts = (0..).take_while(|_| start.elapsed() < PATTERN_TIME);
        let made = attempts.find_map(|index| generator.attempt_batch(index..index + 1).pop()?);
        let time = start.elapsed();
        if let Some(made) = made.filter(|_| time < PATTERN_TIME) {
            check(&made)?;
            ensure!(marks(&made.puzzle) == *pattern, "{} is not on {pattern}", made.puzzle);
            times.push(time);
        }
    }
    times.sort();
    let slowest = times.last().context("no pattern gave a puzzle")?;
    println!(
        "\n{} of {} patterns gave a puzzle within {PATTERN_TIME:?}: median {:.1?}, slowest {slowest:.1?}",
        times.len(),
        all.len(),
        times[times.len() / 2],
    );
    Ok(5 * times.len() >= 4 * all.len())
}

fn marks(puzzle: &Puzzle) -> String {
    puzzle.candidates().iter().map(|digits| if digits.len() == 1 { 'x' } else { '.' }).collect()
}

/// Solves the puzzle afresh.
fn check(Generated { puzzle, solution, .. }: &Generated<Puzzle>) -> Result<()> {
    let outcome = Solver::new().solve(puzzle);
    ensure!(outcome.status() == Status::Unique, "{puzzle} is {}", outcome.status());
    ensure!(outcome.solution() == Some(solution), "{puzzle} has another solution");
    Ok(())
}
