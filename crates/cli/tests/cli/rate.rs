//! `ninefold rate`.

use crate::support::*;

#[test]
fn a_line_has_the_puzzle_its_rating_and_what_earns_it() {
    let expected = format!("{UNIQUE}\t2.6\tpointing\n{HARD}\t9.5+\ttrial-depth-2\n");
    ninefold("rate", &lines(&[UNIQUE, HARD])).gives(0, &expected);
}

#[test]
fn a_puzzle_that_is_not_unique_gets_a_dash_and_its_status() {
    for (puzzle, status) in
        [(MULTIPLE, "multiple"), (UNSOLVABLE, "unsolvable"), (INVALID, "invalid")]
    {
        ninefold("rate", puzzle).gives(1, &format!("{puzzle}\t-\t{status}\n"));
    }
    ninefold("rate --max-guesses 1", HARD).gives(1, &format!("{HARD}\t-\tundecided\n"));
}

#[test]
fn a_record_that_cannot_be_rated_keeps_its_place() {
    let expected = format!("{UNIQUE}\t2.6\tpointing\n-\t-\tmalformed\n");
    ninefold("rate", &lines(&[UNIQUE, SHORT])).gives(2, &expected);
    ninefold("rate", "123434122.4.4.2.").gives(2, "-\t-\tunsupported\n").says("classic 9×9");
}

#[test]
fn trial_depth_is_given_for_any_unique_puzzle_when_asked() {
    let expected = format!("{UNIQUE}\t2.6\ttrial-depth-1\n{SOLUTION}\t0.0\ttrial-depth-0\n");
    ninefold("rate --trial-depth", &lines(&[UNIQUE, SOLUTION])).gives(0, &expected);
}

#[test]
fn csv_has_the_band_and_the_depth_in_columns_of_their_own() {
    let expected = format!(
        "record,puzzle,rating,difficulty,hardest,trial_depth,status,error\n\
         1,{UNIQUE},2.6,hard,pointing,1,unique,\n\
         2,{MULTIPLE},,,,,multiple,\n"
    );
    ninefold("rate --trial-depth --format csv", &lines(&[UNIQUE, MULTIPLE])).gives(1, &expected);
}

#[test]
fn the_summary_has_a_histogram_with_no_gaps() {
    let puzzles = lines(&[UNIQUE, SOLUTION, UNIQUE, HARD]);
    let (half, full) = ("#".repeat(20), "#".repeat(40));
    ninefold("rate --threads 3", &puzzles).says(&format!(
        "  0.0-0.9  1  {half}\n  1.0-1.9  0\n  2.0-2.9  2  {full}\n     9.5+  1  {half}\n4 puzzles"
    ));
    assert_eq!(ninefold("rate --quiet", &puzzles).stderr, "");
}
