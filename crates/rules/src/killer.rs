//! The two strings for a 9×9 killer: SumoCue's, and that of 81 characters.

use ninefold_core::{Cell, RuleKind};

use crate::draft::Draft;
use crate::report::{ParseError, Parsed, excerpt};

const CELLS: usize = 81;

/// Each character that points to a cage-mate, with the rows and columns to it.
const POINTERS: [(char, (isize, isize)); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];

pub(crate) fn is_likely(text: &str) -> bool {
    // A string of about the right length counts too, so that a slip in it gets a clear error.
    let is_short_form = || {
        let length = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count();
        let arrows = text.bytes().filter(|byte| b"<>^".contains(byte)).count();
        let fits = |c: char| c.is_ascii_alphanumeric() || c.is_whitespace() || pointer(c).is_some();
        (72..=90).contains(&length) && arrows >= 4 && text.chars().all(fits)
    };
    is_sumocue(text) || is_solo(text) || text.len() < 4 * CELLS && is_short_form()
}

/// It starts as `3x3::k:` or `3x3:d:k:`.
fn is_sumocue(text: &str) -> bool {
    text.get(1..2) == Some("x") && text.split(':').nth(2) == Some("k")
}

/// A killer from Simon Tatham's Solo starts as `3x3k:`, with other flags beside the `k`.
fn is_solo(text: &str) -> bool {
    let is_head = |head: &str| {
        head.starts_with(|c: char| c.is_ascii_digit())
            && head.contains('k')
            && head.chars().all(|c| c.is_ascii_digit() || "xjk".contains(c))
    };
    text.get(..8).and_then(|start| start.split_once(':')).is_some_and(|(head, _)| is_head(head))
}

pub(crate) fn parse(text: &str) -> Result<Parsed, ParseError> {
    if is_solo(text) {
        return Err(ParseError::Unsupported("the format of Solo".into()));
    }
    let text: String = text.split_whitespace().collect();
    let mut draft = Draft::new(9)?;
    let cages =
        if text.contains(':') { sumocue(&text, &mut draft)? } else { short(&text, &draft)? };
    let mut seen = Vec::new();
    for &(id, total) in &cages {
        let cells: Vec<Cell> = (0..)
            .zip(&cages)
            .filter(|(_, cage)| cage.0 == id)
            .map(|(index, _)| Cell::new(index))
            .collect();
        if !seen.contains(&id) && (total.is_some() || cells.len() > 1) {
            seen.push(id);
            draft.add("a cage", RuleKind::Cage(total), cells)?;
        }
    }
    draft.finish()
}

/// For each cell, a number that only its cage has, and the cage's total.
type Cages = Vec<(usize, Option<u32>)>;

fn sumocue(text: &str, draft: &mut Draft<'_>) -> Result<Cages, ParseError> {
    let fields: Vec<&str> = text.strip_suffix(':').unwrap_or(text).split(':').collect();
    let ["3x3", variant @ ("" | "d"), "k", numbers @ ..] = &fields[..] else {
        let head = excerpt(&fields[..fields.len().min(3)].join(":"));
        return Err(ParseError::Unsupported(format!("a SumoCue string that starts `{head}`")));
    };
    draft.diagonals = [*variant == "d"; 2];
    if numbers.len() != CELLS {
        let cause = format!("expected {CELLS} numbers, found {}", numbers.len());
        return Err(ParseError::malformed("the SumoCue string", cause));
    }
    let mut cages = Cages::new();
    for (index, number) in numbers.iter().enumerate() {
        let number: u16 = number.parse().map_err(|_| {
            at(index, format!("`{}` is not a number from 0 to 65535", excerpt(number)))
        })?;
        let (id, total) = (usize::from(number % 256), u32::from(number / 256));
        if total != 0 && cages.iter().any(|&cage| cage.0 == id && cage.1 != Some(total)) {
            return Err(at(index, format!("cage {id} has another total in an earlier cell")));
        }
        cages.push(if total == 0 { (256 + index, None) } else { (id, Some(total)) });
    }
    Ok(cages)
}

fn short(text: &str, draft: &Draft<'_>) -> Result<Cages, ParseError> {
    let marks: Vec<char> = text.chars().collect();
    if marks.len() != CELLS {
        let cause = format!("expected {CELLS} characters, found {}", marks.len());
        return Err(ParseError::malformed("the killer string", cause));
    }
    let cage_of = |start: usize| {
        let mut index = start;
        for _ in 0..CELLS {
            let Some((down, across)) = pointer(marks[index]) else {
                let cause = || format!("{:?} is neither a total nor an arrow", marks[index]);
                let total = total(marks[index]).ok_or_else(|| at(index, cause()))?;
                return Ok((index, (total != 0).then_some(total)));
            };
            let (row, column) = draft.position(Cell::new(index as u16));
            let next = draft.cell(row + down, column + across);
            index =
                next.ok_or_else(|| at(index, "the arrow points out of the grid".into()))?.index();
        }
        Err(at(start, "the arrows from here go round in a circle".into()))
    };
    (0..CELLS).map(cage_of).collect()
}

fn pointer(mark: char) -> Option<(isize, isize)> {
    POINTERS.iter().find(|pointer| pointer.0 == mark).map(|pointer| pointer.1)
}

fn total(mark: char) -> Option<u32> {
    match mark {
        '0'..='9' | 'A'..='Z' => mark.to_digit(36),
        'a'..='j' => mark.to_digit(36).map(|value| value + 26),
        _ => None,
    }
}

fn at(index: usize, cause: String) -> ParseError {
    ParseError::malformed(&format!("r{}c{}", index / 9 + 1, index % 9 + 1), cause)
}
