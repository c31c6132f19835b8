//! The Rust side of `solve_many.py`: reads 81 bytes a puzzle, and prints the best time that
//! `solve_batch` takes on THREADS in RUNS, and the number of unique puzzles.
//!
//! The grids are made beforehand and the outcomes are not kept, so this is solving alone.

use std::error::Error;
use std::io::{self, Read};
use std::time::{Duration, Instant};

use ninefold_core::{Grid, Solver, Status};
use rayon::prelude::*;

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<usize> = std::env::args().flat_map(|argument| argument.parse()).collect();
    let [threads, runs] = numbers[..] else {
        println!("run this through solve_many.py");
        return Ok(());
    };
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let grids = bytes.as_chunks().0.iter().map(|&digits| Grid::from_digits(digits));
    let grids: Vec<Grid> = grids.collect::<Result<_, _>>()?;

    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    let (mut best, mut unique) = (Duration::MAX, 0);
    for _ in 0..runs {
        let start = Instant::now();
        unique = grids.par_chunks(1024).map_init(Solver::new, count_unique).sum();
        best = best.min(start.elapsed());
    }
    println!("{} {unique}", best.as_secs_f64());
    Ok(())
}

fn count_unique(solver: &mut Solver, grids: &[Grid]) -> usize {
    solver.solve_batch(grids).iter().filter(|outcome| outcome.status() == Status::Unique).count()
}
