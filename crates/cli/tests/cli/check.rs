//! `ninefold check`.

use crate::support::*;

fn check(puzzles: &str, answers: &str, flags: &str) -> Ran {
    let folder = Folder::new().with("answers", answers);
    folder.run(&format!("check --answers answers {flags}"), puzzles)
}

#[test]
fn a_wrong_answer_gets_its_first_reason_and_the_share_follows() {
    let answers = [
        SOLUTION.to_owned(),
        SOLUTION.replacen('4', "9", 1),
        SOLUTION.replacen('1', "7", 1),
        SOLUTION.replacen('7', ".", 1),
        String::new(),
    ];
    let rows: String = answers.iter().map(|answer| format!("{UNIQUE},{answer}\n")).collect();
    let expected = [
        "correct",
        "wrong\tr1c1 is 9, but the given is 4",
        "wrong\tr1c2 and r1c3 both hold 7 in row 1",
        "wrong\tr1c3 is not filled in",
        "wrong\tno answer is given",
    ];
    let ran = ninefold("check", &format!("quizzes,solutions\n{rows}"));
    ran.gives(1, &lines(&expected));
    let summary = "1 of 5 correct (20%) in the column \"solutions\"\n5 puzzles in ";
    assert!(ran.stderr.starts_with(summary), "{}", ran.stderr);
}

#[test]
fn any_valid_answer_to_an_ambiguous_puzzle_is_correct() {
    let listed = ninefold("enumerate --limit 500", MULTIPLE).stdout;
    let answers: Vec<&str> = listed.lines().take(500).map(|line| &line[2..]).collect();
    check(&lines(&[MULTIPLE; 500]), &lines(&answers), "--threads 4")
        .gives(0, &"correct\n".repeat(500))
        .says("500 of 500 correct (100%)");
}

#[test]
fn what_solve_writes_stays_in_step_with_the_puzzles() {
    let puzzles = lines(&[UNSOLVABLE, UNIQUE, SHORT, INVALID, MULTIPLE, HARD]);
    for format in ["line", "csv", "jsonl"] {
        let answers = ninefold(&format!("solve --format {format}"), &puzzles).stdout;
        let ran = check(&puzzles, &answers, "");
        let verdicts: Vec<_> =
            ran.stdout.lines().flat_map(|line| line.split('\t').next()).collect();
        assert_eq!(verdicts, ["wrong", "correct", "-", "wrong", "correct", "correct"], "{format}");
        ran.says("3 of 6 correct (50%)");
    }
}

#[test]
fn too_few_or_too_many_answers_are_an_error_and_give_no_share() {
    let few = check(&lines(&[UNIQUE; 2]), SOLUTION, "");
    few.gives(2, "correct\nwrong\tno answer is given\n").says("expected 2 answers, found 1");
    assert!(!few.stderr.contains('%'));
    check(UNIQUE, &lines(&[SOLUTION; 3]), "").gives(2, "correct\n").says("found 3");
}

#[test]
fn missing_answers_are_reported_before_anything_is_judged() {
    ninefold("check --answers nowhere", UNIQUE).gives(2, "").says("nowhere: ");
    ninefold("check --answers -", UNIQUE).gives(2, "").says("both come from standard input");
}

#[test]
fn an_answer_must_obey_the_variant_and_the_pencilmarks() {
    let (empty, plain) = (".".repeat(16), "4123234114323214");
    check(&empty, plain, "").gives(0, "correct\n");
    check(&empty, plain, "--variant diagonal")
        .gives(1, "wrong\tr2c2 and r3c3 both hold 3 in diagonal 1\n");
    let marks = format!("123.56789{}", "123456789".repeat(80));
    check(&marks, SOLUTION, "").gives(1, "wrong\tr1c1 is 4, which is not among its candidates\n");
}

#[test]
fn the_column_judged_is_named_and_another_with_grids_is_warned_of() {
    let ones = "1".repeat(81);
    let table = format!("question,answer,prediction\n{UNIQUE},{SOLUTION},{ones}\n");
    ninefold("check", &table)
        .gives(0, "correct\n")
        .says("1 of 1 correct (100%) in the column \"answer\"")
        .says("--answer-column prediction");
    for column in ["prediction", "3"] {
        let ran = ninefold(&format!("check --answer-column {column}"), &table);
        ran.gives(1, "wrong\tr1c1 is 1, but the given is 4\n");
        ran.says("0 of 1 correct (0%) in the column \"prediction\"");
        assert!(!ran.stderr.contains("not judged"), "{}", ran.stderr);
    }
    ninefold("check --answer-column guess", &table).gives(2, "").says("no column \"guess\"");
}

#[test]
fn a_column_can_be_chosen_in_a_file_of_answers_with_or_without_the_puzzles() {
    let ones = "1".repeat(81);
    let with = format!("question,answer,prediction\n{UNIQUE},{SOLUTION},{ones}\n");
    let without = format!("id,answer,prediction\n7,{SOLUTION},{ones}\n");
    for answers in [with, without] {
        check(UNIQUE, &answers, "--answer-column answer").gives(0, "correct\n");
        check(UNIQUE, &answers, "--answer-column prediction")
            .gives(1, "wrong\tr1c1 is 1, but the given is 4\n")
            .says("(0%) in the column \"prediction\"");
        check(UNIQUE, &answers, "").says("column \"answer\"").says("--answer-column prediction");
    }
}

#[test]
fn cells_right_is_the_share_of_blanks_filled_rightly() {
    // The puzzle has 64 blanks. A changed given is not one of them.
    let starts = ["417", "471", "4.7", "917"];
    let answers = starts.map(|start| format!("{UNIQUE},{}\n", SOLUTION.replacen("417", start, 1)));
    let others = format!("{UNIQUE},\n{UNSOLVABLE},{SOLUTION}\n{SHORT},{SOLUTION}\n");
    let table = format!("puzzle,solution\n{}{others}", answers.concat());
    let expected = "status,cells_right\ncorrect,1.0\nwrong,0.96875\nwrong,0.984375\nwrong,1.0\n\
                    wrong,0.0\nwrong,\nmalformed,\n";
    ninefold("check --format csv --columns status,cells_right", &table).gives(2, expected);
}

#[test]
fn a_game_in_progress_is_correct_while_its_entries_lead_to_a_solution() {
    let games =
        ["4....", "417..", "419.6", "4.9.2", "5...."].map(|it| format!("{it}{}", &UNIQUE[5..]));
    let expected = "correct\ncorrect\nwrong\tr1c3\nwrong\tr1c3 r1c5\nwrong\tr1c1\n";
    check(&lines(&[UNIQUE; 5]), &games.join("\n"), "--partial").gives(1, expected);
    check(UNIQUE, SOLUTION, "--partial").gives(0, "correct\n");
    check(UNSOLVABLE, UNSOLVABLE, "--partial").gives(1, "wrong\tthe puzzle is unsolvable\n");
    check(HARD, HARD, "--partial --max-guesses 1").gives(1, "undecided\tthe puzzle is undecided\n");

    let table = format!("puzzle,game\n{UNIQUE},{}\n", games[2]);
    ninefold("check --partial --column puzzle --answer-column game", &table)
        .gives(1, "wrong\tr1c3\n");
    ninefold("check --partial", &table).gives(1, "wrong\tr1c3\n");
}

#[test]
fn a_correct_game_gets_a_hint() {
    let games =
        lines(&[&SOLUTION.replacen('7', ".", 1), &SOLUTION.replacen('7', "9", 1), SOLUTION]);
    let ran = check(&lines(&[UNIQUE; 3]), &games, "--partial --format csv --columns status,hint");
    let rows: Vec<&str> = ran.stdout.lines().collect();
    assert!(rows[1].starts_with("correct,") && rows[1].contains("r1c3 is 7"), "{ran:?}");
    assert_eq!(rows[2..], ["wrong,", "correct,"]);
}

#[test]
fn a_game_of_another_size_gets_a_hint_too() {
    let (puzzles, games) = (["1..4..1..3..4.23"; 2], ["12..............", "13.............."]);
    check(&lines(&puzzles), &lines(&games), "--partial --format csv --columns status,hint")
        .gives(1, "status,hint\ncorrect,r1c3 is 3.\nwrong,\n");
}

#[test]
fn the_one_grid_in_an_answer_is_found_among_its_words() {
    let drawn = ninefold("convert --format grid", SOLUTION).stdout;
    let replies = [
        format!("After 3 steps I get {SOLUTION}. Hope that helps!"),
        format!("Here is the 9x9 solution:\n```\n{drawn}```\nEvery row has 1-9."),
        format!("It is {}", SOLUTION.replacen('4', "9", 1)),
        "I cannot solve this.".into(),
        format!("Either {SOLUTION} or {}", SOLUTION.replacen("417", "471", 1)),
    ];
    let row = |reply| format!("{}\n", serde_json::json!({ "puzzle": UNIQUE, "reply": reply }));
    let rows: String = replies.map(row).concat();
    let alone = rows.replace(&format!("\"puzzle\":\"{UNIQUE}\","), "");
    let flag = "--answer-column reply";
    for ran in
        [ninefold(&format!("check {flag}"), &rows), check(&lines(&[UNIQUE; 5]), &alone, flag)]
    {
        let verdicts: Vec<&str> = ran.stdout.lines().collect();
        assert_eq!(verdicts[..3], ["correct", "correct", "wrong\tr1c1 is 9, but the given is 4"]);
        assert!(verdicts[3].starts_with("wrong") && verdicts[4].contains("2 grids"), "{ran:?}");
    }
}

#[test]
fn a_doubt_about_the_puzzle_is_shown_though_the_answer_is_judged() {
    let table = format!("puzzle,solution,bonus\n{UNIQUE},{SOLUTION},{INVALID}\n");
    ninefold("check", &table).gives(0, "correct\n").says("\"bonus\" holds a puzzle too");
}
