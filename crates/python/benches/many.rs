//! The Rust side of `many.py`: each of its jobs, done with the libraries alone.
//!
//! It reads a puzzle, its solution and an answer, 81 characters each, from every line of the file
//! named. Then each line of standard input is `JOB FORM COUNT THREADS`, and the reply is the seconds
//! that the job took and a checksum of its results.
//!
//! The puzzles are held beforehand as `Grid`s, as `rows` of `i64` or as `strings`. Resulting grids
//! are `String`s for the last, and `Grid`s otherwise. Like Python, it keeps its results for good, or
//! with `--reuse-memory` until the clock has stopped.

use std::cell::LazyCell;
use std::error::Error;
use std::time::Instant;
use std::{fs, io};

use ninefold_batch::{Checker, keep_freed_memory};
use ninefold_core::{Grid, Outcome, Solver, Status, Transform};
use ninefold_generate::{Deduplicator, Equivalence, Novelty};
use ninefold_logic::Rater;
use rayon::ThreadPool;
use rayon::prelude::*;

/// How a caller holds a puzzle.
trait Form: Sized + Sync {
    /// How that caller keeps a resulting grid.
    type Kept: Kept;

    fn grid(&self) -> Grid;

    /// Lends the grids of `items` to `work`, with no copy where they are grids already.
    fn with_grids<R>(items: &[Self], work: impl FnOnce(&[Grid]) -> R) -> R {
        work(&Vec::from_iter(items.iter().map(Self::grid)))
    }
}

/// How a caller keeps results.
trait Kept: Form + Send {
    type Outcome: Send;

    fn of(grid: Grid) -> Self;
    fn outcomes(outcomes: Vec<Outcome>) -> Vec<Self::Outcome>;
    fn solution(outcome: &Self::Outcome) -> Option<&Self>;
}

impl Form for Grid {
    type Kept = Self;

    fn grid(&self) -> Grid {
        *self
    }

    fn with_grids<R>(items: &[Self], work: impl FnOnce(&[Grid]) -> R) -> R {
        work(items)
    }
}

impl Form for [i64; 81] {
    type Kept = Grid;

    fn grid(&self) -> Grid {
        let (mut digits, mut bits) = ([0; 81], 0);
        for (digit, &value) in digits.iter_mut().zip(self) {
            (*digit, bits) = (value as u8, bits | value);
        }
        assert!(u8::try_from(bits).is_ok(), "many.py writes digits");
        Grid::from_digits(digits).expect("many.py writes digits")
    }
}

impl Form for String {
    type Kept = Self;

    fn grid(&self) -> Grid {
        self.as_bytes().as_array().and_then(Grid::from_ascii).expect("many.py writes grids")
    }
}

impl Kept for Grid {
    type Outcome = Outcome;

    fn of(grid: Grid) -> Self {
        grid
    }

    fn outcomes(outcomes: Vec<Outcome>) -> Vec<Outcome> {
        outcomes
    }

    fn solution(outcome: &Outcome) -> Option<&Self> {
        outcome.solution()
    }
}

impl Kept for String {
    type Outcome = (Status, Option<Self>);

    fn of(grid: Grid) -> Self {
        str::from_utf8(&grid.to_ascii()).expect("a grid is ASCII").into()
    }

    fn outcomes(outcomes: Vec<Outcome>) -> Vec<Self::Outcome> {
        outcomes.iter().map(|it| (it.status(), it.solution().copied().map(Self::of))).collect()
    }

    fn solution((_, solution): &Self::Outcome) -> Option<&Self> {
        solution.as_ref()
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let Some(file) = std::env::args().skip(1).find(|argument| !argument.starts_with('-')) else {
        println!("run this through many.py");
        return Ok(());
    };
    let text = fs::read_to_string(file)?;
    let column = |at: usize| Vec::from_iter(text.lines().map(|line| line[81 * at..][..81].into()));
    let strings: [Vec<String>; 3] = [0, 1, 2].map(column);
    let grids = strings.each_ref().map(|column| Vec::from_iter(column.iter().map(Form::grid)));
    let widened = |column: &Vec<Grid>| column.iter().map(|it| it.digits().map(i64::from)).collect();
    let rows: LazyCell<[Vec<[i64; 81]>; 3], _> = LazyCell::new(|| grids.each_ref().map(widened));
    // As the library's own `Pool` does, and Python's side.
    keep_freed_memory();
    for request in io::stdin().lines() {
        let request = request?;
        let [job, form, count, threads] = Vec::from_iter(request.split(' '))[..] else {
            return Err(format!("not a request: {request}").into());
        };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.parse()?).build()?;
        let (seconds, checksum) = match form {
            "strings" => run_on(&pool, job, &strings, count.parse()?),
            "rows" => run_on(&pool, job, &rows, count.parse()?),
            _ => run_on(&pool, job, &grids, count.parse()?),
        };
        println!("{seconds} {checksum}");
    }
    Ok(())
}

fn run_on<F: Form>(pool: &ThreadPool, job: &str, all: &[Vec<F>; 3], count: usize) -> (f64, usize) {
    pool.install(|| run(job, all.each_ref().map(|column| &column[..count])))
}

/// The seconds that a job takes, and its checksum.
fn run<F: Form>(job: &str, [puzzles, solutions, answers]: [&[F]; 3]) -> (f64, usize) {
    let first_digit = |grid: &F::Kept| usize::from(grid.grid().digits()[0]);
    let classes = |(): &mut (), grids: &[Grid]| Equivalence::Puzzle.classes(grids);
    let check = |answers: &[F]| {
        let pairs = puzzles.par_iter().zip(answers).with_min_len(1024);
        let verdicts = pairs.map_init(
            || Checker::new().scores(true),
            |checker, (puzzle, answer)| {
                let verdict = checker.check_grid(&puzzle.grid(), &answer.grid());
                (verdict.cells_right, verdict.reason)
            },
        );
        vec![verdicts.collect::<Vec<_>>()]
    };
    match job {
        "solve_many" => timed(
            || {
                in_batches(puzzles, |solver: &mut Solver, grids| {
                    F::Kept::outcomes(solver.solve_batch(grids))
                })
            },
            |outcome| F::Kept::solution(outcome).map_or(0, first_digit),
        ),
        "count_many" => timed(
            || {
                in_batches(puzzles, |solver: &mut Solver, grids| {
                    solver.count_batch(grids, 1_000_000)
                })
            },
            |count| count.found() as usize,
        ),
        "canon_many" => timed(
            || {
                in_batches(puzzles, |(), grids| {
                    grids.iter().map(|it| F::Kept::of(it.canon().0)).collect()
                })
            },
            |form| usize::from(form.grid().digits()[80]),
        ),
        "rate_many" => timed(
            || {
                let rate = |rater: &mut Rater, puzzle: &F| rater.rate(&puzzle.grid());
                vec![puzzles.par_iter().map_init(Rater::new, rate).collect()]
            },
            |verdict| verdict.map_or(0, |it| it.hardest().to_string().len()),
        ),
        "shuffle_many" => timed(
            || {
                let pairs = puzzles.par_iter().zip(solutions).enumerate();
                let shuffled = pairs.map(|(index, (puzzle, solution))| {
                    let transform = Transform::random(1, index as u64);
                    [puzzle, solution].map(|it| F::Kept::of(transform.apply(&it.grid())))
                });
                vec![shuffled.collect()]
            },
            |[_, solution]| first_digit(solution),
        ),
        "dedupe" => timed(
            || {
                let (classes, mut filter) = (in_batches(puzzles, classes), Deduplicator::new());
                let classes = classes.into_iter().flatten().flatten().enumerate();
                let kept = classes.filter(|&(_, class)| filter.admit(class) == Novelty::New);
                vec![kept.map(|(index, _)| index).collect()]
            },
            |&index| index,
        ),
        "check_many" => timed(|| check(solutions), |(_, reason)| usize::from(reason.is_none())),
        "check_many_wrong" => timed(|| check(answers), |(_, reason)| usize::from(reason.is_none())),
        _ => panic!("no job is called {job}"),
    }
}

fn in_batches<F: Form, T: Default, R: Send>(
    puzzles: &[F],
    work: impl Fn(&mut T, &[Grid]) -> Vec<R> + Sync,
) -> Vec<Vec<R>> {
    let batch = |tool: &mut T, items| F::with_grids(items, |grids| work(tool, grids));
    puzzles.par_chunks(Solver::BATCH_SIZE).map_init(T::default, batch).collect()
}

fn timed<R>(job: impl FnOnce() -> Vec<Vec<R>>, weigh: impl Fn(&R) -> usize) -> (f64, usize) {
    let start = Instant::now();
    let results = job();
    let reply = (start.elapsed().as_secs_f64(), results.iter().flatten().map(weigh).sum());
    if !std::env::args().any(|argument| argument == "--reuse-memory") {
        std::mem::forget(results);
    }
    reply
}
