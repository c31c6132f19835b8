//! `neighbors`.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};

use ninefold_generate::{Class, Neighborhood};

use crate::support::{Folder, HARD, SHORT, SOLUTION, UNIQUE, lines, ninefold};

#[test]
fn the_first_of_each_class_over_all_inputs_is_written_with_any_threads() {
    let made = ninefold("generate -n 6 --seed 1", "").stdout;
    let input = format!("{made}{}", ninefold("shuffle --seed 1", &made).stdout);
    let mut seen = BTreeSet::new();
    let batches = input.lines().flat_map(|line| Neighborhood::new(&line.parse().unwrap(), 1, 1));
    let new = batches.flat_map(|batch| batch.search()).filter(|it| seen.insert(Class::of(it)));
    let expected = String::from_iter(new.map(|grid| format!("{grid}\n")));
    assert!(expected.lines().count() > 12);
    for threads in [1, 3] {
        ninefold(&format!("neighbors --drop 1 --add 1 -j {threads}"), &input).gives(0, &expected);
    }
}

#[test]
fn csv_names_the_input_and_leaves_out_its_solution() {
    let input = format!("id,puzzle,solution\nseven,{UNIQUE},{SOLUTION}\n");
    ninefold("neighbors --drop 0 --add 0 --format csv", &input)
        .gives(0, &format!("record,puzzle,error,id\n1,{UNIQUE},,seven\n"));
}

#[test]
fn a_minimal_puzzle_has_no_neighbor_with_a_clue_less_and_a_bad_record_is_named() {
    ninefold("neighbors --drop 1 --add 0", HARD).gives(0, "").says("0 neighbours");
    ninefold("neighbors --add 0", &lines(&[HARD, SHORT])).gives(2, "-\tmalformed\n").says(":2: ");
}

#[test]
fn a_search_that_would_take_years_writes_as_it_goes_and_ends_with_its_pipe() {
    let mut child =
        Folder::new().spawn(&format!("neighbors --drop 3 --add 12 -j 2 {HARD} {UNIQUE}"));
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first.replace('.', "").len(), 30);
    ninefold("count", &first).gives(0, "1\n");
    child.wait().unwrap();
}
