//! `ninefold rate`.

use crate::support::*;

/// [`HARD`] with one more clue, which needs no nested chains.
#[cfg(unix)]
const NINE_SEVEN: &str =
    "8......4...36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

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

#[test]
fn nested_gives_a_number_and_the_summary_offers_it_only_when_it_would_help() {
    let ran = ninefold("rate --nested", HARD);
    ran.gives(0, &format!("{HARD}\t10.7\tnested-forcing-chains\n"));
    assert!(
        !ran.stderr.contains("--nested") && !ninefold("rate", UNIQUE).stderr.contains("--nested")
    );
    ninefold("rate", HARD).says("--nested");
}

#[test]
fn ed_gives_three_ratings_and_implies_nested() {
    let expected = format!("{UNIQUE}\t2.6/1.2/1.2\tpointing\n{MULTIPLE}\t-\tmultiple\n");
    ninefold("rate --ed", &lines(&[UNIQUE, MULTIPLE])).gives(1, &expected);
    let expected = format!(
        "record,puzzle,rating,difficulty,hardest,trial_depth,status,pearl,diamond,error\n\
         1,{HARD},10.7,extreme,nested-forcing-chains,,unique,10.7,9.7,\n\
         2,{MULTIPLE},,,,,multiple,,,\n"
    );
    ninefold("rate --ed --format csv", &lines(&[HARD, MULTIPLE])).gives(1, &expected);
}

#[test]
fn a_pencilmark_puzzle_is_rated() {
    let marks = |digit: char| -> String {
        ('1'..='9').map(|it| if digit == it || digit == '.' { it } else { '.' }).collect()
    };
    // The 2 of r1c2 is eliminated, which changes nothing: box 1 gets its 2 elsewhere.
    let line = UNIQUE.chars().map(marks).collect::<String>().replacen("123456789", "1.3456789", 1);
    ninefold("rate", &line).gives(0, &format!("{line}\t2.6\tpointing\n"));
}

#[cfg(unix)]
#[test]
fn the_sort_example_in_the_help_puts_the_hardest_puzzle_last() {
    let help = ninefold("rate --help", "").stdout;
    let example = help.lines().find(|line| line.contains("| sort")).unwrap();
    let (rate, sort) =
        example.trim().trim_start_matches("ninefold ").split_once(" | sort ").unwrap();
    let rated = ninefold(&rate.replace(" puzzles.txt", ""), &lines(&[HARD, NINE_SEVEN, UNIQUE]));
    let mut command = std::process::Command::new("sort");
    command.args(sort.split(' ')).env("LC_ALL", "C");
    let sorted = finish(command, &rated.stdout).stdout;
    let puzzles: Vec<&str> = sorted.lines().map(|line| &line[..81]).collect();
    assert_eq!(puzzles, [UNIQUE, NINE_SEVEN, HARD]);
    ninefold("rate", &lines(&[NINE_SEVEN, HARD])).gives(
        0,
        &format!("{NINE_SEVEN}\t9.7\tdynamic-chains-plus\n{HARD}\t9.5+\ttrial-depth-2\n"),
    );
}
