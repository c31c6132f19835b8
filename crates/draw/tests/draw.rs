//! Drawings and pages, as their SVG shows them.

use ninefold_core::text::Symbols;
use ninefold_core::{Cell, Digit, Layout, PairTable, Puzzle, Rule, RuleKind as Kind};
use ninefold_draw::{Book, BookPuzzle, Drawing, Paper};

fn rule(kind: Kind, cells: &[u16]) -> Rule {
    Rule::new(kind, cells.iter().copied().map(Cell::new))
}

fn puzzle(rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    Puzzle::empty(Layout::classic()).with_rules(rules).unwrap()
}

fn draw(rules: impl IntoIterator<Item = Rule>) -> Drawing {
    Drawing::new(&puzzle(rules), Symbols::Standard)
}

fn draw_layout(layout: Layout) -> Drawing {
    Drawing::new(&Puzzle::empty(layout), Symbols::Standard)
}

fn is_stated(drawing: &Drawing) -> bool {
    drawing.notes().iter().any(|note| note.starts_with("Below, "))
}

/// A rule of every kind that has a mark, on cells that suit it.
fn marked_rules() -> Vec<Rule> {
    let table = || Box::new(PairTable::from_fn(9, |a, b| a + b > 6));
    let lines = [
        Kind::Distinct,
        Kind::Cage(Some(12)),
        Kind::Sum { total: 12, weights: vec![1; 3] },
        Kind::Arrow { bulb: 1 },
        Kind::Arrow { bulb: 2 },
        Kind::DoubleArrow,
        Kind::Thermo,
        Kind::SlowThermo,
        Kind::Whisper(5),
        Kind::Renban,
        Kind::Nabner,
        Kind::RegionSum,
        Kind::Palindrome,
        Kind::Between,
        Kind::Lockout(4),
        Kind::Entropic,
        Kind::Modular(3),
        Kind::Zipper,
        Kind::RowIndex,
        Kind::SameDigits(3),
        Kind::Pairs(table()),
        Kind::AllPairs(table()),
    ];
    let sides = [
        Kind::Difference(1),
        Kind::Difference(3),
        Kind::Ratio(2),
        Kind::Ratio(3),
        Kind::X,
        Kind::V,
        Kind::GreaterThan,
    ];
    let row: Vec<u16> = (0..9).collect();
    let mut rules = vec![
        rule(Kind::Diagonal, &row.iter().map(|n| n * 10).collect::<Vec<_>>()),
        rule(Kind::Quadruple(vec![Digit::new(7).unwrap()]), &[0, 1, 9, 10]),
        rule(Kind::Clone, &[0, 1, 30, 31]),
        rule(Kind::LittleKiller(9), &[2, 10, 18]),
    ];
    rules.extend(lines.map(|kind| rule(kind, &[0, 1, 10])));
    rules.extend(sides.map(|kind| rule(kind, &[0, 1])));
    rules
        .extend([Kind::Odd, Kind::Even, Kind::Maximum, Kind::Minimum].map(|kind| rule(kind, &[0])));
    rules.extend(
        [Kind::Sandwich(5), Kind::XSum(6), Kind::Skyscraper(7)].map(|kind| rule(kind, &row)),
    );
    rules
}

#[test]
fn each_kind_of_rule_has_a_mark_and_one_note_that_explains_it() {
    let bare = draw([]).to_svg();
    for rule in marked_rules() {
        let drawing = draw([rule.clone()]);
        assert!(drawing.to_svg().len() > bare.len() && drawing.notes().len() == 1, "{rule:?}");
    }
}

#[test]
fn a_rule_shows_whatever_other_rule_came_first() {
    for first in marked_rules() {
        let alone = draw([first.clone()]);
        for second in marked_rules().into_iter().filter(|second| *second != first) {
            let both = draw([first.clone(), second.clone()]);
            let is_drawn = both.to_svg().len() > alone.to_svg().len();
            assert!(is_drawn != is_stated(&both), "{first:?}, then {second:?}");
        }
    }
}

#[test]
fn a_rule_without_a_mark_is_stated_with_its_cells() {
    let rising = Box::new(PairTable::from_fn(9, |a, b| a > 6 && b > a));
    for (rule, note) in [
        (rule(Kind::AntiKnight, &[]), "Anti-knight: cells a knight’s move apart differ."),
        (rule(Kind::NegativeRatio, &[]), "Neighbours with no dot: neither is 2 times the other."),
        (rule(Kind::Cage(Some(9)), &[0, 10]), "r1c1 r2c2: the digits differ, and add up to 9."),
        (rule(Kind::Thermo, &[2, 0]), "r1c3 r1c1: each digit is higher than the one before."),
        (rule(Kind::X, &[0, 80]), "r1c1 r9c9: the two digits add up to 10."),
        (rule(Kind::LittleKiller(9), &[0, 10]), "r1c1 r2c2: the digits add up to 9."),
        (
            rule(Kind::Sum { total: 3, weights: vec![-1, 2] }, &[0, 1]),
            "– r1c1 + 2×r1c2: the sum is 3.",
        ),
        (
            rule(Kind::EqualSums(vec![1, 2]), &[0, 1, 2]),
            "r1c1 | r1c2 r1c3: each group has the same sum.",
        ),
        (
            rule(Kind::Pairs(rising), &[0, 1]),
            "r1c1 r1c2: each digit and the next are one of the pairs 7 then 8/9, 8 then 9.",
        ),
    ] {
        let drawing = draw([rule]);
        assert_eq!(drawing.notes().last().unwrap(), note);
        assert_eq!(drawing.to_svg(), draw([]).to_svg());
    }
}

#[test]
fn stated_rules_with_one_meaning_share_a_note() {
    let drawing = draw([[0, 2], [3, 5], [6, 8]].map(|cells| rule(Kind::V, &cells)));
    let note = "r1c1 r1c3: the two digits add up to 5. Likewise, each apart: r1c4 r1c6; r1c7 r1c9.";
    assert_eq!(drawing.notes()[1..], [note]);
}

#[test]
fn lines_that_would_be_confused_get_different_colours() {
    let names = |rules: [Rule; 2]| -> Vec<String> {
        draw(rules).notes().iter().map(|note| note.split(' ').next().unwrap().into()).collect()
    };
    let (whisper, renban) =
        (|gap, cells| rule(Kind::Whisper(gap), cells), |cells| rule(Kind::Renban, cells));
    assert_eq!(names([whisper(5, &[0, 1]), whisper(5, &[1, 2])]), ["Green"]);
    assert_eq!(names([whisper(5, &[0, 1]), whisper(4, &[3, 4])]), ["Green", "Brown"]);
    assert_eq!(names([renban(&[0, 1]), renban(&[2, 3])]), ["Purple"]);
    assert_eq!(names([renban(&[0, 1]), renban(&[1, 2])]), ["Purple", "Brown"]);
}

#[test]
fn a_cage_is_outlined_round_its_corners_and_holes() {
    let svg = draw([rule(Kind::Cage(Some(12)), &[10, 1, 0])]).to_svg();
    assert!(svg.contains(r#""M189 189L111 189L111 89L11 89L11 11L189 11L189 189""#), "{svg}");
    assert!(svg.contains(r#"<text x="8" y="27" font-size="25">12<"#));
    let ring = draw([rule(Kind::Cage(None), &[0, 1, 2, 9, 11, 18, 19, 20])]).to_svg();
    assert!(ring.contains("211 211") && ring.contains("289 289"), "{ring}");
}

#[test]
fn thick_lines_follow_the_regions_and_extra_units_are_shown() {
    let jigsaw = Layout::jigsaw(&[0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]).unwrap();
    assert!(
        draw_layout(jigsaw)
            .to_svg()
            .contains("M0 100L100 100M200 100L300 100M100 200L200 200L300 200")
    );
    let layout = Layout::classic().with_diagonals().with_windows().unwrap();
    let drawing = draw_layout(layout);
    assert_eq!(drawing.to_svg().matches("fill-shade").count(), 36);
    assert!(drawing.to_svg().contains("M0 0L900 900") && drawing.to_svg().contains("M900 0L0 900"));
    let in_pieces = Layout::jigsaw(&[0, 0, 1, 1, 0, 2, 1, 1, 2, 2, 3, 3, 2, 3, 3, 0]).unwrap();
    assert_eq!(draw_layout(in_pieces).to_svg().matches("fill-pale-blue").count(), 4);
    let bare = Layout::from_units(4, [[0, 5, 10, 14].map(Cell::new)]).unwrap();
    let notes = ["Digits may repeat in rows and columns.", "Pale blue cells: no digit repeats."];
    assert_eq!(draw_layout(bare).notes(), notes);
}

#[test]
fn outside_clues_stand_on_their_side_and_within_the_margin() {
    let from_the_right: Vec<u16> = (9..18).rev().collect();
    let drawing =
        draw([rule(Kind::XSum(20), &from_the_right), rule(Kind::Skyscraper(3), &from_the_right)]);
    let svg = drawing.to_svg();
    assert!(svg.contains(r#"<text x="950" y="166""#) && svg.contains(r#"<text x="1050" y="162""#));
    assert_eq!((draw([]).margin(), drawing.margin()), (5, 190));
}

#[test]
fn digits_are_in_the_symbols_asked_for_and_can_be_left_out() {
    let mut digits = [0; 256];
    digits[17] = 16;
    let puzzle = Puzzle::from_digits(Layout::standard(16).unwrap(), &digits).unwrap();
    for (symbols, text) in
        [(Symbols::Standard, ">G<"), (Symbols::Hex, ">F<"), (Symbols::Numbers, ">16<")]
    {
        let drawing = Drawing::new(&puzzle, symbols);
        assert!(
            drawing.to_svg().contains(text)
                && drawing.to_svg().contains(r#"<text x="150" y="172""#)
        );
        assert!(!drawing.without_digits().to_svg().contains("<text"));
    }
    digits[0] = 1;
    let fuller = Puzzle::from_digits(puzzle.layout().clone(), &digits).unwrap();
    let svg = Drawing::solved(&puzzle, &fuller, Symbols::Standard).to_svg();
    assert!(svg.contains(r#"fill-entry">1<"#) && svg.contains(r#"bold">G<"#));
}

#[test]
fn notes_too_long_for_a_page_run_on_and_none_is_lost() {
    let far_pairs = (0..40).flat_map(|a| (41..81).map(move |b| rule(Kind::X, &[a, b])));
    let mut book = Book::default().per_page(Some(6));
    for puzzle in [puzzle([]), puzzle(far_pairs), puzzle([])] {
        book.push(BookPuzzle::new(puzzle, Symbols::Standard));
    }
    let svg = book.to_svg();
    assert_eq!(svg.matches("r9c9").count(), 40);
    assert_eq!(svg.matches(r#"<g transform="translate(0 "#).count(), 6);
    let mut baselines = svg.split(r#" y=""#).skip(1).map(|rest| rest.split('"').next().unwrap());
    assert!(baselines.all(|y| y.parse::<i32>().unwrap() < 28_000));
}

#[test]
fn a_browser_is_told_to_print_a_page_to_a_sheet() {
    let mut book = Book::default();
    (0..7).for_each(|_| book.push(BookPuzzle::new(puzzle([]), Symbols::Standard)));
    let svg = book.to_svg();
    assert!(svg.contains("size: 794px 1123px; margin: 0") && svg.contains("height: 2246px"));
    let svg = book.paper(Paper::Letter).to_svg();
    assert!(svg.contains("size: 816px 1056px; margin: 0") && svg.contains(r#"height="558.8mm""#));
}

#[test]
fn a_users_text_stays_text() {
    let mut item = BookPuzzle::new(puzzle([]), Symbols::Standard);
    item.set_caption("</text>\n<b> & c").unwrap();
    assert!(item.set_caption("Łatwe").unwrap_err().to_string().contains("U+0141"));
    let mut book = Book::default();
    book.push(item);
    assert!(book.to_svg().contains(">&lt;/text&gt; &lt;b&gt; &amp; c<"));
}
