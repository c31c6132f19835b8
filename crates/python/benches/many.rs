//! The Rust side of `many.py`: each of its jobs, done with the libraries alone.
//!
//! It reads a puzzle, its solution and an answer, 81 characters each, from every line of the file
//! named. Then each line of standard input is `JOB FORM COUNT THREADS`, and the reply is the seconds
//! that the job took and a checksum of its results.
//!
//! In the form `grids` the puzzles are `Grid`s beforehand and so are the results; in the form
//! `strings` both are `String`s. Like Python, it keeps its results until the clock has stopped.

use std::error::Error;
use std::time::Instant;
use std::{fs, io};

use ninefold_batch::Checker;
use ninefold_core::{Grid, Solver, Transform};
use ninefold_generate::{Deduplicator, Equivalence, Novelty};
use ninefold_logic::Rater;
use rayon::prelude::*;

/// How a caller holds a grid.
trait Form: Sized + Send + Sync {
    fn grid(&self) -> Grid;
    fn of(grid: &Grid) -> Self;
    /// Lends the grids of `items` to `work`, with no copy where they are grids already.
    fn with_grids<R>(items: &[Self], work: impl FnOnce(&[Grid]) -> R) -> R {
        work(&Vec::from_iter(items.iter().map(Self::grid)))
    }
}

impl Form for Grid {
    fn grid(&self) -> Grid {
        *self
    }

    fn of(grid: &Grid) -> Self {
        *grid
    }

    fn with_grids<R>(items: &[Self], work: impl FnOnce(&[Grid]) -> R) -> R {
        work(items)
    }
}

impl Form for String {
    fn grid(&self) -> Grid {
        self.parse().expect("many.py writes grids")
    }

    fn of(grid: &Grid) -> Self {
        str::from_utf8(&grid.to_ascii()).expect("a grid is ASCII").into()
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
    for request in io::stdin().lines() {
        let request = request?;
        let [job, form, count, threads] = Vec::from_iter(request.split(' '))[..] else {
            return Err(format!("not a request: {request}").into());
        };
        let (count, pool) = (count.parse()?, rayon::ThreadPoolBuilder::new());
        let (seconds, checksum) =
            pool.num_threads(threads.parse()?).build()?.install(|| match form {
                "strings" => run(job, strings.each_ref().map(|column| &column[..count])),
                _ => run(job, grids.each_ref().map(|column| &column[..count])),
            });
        println!("{seconds} {checksum}");
    }
    Ok(())
}

/// The seconds that a job takes, and its checksum.
fn run<F: Form>(job: &str, [puzzles, solutions, answers]: [&[F]; 3]) -> (f64, usize) {
    let first_digit = |grid: &F| usize::from(grid.grid().digits()[0]);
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
                    let outcomes = solver.solve_batch(grids);
                    outcomes.iter().map(|it| (it.status(), it.solution().map(F::of))).collect()
                })
            },
            |(_, solution)| solution.as_ref().map_or(0, first_digit),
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
                    grids.iter().map(|it| F::of(&it.canon().0)).collect()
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
                    [puzzle, solution].map(|it| F::of(&transform.apply(&it.grid())))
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
    (start.elapsed().as_secs_f64(), results.iter().flatten().map(weigh).sum())
}
