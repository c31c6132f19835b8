//! The rows for solving and counting puzzles that are already in memory, on one thread.

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use ninefold_core::{Count, Grid, Outcome, Solvable, Solver};

use super::Bench;
use crate::check;
use crate::peers::Counter;
use crate::race::{Entrant, Times, Who, race, timed};
use crate::table::Figures;

type Solve<P> = fn(&mut Solver, &[P]) -> Vec<Outcome<P>>;

/// One `solve_batch` call.
pub fn batch(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    solve_grids(bench, grids, Solver::solve_batch)
}

/// A `solve` call for each puzzle.
pub fn single(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    solve_grids(bench, grids, |solver, grids| grids.iter().map(|g| solver.solve(g)).collect())
}

fn solve_grids(bench: &Bench, grids: &[Grid], solve: Solve<Grid>) -> Result<Figures> {
    bench.per_item(grids, |grids, time| {
        let (peers, expected) = (bench.peers.counters(grids, 2), bench.peers.expected(grids));
        race_to_solve(bench, grids, solve, peers, &expected, time)
    })
}

/// One `solve_batch` call on a whole file of unique pencilmark puzzles. Of the peers, only tdoku
/// reads them.
pub fn pencilmarks(bench: &Bench, path: &Path) -> Result<Figures> {
    let puzzles = bench.corpus.pencilmarks(path)?;
    let peers = bench.peers.tdoku.iter().map(|tdoku| (Who::Tdoku, tdoku.counter(&puzzles, 2)));
    let (peers, size) = (peers.collect(), puzzles.len());
    let times =
        race_to_solve(bench, &puzzles, Solver::solve_batch, peers, &vec![1; size], bench.time)?;
    Ok(bench.figures(size.to_string(), |who| Some(times.total(who)? / size as f64)))
}

fn race_to_solve<P: Solvable + Display>(
    bench: &Bench,
    puzzles: &[P],
    solve: Solve<P>,
    peers: Vec<(Who, Counter<'_>)>,
    expected: &[u64],
    time: Duration,
) -> Result<Times> {
    let ours = bench.solvers().map(|(who, mut solver)| {
        let verify = |found: Vec<_>| check::outcomes(puzzles, &found, expected);
        Entrant::verified(who, move || solve(&mut solver, puzzles), verify)
    });
    let theirs = peers.into_iter().map(|peer| counting(peer, puzzles, expected));
    race(ours.chain(theirs).collect(), time)
}

/// One `count_batch` call with a limit of 2.
pub fn count_to_two(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    bench.per_item(grids, |grids, time| {
        race_to_count(bench, grids, 2, &bench.peers.expected(grids), time)
    })
}

/// Counting every solution of a well-known puzzle.
pub fn count(bench: &Bench, name: &str) -> Result<Figures> {
    let (puzzle, solutions) = bench.case(name)?;
    let times = race_to_count(bench, &[puzzle], u64::MAX, &[solutions], bench.time)?;
    Ok(bench.figures(1.to_string(), |who| times.total(who)))
}

fn race_to_count(
    bench: &Bench,
    grids: &[Grid],
    limit: u64,
    expected: &[u64],
    time: Duration,
) -> Result<Times> {
    let verify = |found: Vec<Count>| {
        check::counts(grids, &Vec::from_iter(found.into_iter().map(Count::found)), expected)
    };
    let ours = bench.solvers().map(|(who, mut solver)| {
        Entrant::verified(who, move || solver.count_batch(grids, limit), verify)
    });
    let peers = bench.peers.counters(grids, limit).into_iter();
    race(ours.chain(peers.map(|peer| counting(peer, grids, expected))).collect(), time)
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

/// The slowest `solve` call on a whole set. Each puzzle is a lap, so it keeps its own best time.
pub fn slowest(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    let expected = &bench.peers.expected(grids);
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
    let times = race(ours.chain(theirs).collect(), bench.time)?;
    Ok(bench.figures(grids.len().to_string(), |who| times.slowest(who)))
}
