//! A variant made of units of one's own: `cargo run --example layout`.
//!
//! In "disjoint groups", the cells that have the same place in their boxes hold every digit too.

use ninefold_core::{Cell, Layout, LayoutError, Puzzle, Solver};

fn main() -> Result<(), LayoutError> {
    let (plain, variant) = (Layout::standard(4)?, disjoint_groups(2)?);
    let mut solver = Solver::new();
    for (name, layout) in [("plain", plain), ("with disjoint groups", variant)] {
        println!("4×4 grids, {name}: {}", solver.count(&Puzzle::empty(layout), 1000));
    }

    if let Some(grid) = solver.solve(&Puzzle::empty(disjoint_groups(3)?)).solution() {
        println!("A 9×9 grid with disjoint groups: {grid}");
    }
    Ok(())
}

/// The layout whose boxes have this many cells on a side.
fn disjoint_groups(side: u16) -> Result<Layout, LayoutError> {
    let size = side * side;
    let cell = move |place: u16, square: u16| {
        let row = square / side * side + place / side;
        let column = square % side * side + place % side;
        Cell::new(row * size + column)
    };
    let groups = (0..size).map(|place| (0..size).map(move |square| cell(place, square)));
    Layout::standard(size.into())?.with_units(groups)
}

#[test]
fn the_groups_leave_168_of_the_288_small_grids() {
    let count = |layout| Solver::new().count(&Puzzle::empty(layout), 1000).found();
    assert_eq!(count(Layout::standard(4).unwrap()), 288);
    assert_eq!(count(disjoint_groups(2).unwrap()), 168);
    main().unwrap();
}
