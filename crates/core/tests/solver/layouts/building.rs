//! The constructors, and what they refuse.

use ninefold_core::{Cell, Layout, LayoutError, Puzzle, UnitName};

const MAP: &[u8] = b"1112312233423444";

fn cells(indices: &[u16]) -> Vec<Cell> {
    indices.iter().copied().map(Cell::new).collect()
}

fn message(result: Result<Layout, LayoutError>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn standard_boxes_are_as_square_as_they_can_be_and_wider_than_tall() {
    let shapes: Vec<_> =
        (0..40).filter_map(|size| Layout::standard(size).ok()?.box_shape()).collect();
    let heights = [2, 2, 2, 3, 2, 3, 2, 3, 4, 3, 4, 3, 2, 4, 5];
    let widths = [2, 3, 4, 3, 5, 4, 7, 5, 4, 6, 5, 7, 11, 6, 5];
    assert_eq!(shapes, heights.into_iter().zip(widths).collect::<Vec<_>>());
}

#[test]
fn only_plain_three_by_three_boxes_are_classic() {
    let classic = Layout::classic();
    for same in [Layout::standard(9), Layout::boxed(3, 3), classic.with_units::<[Cell; 0]>([])] {
        assert!(same.as_ref().unwrap().is_classic());
        assert_eq!(same.unwrap(), classic);
    }
    let rows_again: Vec<u8> = (0..81).map(|cell| cell / 9).collect();
    let others = [Layout::jigsaw(&rows_again), Layout::latin(9), classic.with_windows()];
    for other in others.map(Result::unwrap).into_iter().chain([classic.with_diagonals()]) {
        assert!(!other.is_classic());
        assert_ne!(other, classic);
    }
}

#[test]
fn variants_combine_in_any_order_and_only_once() {
    let one = Layout::classic().with_diagonals().with_windows().unwrap();
    let other = Layout::classic().with_windows().unwrap().with_diagonals().with_diagonals();
    assert_eq!(one, other);
    assert_eq!(one.box_shape(), Some((3, 3)));
}

#[test]
fn a_jigsaw_gives_back_its_map_counted_from_zero() {
    let layout = Layout::jigsaw(MAP).unwrap().with_diagonals();
    assert_eq!(layout.region_map(), Some(MAP.iter().map(|label| label - b'1').collect()));
    assert_eq!(layout.box_shape(), None);
    assert_eq!(Layout::classic().region_map(), None);
}

#[test]
fn a_clash_names_the_variants_unit() {
    let clash = |layout: Layout, [a, b]: [usize; 2]| {
        let mut digits = vec![0; layout.cells().len()];
        (digits[a], digits[b]) = (3, 3);
        Puzzle::from_digits(layout, &digits).unwrap().clash().unwrap().to_string()
    };
    let (classic, latin) = (Layout::classic(), Layout::latin(4).unwrap());
    let own = latin.with_units([cells(&[0, 1, 2, 3])]).unwrap().with_units([cells(&[14, 9, 7, 0])]);
    assert_eq!(clash(classic.with_diagonals(), [8, 72]), "r1c9 and r9c1 both hold 3 in diagonal 2");
    assert_eq!(
        clash(classic.with_windows().unwrap(), [14, 34]),
        "r2c6 and r4c8 both hold 3 in window 2"
    );
    assert_eq!(
        clash(Layout::jigsaw(MAP).unwrap(), [3, 6]),
        "r1c4 and r2c3 both hold 3 in region 2"
    );
    assert_eq!(clash(own.unwrap(), [7, 9]), "r2c4 and r3c2 both hold 3 in unit 2");
}

#[test]
fn a_bad_size_or_shape_is_refused_with_its_cause() {
    assert_eq!(message(Layout::standard(26)), "a grid's size must be from 4 to 25, not 26");
    assert_eq!(Layout::latin(3), Err(LayoutError::Size { size: 3 }));
    assert_eq!(message(Layout::standard(7)), "a 7×7 grid cannot be divided into boxes");
    for (height, width) in [(0, 0), (1, 9), (9, 1), (2, 13), (usize::MAX, 2)] {
        assert_eq!(Layout::boxed(height, width), Err(LayoutError::BoxShape { height, width }));
    }
    let windows = Layout::standard(6).unwrap().with_windows();
    assert_eq!(message(windows), "windoku needs a size of 4, 9, 16 or 25, not 6");
}

#[test]
fn a_bad_region_map_is_refused_with_its_cause() {
    for found in [0, 9, 80, 676] {
        assert_eq!(Layout::jigsaw(&vec![0; found]), Err(LayoutError::MapLength { found }));
    }
    assert_eq!(
        message(Layout::jigsaw(b"1112312233423442")),
        "the region of r1c4 has 5 cells, not 4"
    );
    assert_eq!(
        message(Layout::jigsaw(b"1112312233423440")),
        "the region of r4c4 has 1 cell, not 4"
    );
}

#[test]
fn a_bad_unit_is_refused_with_its_cause() {
    let second = |unit: &[u16]| Layout::from_units(4, [cells(&[0, 1, 2, 3]), cells(unit)]);
    assert_eq!(message(second(&[4, 5, 6])), "unit 2 has 3 cells, not 4");
    assert_eq!(message(second(&[4, 5, 6, 16])), "unit 2 has cell 16, which is outside a 4×4 grid");
    let (unit, cell) = (UnitName::Custom(1), Cell::new(5));
    assert_eq!(second(&[5, 4, 6, 5]), Err(LayoutError::RepeatedCell { unit, cell }));

    let many = |count| Layout::from_units(4, vec![cells(&[0, 1, 2, 3]); count]);
    assert_eq!(many(256).unwrap().units().len(), 256);
    assert_eq!(many(257), Err(LayoutError::TooManyUnits));
}
