//! Prompts, labels, source code and other programs' files, beyond the samples in `misreads`.

use ninefold_core::text::{Notation, Symbols};
use serde_json::json;

use super::*;

fn zeros(puzzle: &str) -> String {
    puzzle.replace('.', "0")
}

/// Ways of setting a grid among words.
fn prompts(grid: &str) -> Vec<String> {
    let labelled = (1..).zip(rows(grid, " ")).map(|(at, row)| format!("Row {at}: {row}"));
    vec![
        format!("Use 1-9 in this 9x9 grid, where 0 is empty: {}.", zeros(grid)),
        format!("Here it is, in full: **{}**", zeros(grid)),
        format!(
            "Rules:\n1. Use 1 2 3 4 5 6 7 8 9\n\n```\n{}```\nGood luck!",
            rows(grid, " ").concat()
        ),
        format!("Solve this: {}", rows(grid, " ").concat()),
        format!("<grid>{}</grid>", rows(grid, "").concat().trim()),
        format!("The board is {} and nothing else", nested(grid)),
        format!("Given\n{}Think first", labelled.collect::<String>()),
        format!("It is {grid} and, again, {grid}"),
        format!("请解这个数独：{grid}。"),
    ]
}

#[test]
fn the_puzzle_and_the_answer_are_found_in_prose() {
    for (prompt, answer) in prompts(A).into_iter().zip(prompts(SOLVED_A)) {
        let chat = json!([{"role": "user", "content": prompt}, {"role": "assistant", "content": SOLVED_A}]);
        for file in [
            json!({"answer": SOLVED_A, "query": prompt}).to_string() + "\n",
            json!({"completion": answer, "prompt": prompt}).to_string() + "\n",
            json!({"id": 1, "messages": chat}).to_string() + "\n",
            format!("{chat}\n"),
            format!("prompt,answer\n\"{prompt}\",{SOLVED_A}\n"),
            format!("question,response\n\"{prompt}\",\"{answer}\"\n"),
        ] {
            assert_eq!(read(file.repeat(2)), [A, A], "{file}");
            let stated = records(&file).iter().next().unwrap().solution();
            assert_eq!(stated.expect(&file).cells.unwrap().to_string(), SOLVED_A, "{file}");
        }
    }
}

#[test]
fn an_answer_never_stands_in_for_a_prompt_without_exactly_one_puzzle() {
    for (prompt, cause) in [
        (format!("Like {B}, solve {A}"), "2 puzzles"),
        (format!("Please solve {}", &A[1..]), "found 80"),
        ("Please solve the puzzle in the picture that I have attached".into(), "grid"),
    ] {
        let chat = json!([{"role": "user", "content": prompt}, {"role": "assistant", "content": SOLVED_A}]);
        for file in [
            json!({"prompt": prompt, "answer": SOLVED_A}).to_string(),
            json!({"messages": chat}).to_string(),
            format!("prompt,answer\n\"{prompt}\",{SOLVED_A}\n"),
        ] {
            assert_like(&read(file), &[cause]);
        }
    }
    let lost =
        format!("{}\n{}\n", json!({"answer": SOLVED_B}), json!({"prompt": A, "answer": SOLVED_A}));
    assert_like(&read(lost), &["1: the field \"prompt\" is empty", A]);
    for prompt in [json!(null), json!(""), json!("Solve it")] {
        assert_like(&read(json!({"prompt": prompt, "answer": SOLVED_A}).to_string()), &["1: "]);
    }
    assert_eq!(read(format!("message,solution\nok,{SOLVED_A}\n")), [SOLVED_A]);
    let two = Notation::new(9, Symbols::Standard).answer(&format!("{SOLVED_A} or {SOLVED_B}"));
    assert_eq!(two.unwrap_err().to_string(), "the text holds 2 grids");
}

#[test]
fn an_answer_never_stands_in_for_an_unreadable_prompt_whatever_their_keys() {
    let (picture, encoded) = ("Please solve the puzzle in the picture", "iVBORw0KGgo".repeat(9));
    for answer in
        ["answer", "response", "completion", "ground_truth", "finalAnswer", "solved_board"]
    {
        for (key, prompt) in [("query", picture), ("q", &encoded), ("prompt", "Solve it")] {
            for file in [
                format!(r#"{{"id":1,"{key}":"{prompt}","{answer}":"{SOLVED_A}"}}"#),
                format!(r#"{{"{answer}":"{SOLVED_A}","{key}":"{prompt}"}}"#),
                format!(
                    r#"[{{"{key}":{{"parts":["{prompt}"]}},"{answer}":{}}}]"#,
                    nested(SOLVED_A)
                ),
                format!(r#"{{"{key}":{{"0":"{prompt}"}},"{answer}":{{"0":"{SOLVED_A}"}}}}"#),
                format!("{answer},{key}\n{SOLVED_A},{prompt}\n"),
            ] {
                let records = records(&file);
                let record = records.iter().next().unwrap();
                assert!(record.puzzle().is_err(), "{file}");
                assert_eq!(record.solution().unwrap().cells.unwrap().to_string(), SOLVED_A);
                let chosen = ReadOptions::default().column(answer.to_owned());
                assert_eq!(read_with(&file, &chosen), [SOLVED_A]);
            }
        }
    }
    assert_eq!(warnings(&format!("Answer these\n{A}\n")), [""; 0]);
    let rows = [(picture.into(), SOLVED_B), (format!("Solve {A}"), SOLVED_A)];
    let file: String = rows.map(|(it, full): (String, _)| format!("{it},{full}\n")).concat();
    assert_like(&read(format!("query,answer\n{file}")), &["2: no grid in", A]);
}

#[test]
fn full_grids_that_may_be_answers_are_read_with_a_warning() {
    let prompt = "Please solve the puzzle in the picture";
    for file in [
        format!("image,answer\n7.png,{SOLVED_A}\n"),
        format!("Prompt: {prompt}\nAnswer: {SOLVED_A}\n"),
        format!("{prompt}\n\nSolution\n{}", rows(SOLVED_A, " ").concat()),
        json!({"q": prompt, "a": SOLVED_A}).to_string(),
        json!({"q": prompt, "answer": B}).to_string(),
        json!({"q": prompt, "answer": {"grid": SOLVED_A}}).to_string(),
        json!({"q": prompt, "answers": [SOLVED_A, SOLVED_B]}).to_string(),
    ] {
        assert_like(&warnings(&file), &["may be answers"]);
    }
    for file in [format!("id,cells\n1,{SOLVED_A}\n"), format!("note,grid\n{prompt},{SOLVED_A}\n")] {
        assert_eq!((read(&file), warnings(&file)), (vec![SOLVED_A.into()], vec![]));
    }
}

#[test]
fn a_further_puzzle_in_a_record_is_not_dropped_without_a_word() {
    for file in [
        format!(r#"{{"puzzle":"{A}","solution":"{SOLVED_A}","bonus":"{B}"}}"#),
        format!("puzzle,solution,bonus\n{A},{SOLVED_A},{B}\n"),
        format!("{{\"puzzle\":\"{A}\"}}\n{{\"puzzle\":\"{A}\",\"bonus\":\"{B}\"}}\n"),
    ] {
        assert_like(&warnings(&file), &["\"bonus\" holds a puzzle too"]);
    }
    assert_eq!(read(format!("#1 {A}\n# 2: {B}\n# {A}\n")), [A, B]);
    assert_eq!(read(format!("name,puzzle\n#one,{A}\n#two,{B}\n")), [A, B]);
}

#[test]
fn json_by_columns_is_a_table_in_any_order_and_at_any_length() {
    for length in [2, 13_000] {
        let object = |value: &str| {
            let rows: Vec<_> = (0..length).map(|row| format!("\"{row}\":{value}")).collect();
            format!("{{{}}}", rows.join(","))
        };
        let list = |value: &str| format!("[{}]", vec![value; length].join(","));
        for column in [&object as &dyn Fn(&str) -> String, &list] {
            let [solutions, puzzles] = [SOLVED_A, A].map(|it| column(&format!("\"{it}\"")));
            let file =
                format!(r#"{{"solution":{solutions},"n":{},"puzzle":{puzzles}}}"#, column("7"));
            assert!(
                listing(Cursor::new(file.clone()), &ReadOptions::default(), 999) == vec![A; length]
            );
            assert_eq!(fields(&file)[1], format!("solution={SOLVED_A} n=7"));
        }
    }
}

#[test]
fn labels_of_rows_and_columns_are_not_cells() {
    let numbers = |from: usize| (from..from + 9).map(|it| it.to_string()).collect::<Vec<_>>();
    let letters: Vec<String> = "ABCDEFGHJ".chars().map(String::from).collect();
    let named = |prefix: &str| numbers(1).iter().map(|it| format!("{prefix}{it}")).collect();
    let floats: Vec<String> = numbers(1).iter().map(|it| format!("{it}.0")).collect();
    let styles = [
        (numbers(0), numbers(0)),
        (numbers(1), numbers(1)),
        (letters.clone(), numbers(1)),
        (numbers(1), letters),
        (named("c"), named("r")),
        (floats.clone(), floats),
    ];
    for (top, side) in styles {
        for (gap, blank) in [(",", ""), (";", "0"), ("\t", ""), (" ", "."), (" | ", "0")] {
            for (has_top, has_side) in [(true, true), (true, false), (false, true)] {
                let draw = |puzzle: &str| {
                    let label =
                        |text: &str| if has_side { format!("{text}{gap}") } else { String::new() };
                    let header = has_top.then(|| format!("{}{}\n", label(""), top.join(gap)));
                    let rows = side
                        .iter()
                        .zip(rows(puzzle, gap))
                        .map(|(name, row)| label(name) + &row.replace('.', blank));
                    header.into_iter().chain(rows).collect::<String>()
                };
                let file = format!("{}\n{}", draw(A), draw(B));
                assert_eq!(read(&file), [A, B], "{file}");
            }
        }
    }
    let labelled =
        (1..).zip(rows(A, ",")).map(|(at, row)| format!("{at},{}", row.replace('.', "")));
    let sheet = format!(
        "Title,,,,,,,,,\n,,,,,,,,,\n,1,2,3,4,5,6,7,8,9\n{},,,,,,,,,\n",
        labelled.collect::<String>()
    );
    assert_eq!(read(&sheet), [A]);
    assert_like(&read(sheet.replace(",1,2,3", ",,2,3")), &["expected 9 rows"]);
    // Cells that count up are still cells.
    let column: String = (0..81)
        .map(|at| if at % 9 == 0 && at < 72 { char::from(b'1' + at / 9) } else { '.' })
        .collect();
    let row = format!("{:.<81}", "123456789");
    for puzzle in [column, row] {
        assert_eq!(read(rows(&zeros(&puzzle), " ").concat()), [puzzle]);
    }
}

#[test]
fn arrays_are_read_out_of_source_code() {
    let styles: [fn(&str) -> String; 7] = [
        |it| {
            format!(
                "board = np.array({}, dtype=int)\nprint(board)\n",
                nested(it).replace("],", "],\n")
            )
        },
        |it| {
            format!(
                "int g[9][9] = {};\nint n = 0;\n",
                nested(it).replace('[', "{").replace(']', "}")
            )
        },
        |it| {
            format!("let g = {};\n", nested(it).replace('[', "vec![").replace("],", "], // row\n"))
        },
        |it| format!("const g = [\n{}];\n", rows(&zeros(it), ", ").join(",").replace("\n,", ",\n")),
        |it| format!("g = {:#?}\n", rows(it, "").iter().map(|row| row.trim()).collect::<Vec<_>>()),
        |it| format!("g = {}\n", nested(it).replace('0', "None").replace(',', ",\n")),
        |it| {
            rows(it, ", ")
                .iter()
                .map(|row| format!("g.append([{}])\n", zeros(row.trim())))
                .collect()
        },
    ];
    for (first, second) in
        styles[..6].iter().flat_map(|one| styles.iter().map(move |other| (one, other)))
    {
        let file = format!("import this\n{}\n{}", first(A), second(B));
        assert_eq!(read(&file), [A, B], "{file}");
    }
}

#[test]
fn strings_are_read_out_of_a_list_in_source_code() {
    for gap in [" ", "\n    "] {
        let file = format!("PUZZLES = [{gap}'{A}',{gap}'{B}',{gap}'{A}'{gap}]\nprint(PUZZLES)\n");
        assert_eq!(read(&file), [A, B, A], "{file}");
    }
}

#[test]
fn opensudoku_gives_the_cells_that_the_player_cannot_edit() {
    for (version, notes) in [(1, "1,2,"), (2, "3|"), (3, "3"), (4, "3|0")] {
        let cell = |(given, solved)| match given {
            '.' => format!("{solved}|{notes}|1|"),
            _ => format!("{given}|{notes}|0|"),
        };
        let cells: String = A.chars().zip(SOLVED_A.chars()).map(cell).collect();
        let file = |cells: &str| {
            format!(
                "<opensudoku><game time='9' data='version: {version}&#10;{cells}'/></opensudoku>"
            )
        };
        assert_eq!(read(file(&cells)), [A]);
        assert_like(&read(file(&cells[2..])), &["expected 81 cells"]);
    }
}

#[test]
fn a_puzzle_is_taken_out_of_a_link() {
    for link in ["?p=*&d=3#top", "/*?share=1", "?d=3&amp;p=*&amp;x=y"] {
        assert_eq!(read(format!("https://example.org/play{}", link.replace('*', A))), [A]);
    }
}
