// Written by scripts/release/list_api.py. It must compile with every later version.
#![allow(warnings)]
const _: () = { use ninefold_core::Board; };
const _: () = { fn check(a0: ninefold_core::Board, a1: ninefold_core::Order) -> ninefold_core::Search { ninefold_core::Board::search(a0, a1) } };
const _: () = { fn check(a0: ninefold_core::Layout) -> ninefold_core::Board { ninefold_core::Board::new(a0) } };
const _: () = { fn check(a0: &ninefold_core::Puzzle, a1: ninefold_core::Rules) -> std::result::Result<ninefold_core::Board, ninefold_core::Contradiction> { ninefold_core::Board::from_puzzle(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Board) -> &'this ninefold_core::Layout { ninefold_core::Board::layout(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Board, a1: ninefold_core::Cell) -> ninefold_core::DigitSet { ninefold_core::Board::candidates(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Board) -> ninefold_core::Puzzle { ninefold_core::Board::to_puzzle(a0) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_core::Board, a1: ninefold_core::Cell, a2: ninefold_core::Digit) -> std::result::Result<(), ninefold_core::Contradiction> { ninefold_core::Board::assign(a0, a1, a2) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_core::Board, a1: ninefold_core::Cell, a2: ninefold_core::Digit) -> std::result::Result<(), ninefold_core::Contradiction> { ninefold_core::Board::eliminate(a0, a1, a2) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Board) -> std::option::Option<ninefold_core::Cell> { ninefold_core::Board::most_constrained(a0) } };
const _: () = { fn check() where ninefold_core::Board: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_core::Contradiction; };
const _: () = { fn check(a: ninefold_core::Contradiction) { match a {
    ninefold_core::Contradiction => {}
} } };
const _: () = { fn check() where ninefold_core::Contradiction: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_core::Order; };
const _: () = { fn check(a: ninefold_core::Order) { match a {
    ninefold_core::Order::Ascending => {}
    ninefold_core::Order::MostPlaced => {}
    _ => {}
} } };
const _: () = { fn check() where ninefold_core::Order: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash {} };
const _: () = { use ninefold_core::Rules; };
const _: () = { fn check(a: ninefold_core::Rules) { match a {
    ninefold_core::Rules::NakedSingles => {}
    ninefold_core::Rules::Singles => {}
    _ => {}
} } };
const _: () = { fn check() where ninefold_core::Rules: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash {} };
const _: () = { use ninefold_core::Search; };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Search) -> ninefold_core::Stats { ninefold_core::Search::stats(a0) } };
const _: () = { fn check() where ninefold_core::Search: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::iter::Iterator<Item = ninefold_core::Board> {} };
const _: () = { use ninefold_core::Cell; };
const _: () = { const fn check(a0: u16) -> ninefold_core::Cell { ninefold_core::Cell::new(a0) } };
const _: () = { const fn check(a0: ninefold_core::Cell) -> usize { ninefold_core::Cell::index(a0) } };
const _: () = { fn check() where ninefold_core::Cell: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + serde::Serialize + serde::Deserialize<'static> {} };
const _: () = { use ninefold_core::Clash; };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Clash) -> [ninefold_core::Cell; 2] { ninefold_core::Clash::cells(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Clash) -> ninefold_core::Digit { ninefold_core::Clash::digit(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Clash) -> ninefold_core::UnitName { ninefold_core::Clash::unit(a0) } };
const _: () = { fn check() where ninefold_core::Clash: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display + serde::Serialize + serde::Deserialize<'static> {} };
const _: () = { use ninefold_core::Digit; };
const _: u8 = ninefold_core::Digit::MAX;
const _: () = { const fn check(a0: u8) -> std::option::Option<ninefold_core::Digit> { ninefold_core::Digit::new(a0) } };
const _: () = { const fn check(a0: ninefold_core::Digit) -> u8 { ninefold_core::Digit::get(a0) } };
const _: () = { const fn check(a0: ninefold_core::Digit) -> usize { ninefold_core::Digit::index(a0) } };
const _: () = { fn check() where ninefold_core::Digit: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Display + serde::Serialize + serde::Deserialize<'static> {} };
const _: () = { fn check() where ninefold_core::DigitSet: std::convert::From<ninefold_core::Digit> + std::iter::FromIterator<ninefold_core::Digit> {} };
const _: () = { use ninefold_core::DigitSet; };
const _: ninefold_core::DigitSet = ninefold_core::DigitSet::EMPTY;
const _: () = { const fn check(a0: usize) -> ninefold_core::DigitSet { ninefold_core::DigitSet::full(a0) } };
const _: () = { const fn check(a0: u32) -> ninefold_core::DigitSet { ninefold_core::DigitSet::from_bits(a0) } };
const _: () = { const fn check(a0: ninefold_core::DigitSet) -> u32 { ninefold_core::DigitSet::bits(a0) } };
const _: () = { const fn check(a0: ninefold_core::DigitSet) -> usize { ninefold_core::DigitSet::len(a0) } };
const _: () = { const fn check(a0: ninefold_core::DigitSet) -> bool { ninefold_core::DigitSet::is_empty(a0) } };
const _: () = { const fn check(a0: ninefold_core::DigitSet, a1: ninefold_core::Digit) -> bool { ninefold_core::DigitSet::contains(a0, a1) } };
const _: () = { const fn check(a0: ninefold_core::DigitSet, a1: ninefold_core::Digit) -> ninefold_core::DigitSet { ninefold_core::DigitSet::with(a0, a1) } };
const _: () = { const fn check(a0: ninefold_core::DigitSet, a1: ninefold_core::Digit) -> ninefold_core::DigitSet { ninefold_core::DigitSet::without(a0, a1) } };
const _: () = { const fn check(a0: ninefold_core::DigitSet) -> std::option::Option<ninefold_core::Digit> { ninefold_core::DigitSet::first(a0) } };
const _: () = { const fn check(a0: ninefold_core::DigitSet) -> std::option::Option<ninefold_core::Digit> { ninefold_core::DigitSet::single(a0) } };
const _: () = { const fn check(a0: ninefold_core::DigitSet) -> ninefold_core::Digits { ninefold_core::DigitSet::iter(a0) } };
const _: () = { fn check() where ninefold_core::DigitSet: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Debug + std::fmt::Display + std::convert::From<ninefold_core::Digit> + std::iter::FromIterator<ninefold_core::Digit> + std::ops::BitAnd<Output = ninefold_core::DigitSet> + std::ops::BitOr<Output = ninefold_core::DigitSet> + std::ops::Sub<Output = ninefold_core::DigitSet> + std::iter::IntoIterator<Item = ninefold_core::Digit, IntoIter = ninefold_core::Digits> + serde::Serialize + serde::Deserialize<'static> {} };
const _: () = { use ninefold_core::Digits; };
const _: () = { fn check() where ninefold_core::Digits: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::iter::Iterator<Item = ninefold_core::Digit> + std::iter::ExactSizeIterator + std::iter::FusedIterator {} };
const _: () = { use ninefold_core::Fold; };
const _: () = { fn check(a: ninefold_core::Fold) { match a {
    ninefold_core::Fold { parts: a0, weight: a1, .. } => { let _: std::vec::Vec<ninefold_core::Puzzle> = a0;  let _: u64 = a1; }
} } };
const _: () = { fn check() where ninefold_core::Fold: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_core::Grid; };
const _: ninefold_core::Grid = ninefold_core::Grid::EMPTY;
const _: () = { fn check(a0: [u8; 81]) -> std::result::Result<ninefold_core::Grid, ninefold_core::GridError> { ninefold_core::Grid::from_digits(a0) } };
const _: () = { const fn check<'this>(a0: &'this ninefold_core::Grid) -> &'this [u8; 81] { ninefold_core::Grid::digits(a0) } };
const _: () = { fn check(a0: &[u8; 81]) -> std::option::Option<ninefold_core::Grid> { ninefold_core::Grid::from_ascii(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Grid) -> [u8; 81] { ninefold_core::Grid::to_ascii(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Grid, a1: ninefold_core::Cell) -> std::option::Option<ninefold_core::Digit> { ninefold_core::Grid::get(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Grid) -> usize { ninefold_core::Grid::clues(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Grid) -> std::option::Option<ninefold_core::Clash> { ninefold_core::Grid::clash(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Grid) -> (ninefold_core::Grid, ninefold_core::Transform) { ninefold_core::Grid::canon(a0) } };
const _: () = { fn check() where ninefold_core::Grid: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::str::FromStr<Err = ninefold_core::GridError> + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::default::Default + std::fmt::Display + std::fmt::Debug + serde::Serialize + serde::Deserialize<'static> + ninefold_core::Solvable {} };
const _: () = { fn check() where ninefold_core::Puzzle: std::convert::From<ninefold_core::Grid> {} };
const _: () = { use ninefold_core::GridError; };
const _: () = { fn check(a: ninefold_core::GridError) { match a {
    ninefold_core::GridError::Character { line: a0, column: a1, found: a2 } => { let _: usize = a0;  let _: usize = a1;  let _: char = a2; }
    ninefold_core::GridError::Row { line: a0, found: a1 } => { let _: usize = a0;  let _: usize = a1; }
    ninefold_core::GridError::Length { found: a0 } => { let _: usize = a0; }
    ninefold_core::GridError::Value { cell: a0, value: a1 } => { let _: ninefold_core::Cell = a0;  let _: u8 = a1; }
    _ => {}
} } };
const _: () = { fn check() where ninefold_core::GridError: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_core::Layout; };
const _: () = { fn check() -> ninefold_core::Layout { ninefold_core::Layout::classic() } };
const _: () = { fn check(a0: usize) -> std::result::Result<ninefold_core::Layout, ninefold_core::LayoutError> { ninefold_core::Layout::standard(a0) } };
const _: () = { fn check(a0: usize, a1: usize) -> std::result::Result<ninefold_core::Layout, ninefold_core::LayoutError> { ninefold_core::Layout::boxed(a0, a1) } };
const _: () = { fn check(a0: usize) -> std::result::Result<ninefold_core::Layout, ninefold_core::LayoutError> { ninefold_core::Layout::latin(a0) } };
const _: () = { fn check(a0: &[u8]) -> std::result::Result<ninefold_core::Layout, ninefold_core::LayoutError> { ninefold_core::Layout::jigsaw(a0) } };
const _: () = { fn check<U>(a0: usize, a1: impl std::iter::IntoIterator<Item = U>) -> std::result::Result<ninefold_core::Layout, ninefold_core::LayoutError> where U: std::iter::IntoIterator<Item = ninefold_core::Cell> { ninefold_core::Layout::from_units(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout) -> ninefold_core::Layout { ninefold_core::Layout::with_diagonals(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout) -> std::result::Result<ninefold_core::Layout, ninefold_core::LayoutError> { ninefold_core::Layout::with_windows(a0) } };
const _: () = { fn check<'this, U>(a0: &'this ninefold_core::Layout, a1: impl std::iter::IntoIterator<Item = U>) -> std::result::Result<ninefold_core::Layout, ninefold_core::LayoutError> where U: std::iter::IntoIterator<Item = ninefold_core::Cell> { ninefold_core::Layout::with_units(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout) -> bool { ninefold_core::Layout::is_classic(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout) -> std::option::Option<(usize, usize)> { ninefold_core::Layout::box_shape(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout) -> std::option::Option<std::vec::Vec<u8>> { ninefold_core::Layout::region_map(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout) -> usize { ninefold_core::Layout::size(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout) -> ninefold_core::DigitSet { ninefold_core::Layout::digits(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout) -> impl std::iter::ExactSizeIterator<Item = ninefold_core::Cell> + std::clone::Clone + use<> { ninefold_core::Layout::cells(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout, a1: usize, a2: usize) -> std::option::Option<ninefold_core::Cell> { ninefold_core::Layout::cell(a0, a1, a2) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout, a1: ninefold_core::Cell) -> (usize, usize) { ninefold_core::Layout::position(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout) -> &'this [ninefold_core::Unit] { ninefold_core::Layout::units(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout, a1: ninefold_core::Cell) -> impl std::iter::Iterator<Item = &'this ninefold_core::Unit> { ninefold_core::Layout::units_of(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Layout, a1: ninefold_core::Cell) -> &'this [ninefold_core::Cell] { ninefold_core::Layout::peers(a0, a1) } };
const _: () = { fn check() where ninefold_core::Layout: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Debug + serde::Serialize + serde::Deserialize<'static> {} };
const _: () = { use ninefold_core::LayoutError; };
const _: () = { fn check(a: ninefold_core::LayoutError) { match a {
    ninefold_core::LayoutError::Size { size: a0 } => { let _: usize = a0; }
    ninefold_core::LayoutError::NoBoxes { size: a0 } => { let _: usize = a0; }
    ninefold_core::LayoutError::BoxShape { height: a0, width: a1 } => { let _: usize = a0;  let _: usize = a1; }
    ninefold_core::LayoutError::NoWindows { size: a0 } => { let _: usize = a0; }
    ninefold_core::LayoutError::MapLength { found: a0 } => { let _: usize = a0; }
    ninefold_core::LayoutError::RegionSize { cell: a0, found: a1, size: a2 } => { let _: ninefold_core::Cell = a0;  let _: usize = a1;  let _: usize = a2; }
    ninefold_core::LayoutError::UnitSize { unit: a0, found: a1, size: a2 } => { let _: ninefold_core::UnitName = a0;  let _: usize = a1;  let _: usize = a2; }
    ninefold_core::LayoutError::CellOutOfRange { unit: a0, cell: a1, size: a2 } => { let _: ninefold_core::UnitName = a0;  let _: ninefold_core::Cell = a1;  let _: usize = a2; }
    ninefold_core::LayoutError::RepeatedCell { unit: a0, cell: a1 } => { let _: ninefold_core::UnitName = a0;  let _: ninefold_core::Cell = a1; }
    ninefold_core::LayoutError::TooManyUnits => {}
    _ => {}
} } };
const _: () = { fn check() where ninefold_core::LayoutError: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_core::Unit; };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Unit) -> ninefold_core::UnitName { ninefold_core::Unit::name(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Unit) -> &'this [ninefold_core::Cell] { ninefold_core::Unit::cells(a0) } };
const _: () = { fn check() where ninefold_core::Unit: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash {} };
const _: () = { use ninefold_core::UnitName; };
const _: () = { fn check(a: ninefold_core::UnitName) { match a {
    ninefold_core::UnitName::Row { 0: a0 } => { let _: u8 = a0; }
    ninefold_core::UnitName::Column { 0: a0 } => { let _: u8 = a0; }
    ninefold_core::UnitName::Box { 0: a0 } => { let _: u8 = a0; }
    ninefold_core::UnitName::Region { 0: a0 } => { let _: u8 = a0; }
    ninefold_core::UnitName::Diagonal { 0: a0 } => { let _: u8 = a0; }
    ninefold_core::UnitName::Window { 0: a0 } => { let _: u8 = a0; }
    ninefold_core::UnitName::Custom { 0: a0 } => { let _: u8 = a0; }
    _ => {}
} } };
const _: () = { fn check() where ninefold_core::UnitName: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::Serialize + serde::Deserialize<'static> + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Display {} };
const _: () = { use ninefold_core::Puzzle; };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Puzzle) -> std::option::Option<ninefold_core::Fold> { ninefold_core::Puzzle::fold(a0) } };
const _: () = { fn check(a0: ninefold_core::Layout) -> ninefold_core::Puzzle { ninefold_core::Puzzle::empty(a0) } };
const _: () = { fn check(a0: ninefold_core::Layout, a1: &[u8]) -> std::result::Result<ninefold_core::Puzzle, ninefold_core::PuzzleError> { ninefold_core::Puzzle::from_digits(a0, a1) } };
const _: () = { fn check(a0: ninefold_core::Layout, a1: &[ninefold_core::DigitSet]) -> std::result::Result<ninefold_core::Puzzle, ninefold_core::PuzzleError> { ninefold_core::Puzzle::from_candidates(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Puzzle) -> &'this ninefold_core::Layout { ninefold_core::Puzzle::layout(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Puzzle) -> &'this [ninefold_core::DigitSet] { ninefold_core::Puzzle::candidates(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Puzzle, a1: ninefold_core::Cell) -> std::option::Option<ninefold_core::Digit> { ninefold_core::Puzzle::get(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Puzzle) -> usize { ninefold_core::Puzzle::clues(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Puzzle) -> bool { ninefold_core::Puzzle::has_pencilmarks(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Puzzle) -> std::option::Option<ninefold_core::Clash> { ninefold_core::Puzzle::clash(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Puzzle) -> std::option::Option<ninefold_core::Grid> { ninefold_core::Puzzle::to_grid(a0) } };
const _: () = { fn check() where ninefold_core::Puzzle: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::cmp::PartialEq + std::cmp::Eq + std::convert::From<ninefold_core::Grid> + std::fmt::Display + std::fmt::Debug + serde::Serialize + serde::Deserialize<'static> + ninefold_core::Solvable {} };
const _: () = { use ninefold_core::PuzzleError; };
const _: () = { fn check(a: ninefold_core::PuzzleError) { match a {
    ninefold_core::PuzzleError::Length { expected: a0, found: a1 } => { let _: usize = a0;  let _: usize = a1; }
    ninefold_core::PuzzleError::Value { cell: a0, value: a1, size: a2 } => { let _: ninefold_core::Cell = a0;  let _: u8 = a1;  let _: usize = a2; }
    _ => {}
} } };
const _: () = { fn check() where ninefold_core::PuzzleError: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_core::SimdLevel; };
const _: () = { fn check(a: ninefold_core::SimdLevel) { match a {
    ninefold_core::SimdLevel::Avx512 => {}
    ninefold_core::SimdLevel::Avx2 => {}
    ninefold_core::SimdLevel::Sse4 => {}
    ninefold_core::SimdLevel::Neon => {}
    ninefold_core::SimdLevel::Wasm => {}
    ninefold_core::SimdLevel::Scalar => {}
    _ => {}
} } };
const _: &[ninefold_core::SimdLevel] = ninefold_core::SimdLevel::ALL;
const _: () = { fn check() -> ninefold_core::SimdLevel { ninefold_core::SimdLevel::best() } };
const _: () = { fn check(a0: ninefold_core::SimdLevel) -> bool { ninefold_core::SimdLevel::is_available(a0) } };
const _: () = { const fn check(a0: ninefold_core::SimdLevel) -> &'static str { ninefold_core::SimdLevel::name(a0) } };
const _: () = { fn check() where ninefold_core::SimdLevel: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display {} };
const _: () = { use ninefold_core::CancelToken; };
const _: () = { fn check() -> ninefold_core::CancelToken { ninefold_core::CancelToken::new() } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::CancelToken) { ninefold_core::CancelToken::cancel(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::CancelToken) -> bool { ninefold_core::CancelToken::is_cancelled(a0) } };
const _: () = { fn check() where ninefold_core::CancelToken: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default {} };
const _: () = { use ninefold_core::Count; };
const _: () = { fn check(a: ninefold_core::Count) { match a {
    ninefold_core::Count::Exactly { 0: a0 } => { let _: u64 = a0; }
    ninefold_core::Count::AtLeast { 0: a0 } => { let _: u64 = a0; }
} } };
const _: () = { const fn check(a0: ninefold_core::Count) -> u64 { ninefold_core::Count::found(a0) } };
const _: () = { fn check() where ninefold_core::Count: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::Serialize + serde::Deserialize<'static> + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display {} };
const _: () = { use ninefold_core::End; };
const _: () = { fn check(a: ninefold_core::End) { match a {
    ninefold_core::End::Exhausted => {}
    ninefold_core::End::OutOfGuesses => {}
    ninefold_core::End::Cancelled => {}
    _ => {}
} } };
const _: () = { fn check() where ninefold_core::End: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash {} };
const _: () = { use ninefold_core::Engine; };
const _: () = { fn check(a: ninefold_core::Engine) { match a {
    ninefold_core::Engine::Auto => {}
    ninefold_core::Engine::Norvig { 0: a0, 1: a1 } => { let _: ninefold_core::Rules = a0;  let _: ninefold_core::Order = a1; }
    _ => {}
} } };
const _: () = { fn check() where ninefold_core::Engine: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash {} };
const _: () = { use ninefold_core::Options; };
const _: () = { fn check(a0: ninefold_core::Options, a1: ninefold_core::Engine) -> ninefold_core::Options { ninefold_core::Options::engine(a0, a1) } };
const _: () = { fn check(a0: ninefold_core::Options, a1: bool) -> ninefold_core::Options { ninefold_core::Options::first(a0, a1) } };
const _: () = { fn check(a0: ninefold_core::Options, a1: u64) -> ninefold_core::Options { ninefold_core::Options::max_guesses(a0, a1) } };
const _: () = { fn check(a0: ninefold_core::Options, a1: ninefold_core::SimdLevel) -> ninefold_core::Options { ninefold_core::Options::simd(a0, a1) } };
const _: () = { fn check(a0: ninefold_core::Options, a1: ninefold_core::CancelToken) -> ninefold_core::Options { ninefold_core::Options::cancel(a0, a1) } };
const _: () = { fn check() where ninefold_core::Options: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default {} };
const _: () = { use ninefold_core::Outcome; };
const _: () = { fn check<'this, P>(a0: &'this ninefold_core::Outcome<P>) -> ninefold_core::Status { ninefold_core::Outcome::status(a0) } };
const _: () = { fn check<'this, P>(a0: &'this ninefold_core::Outcome<P>) -> std::option::Option<&'this P> { ninefold_core::Outcome::solution(a0) } };
const _: () = { fn check<'this, P>(a0: &'this ninefold_core::Outcome<P>) -> std::option::Option<ninefold_core::Clash> { ninefold_core::Outcome::clash(a0) } };
const _: () = { fn check<P>() where P: std::marker::Send, P: 'static { fn needs<P>() where P: std::marker::Send, P: 'static, ninefold_core::Outcome<P>: std::marker::Send {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::marker::Sync, P: 'static { fn needs<P>() where P: std::marker::Sync, P: 'static, ninefold_core::Outcome<P>: std::marker::Sync {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::marker::Unpin, P: 'static { fn needs<P>() where P: std::marker::Unpin, P: 'static, ninefold_core::Outcome<P>: std::marker::Unpin {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::panic::UnwindSafe, P: 'static { fn needs<P>() where P: std::panic::UnwindSafe, P: 'static, ninefold_core::Outcome<P>: std::panic::UnwindSafe {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::panic::RefUnwindSafe, P: 'static { fn needs<P>() where P: std::panic::RefUnwindSafe, P: 'static, ninefold_core::Outcome<P>: std::panic::RefUnwindSafe {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::clone::Clone, P: 'static { fn needs<P>() where P: std::clone::Clone, P: 'static, ninefold_core::Outcome<P>: std::clone::Clone {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::marker::Copy, P: 'static { fn needs<P>() where P: std::marker::Copy, P: 'static, ninefold_core::Outcome<P>: std::marker::Copy {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::fmt::Debug, P: 'static { fn needs<P>() where P: std::fmt::Debug, P: 'static, ninefold_core::Outcome<P>: std::fmt::Debug {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::cmp::PartialEq, P: 'static { fn needs<P>() where P: std::cmp::PartialEq, P: 'static, ninefold_core::Outcome<P>: std::cmp::PartialEq {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::cmp::Eq, P: 'static { fn needs<P>() where P: std::cmp::Eq, P: 'static, ninefold_core::Outcome<P>: std::cmp::Eq {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::hash::Hash, P: 'static { fn needs<P>() where P: std::hash::Hash, P: 'static, ninefold_core::Outcome<P>: std::hash::Hash {} needs::<P>() } };
const _: () = { fn check() where ninefold_core::Outcome<ninefold_core::Grid>: serde::Serialize + serde::Deserialize<'static> {} };
const _: () = { fn check() where ninefold_core::Outcome<ninefold_core::Puzzle>: serde::Serialize + serde::Deserialize<'static> {} };
const _: () = { use ninefold_core::Solutions; };
const _: () = { fn check<'this, P>(a0: &'this ninefold_core::Solutions<P>) -> std::option::Option<ninefold_core::End> where P: ninefold_core::Solvable { ninefold_core::Solutions::end(a0) } };
const _: () = { fn check<'this, P>(a0: &'this ninefold_core::Solutions<P>) -> ninefold_core::Stats where P: ninefold_core::Solvable { ninefold_core::Solutions::stats(a0) } };
const _: () = { fn check<P>() where P: std::marker::Send, P: 'static { fn needs<P>() where P: std::marker::Send, P: 'static, ninefold_core::Solutions<P>: std::marker::Send {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::marker::Sync, P: 'static { fn needs<P>() where P: std::marker::Sync, P: 'static, ninefold_core::Solutions<P>: std::marker::Sync {} needs::<P>() } };
const _: () = { fn check<P>() where P: std::marker::Unpin, P: 'static { fn needs<P>() where P: std::marker::Unpin, P: 'static, ninefold_core::Solutions<P>: std::marker::Unpin {} needs::<P>() } };
const _: () = { fn check<P>() where P: ninefold_core::Solvable, P: 'static { fn needs<P>() where P: ninefold_core::Solvable, P: 'static, ninefold_core::Solutions<P>: std::iter::Iterator<Item = P> {} needs::<P>() } };
const _: () = { fn check<P>() where P: ninefold_core::Solvable, P: 'static { fn needs<P>() where P: ninefold_core::Solvable, P: 'static, ninefold_core::Solutions<P>: std::iter::FusedIterator {} needs::<P>() } };
const _: () = { fn check<P>() where P: ninefold_core::Solvable, P: 'static { fn needs<P>() where P: ninefold_core::Solvable, P: 'static, ninefold_core::Solutions<P>: std::fmt::Debug {} needs::<P>() } };
const _: () = { use ninefold_core::Solvable; };
const _: () = { use ninefold_core::Solver; };
const _: () = { fn check<'this, P>(a0: &'this mut ninefold_core::Solver, a1: &P, a2: u64) -> ninefold_core::Count where P: ninefold_core::Solvable { ninefold_core::Solver::count(a0, a1, a2) } };
const _: () = { fn check<'this, P>(a0: &'this mut ninefold_core::Solver, a1: &[P], a2: u64) -> std::vec::Vec<ninefold_core::Count> where P: ninefold_core::Solvable { ninefold_core::Solver::count_batch(a0, a1, a2) } };
const _: () = { fn check() -> ninefold_core::Solver { ninefold_core::Solver::new() } };
const _: () = { fn check(a0: ninefold_core::Options) -> ninefold_core::Solver { ninefold_core::Solver::with_options(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Solver) -> ninefold_core::SimdLevel { ninefold_core::Solver::simd(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Solver) -> ninefold_core::Stats { ninefold_core::Solver::stats(a0) } };
const _: () = { fn check<'this, P>(a0: &'this mut ninefold_core::Solver, a1: &P) -> ninefold_core::Outcome<P> where P: ninefold_core::Solvable { ninefold_core::Solver::solve(a0, a1) } };
const _: () = { fn check<'this, P>(a0: &'this mut ninefold_core::Solver, a1: &[P]) -> std::vec::Vec<ninefold_core::Outcome<P>> where P: ninefold_core::Solvable { ninefold_core::Solver::solve_batch(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_core::Solver, a1: &[(ninefold_core::Grid, ninefold_core::Cell)]) -> std::vec::Vec<bool> { ninefold_core::Solver::has_alternative_batch(a0, a1) } };
const _: () = { fn check<'this, P>(a0: &'this ninefold_core::Solver, a1: &P) -> ninefold_core::Solutions<P> where P: ninefold_core::Solvable { ninefold_core::Solver::solutions(a0, a1) } };
const _: () = { fn check() where ninefold_core::Solver: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::default::Default + std::fmt::Debug {} };
const _: () = { use ninefold_core::Stats; };
const _: () = { fn check(a: ninefold_core::Stats) { match a {
    ninefold_core::Stats { guesses: a0, dead_ends: a1, .. } => { let _: u64 = a0;  let _: u64 = a1; }
} } };
const _: () = { fn check() where ninefold_core::Stats: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::Serialize + serde::Deserialize<'static> + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::ops::AddAssign {} };
const _: () = { use ninefold_core::Status; };
const _: () = { fn check(a: ninefold_core::Status) { match a {
    ninefold_core::Status::Unique => {}
    ninefold_core::Status::Multiple => {}
    ninefold_core::Status::Solved => {}
    ninefold_core::Status::Unsolvable => {}
    ninefold_core::Status::Invalid => {}
    ninefold_core::Status::Undecided => {}
    ninefold_core::Status::Cancelled => {}
    _ => {}
} } };
const _: () = { const fn check(a0: ninefold_core::Status) -> &'static str { ninefold_core::Status::name(a0) } };
const _: () = { fn check() where ninefold_core::Status: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::Serialize + serde::Deserialize<'static> + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Display {} };
const _: () = { use ninefold_core::Transform; };
const _: () = { fn check(a0: u64, a1: u64) -> ninefold_core::Transform { ninefold_core::Transform::random(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Transform, a1: &ninefold_core::Grid) -> ninefold_core::Grid { ninefold_core::Transform::apply(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Transform) -> ninefold_core::Transform { ninefold_core::Transform::inverse(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_core::Transform, a1: &ninefold_core::Transform) -> ninefold_core::Transform { ninefold_core::Transform::then(a0, a1) } };
const _: () = { fn check() where ninefold_core::Transform: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::default::Default {} };
const _: () = { use ninefold_logic::Candidate; };
const _: () = { const fn check(a0: ninefold_logic::Candidate) -> ninefold_core::Cell { ninefold_logic::Candidate::cell(a0) } };
const _: () = { const fn check(a0: ninefold_logic::Candidate) -> ninefold_core::Digit { ninefold_logic::Candidate::digit(a0) } };
const _: () = { fn check() where ninefold_logic::Candidate: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash {} };
const _: () = { use ninefold_logic::cell_name; };
const _: () = { fn check(a0: ninefold_core::Cell) -> impl std::fmt::Display { ninefold_logic::cell_name(a0) } };
const _: () = { use ninefold_logic::Explanation; };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Explanation) -> &'this ninefold_logic::Position { ninefold_logic::Explanation::position(a0) } };
const _: () = { fn check() where ninefold_logic::Explanation: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::iter::Iterator<Item = ninefold_logic::Step> + std::iter::FusedIterator {} };
const _: () = { use ninefold_logic::Position; };
const _: () = { fn check(a0: &ninefold_core::Grid) -> std::result::Result<ninefold_logic::Position, ninefold_logic::NotUnique> { ninefold_logic::Position::new(a0) } };
const _: () = { fn check(a0: &ninefold_core::Grid, a1: &[ninefold_core::DigitSet; 81]) -> std::result::Result<ninefold_logic::Position, ninefold_logic::NotUnique> { ninefold_logic::Position::with_pencilmarks(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Position) -> ninefold_core::Grid { ninefold_logic::Position::grid(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Position, a1: ninefold_core::Cell) -> ninefold_core::DigitSet { ninefold_logic::Position::candidates(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Position) -> bool { ninefold_logic::Position::is_solved(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Position) -> bool { ninefold_logic::Position::is_unique(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Position, a1: ninefold_logic::Techniques) -> std::option::Option<ninefold_logic::Step> { ninefold_logic::Position::hint(a0, a1) } };
const _: () = { fn check(a0: ninefold_logic::Position, a1: ninefold_logic::Techniques) -> ninefold_logic::Explanation { ninefold_logic::Position::explain(a0, a1) } };
const _: () = { fn check() where ninefold_logic::Position: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Debug {} };
const _: () = { use ninefold_logic::Hardest; };
const _: () = { fn check(a: ninefold_logic::Hardest) { match a {
    ninefold_logic::Hardest::Nothing => {}
    ninefold_logic::Hardest::Technique { 0: a0 } => { let _: ninefold_logic::Technique = a0; }
    ninefold_logic::Hardest::TrialDepth { 0: a0 } => { let _: u8 = a0; }
    _ => {}
} } };
const _: () = { fn check() where ninefold_logic::Hardest: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Display {} };
const _: () = { use ninefold_logic::NotUnique; };
const _: () = { fn check(a0: ninefold_logic::NotUnique) -> ninefold_core::Status { ninefold_logic::NotUnique::status(a0) } };
const _: () = { fn check() where ninefold_logic::NotUnique: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_logic::Rater; };
const _: () = { fn check() -> ninefold_logic::Rater { ninefold_logic::Rater::new() } };
const _: () = { fn check(a0: ninefold_core::Options) -> ninefold_logic::Rater { ninefold_logic::Rater::with_options(a0) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_logic::Rater, a1: &ninefold_core::Grid) -> std::result::Result<ninefold_logic::Verdict, ninefold_logic::NotUnique> { ninefold_logic::Rater::rate(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_logic::Rater, a1: &ninefold_core::Grid, a2: ninefold_logic::Rating) -> std::result::Result<std::option::Option<ninefold_logic::Verdict>, ninefold_logic::NotUnique> { ninefold_logic::Rater::rate_up_to(a0, a1, a2) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_logic::Rater, a1: &ninefold_core::Grid) -> std::result::Result<u8, ninefold_logic::NotUnique> { ninefold_logic::Rater::trial_depth(a0, a1) } };
const _: () = { fn check() where ninefold_logic::Rater: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default {} };
const _: () = { use ninefold_logic::Verdict; };
const _: () = { fn check(a0: ninefold_logic::Verdict) -> ninefold_logic::Rating { ninefold_logic::Verdict::rating(a0) } };
const _: () = { fn check(a0: ninefold_logic::Verdict) -> ninefold_logic::Hardest { ninefold_logic::Verdict::hardest(a0) } };
const _: () = { fn check() where ninefold_logic::Verdict: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash {} };
const _: () = { use ninefold_logic::Difficulty; };
const _: () = { fn check(a: ninefold_logic::Difficulty) { match a {
    ninefold_logic::Difficulty::Easy => {}
    ninefold_logic::Difficulty::Medium => {}
    ninefold_logic::Difficulty::Hard => {}
    ninefold_logic::Difficulty::Expert => {}
    ninefold_logic::Difficulty::Extreme => {}
    _ => {}
} } };
const _: &[ninefold_logic::Difficulty] = ninefold_logic::Difficulty::ALL;
const _: () = { const fn check(a0: ninefold_logic::Difficulty) -> &'static str { ninefold_logic::Difficulty::name(a0) } };
const _: () = { const fn check(a0: ninefold_logic::Difficulty) -> std::ops::RangeInclusive<ninefold_logic::Rating> { ninefold_logic::Difficulty::ratings(a0) } };
const _: () = { fn check() where ninefold_logic::Difficulty: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold_logic::RatingError> {} };
const _: () = { use ninefold_logic::Rating; };
const _: ninefold_logic::Rating = ninefold_logic::Rating::ZERO;
const _: ninefold_logic::Rating = ninefold_logic::Rating::BEYOND;
const _: () = { const fn check(a0: ninefold_logic::Rating) -> std::option::Option<u8> { ninefold_logic::Rating::tenths(a0) } };
const _: () = { fn check(a0: ninefold_logic::Rating) -> ninefold_logic::Difficulty { ninefold_logic::Rating::difficulty(a0) } };
const _: () = { fn check() where ninefold_logic::Rating: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Display + std::fmt::Debug + std::str::FromStr<Err = ninefold_logic::RatingError> {} };
const _: () = { use ninefold_logic::RatingError; };
const _: () = { fn check(a: ninefold_logic::RatingError) { match a {
    ninefold_logic::RatingError::Rating { 0: a0 } => { let _: std::string::String = a0; }
    ninefold_logic::RatingError::Difficulty { 0: a0 } => { let _: std::string::String = a0; }
    _ => {}
} } };
const _: () = { fn check() where ninefold_logic::RatingError: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_logic::Chain; };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Chain) -> &'this [ninefold_logic::Inference] { ninefold_logic::Chain::inferences(a0) } };
const _: () = { fn check() where ninefold_logic::Chain: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_logic::Inference; };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Inference) -> ninefold_logic::Candidate { ninefold_logic::Inference::candidate(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Inference) -> bool { ninefold_logic::Inference::holds(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Inference) -> &'this [usize] { ninefold_logic::Inference::parents(a0) } };
const _: () = { fn check() where ninefold_logic::Inference: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_logic::Step; };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Step) -> ninefold_logic::Technique { ninefold_logic::Step::technique(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Step) -> ninefold_logic::Rating { ninefold_logic::Step::rating(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Step) -> &'this [ninefold_core::Cell] { ninefold_logic::Step::cells(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Step) -> ninefold_core::DigitSet { ninefold_logic::Step::digits(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Step) -> &'this [ninefold_core::UnitName] { ninefold_logic::Step::units(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Step) -> &'this [ninefold_logic::Chain] { ninefold_logic::Step::chains(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Step) -> std::option::Option<ninefold_logic::Candidate> { ninefold_logic::Step::placement(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_logic::Step) -> &'this [ninefold_logic::Candidate] { ninefold_logic::Step::eliminations(a0) } };
const _: () = { fn check() where ninefold_logic::Step: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Display {} };
const _: () = { use ninefold_logic::Technique; };
const _: () = { fn check(a: ninefold_logic::Technique) { match a {
    ninefold_logic::Technique::HiddenSingle => {}
    ninefold_logic::Technique::DirectPointing => {}
    ninefold_logic::Technique::DirectClaiming => {}
    ninefold_logic::Technique::DirectHiddenPair => {}
    ninefold_logic::Technique::NakedSingle => {}
    ninefold_logic::Technique::DirectHiddenTriple => {}
    ninefold_logic::Technique::Pointing => {}
    ninefold_logic::Technique::Claiming => {}
    ninefold_logic::Technique::NakedPair => {}
    ninefold_logic::Technique::XWing => {}
    ninefold_logic::Technique::HiddenPair => {}
    ninefold_logic::Technique::NakedTriple => {}
    ninefold_logic::Technique::Swordfish => {}
    ninefold_logic::Technique::HiddenTriple => {}
    ninefold_logic::Technique::XyWing => {}
    ninefold_logic::Technique::XyzWing => {}
    ninefold_logic::Technique::UniqueRectangle => {}
    ninefold_logic::Technique::UniqueLoop => {}
    ninefold_logic::Technique::NakedQuad => {}
    ninefold_logic::Technique::Jellyfish => {}
    ninefold_logic::Technique::HiddenQuad => {}
    ninefold_logic::Technique::BivalueUniversalGrave => {}
    ninefold_logic::Technique::AlignedPairExclusion => {}
    ninefold_logic::Technique::XCycle => {}
    ninefold_logic::Technique::YCycle => {}
    ninefold_logic::Technique::XChain => {}
    ninefold_logic::Technique::MixedCycle => {}
    ninefold_logic::Technique::ForcingChain => {}
    ninefold_logic::Technique::AlignedTripleExclusion => {}
    ninefold_logic::Technique::Nishio => {}
    ninefold_logic::Technique::CellForcingChains => {}
    ninefold_logic::Technique::UnitForcingChains => {}
    ninefold_logic::Technique::DynamicChains => {}
    ninefold_logic::Technique::DynamicChainsPlus => {}
    _ => {}
} } };
const _: () = { const fn check(a0: ninefold_logic::Technique) -> &'static str { ninefold_logic::Technique::name(a0) } };
const _: () = { const fn check(a0: ninefold_logic::Technique) -> &'static str { ninefold_logic::Technique::family(a0) } };
const _: () = { const fn check(a0: ninefold_logic::Technique) -> ninefold_logic::Rating { ninefold_logic::Technique::rating(a0) } };
const _: () = { fn check() where ninefold_logic::Technique: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::fmt::Display {} };
const _: () = { fn check() where ninefold_logic::Techniques: std::convert::From<ninefold_logic::Technique> + std::iter::FromIterator<ninefold_logic::Technique> {} };
const _: () = { use ninefold_logic::Techniques; };
const _: ninefold_logic::Techniques = ninefold_logic::Techniques::ALL;
const _: () = { const fn check(a0: ninefold_logic::Techniques, a1: ninefold_logic::Technique) -> bool { ninefold_logic::Techniques::contains(a0, a1) } };
const _: () = { fn check(a0: ninefold_logic::Techniques) -> impl std::iter::Iterator<Item = ninefold_logic::Technique> { ninefold_logic::Techniques::iter(a0) } };
const _: () = { fn check() where ninefold_logic::Techniques: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::default::Default + std::convert::From<ninefold_logic::Technique> + std::iter::FromIterator<ninefold_logic::Technique> + std::ops::BitAnd<Output = ninefold_logic::Techniques> + std::ops::BitOr<Output = ninefold_logic::Techniques> + std::ops::Sub<Output = ninefold_logic::Techniques> + std::str::FromStr<Err = ninefold_logic::UnknownTechnique> + std::fmt::Display + std::fmt::Debug {} };
const _: () = { use ninefold_logic::UnknownTechnique; };
const _: () = { fn check() where ninefold_logic::UnknownTechnique: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_generate::Class; };
const _: () = { fn check(a0: &ninefold_core::Grid) -> ninefold_generate::Class { ninefold_generate::Class::of(a0) } };
const _: () = { fn check() where ninefold_generate::Class: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash {} };
const _: () = { use ninefold_generate::Generated; };
const _: () = { fn check(a: ninefold_generate::Generated) { match a {
    ninefold_generate::Generated { puzzle: a0, solution: a1, rating: a2, .. } => { let _: ninefold_core::Grid = a0;  let _: ninefold_core::Grid = a1;  let _: std::option::Option<ninefold_logic::Rating> = a2; }
} } };
const _: () = { fn check() where ninefold_generate::Generated: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash {} };
const _: () = { use ninefold_generate::Generator; };
const _: () = { fn check(a0: u64, a1: ninefold_generate::Request) -> std::result::Result<ninefold_generate::Generator, ninefold_generate::RequestError> { ninefold_generate::Generator::new(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_generate::Generator, a1: std::ops::Range<u64>) -> std::vec::Vec<std::option::Option<ninefold_generate::Generated>> { ninefold_generate::Generator::attempt_batch(a0, a1) } };
const _: () = { fn check() where ninefold_generate::Generator: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::iter::Iterator<Item = ninefold_generate::Generated> + std::iter::FusedIterator {} };
const _: () = { use ninefold_generate::Find; };
const _: () = { fn check<'this>(a0: &'this ninefold_generate::Find) -> &'this ninefold_core::Grid { ninefold_generate::Find::puzzle(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_generate::Find) -> &'this ninefold_core::Grid { ninefold_generate::Find::solution(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_generate::Find) -> u64 { ninefold_generate::Find::guesses(a0) } };
const _: () = { fn check() where ninefold_generate::Find: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_generate::Miner; };
const _: () = { fn check(a0: u64, a1: usize) -> ninefold_generate::Miner { ninefold_generate::Miner::new(a0, a1) } };
const _: () = { fn check(a0: ninefold_generate::Miner, a1: ninefold_core::SimdLevel) -> ninefold_generate::Miner { ninefold_generate::Miner::simd(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_generate::Miner, a1: &ninefold_core::Grid) -> std::result::Result<ninefold_generate::Find, ninefold_core::Status> { ninefold_generate::Miner::appraise(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_generate::Miner, a1: std::vec::Vec<ninefold_generate::Find>) { ninefold_generate::Miner::start_from(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_generate::Miner, a1: u64) -> std::vec::Vec<ninefold_generate::Find> { ninefold_generate::Miner::probe(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_generate::Miner, a1: std::vec::Vec<ninefold_generate::Find>) { ninefold_generate::Miner::keep(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_generate::Miner) -> impl std::iter::Iterator<Item = &'this ninefold_generate::Find> { ninefold_generate::Miner::hardest(a0) } };
const _: () = { fn check() where ninefold_generate::Miner: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug {} };
const _: () = { use ninefold_generate::Minimizer; };
const _: () = { fn check(a0: u64) -> ninefold_generate::Minimizer { ninefold_generate::Minimizer::new(a0) } };
const _: () = { fn check(a0: u64, a1: ninefold_core::Options) -> ninefold_generate::Minimizer { ninefold_generate::Minimizer::with_options(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_generate::Minimizer, a1: u64, a2: &ninefold_core::Grid) -> std::result::Result<ninefold_core::Grid, ninefold_core::Status> { ninefold_generate::Minimizer::minimize(a0, a1, a2) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_generate::Minimizer, a1: &[(u64, ninefold_core::Grid)]) -> std::vec::Vec<std::result::Result<ninefold_core::Grid, ninefold_core::Status>> { ninefold_generate::Minimizer::minimize_batch(a0, a1) } };
const _: () = { fn check() where ninefold_generate::Minimizer: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug {} };
const _: () = { use ninefold_generate::Request; };
const _: u64 = ninefold_generate::Request::DEFAULT_MAX_ATTEMPTS;
const _: () = { fn check(a0: ninefold_generate::Request, a1: ninefold_generate::Symmetry) -> ninefold_generate::Request { ninefold_generate::Request::symmetry(a0, a1) } };
const _: () = { fn check(a0: ninefold_generate::Request, a1: std::ops::RangeInclusive<usize>) -> ninefold_generate::Request { ninefold_generate::Request::clues(a0, a1) } };
const _: () = { fn check(a0: ninefold_generate::Request, a1: std::ops::RangeInclusive<ninefold_logic::Rating>) -> ninefold_generate::Request { ninefold_generate::Request::rating(a0, a1) } };
const _: () = { fn check(a0: ninefold_generate::Request, a1: u64) -> ninefold_generate::Request { ninefold_generate::Request::max_attempts(a0, a1) } };
const _: () = { fn check(a0: ninefold_generate::Request, a1: ninefold_core::SimdLevel) -> ninefold_generate::Request { ninefold_generate::Request::simd(a0, a1) } };
const _: () = { fn check() where ninefold_generate::Request: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default {} };
const _: () = { use ninefold_generate::RequestError; };
const _: () = { fn check(a: ninefold_generate::RequestError) { match a {
    ninefold_generate::RequestError::Clues { 0: a0 } => { let _: std::ops::RangeInclusive<usize> = a0; }
    ninefold_generate::RequestError::Pattern { 0: a0, 1: a1 } => { let _: std::ops::RangeInclusive<usize> = a0;  let _: ninefold_generate::Symmetry = a1; }
    ninefold_generate::RequestError::Rating { 0: a0 } => { let _: std::ops::RangeInclusive<ninefold_logic::Rating> = a0; }
    ninefold_generate::RequestError::NothingToRate => {}
    ninefold_generate::RequestError::UnknownSymmetry { 0: a0 } => { let _: std::string::String = a0; }
    _ => {}
} } };
const _: () = { fn check() where ninefold_generate::RequestError: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_generate::Symmetry; };
const _: () = { fn check(a: ninefold_generate::Symmetry) { match a {
    ninefold_generate::Symmetry::None => {}
    ninefold_generate::Symmetry::Rotate180 => {}
    ninefold_generate::Symmetry::Rotate90 => {}
    ninefold_generate::Symmetry::Mirror => {}
    ninefold_generate::Symmetry::Flip => {}
    ninefold_generate::Symmetry::Diagonal => {}
    _ => {}
} } };
const _: &[ninefold_generate::Symmetry] = ninefold_generate::Symmetry::ALL;
const _: () = { const fn check(a0: ninefold_generate::Symmetry) -> &'static str { ninefold_generate::Symmetry::name(a0) } };
const _: () = { fn check() where ninefold_generate::Symmetry: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display + std::str::FromStr<Err = ninefold_generate::RequestError> {} };
const _: () = { use ninefold_batch::Answer; };
const _: () = { fn check<'a>(a: ninefold_batch::Answer<'a>) { match a {
    ninefold_batch::Answer::Grid { 0: a0 } => { let _: &'a ninefold_core::Outcome<ninefold_core::Grid> = a0; }
    ninefold_batch::Answer::Puzzle { 0: a0 } => { let _: &'a ninefold_core::Outcome<ninefold_core::Puzzle> = a0; }
    ninefold_batch::Answer::Malformed { 0: a0 } => { let _: &'a ninefold_batch::Malformed = a0; }
} } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Answer<'_>) -> std::option::Option<ninefold_core::Status> { ninefold_batch::Answer::status(a0) } };
const _: () = { fn check() where ninefold_batch::Answer<'static>: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_batch::Batch; };
const _: () = { fn check(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<ninefold_batch::Batch, ninefold_batch::ReadError> { ninefold_batch::Batch::open(a0) } };
const _: () = { fn check(a0: &str, a1: impl std::io::Read + std::marker::Send + 'static) -> std::result::Result<ninefold_batch::Batch, ninefold_batch::ReadError> { ninefold_batch::Batch::new(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::Batch, a1: ninefold_core::Options) -> ninefold_batch::Batch { ninefold_batch::Batch::options(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::Batch, a1: std::num::NonZeroUsize) -> ninefold_batch::Batch { ninefold_batch::Batch::threads(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::Batch, a1: impl std::ops::FnMut(ninefold_batch::Record<'_>, ninefold_batch::Answer<'_>) -> std::io::Result<()> + std::marker::Send) -> std::result::Result<ninefold_batch::Summary, ninefold_batch::BatchError> { ninefold_batch::Batch::solve(a0, a1) } };
const _: () = { fn check() where ninefold_batch::Batch: std::marker::Send + std::marker::Unpin + std::fmt::Debug + std::convert::From<ninefold_batch::Reader> {} };
const _: () = { use ninefold_batch::BatchError; };
const _: () = { fn check(a: ninefold_batch::BatchError) { match a {
    ninefold_batch::BatchError::Read { 0: a0 } => { let _: ninefold_batch::ReadError = a0; }
    ninefold_batch::BatchError::Io { 0: a0 } => { let _: std::io::Error = a0; }
    _ => {}
} } };
const _: () = { fn check() where ninefold_batch::BatchError: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display + std::convert::From<ninefold_batch::ReadError> + std::convert::From<std::io::Error> {} };
const _: () = { use ninefold_batch::Summary; };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Summary) -> u64 { ninefold_batch::Summary::records(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Summary, a1: ninefold_core::Status) -> u64 { ninefold_batch::Summary::count(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Summary) -> u64 { ninefold_batch::Summary::malformed(a0) } };
const _: () = { fn check() where ninefold_batch::Summary: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_batch::Pool; };
const _: () = { fn check(a0: std::option::Option<std::num::NonZeroUsize>) -> std::io::Result<ninefold_batch::Pool> { ninefold_batch::Pool::new(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Pool) -> usize { ninefold_batch::Pool::threads(a0) } };
const _: () = { fn check<'this, C, R, E>(a0: &'this ninefold_batch::Pool, a1: impl std::ops::FnMut(usize) -> std::result::Result<std::option::Option<(usize, C)>, E> + std::marker::Send, a2: impl std::ops::FnMut(C, &mut R, ninefold_batch::Turn<'_, R>) + std::clone::Clone + std::marker::Sync, a3: impl std::ops::FnMut(&mut R) -> std::result::Result<(), E> + std::marker::Send) -> std::result::Result<(), E> where R: std::default::Default + std::marker::Send, E: std::marker::Send { ninefold_batch::Pool::map_ordered(a0, a1, a2, a3) } };
const _: () = { fn check() where ninefold_batch::Pool: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug {} };
const _: () = { use ninefold_batch::Stopped; };
const _: () = { fn check(a: ninefold_batch::Stopped) { match a {
    ninefold_batch::Stopped => {}
} } };
const _: () = { fn check() where ninefold_batch::Stopped: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_batch::Turn; };
const _: () = { fn check<'this, R>(a0: &'this ninefold_batch::Turn<'_, R>) -> bool { ninefold_batch::Turn::has_come(a0) } };
const _: () = { fn check<'this, R>(a0: &'this ninefold_batch::Turn<'_, R>) -> std::result::Result<(), ninefold_batch::Stopped> { ninefold_batch::Turn::wait(a0) } };
const _: () = { fn check<'this, R>(a0: &'this ninefold_batch::Turn<'_, R>, a1: &mut R) -> std::result::Result<(), ninefold_batch::Stopped> { ninefold_batch::Turn::write(a0, a1) } };
const _: () = { fn check<R>() where R: 'static { fn needs<R>() where R: 'static, ninefold_batch::Turn<'static, R>: std::marker::Unpin {} needs::<R>() } };
const _: () = { fn check<R>() where R: 'static { fn needs<R>() where R: 'static, ninefold_batch::Turn<'static, R>: std::fmt::Debug {} needs::<R>() } };
const _: () = { use ninefold_batch::BoxShape; };
const _: () = { fn check(a: ninefold_batch::BoxShape) { match a {
    ninefold_batch::BoxShape { rows: a0, columns: a1 } => { let _: usize = a0;  let _: usize = a1; }
} } };
const _: () = { fn check() where ninefold_batch::BoxShape: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::str::FromStr<Err = ninefold_batch::OptionError> {} };
const _: () = { use ninefold_batch::Chunk; };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Chunk) -> usize { ninefold_batch::Chunk::len(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Chunk) -> bool { ninefold_batch::Chunk::is_empty(a0) } };
const _: () = { fn check(a0: ninefold_batch::Chunk) -> ninefold_batch::Records { ninefold_batch::Chunk::parse(a0) } };
const _: () = { fn check() where ninefold_batch::Chunk: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug {} };
const _: () = { use ninefold_batch::Entry; };
const _: () = { fn check<'a>(a: ninefold_batch::Entry<'a>) { match a {
    ninefold_batch::Entry::Grid { 0: a0 } => { let _: &'a ninefold_core::Grid = a0; }
    ninefold_batch::Entry::Puzzle { 0: a0 } => { let _: &'a ninefold_core::Puzzle = a0; }
    ninefold_batch::Entry::Malformed { 0: a0 } => { let _: &'a ninefold_batch::Malformed = a0; }
} } };
const _: () = { fn check() where ninefold_batch::Entry<'static>: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_batch::Field; };
const _: () = { fn check<'a>(a: ninefold_batch::Field<'a>) { match a {
    ninefold_batch::Field { name: a0, text: a1, is_json: a2, .. } => { let _: std::borrow::Cow<'a, str> = a0;  let _: std::borrow::Cow<'a, str> = a1;  let _: bool = a2; }
} } };
const _: () = { fn check() where ninefold_batch::Field<'static>: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_batch::InputFormat; };
const _: () = { fn check(a: ninefold_batch::InputFormat) { match a {
    ninefold_batch::InputFormat::Line => {}
    ninefold_batch::InputFormat::Grid => {}
    ninefold_batch::InputFormat::Csv => {}
    ninefold_batch::InputFormat::Json => {}
    ninefold_batch::InputFormat::Xml => {}
    _ => {}
} } };
const _: &[&str] = ninefold_batch::InputFormat::NAMES;
const _: () = { fn check() where ninefold_batch::InputFormat: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::str::FromStr<Err = ninefold_batch::OptionError> + std::fmt::Display {} };
const _: () = { use ninefold_batch::Malformed; };
const _: () = { fn check() where ninefold_batch::Malformed: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_batch::OptionError; };
const _: () = { fn check() where ninefold_batch::OptionError: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_batch::ReadError; };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::ReadError) -> &'this str { ninefold_batch::ReadError::name(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::ReadError) -> std::option::Option<u64> { ninefold_batch::ReadError::line(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::ReadError) -> &'this ninefold_batch::ReadErrorKind { ninefold_batch::ReadError::kind(a0) } };
const _: () = { fn check() where ninefold_batch::ReadError: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug + std::fmt::Display + std::error::Error {} };
const _: () = { fn check() where ninefold_batch::BatchError: std::convert::From<ninefold_batch::ReadError> {} };
const _: () = { use ninefold_batch::ReadErrorKind; };
const _: () = { fn check(a: ninefold_batch::ReadErrorKind) { match a {
    ninefold_batch::ReadErrorKind::Io { 0: a0 } => { let _: std::io::Error = a0; }
    ninefold_batch::ReadErrorKind::NoPuzzle { 0: a0 } => { let _: std::string::String = a0; }
    ninefold_batch::ReadErrorKind::Ambiguous { 0: a0 } => { let _: std::string::String = a0; }
    ninefold_batch::ReadErrorKind::Options { 0: a0 } => { let _: std::string::String = a0; }
    ninefold_batch::ReadErrorKind::Limit { 0: a0 } => { let _: std::string::String = a0; }
    ninefold_batch::ReadErrorKind::Syntax { 0: a0 } => { let _: std::string::String = a0; }
    _ => {}
} } };
const _: () = { fn check() where ninefold_batch::ReadErrorKind: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug + std::error::Error + std::fmt::Display + std::convert::From<std::io::Error> {} };
const _: () = { use ninefold_batch::ReadOptions; };
const _: () = { fn check(a0: ninefold_batch::ReadOptions, a1: impl std::convert::Into<std::option::Option<ninefold_batch::InputFormat>>) -> ninefold_batch::ReadOptions { ninefold_batch::ReadOptions::format(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::ReadOptions, a1: impl std::convert::Into<std::option::Option<std::string::String>>) -> ninefold_batch::ReadOptions { ninefold_batch::ReadOptions::column(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::ReadOptions, a1: impl std::convert::Into<std::option::Option<usize>>) -> ninefold_batch::ReadOptions { ninefold_batch::ReadOptions::size(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::ReadOptions, a1: impl std::convert::Into<std::option::Option<ninefold_batch::BoxShape>>) -> ninefold_batch::ReadOptions { ninefold_batch::ReadOptions::box_shape(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::ReadOptions, a1: impl std::convert::Into<std::option::Option<ninefold_batch::Symbols>>) -> ninefold_batch::ReadOptions { ninefold_batch::ReadOptions::symbols(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::ReadOptions, a1: ninefold_batch::Variant) -> ninefold_batch::ReadOptions { ninefold_batch::ReadOptions::variant(a0, a1) } };
const _: () = { fn check() where ninefold_batch::ReadOptions: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_batch::Reader; };
const _: () = { fn check(a0: impl std::convert::AsRef<std::path::Path>, a1: &ninefold_batch::ReadOptions) -> std::result::Result<ninefold_batch::Reader, ninefold_batch::ReadError> { ninefold_batch::Reader::open(a0, a1) } };
const _: () = { fn check(a0: impl std::convert::Into<std::string::String>, a1: impl std::io::Read + std::marker::Send + 'static, a2: &ninefold_batch::ReadOptions) -> std::result::Result<ninefold_batch::Reader, ninefold_batch::ReadError> { ninefold_batch::Reader::new(a0, a1, a2) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Reader) -> &'this std::sync::Arc<ninefold_batch::Source> { ninefold_batch::Reader::source(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Reader) -> u64 { ninefold_batch::Reader::bytes_read(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Reader) -> std::option::Option<u64> { ninefold_batch::Reader::total_bytes(a0) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_batch::Reader, a1: usize) -> std::result::Result<std::option::Option<ninefold_batch::Chunk>, ninefold_batch::ReadError> { ninefold_batch::Reader::next_chunk(a0, a1) } };
const _: () = { fn check() where ninefold_batch::Reader: std::marker::Send + std::marker::Unpin + std::fmt::Debug {} };
const _: () = { fn check() where ninefold_batch::Batch: std::convert::From<ninefold_batch::Reader> {} };
const _: () = { use ninefold_batch::Record; };
const _: () = { fn check<'a, 'this>(a0: &'this ninefold_batch::Record<'a>) -> &'a ninefold_batch::Source { ninefold_batch::Record::source(a0) } };
const _: () = { fn check<'a, 'this>(a0: &'this ninefold_batch::Record<'a>) -> u64 { ninefold_batch::Record::number(a0) } };
const _: () = { fn check<'a, 'this>(a0: &'this ninefold_batch::Record<'a>) -> u64 { ninefold_batch::Record::line(a0) } };
const _: () = { fn check<'a, 'this>(a0: &'this ninefold_batch::Record<'a>) -> std::borrow::Cow<'a, str> { ninefold_batch::Record::text(a0) } };
const _: () = { fn check<'a, 'this>(a0: &'this ninefold_batch::Record<'a>) -> ninefold_batch::Entry<'a> { ninefold_batch::Record::entry(a0) } };
const _: () = { fn check<'a, 'this>(a0: &'this ninefold_batch::Record<'a>) -> std::option::Option<ninefold_batch::Stated> { ninefold_batch::Record::solution(a0) } };
const _: () = { fn check<'a, 'this>(a0: &'this ninefold_batch::Record<'a>) -> std::option::Option<&'a ninefold_batch::Warning> { ninefold_batch::Record::warning(a0) } };
const _: () = { fn check<'a, 'this>(a0: &'this ninefold_batch::Record<'a>) -> std::vec::Vec<ninefold_batch::Field<'a>> { ninefold_batch::Record::fields(a0) } };
const _: () = { fn check() where ninefold_batch::Record<'static>: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::clone::Clone + std::marker::Copy + std::fmt::Debug {} };
const _: () = { use ninefold_batch::Records; };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Records) -> &'this std::sync::Arc<ninefold_batch::Source> { ninefold_batch::Records::source(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Records) -> usize { ninefold_batch::Records::len(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Records) -> bool { ninefold_batch::Records::is_empty(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Records) -> &'this [ninefold_core::Grid] { ninefold_batch::Records::grids(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Records) -> &'this [ninefold_core::Puzzle] { ninefold_batch::Records::puzzles(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Records) -> impl std::iter::ExactSizeIterator<Item = ninefold_batch::Record<'this>> + std::clone::Clone { ninefold_batch::Records::iter(a0) } };
const _: () = { fn check() where ninefold_batch::Records: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug {} };
const _: () = { use ninefold_batch::Source; };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Source) -> &'this str { ninefold_batch::Source::name(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Source) -> ninefold_batch::InputFormat { ninefold_batch::Source::format(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Source) -> usize { ninefold_batch::Source::size(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Source) -> ninefold_batch::Symbols { ninefold_batch::Source::symbols(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Source) -> ninefold_batch::Variant { ninefold_batch::Source::variant(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Source) -> &'this [std::string::String] { ninefold_batch::Source::columns(a0) } };
const _: () = { fn check() where ninefold_batch::Source: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug {} };
const _: () = { use ninefold_batch::Stated; };
const _: () = { fn check(a: ninefold_batch::Stated) { match a {
    ninefold_batch::Stated { text: a0, cells: a1, .. } => { let _: std::string::String = a0;  let _: std::result::Result<ninefold_core::Puzzle, ninefold_batch::Malformed> = a1; }
} } };
const _: () = { fn check() where ninefold_batch::Stated: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_batch::Symbols; };
const _: () = { fn check(a: ninefold_batch::Symbols) { match a {
    ninefold_batch::Symbols::Standard => {}
    ninefold_batch::Symbols::Hex => {}
    ninefold_batch::Symbols::Numbers => {}
    _ => {}
} } };
const _: &[&str] = ninefold_batch::Symbols::NAMES;
const _: () = { fn check(a0: ninefold_batch::Symbols, a1: ninefold_core::Digit) -> std::string::String { ninefold_batch::Symbols::write(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::Symbols, a1: ninefold_core::Clash) -> std::string::String { ninefold_batch::Symbols::describe(a0, a1) } };
const _: () = { fn check() where ninefold_batch::Symbols: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::str::FromStr<Err = ninefold_batch::OptionError> + std::fmt::Display {} };
const _: () = { use ninefold_batch::Variant; };
const _: () = { fn check(a: ninefold_batch::Variant) { match a {
    ninefold_batch::Variant { diagonal: a0, windoku: a1, jigsaw: a2, .. } => { let _: bool = a0;  let _: bool = a1;  let _: bool = a2; }
} } };
const _: &[&str] = ninefold_batch::Variant::NAMES;
const _: () = { fn check() where ninefold_batch::Variant: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::str::FromStr<Err = ninefold_batch::OptionError> {} };
const _: () = { use ninefold_batch::Warning; };
const _: () = { fn check() where ninefold_batch::Warning: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display {} };
const _: () = { use ninefold_batch::count_parallel; };
const _: () = { fn check(a0: &ninefold_core::Solver, a1: &ninefold_core::Puzzle, a2: u64) -> ninefold_core::Count { ninefold_batch::count_parallel(a0, a1, a2) } };
const _: () = { use ninefold_batch::OutputFile; };
const _: () = { fn check(a0: impl std::convert::AsRef<std::path::Path>) -> std::io::Result<ninefold_batch::OutputFile> { ninefold_batch::OutputFile::create(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::OutputFile) -> std::option::Option<&'this std::path::Path> { ninefold_batch::OutputFile::temporary_path(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::OutputFile) -> std::io::Result<()> { ninefold_batch::OutputFile::sync(a0) } };
const _: () = { fn check(a0: ninefold_batch::OutputFile) -> std::io::Result<()> { ninefold_batch::OutputFile::commit(a0) } };
const _: () = { fn check() where ninefold_batch::OutputFile: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::io::Write {} };
const _: () = { use ninefold_batch::OutputFormat; };
const _: () = { fn check(a: ninefold_batch::OutputFormat) { match a {
    ninefold_batch::OutputFormat::Line => {}
    ninefold_batch::OutputFormat::Grid => {}
    ninefold_batch::OutputFormat::Csv => {}
    ninefold_batch::OutputFormat::Jsonl => {}
    _ => {}
} } };
const _: () = { fn check() where ninefold_batch::OutputFormat: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq {} };
const _: () = { use ninefold_batch::Row; };
const _: () = { fn check<'a>(a: ninefold_batch::Row<'a>) { match a {
    ninefold_batch::Row { line: a0, number: a1, puzzle: a2, fields: a3, error: a4, record: a5 } => { let _: &'a [ninefold_batch::Value<'a>] = a0;  let _: u64 = a1;  let _: ninefold_batch::Value<'a> = a2;  let _: &'a [ninefold_batch::Value<'a>] = a3;  let _: ninefold_batch::Value<'a> = a4;  let _: std::option::Option<ninefold_batch::Record<'a>> = a5; }
} } };
const _: () = { fn check() where ninefold_batch::Row<'static>: std::marker::Unpin + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default {} };
const _: () = { use ninefold_batch::Svg; };
const _: () = { fn check<'this>(a0: &'this mut ninefold_batch::Svg, a1: ninefold_core::Puzzle, a2: ninefold_batch::Symbols) { ninefold_batch::Svg::push(a0, a1, a2) } };
const _: () = { fn check<'this>(a0: &'this mut ninefold_batch::Svg) { ninefold_batch::Svg::skip(a0) } };
const _: () = { fn check() where ninefold_batch::Svg: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::fmt::Display {} };
const _: () = { use ninefold_batch::Table; };
const _: () = { fn check(a0: ninefold_batch::OutputFormat, a1: &[&'static str]) -> ninefold_batch::Table { ninefold_batch::Table::new(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::Table, a1: &ninefold_batch::Source) -> ninefold_batch::Table { ninefold_batch::Table::source(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::Table) -> ninefold_batch::Table { ninefold_batch::Table::omit_stated_solution(a0) } };
const _: () = { fn check(a0: ninefold_batch::Table, a1: impl std::convert::Into<std::string::String>) -> ninefold_batch::Table { ninefold_batch::Table::file(a0, a1) } };
const _: () = { fn check(a0: ninefold_batch::Table, a1: ninefold_batch::Symbols) -> ninefold_batch::Table { ninefold_batch::Table::symbols(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Table) -> ninefold_batch::OutputFormat { ninefold_batch::Table::format(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Table) -> &'this [&'static str] { ninefold_batch::Table::fields(a0) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Table, a1: &mut std::vec::Vec<u8>) { ninefold_batch::Table::header(a0, a1) } };
const _: () = { fn check<'this>(a0: &'this ninefold_batch::Table, a1: &mut std::vec::Vec<u8>, a2: &ninefold_batch::Row<'_>) -> std::option::Option<std::string::String> { ninefold_batch::Table::row(a0, a1, a2) } };
const _: () = { fn check() where ninefold_batch::Table: std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug {} };
const _: () = { use ninefold_batch::Value; };
const _: () = { fn check<'a>(a: ninefold_batch::Value<'a>) { match a {
    ninefold_batch::Value::Absent => {}
    ninefold_batch::Value::Text { 0: a0 } => { let _: &'a str = a0; }
    ninefold_batch::Value::Shown { 0: a0 } => { let _: &'a (dyn std::fmt::Display) = a0; }
    ninefold_batch::Value::Number { 0: a0 } => { let _: u64 = a0; }
    ninefold_batch::Value::Json { 0: a0 } => { let _: &'a (dyn std::fmt::Display) = a0; }
    ninefold_batch::Value::Grid { 0: a0 } => { let _: &'a ninefold_core::Grid = a0; }
    ninefold_batch::Value::Puzzle { 0: a0 } => { let _: &'a ninefold_core::Puzzle = a0; }
    ninefold_batch::Value::Regions { 0: a0 } => { let _: &'a ninefold_core::Layout = a0; }
    _ => {}
} } };
const _: () = { fn check() where ninefold_batch::Value<'static>: std::marker::Unpin + std::clone::Clone + std::marker::Copy + std::default::Default + std::convert::From<&'static ninefold_core::Grid> + std::convert::From<&'static ninefold_core::Puzzle> + std::fmt::Debug {} };
