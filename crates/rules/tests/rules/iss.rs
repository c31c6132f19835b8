//! The text of the Interactive Sudoku Solver, read and written.

use ninefold_core::{
    Cell, Digit, Engine, Layout, Options, Order, Puzzle, Rule, RuleKind as Kind, Rules, Solver,
};
use ninefold_rules::detect;

use crate::support::{assert_refused, count, puzzle};

#[test]
fn comments_spaces_case_and_stray_dots_change_nothing() {
    let typed = "\u{feff}# A title\r\n.Cage~3~r1c1~\r\n  R1C2..\r\n# More\r\n.~R2C2_5.\r\n";
    assert_eq!(puzzle(typed), puzzle(".~R2C2_5.Cage~3~R1C1~R1C2"));
    let link = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Cage%7E3~R1C1~R1C2.~R2C2_5";
    assert_eq!(puzzle(link), puzzle(typed));
}

#[test]
fn plain_grids_are_not_mistaken_for_it() {
    let solution =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    let blank = ".".repeat(81);
    for text in [&blank, ".A.B.C..1", ".a.bcd.ef", "", "# .Cage~3", &format!("{blank}{solution}")] {
        assert_eq!(detect(text), None, "{text}");
    }
}

#[test]
fn later_clues_replace_earlier_ones_and_givens_intersect() {
    assert_eq!(puzzle(".Quad~R1C1~1.Quad~R1C1~2~3"), puzzle(".Quad~R1C1~2~3"));
    assert_eq!(puzzle(".XSum~R1~10~20.XSum~R1~~21"), puzzle(".XSum~R1~10~21"));
    assert_eq!(puzzle(".~R1C1_1_2.~R1C1_2_3"), puzzle(".~R1C1_2"));
}

#[test]
fn groups_and_lists_are_spelled_out() {
    assert_eq!(puzzle(".WhiteDot~R1C1~R1C2~R2C2").rules().len(), 2);
    assert_eq!(puzzle(".Replicate~F.X~R1C1~R2C1.End"), puzzle(".And.X~R1C1~R2C1.End.X~R1C3~R2C3"));
    assert_eq!(puzzle(".PillArrow~2~R1C2~R1C1~R2C1"), puzzle(".PillArrow~2~R1C1~R1C2~R2C1"));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_place() {
    assert_refused(".Cage~3~R1C1.SumLine~10~R1C1", "the ISS rule `SumLine` is not supported");
    assert_refused(".Or.~R1C1_1.~R1C2_1.End", "`Or` is not supported");
    assert_refused(".Shape~6x9", "non-square");
    assert_refused(".Shape~9x9~0-8", "other digits");
    assert_refused(".Shape~25x25", "25×25");
    assert_refused(".Thermo~R1C1~R1Ca", "Thermo~R1C1~R1Ca: `R1Ca` is not a cell of a 9×9 grid");
    assert_refused(".~R1C1_10", "`10` is not from 1 to 9");
    assert_refused(".X~R1C1~R3C3", "no two of its cells are adjacent");
    assert_refused(".Arrow~R1C1", "Arrow~R1C1: the arrow has no cells beyond its bulb");
    assert_refused(".And.AntiKing", "no End");
    let nest = format!("{}.AllDifferent~R1C1{}", ".Replicate~_".repeat(8), ".End".repeat(8));
    assert!(crate::support::read(&nest).is_err());
    assert_refused(&".Thermo~R1C1~R1C2".repeat(5000), "at most 4096 rules");
}

#[test]
fn what_is_written_reads_back_as_the_same_puzzle() {
    let text = ".Shape~6x6.NoBoxes.Jigsaw~AAAABBAACBBBCCCDDBCCDDDFEEEDFFEEEFFF.~R1C1_2_3.AntiKing\
        .StrictKropki.Cage~0~R1C1~R2C1.Sum~-2_=_1_-1~R3C3~R3C4.EqualSum~R1C1~-~R2C2~R2C3\
        .PillArrow~2~R5C1~R5C2~R6C3.Quad~R2C2~1~1.LittleKiller~9~R6C3.Sandwich~0~C2.XSum~C1~~7\
        .Indexing~R~R1C1.SameValues~2~R1C1~R4C4.Diagonal~1";
    assert_eq!(puzzle(text).to_string(), text);
}

#[test]
fn rules_that_it_has_no_word_for_keep_their_solutions() {
    let rule = |kind, cells: &[u16]| Rule::new(kind, cells.iter().map(|&cell| Cell::new(cell)));
    let solutions = |puzzle: &Puzzle| {
        let mut all: Vec<String> =
            Solver::new().solutions(puzzle).map(|grid| grid.to_string()).collect();
        all.sort();
        all
    };
    let two = |digit| Kind::Quadruple(vec![Digit::new(digit).unwrap(); 2]);
    for rules in [
        vec![rule(Kind::SlowThermo, &[1, 6, 10]), rule(Kind::Odd, &[3]), rule(Kind::Even, &[15])],
        vec![rule(Kind::Maximum, &[5]), rule(Kind::Maximum, &[6]), rule(Kind::Minimum, &[12])],
        vec![rule(Kind::BoxIndex, &[1, 10]), rule(Kind::Nabner, &[0, 15])],
        vec![rule(Kind::Ratio(4), &[0, 1]), rule(Kind::Difference(2), &[2, 9])],
        vec![rule(Kind::Entropic, &[0, 1, 2]), rule(Kind::Clone, &[4, 5, 14, 15])],
        vec![rule(two(1), &[5, 6, 9, 10]), rule(two(2), &[5, 6, 9, 10])],
        vec![rule(Kind::Arrow { bulb: 2 }, &[1, 0, 4, 8, 12, 13, 14, 10])],
        vec![rule(Kind::LittleKiller(5), &[7, 2]), rule(Kind::LittleKiller(2), &[0])],
    ] {
        let built = Puzzle::empty(Layout::standard(4).unwrap()).with_rules(rules).unwrap();
        let expected = solutions(&built);
        assert!((1..288).contains(&expected.len()), "{built}");
        assert_eq!(solutions(&puzzle(&built.to_string())), expected, "{built}");
    }
}

#[test]
fn non_consecutive_rules_count_as_their_plain_definitions_do() {
    let plain = Options::default().engine(Engine::Norvig(Rules::Singles, Order::Ascending));
    let dots = ".StrictKropki.WhiteDot~R1C1~R1C2";
    let solved = [".AntiConsecutive", dots].map(|rules| {
        let puzzle = puzzle(&format!(".Shape~5x5.NoBoxes.~R3C3_1{rules}"));
        assert_eq!(count(&puzzle), Solver::with_options(plain.clone()).count(&puzzle, 1000));
        count(&puzzle).found()
    });
    assert!(solved[0] > 0);
}
