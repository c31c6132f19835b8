//! `ninefold enumerate`.

use std::collections::HashSet;

use crate::support::*;

#[test]
fn each_puzzle_gives_its_solutions_and_then_its_count() {
    let expected = format!("1\t{SOLUTION}\n1\t-\t1\n2\t-\t0\n3\t-\tmalformed\n");
    ninefold("enumerate", &lines(&[UNIQUE, UNSOLVABLE, SHORT])).gives(2, &expected);
}

#[test]
fn the_limit_ends_the_list_and_a_spent_budget_exits_1() {
    let ran = ninefold("enumerate --limit 3", MULTIPLE);
    assert_eq!((ran.code, ran.stdout.lines().nth(3)), (0, Some("1\t-\t3+")));
    ninefold("enumerate --max-guesses 1", HARD).gives(1, "1\t-\t0+\n");
}

#[test]
fn csv_has_a_row_for_each_solution_and_one_for_the_count() {
    let expected = format!(
        "record,puzzle,solution,count,status,error\n1,{UNIQUE},{SOLUTION},,,\n1,{UNIQUE},,1,exact,\n"
    );
    ninefold("enumerate --format csv", UNIQUE).gives(0, &expected);
}

#[test]
fn lists_too_long_to_hold_back_still_come_whole_and_in_order() {
    let input = lines(&[MULTIPLE, UNIQUE, MULTIPLE, MULTIPLE]);
    let alone = ninefold("enumerate -q --no-limit --threads 1", &input);
    let distinct: HashSet<&str> = alone.stdout.lines().collect();
    assert_eq!(distinct.len(), 3 * 10_107 + 2);
    assert!(ninefold("enumerate -q --no-limit --threads 4", &input) == alone);
}
