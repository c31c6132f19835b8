//! Every classic puzzle in a text that is held whole, such as one pasted into a page.
//!
//! There is no file here to find the format of. The grids are found by their look alone, and those
//! that share a line, or an object of JSON, are one record: a puzzle and its solution.

use alloc::{format, string::String, vec::Vec};

use super::chars::{excerpt, is_comment, is_space, trim};
use super::notation::{Cells, Malformed, Notation};
use super::prose::{Found, find};
use crate::{Grid, Layout, Puzzle};

/// No count or date has this many cells.
const FEWEST_CELLS: usize = 20;

/// The cells of a text that is 81 cells in all, broken over lines anywhere.
///
/// # Errors
///
/// If it is any other text.
pub fn unwrapped(text: &str) -> Result<Cells, Malformed> {
    let lines = text.lines().filter(|line| !is_comment(line));
    let joined: String = lines.flat_map(str::chars).filter(|&c| !is_space(c)).collect();
    Notation::default().sequence(&joined, 81)
}

/// Every classic puzzle in `text`: lines, drawn grids, a saved game, a table, JSON or XML.
/// The solutions that stand beside puzzles are left out.
///
/// # Errors
///
/// If there is none, or any is damaged or is not a classic puzzle. The message names its line.
pub fn grids_in(text: &str) -> Result<Vec<Grid>, Malformed> {
    let is_json = trim(text).starts_with(['{', '[']) && text.contains('"');
    let plain = unquoted(text, is_json);
    let found = find(&plain, Notation::default(), FEWEST_CELLS);
    if !found.iter().any(|grid| grid.cells.is_ok()) {
        let lines = text.lines().filter(|line| !trim(line).is_empty() && !is_comment(line));
        if let (Ok(cells), 2..=8 | 10..) = (unwrapped(text), lines.count()) {
            return Ok([classic(cells)?].into());
        } else if let Ok(size @ (..=8 | 10..)) = text.parse().map(|it: Puzzle| it.layout().size()) {
            return Err(Malformed::new(format!("expected a 9×9 puzzle, found {size}×{size}")));
        } else if found.is_empty() {
            return Err(Malformed::new(format!("no puzzle found in {}", excerpt(text))));
        }
    }
    let records = records(&plain, &found, is_json);
    let has_pairs = records.iter().any(|record| record.len() > 1 && record[0].is_open);
    let puzzle = |record: &Vec<&Found>| {
        let cells = match record[..] {
            [lone] if has_pairs && !lone.is_open => Err(Malformed::new("a solution has no puzzle")),
            _ => record[0].cells.clone(),
        };
        let line = || plain[..record[0].start].replace(BREAK, "").matches('\n').count() + 1;
        cells.and_then(classic).map_err(|it| Malformed::new(format!("line {}: {it}", line())))
    };
    records.iter().map(puzzle).collect()
}

/// The grids of each record, with its puzzle first.
fn records<'a>(text: &str, found: &'a [Found], is_json: bool) -> Vec<Vec<&'a Found>> {
    let has_rows = text.split_whitespace().collect::<String>().contains("[[\"");
    let has_open = found.iter().any(|grid| grid.is_open);
    let (mut records, mut end, mut key) = (Vec::<Vec<&Found>>::new(), 0, String::new());
    for grid in found {
        let before = &text[end.min(grid.start)..grid.start];
        let mut keys = before.rsplit("\":").skip(1).filter_map(|it| it.rsplit('"').next());
        let last_key = core::mem::take(&mut key);
        key = keys.find(|it| it.contains(char::is_alphabetic)).unwrap_or(&last_key).to_lowercase();
        end = grid.start + grid.text.len();
        let is_among = |key: &str, names: &[&str]| names.iter().any(|name| key.starts_with(name));
        let names_puzzle = is_among(&key, PUZZLE) && key != last_key;
        let is_beside = |first: &Found| match is_json {
            true if before.contains(['}', ']']) || !before.contains(':') && !has_rows => false,
            true if first.is_open && grid.is_open => names_puzzle || is_among(&last_key, PUZZLE),
            true => first.is_open || grid.is_open || key != last_key,
            false if first.is_open && grid.is_open => !before.contains('\n'),
            false => !before.replace("\r\n", "").contains('\n'),
        };
        match records.last_mut().filter(|record| is_beside(record[0])) {
            _ if has_open && !grid.is_open && is_among(&key, SOLUTION) => {}
            Some(record) if grid.is_open && (names_puzzle || !record[0].is_open) => {
                record.insert(0, grid);
            }
            Some(record) => record.push(grid),
            None => records.push([grid].into()),
        }
    }
    records
}

const PUZZLE: &[&str] = &["puzzle", "quiz", "question", "sudoku", "board", "grid", "input"];
const SOLUTION: &[&str] = &["solution", "answer", "solved", "output", "target"];

/// The line that [`unquoted`] adds to set a drawing apart.
const BREAK: &str = "\r\n#\r\n";

/// `text` with each quoted drawing on lines of its own, and without the comments of XML. Only the
/// line ends inside quotes are CRLF.
fn unquoted(text: &str, is_json: bool) -> String {
    let uncommented = |part| str::split_once(part, "-->").map_or(part, |(_, after)| after);
    let text: String = text.split("<!--").map(uncommented).collect();
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace("&#10;", " ");
    let mut plain = String::new();
    for (index, part) in text.split('"').enumerate() {
        plain.push_str(if index > 0 { "\"" } else { "" });
        let drawing =
            if is_json { part.replace("\\r", "").replace("\\n", "\n") } else { part.into() };
        if index % 2 == 1 && drawing.contains('\n') {
            plain.extend([BREAK, &drawing.replace('\n', "\r\n"), BREAK]);
        } else {
            plain.push_str(part);
        }
    }
    plain
}

fn classic(cells: Cells) -> Result<Grid, Malformed> {
    let grid = Puzzle::from_candidates(Layout::classic(), &cells).ok().and_then(|it| it.to_grid());
    grid.ok_or_else(|| Malformed::new("expected a classic puzzle, found pencilmarks or a variant"))
}
