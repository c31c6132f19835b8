//! Budgets, cancelling, and why an enumeration ended.

use std::thread;

use ninefold_core::{CancelToken, Count, End, Engine, Grid, Options, Order, Rules, Solver, Status};

use crate::support::{case, solvers};

const ENGINES: [Engine; 2] = [Engine::Auto, Engine::Norvig(Rules::Singles, Order::Ascending)];

#[test]
fn a_budget_of_exactly_the_guesses_needed_is_enough_and_one_less_is_not() {
    let puzzle = case("inkala-2012");
    for engine in ENGINES {
        let solver =
            |budget| Solver::with_options(Options::default().engine(engine).max_guesses(budget));
        let mut generous = solver(u64::MAX);
        assert_eq!(generous.solve(&puzzle).status(), Status::Unique);
        let needed = generous.stats().guesses;

        assert_eq!(solver(needed).solve(&puzzle).status(), Status::Unique);
        let short = solver(needed - 1).solve(&puzzle);
        assert_eq!((short.status(), short.solution()), (Status::Undecided, None));
        assert!(matches!(solver(needed - 1).count(&puzzle, 10), Count::AtLeast(0 | 1)));
        assert_eq!(solver(0).solve(&case("easy1")).status(), Status::Unique);
    }
}

#[test]
fn solutions_says_why_it_ended() {
    let mut all = Solver::new().solutions(&case("sixteen-clues"));
    assert_eq!(all.end(), None);
    assert_eq!((all.by_ref().count(), all.end()), (10_106, Some(End::Exhausted)));

    let mut some =
        Solver::with_options(Options::default().max_guesses(100)).solutions(&Grid::EMPTY);
    assert!(some.by_ref().count() > 0);
    assert_eq!((some.end(), some.stats().guesses), (Some(End::OutOfGuesses), 100));

    let token = CancelToken::new();
    let mut cut =
        Solver::with_options(Options::default().cancel(token.clone())).solutions(&Grid::EMPTY);
    assert!(cut.next().is_some());
    token.cancel();
    assert_eq!((cut.next(), cut.end()), (None, Some(End::Cancelled)));
}

#[test]
fn another_thread_can_cancel_an_endless_count() {
    // The empty grid is soon counted, by its symmetries. This has none.
    let sparse: Grid =
        "1...........2...........3...4...........5...........6...7...........8...........9"
            .parse()
            .unwrap();
    for engine in ENGINES {
        let token = CancelToken::new();
        let options = Options::default().engine(engine).cancel(token.clone());
        let count = |mut solver: Solver| thread::spawn(move || solver.count(&sparse, u64::MAX));
        let counting: Vec<_> = solvers(&options).into_iter().map(count).collect();
        thread::sleep(std::time::Duration::from_millis(50));
        token.cancel();
        for count in counting {
            assert!(matches!(count.join().unwrap(), Count::AtLeast(found) if found < u64::MAX));
        }
        let late = Solver::with_options(options).solve_batch(&[case("easy1"); 9]);
        assert!(late.iter().all(|outcome| outcome.status() == Status::Cancelled));
    }
}

#[test]
fn a_cancelled_batch_claims_no_exact_count_that_it_has_not_finished() {
    let token = CancelToken::new();
    let count = |mut solver: Solver| {
        solver.solve_batch(&[case("inkala-2012"); 8]);
        thread::spawn(move || solver.count_batch(&[Grid::EMPTY; 100], u64::MAX))
    };
    let counting: Vec<_> =
        solvers(&Options::default().cancel(token.clone())).into_iter().map(count).collect();
    thread::sleep(std::time::Duration::from_millis(50));
    token.cancel();
    for counts in counting {
        assert!(counts.join().unwrap().iter().all(|count| matches!(count, Count::AtLeast(_))));
    }
}

#[test]
fn the_deepest_search_fits_a_small_stack() {
    let search = || {
        for mut solver in solvers(&Options::default()) {
            assert_eq!(solver.count_batch(&[Grid::EMPTY; 40], 500), [Count::AtLeast(500); 40]);
        }
    };
    thread::Builder::new().stack_size(256 << 10).spawn(search).unwrap().join().unwrap();
}
