//! The customary marks of extra units and rules, and the notes that go with them.
//!
//! A mark is drawn only where it will be read rightly. A rule that has none, whose cells do not
//! suit it, or whose place is taken, is stated in a note instead.

mod areas;
mod canvas;
mod lines;
mod outside;
mod signs;

use ninefold_core::text::Symbols;
use ninefold_core::{Cell, Layout, PairTable, Puzzle, Rule, RuleKind as Kind, Unit, UnitName};

use self::canvas::{Canvas, Drawn};
use crate::geometry::{CELL, Point, is_one_piece};
use crate::shape::{Colour, Shape};
use crate::wording;

/// Room for the grid's border, which lies half outside it.
const BORDER: i32 = 5;

/// All that a puzzle's drawing has beside its grid and digits.
pub(crate) struct Marks {
    pub(crate) under_grid: Vec<Shape>,
    pub(crate) over_grid: Vec<Shape>,
    pub(crate) margin: i32,
    pub(crate) notes: Vec<String>,
}

pub(crate) fn draw(puzzle: &Puzzle, symbols: Symbols) -> Marks {
    let layout = puzzle.layout();
    let extra_units: Vec<Rule> =
        layout.units().iter().filter_map(|unit| as_rule(layout, unit)).collect();
    let (mut canvas, mut notes) = (Canvas::new(layout.size()), general_notes(puzzle, symbols));
    // The meanings in alphabetical order, each with the cells of its rules that are not drawn.
    let mut stated = Vec::<(String, Vec<String>)>::new();
    for rule in extra_units.iter().chain(puzzle.rules()) {
        if let Some((name, meaning)) = wording::global(rule.kind(), puzzle.rules()) {
            let note = format!("{name}: {meaning}.");
            notes.extend((!notes.contains(&note)).then_some(note));
            continue;
        }
        let cells = points(layout, rule.cells());
        let meaning = wording::meaning(rule.kind(), layout.size());
        if mark(&mut canvas, rule.kind(), &cells, &meaning, symbols).is_none() {
            let cells = wording::cells(rule, layout);
            match stated.binary_search_by(|(known, _)| known.cmp(&meaning)) {
                Ok(at) => stated[at].1.push(cells),
                Err(at) => stated.insert(at, (meaning, vec![cells])),
            }
        }
    }
    notes.extend(canvas.legend.iter().map(|(mark, meaning)| format!("{mark}: {meaning}.")));
    if !stated.is_empty() {
        notes.push("Below, r2c3 is the cell in row 2 and column 3.".into());
    }
    for (meaning, all) in &stated {
        let others = all[1..].join("; ");
        let likewise =
            if others.is_empty() { others } else { format!(" Likewise, each apart: {others}.") };
        notes.push(format!("{}: {meaning}.{likewise}", all[0]));
    }

    let [under_grid @ .., over_grid] = canvas.layers;
    let margin = BORDER.max(canvas.rings * CELL - 10);
    Marks { under_grid: under_grid.into_iter().flatten().collect(), over_grid, margin, notes }
}

/// A unit that the lines of the grid do not show, as the rule that says the same.
fn as_rule(layout: &Layout, unit: &Unit) -> Option<Rule> {
    let kind = match unit.name() {
        UnitName::Row(_) | UnitName::Column(_) | UnitName::Box(_) => return None,
        UnitName::Region(_) if is_one_piece(&points(layout, unit.cells())) => return None,
        UnitName::Diagonal(_) => Kind::Diagonal,
        _ => Kind::Distinct,
    };
    Some(Rule::new(kind, unit.cells().iter().copied()))
}

fn points(layout: &Layout, cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| Point::of(layout, cell)).collect()
}

fn general_notes(puzzle: &Puzzle, symbols: Symbols) -> Vec<String> {
    let layout = puzzle.layout();
    let has_rows = layout.units().iter().any(|unit| unit.name() == UnitName::Row(0));
    let has_letters = layout.size() > 9 && symbols == Symbols::Standard;
    let notes = [
        (!has_rows, "Digits may repeat in rows and columns."),
        (has_letters && puzzle.has_rules(), "A is 10, B is 11, and so on."),
        (puzzle.has_pencilmarks(), "Small digits: the cell holds one of them."),
    ];
    notes.iter().filter(|(applies, _)| *applies).map(|&(_, note)| note.into()).collect()
}

/// Draws one rule. `meaning` is the legend for a mark that needs no words of its own.
fn mark(
    canvas: &mut Canvas,
    kind: &Kind,
    cells: &[Point],
    meaning: &str,
    symbols: Symbols,
) -> Drawn {
    match *kind {
        Kind::Cage(total) => areas::cage(canvas, cells, total.map(i64::from), true),
        Kind::Sum { total, ref weights } if weights.iter().all(|&weight| weight == 1) => {
            areas::cage(canvas, cells, Some(total.into()), false)
        }
        Kind::Distinct => areas::extra_region(canvas, cells),
        Kind::SameDigits(groups) if groups == cells.len() => areas::same_digit(canvas, cells),
        Kind::Clone => areas::clone(canvas, cells),
        Kind::RowIndex | Kind::ColumnIndex | Kind::BoxIndex => {
            areas::indexers(canvas, cells, meaning)
        }

        Kind::Diagonal => lines::diagonal(canvas, cells),
        Kind::Thermo => lines::thermometer(canvas, cells, false),
        Kind::SlowThermo => lines::thermometer(canvas, cells, true),
        Kind::Arrow { bulb } => lines::arrow(canvas, &cells[..bulb], &cells[bulb..]),
        Kind::Between => lines::with_ends(canvas, cells, lines::Ends::Circles, meaning),
        Kind::DoubleArrow => lines::with_ends(canvas, cells, lines::Ends::Arrows, meaning),
        Kind::Lockout(_) => lines::with_ends(canvas, cells, lines::Ends::Diamonds, meaning),
        Kind::Whisper(_) => lines::branching(canvas, cells, Colour::GREEN, meaning),
        Kind::Renban => lines::separate(canvas, cells, Colour::PURPLE, meaning),
        Kind::Nabner => lines::separate(canvas, cells, Colour::YELLOW, meaning),
        Kind::RegionSum => lines::separate(canvas, cells, Colour::BLUE, meaning),
        Kind::Palindrome => lines::separate(canvas, cells, Colour::SILVER, meaning),
        Kind::Entropic => lines::separate(canvas, cells, Colour::ORANGE, meaning),
        Kind::Modular(_) => lines::separate(canvas, cells, Colour::TEAL, meaning),
        Kind::Zipper => lines::separate(canvas, cells, Colour::PINK, meaning),
        Kind::Pairs(ref table) if is_symmetric(table) => {
            lines::branching(canvas, cells, Colour::BROWN, meaning)
        }
        Kind::AllPairs(ref table) if is_symmetric(table) => {
            lines::separate(canvas, cells, Colour::BROWN, meaning)
        }

        Kind::Difference(by) => {
            signs::dot(canvas, cells, Colour::PAPER, (by != 1).then_some(by), meaning)
        }
        Kind::Ratio(by) => signs::dot(canvas, cells, Colour::INK, (by != 2).then_some(by), meaning),
        Kind::X | Kind::V => signs::letter(canvas, cells, kind.name(), meaning),
        Kind::GreaterThan => signs::greater_than(canvas, cells),
        Kind::Odd | Kind::Even => signs::parity(canvas, cells[0], *kind == Kind::Odd, meaning),
        Kind::Maximum | Kind::Minimum => {
            areas::extreme(canvas, cells[0], *kind == Kind::Maximum, meaning)
        }
        Kind::Quadruple(ref digits) => signs::quadruple(canvas, cells, digits, symbols),

        Kind::LittleKiller(total) => outside::little_killer(canvas, cells, total),
        Kind::Sandwich(total) => outside::sandwich(canvas, cells, total),
        Kind::XSum(total) => outside::x_sum(canvas, cells, total),
        Kind::Skyscraper(seen) => outside::skyscraper(canvas, cells, seen),
        _ => None,
    }
}

/// A line does not show which way it runs, so only a table that does not care can have one.
fn is_symmetric(table: &PairTable) -> bool {
    (1..=16).all(|a| (1..a).all(|b| table.allows(a, b) == table.allows(b, a)))
}
