//! `ninefold count`.

use crate::support::*;

#[test]
fn counts_are_exact_below_the_limit() {
    ninefold("count", &lines(&[UNIQUE, MULTIPLE, UNSOLVABLE, INVALID]))
        .gives(0, "1\n10106\n0\n0\n");
    ninefold("count --no-limit", &".".repeat(16)).gives(0, "288\n");
}

#[test]
fn a_count_at_the_limit_ends_with_a_plus_and_exits_0() {
    ninefold("count --limit 100", MULTIPLE).gives(0, "100+\n");
    ninefold("count", EMPTY).gives(0, "1000000+\n");
}

#[test]
fn a_spent_budget_exits_1() {
    let expected = format!("record,puzzle,count,status,error\n1,{HARD},0,undecided,\n");
    ninefold("count --max-guesses 1 --format csv", HARD).gives(1, &expected);
    ninefold("count --max-guesses 1", HARD).gives(1, "0+\n");
}

#[test]
fn a_count_that_is_split_between_threads_is_the_same() {
    // A count is split once it passes a million. The tests of `ninefold-batch` see that it is.
    let large = ".96....7............4.1......876...........9.........1......7.5......1.86....3.2.";
    let puzzles = lines(&[MULTIPLE, large, SHORT, UNIQUE]);
    for threads in [1, 3] {
        ninefold(&format!("count --no-limit --threads {threads}"), &puzzles)
            .gives(2, "10106\n1265766\n-\tmalformed\n1\n");
        ninefold(&format!("count --limit 1200000 --threads {threads}"), large)
            .gives(0, "1200000+\n");
    }
}
