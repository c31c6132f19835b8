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
    // Of the 28,200,960 grids of 6×6, these givens leave one in 6 × 3. That is over the million at
    // which a count is split, as the tests of `ninefold-batch` observe.
    let (large, small) = (format!("{:.<36}", "1........1"), format!("{:.<36}", "11"));
    ninefold("count --no-limit --threads 2", &lines(&[&small, &large, &small]))
        .gives(0, "0\n1566720\n0\n");
    ninefold("count --limit 1200000 --threads 3", &large).gives(0, "1200000+\n");
}
