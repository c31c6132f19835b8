//! `minimize`, `canon`, `dedupe` and `shuffle`. Their seeded lines are a promise too.

use std::fs;

use crate::support::{
    EMPTY, Folder, HARD, INVALID, MULTIPLE, SHORT, SOLUTION, UNIQUE, corpus, lines, ninefold,
};

const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const EASY_MINIMIZED: [&str; 2] = [
    "53..........1.5....98....6.8...6...34..8....17...2.....6....28......9..5....8..7.",
    "5...7.......1.5....98....6.8...6...34..8....1....2...6.6....28....4.9.......8..7.",
];
const EASY_SHUFFLED: [&str; 2] = [
    ".19.3....23....6....7945.....48.3.5...8.6..3...6.2..1.....1.87....794.6..6....9.3",
    "8.73.....94....632..5.........7.......39.6.......34781.1..2...7.9..4...672..9835.",
];
const HARD_MINLEX: &str =
    "........1.....2.3...4.5.6.....6..7....678.....3...9.....8...5...9...7.1.12.....9.";

#[test]
fn minimize_gives_known_puzzles_however_the_input_is_divided() {
    let expected = lines(&EASY_MINIMIZED);
    ninefold("minimize --seed 1", &lines(&[EASY, EASY])).gives(0, &expected);
    ninefold(&format!("minimize --seed 1 {EASY} {EASY}"), "").gives(0, &expected);
}

#[test]
fn minimize_keeps_the_place_of_a_puzzle_that_is_not_unique() {
    ninefold("minimize --seed 1", &lines(&[MULTIPLE, EASY, INVALID, UNIQUE]))
        .gives(1, &lines(&["-\tmultiple", EASY_MINIMIZED[1], "-\tinvalid", UNIQUE]));
    ninefold("minimize --seed 1", &lines(&[UNIQUE, SHORT]))
        .gives(2, &lines(&[UNIQUE, "-\tmalformed"]));
}

#[test]
fn canon_takes_any_clues() {
    let clashing = format!("{}11", &EMPTY[2..]);
    ninefold("canon", &lines(&[HARD, EMPTY, INVALID]))
        .gives(0, &lines(&[HARD_MINLEX, EMPTY, &clashing]));
    ninefold("canon --format csv", &lines(&[HARD]))
        .gives(0, &format!("record,puzzle,canon,error\n1,{HARD},{HARD_MINLEX},\n"));
}

#[test]
fn shuffle_gives_known_equivalents() {
    ninefold("shuffle --seed 1 --copies 2", &lines(&[EASY])).gives(0, &lines(&EASY_SHUFFLED));
    let copies = ninefold("shuffle --copies 20", &lines(&[HARD])).says("--seed").stdout.clone();
    ninefold("canon", &copies).gives(0, &lines(&[HARD_MINLEX; 20]));
}

#[test]
fn shuffle_transforms_the_solution_and_carries_the_other_columns() {
    let input = format!("id,puzzle,solution\nfirst,{UNIQUE},{SOLUTION}\n");
    let output = ninefold("shuffle --seed 1 --copies 3 --format jsonl", &input).stdout;
    assert_eq!(output.lines().count(), 3);
    for line in output.lines() {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let [puzzle, solution, id] =
            ["puzzle", "solution", "id"].map(|key| row[key].as_str().unwrap());
        assert!(solution != SOLUTION && id == "first");
        ninefold("solve", puzzle).gives(0, &lines(&[solution]));
    }
}

#[test]
fn shuffle_leaves_no_stale_solution_beside_the_new_one() {
    for input in [
        format!("quizzes,solutions\n{UNIQUE},{SOLUTION}\n"),
        format!("{UNIQUE} {SOLUTION}\n"),
        format!(r#"{{"question": "{UNIQUE}", "answer": "{SOLUTION}"}}"#),
    ] {
        for format in ["csv", "jsonl"] {
            let output = ninefold(&format!("shuffle --seed 1 --format {format}"), &input).stdout;
            assert!(!output.contains(SOLUTION), "{output}");
            ninefold("check", &output).gives(0, "correct\n");
        }
    }
    ninefold("shuffle --seed 1 --format csv", &format!("puzzle,solution,id\n{EASY},unknown,7\n"))
        .gives(0, &format!("record,puzzle,solution,error,id\n1,{},unknown,,7\n", EASY_SHUFFLED[0]))
        .says("not transformed");
}

#[test]
fn dedupe_keeps_the_first_of_each_class_as_it_came() {
    ninefold("dedupe", &lines(&[EASY_SHUFFLED[0], HARD, EASY, HARD_MINLEX, MULTIPLE, HARD]))
        .gives(0, &lines(&[EASY_SHUFFLED[0], HARD, MULTIPLE]))
        .says("3 kept, 3 repeated");
}

#[test]
fn exclude_drops_equivalents_and_counts_them() {
    let folder = Folder::new().with("a.txt", lines(&[EASY])).with("b.txt", lines(&[HARD_MINLEX]));
    let input = lines(&[EASY_SHUFFLED[0], UNIQUE, EASY_SHUFFLED[1], HARD, UNIQUE]);
    let ran = folder.run("dedupe --exclude a.txt --exclude b.txt", &input);
    ran.gives(0, &lines(&[UNIQUE])).says("(2 distinct): 3 of 5");
    folder.run("dedupe a.txt --exclude b.txt", "").gives(0, &lines(&[EASY])).says(": 0 of 1");
}

#[test]
fn canon_of_the_solution_is_shared_by_all_the_puzzles_of_a_grid() {
    let form = ninefold("canon", &ninefold("solve", EASY).stdout).stdout;
    let form = form.trim_end();
    ninefold("canon --solution", &lines(&[EASY_MINIMIZED[0], MULTIPLE, EASY_SHUFFLED[1], INVALID]))
        .gives(1, &lines(&[form, "-\tmultiple", form, "-\tinvalid"]));
    ninefold("canon --solution --format csv", EASY)
        .gives(0, &format!("record,puzzle,canon,status,error\n1,{EASY},{form},unique,\n"));
}

#[test]
fn dedupe_by_solution_finds_the_leaks_that_by_puzzle_misses() {
    let input = lines(&[EASY_MINIMIZED[0], HARD, EASY_SHUFFLED[0], UNIQUE]);
    let folder = Folder::new().with("test.txt", lines(&[SOLUTION]));
    folder.run("dedupe --by puzzle --exclude test.txt", &input).gives(0, &input);
    let ran = folder.run("dedupe --by solution --exclude test.txt", &input);
    ran.gives(0, &lines(&[EASY_MINIMIZED[0], HARD])).says("(1 distinct): 1 of 4");
}

#[test]
fn dedupe_by_solution_names_a_puzzle_without_one_and_does_not_erase_it_from_its_file() {
    let input = lines(&[MULTIPLE, HARD]);
    let folder = Folder::new().with("in.txt", &input);
    let ran = folder.run("dedupe --by solution in.txt", "");
    ran.gives(2, &lines(&["-\tunsupported", HARD])).says("in.txt:1: ").says("this one is multiple");
    folder
        .run("dedupe --by solution --exclude in.txt", EASY)
        .gives(2, &lines(&[EASY]))
        .says("in.txt:1: ");
    for format in ["line", "csv"] {
        folder.run(&format!("dedupe --by solution in.txt -o in.txt --format {format}"), "");
        assert_eq!(folder.read("in.txt"), input, "{format}");
    }
}

#[test]
fn an_exclusion_that_cannot_be_read_is_an_error_and_replaces_no_file() {
    let folder = Folder::new().with("bad.txt", lines(&[HARD, SHORT])).with("out.txt", "older");
    for (file, cause) in [("bad.txt", "bad.txt:2: "), ("none.txt", "none.txt"), ("-", "only once")]
    {
        let ran = folder.run(&format!("dedupe --exclude {file} -o out.txt"), &lines(&[UNIQUE]));
        ran.gives(2, "").says(cause);
        assert_eq!(folder.read("out.txt"), "older");
    }
}

#[test]
fn threads_change_nothing() {
    let many = ninefold("generate -n 500 --seed 1 --clues 30", "").stdout;
    let input = ninefold("shuffle --seed 1 --copies 3", &many).stdout;
    for command in ["minimize --seed 3", "shuffle --seed 3 --copies 2", "dedupe"] {
        let run = |threads| ninefold(&format!("{command} --threads {threads}"), &input);
        let expected = run(1).stdout;
        assert!(expected.lines().count() >= 500);
        run(4).gives(0, &expected);
    }
}

#[test]
fn other_sizes_are_refused_in_place() {
    for command in ["canon", "dedupe", "neighbors"] {
        ninefold(command, "1..............2\n").gives(2, "-\tunsupported\n").says("classic 9×9");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn the_17_clue_puzzles_and_a_shuffled_copy_are_49_158_classes() {
    let all = fs::read_to_string(corpus("bench/17-clue.txt")).unwrap();
    let shuffled = ninefold("shuffle --seed 1", &all).stdout;
    let ran = ninefold("dedupe", &format!("{all}{shuffled}"));
    ran.gives(0, &all).says("49,158 kept, 49,158 repeated");
}
