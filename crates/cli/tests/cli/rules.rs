//! Puzzles with rules: each command takes them whole, or says that it cannot.

use std::fs;

use crate::support::*;

/// A 4×4 killer with one solution. Without its cages it has 288.
const KILLER: &str = ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~4~R1C3~R2C3.Cage~4~R1C1~R2C1.Thermo~R3C1~R4C1\
                      .Cage~3~R3C2~R3C1";
const KILLER_SOLUTION: &str = "1234341221434321";
/// Of the 12 ways to fill its two cells, the cage leaves 2, and so 48 of the 288 grids.
const LOOSE: &str = ".Shape~4x4.Cage~3~R1C1~R1C2";

/// [`UNIQUE`] with a cage that its solution keeps (8) or breaks.
fn caged(total: u8) -> String {
    let givens = UNIQUE.chars().enumerate().filter(|&(_, digit)| digit != '.');
    let givens = givens.map(|(at, digit)| format!(".~R{}C{}_{digit}", at / 9 + 1, at % 9 + 1));
    format!("{}.Cage~{total}~R1C2~R1C3", String::from_iter(givens))
}

#[test]
fn solving_gives_the_same_statuses_on_any_threads_and_engine() {
    let puzzles =
        lines(&[KILLER, &caged(8), &caged(9), LOOSE, ".Cage~3~R1C1~R1C2.~R2C1_5.~R2C2_5"]);
    let expected = "status\nunique\nunique\nunsolvable\nmultiple\ninvalid\n";
    for flags in ["-j1", "-j3", "--engine norvig", "--max-guesses 100000"] {
        ninefold(&format!("solve --format csv --columns status {flags}"), &puzzles)
            .gives(1, expected);
    }
    let solved = ninefold("solve -j1", &puzzles).stdout;
    assert!(solved.starts_with(&lines(&[KILLER_SOLUTION, SOLUTION, "-\tunsolvable"])), "{solved}");
    ninefold("solve -j3", &puzzles).gives(1, &solved);
    ninefold("solve --max-guesses 1", ".Cage~3~R1C1~R1C2").gives(1, "-\tundecided\n");
}

#[test]
fn counting_and_listing_obey_the_rules() {
    ninefold("count", &lines(&[KILLER, LOOSE, &caged(9)])).gives(0, "1\n48\n0\n");
    let listed = ninefold("enumerate", LOOSE).stdout;
    let is_caged = |line: &&str| line.starts_with("1\t12") || line.starts_with("1\t21");
    assert_eq!((listed.lines().filter(is_caged).count(), listed.lines().count()), (48, 49));
}

#[test]
fn checking_names_the_rule_that_is_broken() {
    let table = format!("puzzle,solution\n{},{SOLUTION}\n{},{SOLUTION}\n", caged(8), caged(9));
    let ran = ninefold("check", &table);
    let (first, second) = ran.stdout.split_once('\n').unwrap();
    assert!(
        first == "correct" && second.starts_with("wrong\t") && second.contains("cage"),
        "{ran:?}"
    );

    let folder = Folder::new().with("game", "13..............");
    folder.run("check --partial --answers game", LOOSE).gives(1, "wrong\tr1c2\n");
}

#[test]
fn rules_and_layouts_read_back_from_every_format() {
    let (diagonal, jigsaw) =
        (".Shape~4x4.Diagonal~1", ".Shape~4x4.NoBoxes.Jigsaw~AAABACBBCCDBCDDD");
    for puzzle in [KILLER, LOOSE, &caged(9), diagonal, jigsaw] {
        let (count, line) = (ninefold("count", puzzle), ninefold("convert", puzzle).stdout);
        assert!(
            count.code == 0 && line.starts_with(".Shape") && line.lines().count() == 1,
            "{line}"
        );
        for args in ["convert", "solve"]
            .map(|it| [format!("{it} --format csv"), format!("{it} --format jsonl")])
            .concat()
        {
            ninefold("convert -q", &ninefold(&args, puzzle).stdout).gives(0, &line);
        }
        ninefold("convert", &ninefold("convert --format grid", puzzle).stdout).gives(0, &line);
        ninefold("count", &line).gives(0, &count.stdout);
    }
    let knights = ninefold("convert --variant anti-knight", &".".repeat(16)).stdout;
    ninefold("count", &knights).gives(0, "24\n");
}

#[test]
fn what_cannot_take_rules_says_so() {
    let commands = ["rate", "explain", "canon", "dedupe", "neighbors --drop 1 --add 1"];
    for command in commands {
        let ran = ninefold(command, &caged(8));
        assert!(ran.code == 2 && ran.stdout.contains("unsupported"), "{command}: {ran:?}");
        ran.says("<stdin>:1: ").says("1 unsupported");
        let ran = ninefold(&format!("{command} --variant anti-knight"), UNIQUE);
        assert!(ran.code == 2 && ran.stdout.contains("unsupported"), "{command}: {ran:?}");
    }
}

#[test]
fn a_rule_that_is_not_taken_is_refused_by_name() {
    ninefold("solve", &lines(&[KILLER, ".Shape~9x9.SumLine~10~R1C3~R1C2~R1C1"]))
        .gives(2, &lines(&[KILLER_SOLUTION, "-\tunsupported"]))
        .says("SumLine");
}

/// The rows of a table of the corpus, as `solutions` and `solution`, less those that cost ISS so
/// many guesses that they take seconds here. Also their text, header included.
fn quick_rows(name: &str) -> (Vec<(String, String)>, String) {
    let text = fs::read_to_string(corpus("rules").join(name)).unwrap();
    let field = |row: &str, at: usize| row.split('\t').nth(at).unwrap().to_owned();
    let is_quick = |row: &&str| field(row, 4).parse::<u64>().is_ok_and(|guesses| guesses < 3000);
    // The corpus writes a 16×16 solution in the letters A to P, which are not our symbols.
    let is_small = |row: &&str| field(row, 2).len() < 256;
    let rows: Vec<&str> = text.lines().skip(1).filter(is_quick).filter(is_small).collect();
    let answers = rows.iter().map(|row| (field(row, 1), field(row, 2))).collect();
    (answers, lines(&[&[text.lines().next().unwrap()], &rows[..]].concat()))
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn the_corpus_is_solved_checked_and_converted_with_its_rules() {
    for name in ["killers.tsv", "iss.tsv", "fpuzzles.tsv"] {
        let (answers, table) = quick_rows(name);
        let solved = ninefold("solve -j1", &table).stdout;
        assert!(answers.len() > 10 && solved.lines().count() == answers.len(), "{name}: {solved}");
        for ((solutions, solution), line) in answers.iter().zip(solved.lines()) {
            match solutions.as_str() {
                "0" => assert!(line.starts_with("-\t"), "{name}: {line}"),
                "1" => assert_eq!(line, solution, "{name}"),
                _ => assert!(line.ends_with("\tmultiple"), "{name}: {line}"),
            }
        }
        let converted = ninefold("convert", &table).stdout;
        let again = ninefold("solve -j3", &converted).stdout;
        for (line, again) in solved.lines().zip(again.lines()).filter(|(it, _)| !it.contains('\t'))
        {
            assert_eq!(line, again, "{name}");
        }
        let verdicts = ninefold("check", &table).stdout;
        for ((solutions, _), verdict) in answers.iter().zip(verdicts.lines()) {
            assert!(solutions != "1" || verdict == "correct", "{name}: {verdict}");
        }
        assert_eq!([again.lines().count(), verdicts.lines().count()], [answers.len(); 2]);
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn the_corpus_s_other_rules_are_refused_or_answered_rightly() {
    let table = fs::read_to_string(corpus("rules/iss-beyond.tsv")).unwrap();
    let solved = ninefold("solve", &table).stdout;
    assert_eq!(solved.lines().count(), table.lines().count() - 1);
    for (row, line) in table.lines().skip(1).zip(solved.lines()) {
        assert!(line == "-\tunsupported" || Some(line) == row.split('\t').nth(2), "{line}: {row}");
    }
}
