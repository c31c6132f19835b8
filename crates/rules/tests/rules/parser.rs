//! One puzzle of any kind from one text.

use ninefold_rules::{Parser, Reading};

const SMALL: &str = "1..4..1..3..4.23";
const MAP: &str = "1112312233423444";

fn read(kind: &str, text: &str) -> Result<Reading, String> {
    kind.parse::<Parser>().and_then(|parser| parser.parse(text)).map_err(|error| error.to_string())
}

#[test]
fn a_puzzle_reads_the_same_however_it_is_typed() {
    let forms = [
        "\u{feff}1004001003004023\r\n",
        "1 . . 4 . . 1 . . 3 . . 4 . 2 3",
        "1 . | . 4\r\n. . | 1 .\r\n----+----\r\n. 3 | . .\r\n4 . | 2 3\r\n",
        "[[1, 0, 0, 4], [0, 0, 1, 0], [0, 3, 0, 0], [4, 0, 2, 3]]",
    ];
    for (kind, form) in ["auto", "size=4"].into_iter().flat_map(|kind| forms.map(|it| (kind, it))) {
        assert_eq!(read(kind, form), read("", SMALL), "{kind}: {form}");
    }
}

#[test]
fn the_size_is_the_one_that_fits() {
    for size in [4, 6, 8, 9, 16, 25] {
        assert_eq!(read("auto", &".".repeat(size * size)).unwrap().puzzle.layout().size(), size);
    }
    assert_eq!(read("latin", &".".repeat(25)).unwrap().puzzle.layout().size(), 5);
    assert_eq!(read("auto", &".".repeat(255)).unwrap_err(), "expected 256 cells, found 255");
}

#[test]
fn a_jigsaw_is_its_cells_and_then_its_regions() {
    let line = format!("{SMALL} {MAP}");
    let rows = |text: &str| Vec::from_iter((0..4).map(|row| &text[4 * row..][..4])).join("\n");
    for form in
        [line.clone(), format!("{SMALL},{MAP}"), format!("{}\n\n{}", rows(SMALL), rows(MAP))]
    {
        let reading = read("jigsaw", &form).unwrap();
        assert_eq!(reading.write(&reading.puzzle), line);
    }
    assert_eq!(read("jigsaw", SMALL).unwrap_err(), "the region map is missing");
    assert!(read("auto", &line).is_err());
}

#[test]
fn what_is_written_reads_back() {
    let hex = format!("0A{}", ".".repeat(254));
    let texts = [("anti-king", SMALL), ("", ".Shape~4x4.Cage~3~R1C1~R1C2"), ("", &hex)];
    for (kind, text) in texts {
        let reading = read(kind, text).unwrap();
        assert_eq!(read(kind, &reading.write(&reading.puzzle)), Ok(reading));
    }
}

#[test]
fn a_kind_that_is_wrong_or_not_the_puzzles_is_refused() {
    let refusals = [
        ("size=six", SMALL, "expected a size"),
        ("size=4 size=6", SMALL, "repeats"),
        ("size=4,symbols=0-F", SMALL, "only for 16x16"),
        ("2x2", SMALL, "expected auto, size=N"),
        ("size=6", ".Shape~4x4", "found one of 4x4"),
        ("box=3x2", ".Shape~6x6", "other boxes"),
        ("auto", &"1".repeat(2 << 20), "above the limit"),
    ];
    for (kind, text, cause) in refusals {
        let error = read(kind, text).unwrap_err();
        assert!(error.contains(cause), "{kind}: {error}");
    }
}

#[test]
fn variants_and_boxes_are_displayed_as_they_are_parsed() {
    for text in ninefold_rules::Variant::NAMES.iter().chain(&["diagonal,jigsaw,anti-king"]) {
        assert_eq!(text.parse::<ninefold_rules::Variant>().unwrap().to_string(), *text);
    }
    assert_eq!("2X3".parse::<ninefold_rules::BoxShape>().unwrap().to_string(), "2x3");
}

#[test]
fn a_variant_that_the_text_states_too_is_not_added_twice() {
    let text = ".Shape~6x6.~R2C3_4.AntiKnight";
    let reading = "anti-knight".parse::<Parser>().unwrap().parse(text).unwrap();
    assert_eq!(reading.write(&reading.puzzle), text);
}
