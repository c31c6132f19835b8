//! A count shared between threads.

use ninefold_batch::{ReadOptions, Reader, Records, count_parallel};
use ninefold_core::{CancelToken, Count, Grid, Layout, Options, Puzzle, Solver};

fn classic(line: &str) -> Puzzle {
    line.parse::<Grid>().unwrap().into()
}

#[test]
fn a_split_count_is_exact_below_the_limit_and_stops_at_it() {
    // It has an empty band, and no 1, 2 or 3.
    let symmetric =
        classic(&format!("{:.>81}", ".54..7896.698457...87.695.45..974.684.85.69.7796..845."));
    let cases = [
        (
            classic(
                ".1....7.....3..2...7...........71...6......4.3........4..5....3.2..8...........6.",
            ),
            10_106,
        ),
        (
            classic(
                "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
            ),
            1,
        ),
        (symmetric.clone(), Solver::new().solutions(&symmetric).count() as u64),
        (classic(&format!("11{}", ".".repeat(79))), 0),
        (Puzzle::empty(Layout::standard(4).unwrap()), 288),
    ];
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for (puzzle, all) in &cases {
            let count = |limit| pool.install(|| count_parallel(&Solver::new(), puzzle, limit));
            assert_eq!([count(u64::MAX), count(all + 1)], [Count::Exactly(*all); 2]);
            assert_eq!([count(*all), count(all / 2)], [*all, all / 2].map(Count::AtLeast));
        }
    }
}

#[test]
fn a_cancelled_count_does_not_claim_to_be_exact() {
    let token = CancelToken::new();
    token.cancel();
    let solver = Solver::with_options(Options::default().cancel(token));
    assert!(matches!(count_parallel(&solver, &Grid::EMPTY.into(), u64::MAX), Count::AtLeast(_)));
}

#[test]
fn a_record_s_count_is_handed_to_other_solvers_once_it_passes_a_million() {
    // Of the 28,200,960 grids of 6×6, these givens leave one in 6 × 3.
    let line = std::io::Cursor::new(format!("{:.<36}", "1........1"));
    let mut reader = Reader::new("large", line, &ReadOptions::default()).unwrap();
    let records = reader.next_chunk(1).unwrap().unwrap().parse();
    // A solver's guesses show how much of the count was its own.
    let count = |limit, split| {
        let mut solver = Solver::new();
        let count = if split { Records::count_parallel } else { Records::count };
        (count(&records, &mut solver, limit)[0], solver.stats().guesses)
    };
    let (_, first_million) = count(1_000_000, false);
    assert!(first_million > 100_000);
    assert_eq!(count(u64::MAX, true), (Count::Exactly(1_566_720), first_million));
}
