//! The rows for solving and counting puzzles that are already in memory, on one thread.

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use ninefold_core::{Count, Grid, Outcome, Puzzle, Solvable, Solver};

use super::Bench;
use crate::check;
use crate::peers::Counter;
use crate::race::{Entrant, Times, Who, race, timed};
use crate::table::Figures;

/// A way to solve puzzles, with the name by which the release knows it.
type Solve<P> = (&'static str, fn(&mut Solver, &[P]) -> Vec<Outcome<P>>);

/// One `solve_batch` call.
pub fn batch(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    solve_grids(bench, grids, ("batch", Solver::solve_batch))
}

/// A `solve` call for each puzzle.
pub fn single(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    solve_grids(
        bench,
        grids,
        ("single", |solver, grids| grids.iter().map(|g| solver.solve(g)).collect()),
    )
}

fn solve_grids(bench: &Bench, grids: &[Grid], solve: Solve<Grid>) -> Result<Figures> {
    bench.per_item(grids, |grids, time| {
        let (peers, expected) = (bench.peers.counters(grids, 2), bench.peers.expected(grids, 2));
        race_to_solve(bench, grids, solve, peers, &expected, time)
    })
}

/// One `solve_batch` call on a whole file of unique pencilmark puzzles. Of the peers, only tdoku
/// reads them.
pub fn pencilmarks(bench: &Bench, path: &Path) -> Result<Figures> {
    let puzzles = bench.corpus.pencilmarks(path)?;
    let peers = bench.peers.tdoku.iter().map(|tdoku| (Who::Tdoku, tdoku.counter(&puzzles, 2)));
    let (peers, size) = (peers.collect(), puzzles.len());
    let times = race_to_solve(
        bench,
        &puzzles,
        ("pencilmarks", Solver::solve_batch),
        peers,
        &vec![1; size],
        bench.time,
    )?;
    Ok(bench.figures(size.to_string(), &times, |who| Some(times.total(who)? / size as f64)))
}

fn race_to_solve<P: Solvable + Display>(
    bench: &Bench,
    puzzles: &[P],
    (name, solve): Solve<P>,
    peers: Vec<(Who, Counter<'_>)>,
    expected: &[u64],
    time: Duration,
) -> Result<Times> {
    let ours = bench.solvers().map(|(who, mut solver)| {
        let verify = |found: Vec<_>| check::outcomes(puzzles, &found, expected);
        Entrant::verified(who, move || solve(&mut solver, puzzles), verify)
    });
    let theirs = peers.into_iter().map(|peer| counting(peer, puzzles, expected));
    let release = bench.release((name, 2), puzzles, Some(expected))?;
    race(ours.chain(release).chain(theirs).collect(), time)
}

/// One `count_batch` call with this limit.
pub fn count_to<const LIMIT: u64>(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    bench.per_item(grids, |grids, time| {
        let (peers, expected) =
            (bench.peers.counters(grids, LIMIT), bench.peers.expected(grids, LIMIT));
        race_to_count(bench, grids, LIMIT, peers, &expected, time)
    })
}

/// Counting every solution of a well-known puzzle.
pub fn count(bench: &Bench, name: &str) -> Result<Figures> {
    let (puzzle, solutions) = bench.case(name)?;
    count_all(bench, &[puzzle], solutions, bench.peers.counters(&[puzzle], u64::MAX))
}

/// The same with only the release beside us, since each peer would take many seconds.
pub fn count_large(bench: &Bench, puzzle: Grid, solutions: u64) -> Result<Figures> {
    count_all(bench, &[puzzle], solutions, Vec::new())
}

fn count_all(
    bench: &Bench,
    puzzle: &[Grid; 1],
    solutions: u64,
    peers: Vec<(Who, Counter<'_>)>,
) -> Result<Figures> {
    let times = race_to_count(bench, puzzle, u64::MAX, peers, &[solutions], bench.time)?;
    Ok(bench.figures(1.to_string(), &times, |who| times.total(who)))
}

fn race_to_count(
    bench: &Bench,
    grids: &[Grid],
    limit: u64,
    peers: Vec<(Who, Counter<'_>)>,
    expected: &[u64],
    time: Duration,
) -> Result<Times> {
    let verify = |found: Vec<Count>| {
        check::counts(grids, &Vec::from_iter(found.into_iter().map(Count::found)), expected)
    };
    let ours = bench.solvers().map(|(who, mut solver)| {
        Entrant::verified(who, move || solver.count_batch(grids, limit), verify)
    });
    let theirs = peers.into_iter().map(|peer| counting(peer, grids, expected));
    let release = bench.release(("count", limit), grids, Some(expected))?;
    race(ours.chain(release).chain(theirs).collect(), time)
}

/// A peer that counts each puzzle's solutions.
pub fn counting<'a>(
    (who, count): (Who, Counter<'a>),
    puzzles: &'a [impl Display],
    expected: &'a [u64],
) -> Entrant<'a> {
    let work = move || Vec::from_iter((0..puzzles.len()).map(&count));
    Entrant::verified(who, work, |found| check::counts(puzzles, &found, expected))
}

/// The slowest `solve` call on the well-known puzzles.
pub fn slowest_case(bench: &Bench) -> Result<Figures> {
    slowest(bench, &Vec::from_iter(bench.corpus.cases()?.into_iter().map(|case| case.puzzle)))
}

/// The slowest `solve` call on the puzzles of this size in `data/slow.tsv`. They would keep the
/// release busy for minutes, so we run alone.
pub fn slowest_known(bench: &Bench, size: usize) -> Result<Figures> {
    let mut known = bench.corpus.slow_puzzles()?;
    known.retain(|(puzzle, _)| puzzle.layout().size() == size);
    let known = &known;
    let ours = bench.solvers().map(|(who, mut solver)| {
        let mut lap = move |(puzzle, status): &(Puzzle, String)| {
            let (outcome, lap) = timed(|| solver.solve(puzzle));
            ensure!(outcome.status().name() == status, "{puzzle} is not {}", outcome.status());
            Ok(lap)
        };
        Entrant::new(who, move || known.iter().map(&mut lap).collect())
    });
    let times = race(ours.collect(), bench.time)?;
    Ok(bench.figures(known.len().to_string(), &times, |who| times.slowest(who)))
}

/// The slowest `solve` call on a whole set. Each puzzle is a lap, so it keeps its own best time.
pub fn slowest(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    let expected = &bench.peers.expected(grids, 2);
    let ours = bench.solvers().map(|(who, mut solver)| {
        Entrant::new(who, move || {
            let (found, laps): (Vec<_>, _) =
                grids.iter().map(|g| timed(|| solver.solve(g))).unzip();
            check::outcomes(grids, &found, expected).map(|()| laps)
        })
    });
    let theirs = bench.peers.counters(grids, 2).into_iter().map(|(who, count)| {
        Entrant::new(who, move || {
            let (found, laps): (Vec<_>, _) = (0..grids.len()).map(|i| timed(|| count(i))).unzip();
            check::counts(grids, &found, expected).map(|()| laps)
        })
    });
    let release = bench.release(("slowest", 2), grids, Some(expected))?;
    let times = race(ours.chain(release).chain(theirs).collect(), bench.time)?;
    Ok(bench.figures(grids.len().to_string(), &times, |who| times.slowest(who)))
}
