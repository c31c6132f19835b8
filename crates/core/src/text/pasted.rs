//! Every classic puzzle in a text that is held whole, such as one pasted into a page.
//!
//! There is no file here to find the format of. The grids are found by their look alone, and those
//! that share a line, or an object of JSON, are one record: a puzzle and its solution.

use alloc::{format, string::String, vec::Vec};

use super::chars::{excerpt, is_comment, is_space, trim};
use super::notation::{Cells, Malformed, Notation};
use super::prose::{Found, find};
use super::symbols::Symbols;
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
    Notation::new(9, Symbols::Standard).sequence(&joined, 81)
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
    let found = find(&plain, Notation::new(9, Symbols::Standard), FEWEST_CELLS);
    let rows = text.lines().filter(|line| !trim(line).is_empty() && !is_comment(line)).count();
    if !found.iter().any(|grid| grid.cells.is_ok()) {
        match (unwrapped(text), text.parse::<Puzzle>().map(|it| it.layout().size())) {
            (Ok(cells), _) if !matches!(rows, 1 | 9) => {
                return classic(&cells).map(|it| [it].into());
            }
            (_, Ok(size)) if size != 9 => {
                return Err(Malformed::new(format!("expected a 9×9 puzzle, found {size}×{size}")));
            }
            _ if found.is_empty() => {
                return Err(Malformed::new(format!("no puzzle found in {}", excerpt(text))));
            }
            _ => {}
        }
    }
    let share_a_record = |one: &Found, next: &Found| {
        let between = &plain[one.start + one.text.len()..next.start];
        match is_json {
            true => {
                !between.contains(['}', ']'])
                    && between.contains(':')
                    && (has_key(&plain, one, PUZZLE)
                        || has_key(&plain, next, PUZZLE)
                        || one.is_open != next.is_open)
            }
            false => !between.replace("\r\n", "").contains('\n'),
        }
    };
    let records: Vec<&[Found]> = found.chunk_by(share_a_record).collect();
    let has_pairs = records
        .iter()
        .any(|it| it.iter().any(|grid| grid.is_open) && it.iter().any(|grid| !grid.is_open));
    let has_open = found.iter().any(|grid| grid.is_open);
    let puzzle = |record: &&[Found]| {
        let grid = record.iter().min_by_key(|it| (!it.is_open, !has_key(&plain, it, PUZZLE)))?;
        let cells = match grid.is_open {
            false
                if is_json
                    && has_open
                    && (has_key(&plain, grid, SOLUTION)
                        || plain[..grid.start]
                            .trim_end_matches(['"', ' ', '\n'])
                            .ends_with(',')
                            && plain[grid.start + grid.text.len()..]
                                .trim_start_matches(['"', ' ', '\n'])
                                .starts_with("],")) =>
            {
                return None;
            }
            false if has_pairs && record.len() == 1 => {
                Err(Malformed::new("there is a solution but no puzzle"))
            }
            _ => grid.cells.clone(),
        };
        let line = || plain[..grid.start].replace(BREAK, "").matches('\n').count() + 1;
        let grid = cells.and_then(|cells| classic(&cells));
        Some(grid.map_err(|cause| Malformed::new(format!("line {}: {cause}", line()))))
    };
    records.iter().filter_map(puzzle).collect()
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

/// Whether the last key of JSON before `grid` that is a word is one of `keys`.
fn has_key(text: &str, grid: &Found, keys: &[&str]) -> bool {
    let before = text[..grid.start]
        .rsplit("\":")
        .skip(1)
        .take(1 << 10)
        .filter_map(|it| it.rsplit('"').next());
    let key = before.into_iter().find(|key| key.contains(char::is_alphabetic));
    key.is_some_and(|key| keys.iter().any(|known| key.to_ascii_lowercase().starts_with(known)))
}

fn classic(cells: &Cells) -> Result<Grid, Malformed> {
    let grid = Puzzle::from_candidates(Layout::classic(), cells).ok().and_then(|it| it.to_grid());
    grid.ok_or_else(|| Malformed::new("expected a classic puzzle, found pencilmarks or a variant"))
}
