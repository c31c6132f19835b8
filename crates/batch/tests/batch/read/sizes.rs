//! Other sizes, symbols, variants and pencilmarks.

use ninefold_batch::{BoxShape, Symbols};

use super::*;

const SMALL: &str = "1..4..1..3..4..3";
const REGIONS: &str = "1112312233423444";

/// A puzzle in which every seventh cell is a blank, and which uses every symbol.
fn sample(size: usize) -> Vec<char> {
    let symbol = |cell: usize| b"123456789ABCDEFGHIJKLMNOP"[(cell + cell / size) % size].into();
    (0..size * size).map(|cell| if cell % 7 == 0 { '.' } else { symbol(cell) }).collect()
}

#[test]
fn every_size_is_detected_as_lines_and_grids_of_symbols_or_numbers() {
    for size in [4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25] {
        let cells = sample(size);
        let line: String = cells.iter().collect();
        let numbers = |cells: &[char]| {
            cells.iter().map(|c| format!("{:3}", c.to_digit(36).unwrap_or(0))).collect::<String>()
                + "\n"
        };
        let drawn: String = cells.chunks(size).map(|row| String::from_iter(row) + "\n").collect();
        for file in [
            line.to_lowercase(),
            numbers(&cells),
            drawn,
            cells.chunks(size).map(numbers).collect(),
            format!("id,puzzle\n1,{line}\n"),
        ] {
            assert_eq!(read(&file), [line.as_str()], "{file}");
        }
    }
}

#[test]
fn a_later_record_of_another_size_is_malformed() {
    assert_like(&read(format!("{A}\n{SMALL}\n")), &[A, "2: expected 81 cells, found 16"]);
    assert_like(&read(format!("{SMALL}\n{A}\n{B}\n")), &["1: expected 81 cells, found 16", A, B]);
    assert_eq!(read(format!("{SMALL}\n").repeat(16)), [SMALL; 16]);
}

#[test]
fn zero_is_a_value_a_blank_or_a_question() {
    let standard: String = sample(16).iter().collect();
    let lower =
        |c: char| c.to_digit(36).and_then(|value| char::from_digit(value - 1, 16)).unwrap_or(c);
    let hex: String = standard.chars().map(lower).collect();
    assert_eq!([read(&hex), read(standard.replace('.', "0"))], [[standard.as_str()]; 2]);
    assert_like(&read(format!("{standard}\n{hex}\n")), &[&standard, "2: 0 looks like a value"]);
    let unclear = standard.replace(['.', 'G'], "0");
    assert_like(&read(&unclear), &[r#"pass symbols="0-F""#]);
    assert_eq!(
        read_with(&unclear, &ReadOptions::default().symbols(Symbols::Standard)),
        [standard.replace('G', ".")]
    );
}

#[test]
fn options_that_contradict_each_other_are_refused() {
    let options = ReadOptions::default().size(9).box_shape(BoxShape { rows: 3, columns: 2 });
    assert_like(
        &read_with(A, &options),
        &["the size option means 9 rows, but the box option means 6"],
    );
}

#[test]
fn a_jigsaw_puzzle_is_followed_by_its_regions() {
    let options = ReadOptions::default().variant("jigsaw".parse().unwrap());
    let drawn = |cells: &str| {
        (0..4).map(|row| format!("{}\n", &cells[4 * row..][..4])).collect::<String>() + "\n"
    };
    let files = [
        format!("{SMALL} {REGIONS}\n"),
        format!("{SMALL} aaabcabbccdbcddd\n"),
        format!("regions,puzzle\n{REGIONS},{SMALL}\n"),
        format!(r#"{{"puzzle":"{SMALL}","regions":"{REGIONS}"}}"#) + "\n",
        drawn(SMALL) + &drawn(REGIONS),
    ];
    for file in &files {
        assert_eq!(read_with(file.repeat(2), &options), [SMALL; 2], "{file}");
    }
    let damaged = format!("{SMALL}\n{SMALL} 1111122233334444\n");
    assert_like(&read_with(damaged, &options), &["1: the region map is missing", "2: "]);
    assert_like(&read(&files[2]), &[r#"pass variant="jigsaw""#]);
}

#[test]
fn pencilmarks_are_read_from_a_line_or_a_candidate_grid() {
    let cells: Vec<&str> = (0..81)
        .map(|cell| if cell < 9 { "123456789" } else { ["27", "5", "1389"][cell % 3] })
        .collect();
    let marks = |cell: &&str| {
        ('1'..='9').map(|digit| if cell.contains(digit) { digit } else { '.' }).collect::<String>()
    };
    let line: String = cells.iter().map(marks).collect();
    let drawn: String = cells.chunks(9).map(|row| format!("| {} |\n", row.join("  "))).collect();
    assert_eq!(read(format!("{line}\n{A}\n")), [&line, A]);
    assert_eq!(read(format!(".-----.\n{drawn}'-----'\n")), [line.as_str()]);
    assert_like(&read(format!("{line}\n.{}", &line[..728])), &[&line, "2: pencilmark 2 is '1'"]);
    assert_like(
        &read(rows(A, " ").concat().replacen('4', "45", 1)),
        &["row 1: expected 9 cells, found 10"],
    );
}

#[test]
fn numbered_4x4_puzzles_are_not_the_labelled_rows_of_a_16x16_grid() {
    let puzzles = ["1..4..1..3..4..3", "...3..4114..3..."];
    for (header, gap, end) in
        [("record,puzzle,error\n", ",", ","), ("", ",", ""), ("", "\t", ""), ("", " ", "")]
    {
        for count in [16, 17, 32, 100] {
            let expected = Vec::from_iter(puzzles.into_iter().cycle().take(count));
            let lines =
                (1..).zip(&expected).map(|(number, it)| format!("{number}{gap}{it}{end}\n"));
            let file = format!("{header}{}", lines.collect::<String>());
            assert_eq!(read(&file), expected, "{file}");
        }
    }
}

#[test]
fn advice_names_an_option_or_else_the_flag_that_the_caller_has_for_it() {
    let flags = ReadOptions::default().flags(&[("symbols", "--symbols")]);
    let unclear = format!("0A{}\n", "0".repeat(254));
    assert_like(&read_with(&unclear, &flags), &["pass --symbols 0-F"]);
    let file = format!("{:.<256}\n{:.<256}\n", "G", "0A");
    assert!(read(&file)[1].ends_with("give the symbols 0-F or 1-9A-P with the symbols option"));
    assert!(read_with(&file, &flags)[1].ends_with("1-9A-P with --symbols"));
}
