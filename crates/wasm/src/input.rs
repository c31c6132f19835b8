//! Puzzles from text, by the reader that the command line uses.

use ninefold_batch::{Entry, ReadError, Reader, Record};
use ninefold_core::text::Writer;
use ninefold_core::{Grid, Puzzle, Solver};
use ninefold_rules::Reading;
use wasm_bindgen::JsError;

use crate::kind::{Kind, Words};

/// The only puzzle in `text`. If no kind is asked for, it must be a plain classic one.
pub(crate) fn puzzle(text: &str, words: &Words) -> Result<Reading, JsError> {
    if words.is_none() {
        return Ok(grid(text)?.into());
    }
    let kind = Kind::new(words)?;
    only(each(text, kind, &|record| any(record, kind))?)
}

/// A record's puzzle, with the symbols that answers are to be written in.
pub(crate) fn any(record: Record<'_>, kind: Kind) -> Result<Reading, String> {
    let puzzle: Puzzle = match record.entry() {
        Entry::Grid(grid) => (*grid).into(),
        Entry::Puzzle(puzzle) => puzzle.clone(),
        Entry::Malformed(cause) => return Err(cause.to_string()),
    };
    let found = puzzle.layout().size();
    if let Some(size) = kind.size.filter(|&size| size != found) {
        return Err(format!("expected a {size}×{size} puzzle, found {found}×{found}"));
    }
    let symbols = Writer::default().symbols(record.source().symbols()).symbols_for(&puzzle);
    Ok(Reading::new(puzzle, symbols, record.rule_format().is_some()))
}

/// The only puzzle in `text`, which must be a plain classic one.
pub(crate) fn grid(text: &str) -> Result<Grid, JsError> {
    match text.as_bytes().as_array().and_then(Grid::from_ascii) {
        Some(grid) => Ok(grid),
        None => only(each(text, Kind::default(), &classic)?),
    }
}

/// A record's puzzle, if it is a plain classic one.
pub(crate) fn classic(record: Record<'_>) -> Result<Grid, String> {
    let found = match record.entry() {
        Entry::Grid(grid) => return Ok(*grid),
        Entry::Malformed(cause) => return Err(cause.to_string()),
        Entry::Puzzle(puzzle) => match puzzle.layout().size() {
            9 => "a classic puzzle, found pencilmarks or a variant".to_owned(),
            size => format!("a 9×9 puzzle, found {size}×{size}"),
        },
    };
    Err(format!("expected {found}; for other kinds, use read, or the option size: \"auto\""))
}

/// What `convert` makes of each record in `text`. The first that it refuses is the error.
pub(crate) fn each<T>(
    text: &str,
    kind: Kind,
    convert: &dyn Fn(Record<'_>) -> Result<T, String>,
) -> Result<Vec<T>, JsError> {
    // Text with rules brings its own size, which may be one that the reader has no boxes for.
    let size = kind.size.filter(|_| ninefold_rules::detect_surely(text).is_none());
    let options = Kind { size, ..kind }.read_options();
    let mut reader = Reader::from_text("text", text, &options).map_err(unreadable)?;
    let mut all = Vec::new();
    while let Some(chunk) = reader.next_chunk(Solver::BATCH_SIZE).map_err(unreadable)? {
        for record in chunk.parse().iter() {
            all.push(convert(record).map_err(|cause| at(Some(record.line()), &cause))?);
        }
    }
    Ok(all)
}

fn only<T>(all: Vec<T>) -> Result<T, JsError> {
    let refuse = |all: Vec<T>| JsError::new(&format!("expected one puzzle, found {}", all.len()));
    <[T; 1]>::try_from(all).map(|[one]| one).map_err(refuse)
}

fn unreadable(error: ReadError) -> JsError {
    at(error.line(), &error.kind().to_string())
}

fn at(line: Option<u64>, cause: &str) -> JsError {
    JsError::new(&line.map_or_else(|| cause.to_owned(), |line| format!("line {line}: {cause}")))
}
