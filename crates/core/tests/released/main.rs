//! Every serde form, as the release that brought it wrote it, opens and is written the same.

use std::fmt::Debug;

use ninefold_core::{
    Cell, Count, Digit, DigitSet, Grid, Layout, Options, Outcome, PairTable, Puzzle, Rule,
    RuleKind, Solver, Stats, Status, UnitName,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const SMALL: [u8; 16] = [1, 0, 0, 4, 0, 0, 1, 0, 0, 3, 0, 0, 4, 0, 2, 3];

/// The sample of this name. A line of the file has a name, a tab and the sample's JSON.
fn stored(name: &str) -> Value {
    let files = concat!(include_str!("serde-0.1.0.tsv"), include_str!("serde-0.1.1.tsv"));
    let mut samples = files.lines().filter_map(|it| it.split_once('\t'));
    samples.find(|sample| sample.0 == name).unwrap().1.parse().unwrap()
}

fn opens<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: T) {
    assert_eq!(serde_json::from_value::<T>(stored(name)).unwrap(), value, "{name}");
    assert_eq!(serde_json::to_value(&value).unwrap(), stored(name), "{name}");
}

fn grid(start: &str) -> Grid {
    format!("{start:.<81}").parse().unwrap()
}

#[test]
fn small_values_open() {
    use Status::*;
    use UnitName::*;
    opens("cell", Cell::new(80));
    opens("digit", Digit::new(25).unwrap());
    opens("digit sets", [DigitSet::EMPTY, DigitSet::full(3)]);
    opens("grid", grid(PUZZLE));
    opens("counts", [Count::Exactly(10_106), Count::AtLeast(u64::MAX)]);
    opens("statuses", [Unique, Multiple, Solved, Unsolvable, Invalid, Undecided, Cancelled]);
    opens("units", [Row(0), Column(1), Box(2), Region(3), Diagonal(1), Window(2), Custom(4)]);
    opens("clash", grid("1........1").clash().unwrap());
}

#[test]
fn layouts_and_puzzles_open() {
    let (small, corners) = (Layout::standard(4).unwrap(), [[0, 3, 12, 15].map(Cell::new)]);
    opens("boxes", Layout::boxed(3, 2).unwrap());
    opens("latin", Layout::latin(5).unwrap());
    opens("jigsaw", Layout::jigsaw(b"DDDBCDBBCCABCAAA").unwrap());
    opens("own units", Layout::from_units(4, corners).unwrap());
    opens("variants", small.with_diagonals().with_windows().unwrap().with_units(corners).unwrap());
    opens("puzzle", Puzzle::from(grid(PUZZLE)));
    let marks = Vec::from_iter((0..16).map(|cell| DigitSet::full(cell % 5)));
    opens("pencilmarks", Puzzle::from_candidates(Layout::standard(4).unwrap(), &marks).unwrap());
}

#[test]
fn rules_open() {
    use RuleKind::*;
    #[rustfmt::skip]
    opens("plain rule kinds", [
        AntiKnight, AntiKing, DisjointGroups, NonConsecutive, NegativeDifference, NegativeRatio,
        NegativeXv, Distinct, Diagonal, DoubleArrow, Thermo, SlowThermo, Renban, Nabner, RegionSum,
        Palindrome, Between, Entropic, Zipper, X, V, GreaterThan, Odd, Even, Maximum, Minimum,
        Clone, RowIndex, ColumnIndex, BoxIndex,
    ]);
    #[rustfmt::skip]
    opens("rule kinds with a number", [
        Whisper(5), Lockout(4), Modular(3), Difference(1), Ratio(2), SameDigits(2),
        LittleKiller(12), Sandwich(10), XSum(15), Skyscraper(4),
    ]);
    let rising = Box::new(PairTable::from_fn(4, |a, b| a < b));
    opens(
        "other rule kinds",
        [
            Cage(Some(3)),
            Cage(None),
            Sum { total: -1, weights: vec![1, -2] },
            EqualSums(vec![1, 2]),
            Arrow { bulb: 2 },
            Quadruple(vec![Digit::new(7).unwrap()]),
            Pairs(rising.clone()),
            AllPairs(rising),
        ],
    );
    let rules = [Rule::new(Cage(Some(3)), [0, 1].map(Cell::new)), Rule::global(AntiKnight)];
    let empty = Puzzle::empty(Layout::standard(4).unwrap());
    opens("puzzle with rules", empty.with_rules(rules).unwrap());
}

#[test]
fn outcomes_open() {
    let mut solver = Solver::new();
    let small = Puzzle::from_digits(Layout::standard(4).unwrap(), &SMALL).unwrap();
    opens("unique", solver.solve(&grid(PUZZLE)));
    opens("unique puzzle", solver.solve(&small));
    opens("invalid", solver.solve(&grid("11")));
    opens("invalid puzzle", solver.solve(&Puzzle::from(grid("11"))));
    opens("unsolvable", solver.solve(&grid("12345678.........9")));
    opens("solved", Solver::with_options(Options::default().first(true)).solve(&grid(PUZZLE)));
    opens("undecided", Solver::with_options(Options::default().max_guesses(0)).solve(&Grid::EMPTY));
}

/// Today's solver may show another solution and make other guesses, so these are only read.
#[test]
fn what_follows_the_search_opens() {
    let outcome: Outcome = serde_json::from_value(stored("multiple")).unwrap();
    assert_eq!(outcome.status(), Status::Multiple);
    assert_eq!(outcome.solution().unwrap().to_string(), stored("multiple")["solution"]);
    let stats: Stats = serde_json::from_value(stored("stats")).unwrap();
    assert_eq!(stats.guesses, stored("stats")["guesses"]);
}
