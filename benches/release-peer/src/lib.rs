//! The work of each library row, behind a C interface. It uses only what the first release has.

use std::ffi::{CStr, c_char};
use std::hint::black_box;
use std::time::Instant;

use ninefold_core::{
    Digit, DigitSet, Grid, Layout, Options, Outcome, Puzzle, SimdLevel, Solver, Status,
};
use ninefold_generate::{Generator, Request};
use ninefold_logic::Rater;

/// Each puzzle's number of solutions or its trial depth, where the work finds that, and the nanoseconds of each lap.
type Turn = (Vec<u64>, Vec<u64>);

/// Work that is ready to be done again and again.
pub struct Work(Box<dyn FnMut() -> Turn>);

/// Makes the work that `request` asks for, or null if it makes no sense. Its first line is the work's
/// name, a SIMD level and a limit. Each other line is a puzzle.
///
/// # Safety
///
/// `request` must end with a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn prepare(request: *const c_char) -> Option<Box<Work>> {
    // SAFETY: the caller's promise.
    let (head, puzzles) = unsafe { CStr::from_ptr(request) }.to_str().ok()?.split_once('\n')?;
    let [name, level, limit] = *Vec::from_iter(head.split(' ')) else { return None };
    let level = *SimdLevel::ALL.iter().find(|known| known.name() == level)?;
    work(name, level, limit.parse().ok()?, puzzles).map(|work| Box::new(Work(work)))
}

/// Does the work once, and hands over each count and then the time of each lap.
#[unsafe(no_mangle)]
pub extern "C" fn run(work: &mut Work, to: *mut (), take: extern "C" fn(*mut (), bool, u64)) {
    let (counts, laps) = (work.0)();
    counts.into_iter().for_each(|count| take(to, false, count));
    laps.into_iter().for_each(|lap| take(to, true, lap));
}

/// Frees the work.
#[unsafe(no_mangle)]
pub extern "C" fn finish(_: Box<Work>) {}

fn work(name: &str, level: SimdLevel, limit: u64, text: &str) -> Option<Box<dyn FnMut() -> Turn>> {
    let options = Options::default().simd(level);
    let mut solver = Solver::with_options(options.clone());
    if name == "pencilmarks" {
        let puzzles = text.lines().map(pencilmarks).collect::<Option<Vec<_>>>()?;
        return Some(Box::new(move || solving(|| solver.solve_batch(&puzzles))));
    }
    let grids = text.lines().map(|line| line.parse().ok()).collect::<Option<Vec<Grid>>>()?;
    let (mut rater, mut seeds) = (Rater::with_options(options), 0..);
    Some(match name {
        "batch" => Box::new(move || solving(|| solver.solve_batch(&grids))),
        "single" => Box::new(move || solving(|| grids.iter().map(|g| solver.solve(g)).collect())),
        "slowest" => Box::new(move || {
            let laps = grids.iter().map(|grid| timed(|| solver.solve(grid)));
            laps.map(|(outcome, lap)| (count(&outcome), lap)).unzip()
        }),
        "count" => Box::new(move || {
            let (counts, lap) = timed(|| solver.count_batch(&grids, limit));
            (counts.iter().map(|count| count.found()).collect(), vec![lap])
        }),
        "rate" => {
            Box::new(move || uncounted(|| Vec::from_iter(grids.iter().map(|g| rater.rate(g)))))
        }
        "trial-depth" => Box::new(move || {
            let (depths, lap) =
                timed(|| Vec::from_iter(grids.iter().map(|g| rater.trial_depth(g))));
            (depths.into_iter().flatten().map(u64::from).collect(), vec![lap])
        }),
        "canon" => Box::new(move || uncounted(|| Vec::from_iter(grids.iter().map(Grid::canon)))),
        "generate" => Box::new(move || {
            let (seed, request) = (seeds.next().unwrap_or(0), Request::default().simd(level));
            uncounted(|| Generator::new(seed, request).map(|mut it| it.attempt_batch(0..limit)))
        }),
        _ => return None,
    })
}

fn pencilmarks(line: &str) -> Option<Puzzle> {
    let digits = |marks: &[u8]| {
        marks.iter().filter_map(|mark| Digit::new(mark.wrapping_sub(b'0'))).collect()
    };
    let candidates: Vec<DigitSet> = line.as_bytes().chunks(9).map(digits).collect();
    Puzzle::from_candidates(Layout::classic(), &candidates).ok()
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, u64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_nanos() as u64)
}

fn solving<P>(work: impl FnOnce() -> Vec<Outcome<P>>) -> Turn {
    let (outcomes, lap) = timed(work);
    (outcomes.iter().map(count).collect(), vec![lap])
}

fn uncounted<T>(work: impl FnOnce() -> T) -> Turn {
    (Vec::new(), vec![timed(work).1])
}

fn count<P>(outcome: &Outcome<P>) -> u64 {
    match outcome.status() {
        Status::Unique => 1,
        Status::Multiple => 2,
        _ => 0,
    }
}
