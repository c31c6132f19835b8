//! A file's records as columns, by the reader that the command uses.

use std::io;
use std::path::PathBuf;

use ninefold_batch::{Chunk, ReadError, ReadErrorKind, ReadOptions, Reader, Record, Records};
use ninefold_core::Solver;
use ninefold_rules::Reading;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::errors::malformed;
use crate::kind::{Kind, option};
use crate::workers::Workers;

/// What is kept of a record.
struct Row {
    line: u64,
    /// The puzzle's text, or why there is none.
    puzzle: Result<String, String>,
    /// The number of its rows, unless it is a classic grid or malformed.
    other_size: Option<usize>,
    solution: Option<String>,
    doubt: Option<String>,
    /// Each field's name and text, and whether that is JSON.
    fields: Vec<(String, String, bool)>,
}

/// The columns so far. `_read.py` takes them as a dictionary.
#[derive(IntoPyObject)]
struct Table<'py> {
    puzzles: Bound<'py, PyList>,
    solutions: Bound<'py, PyList>,
    lines: Vec<u64>,
    /// For each name, a list that ends at the last record to have that field.
    fields: Bound<'py, PyDict>,
    /// Messages by the index of their record.
    errors: Vec<(usize, String)>,
    doubts: Vec<(usize, String)>,
    /// The distinct sizes of the puzzles, and whether all are classic grids.
    sizes: Vec<usize>,
    is_classic: bool,
    symbols: String,
    solution_column: Option<String>,
}

#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "one for each of the reader's options")]
pub(crate) fn read<'py>(
    py: Python<'py>,
    path: PathBuf,
    kind: &Kind,
    format: Option<&str>,
    column: Option<String>,
    solution_column: Option<String>,
    encoding: Option<String>,
    coerce: bool,
) -> PyResult<Bound<'py, PyDict>> {
    let options = ReadOptions::default().format(option("format", format)?).encoding(encoding);
    let mut options = options.column(column).solution_column(solution_column);
    if let Some(parser) = &kind.parser {
        options = options.size(parser.size()).box_shape(parser.box_shape());
        options = options.variant(parser.variant()).symbols(parser.symbols());
    }
    let mut reader = py.detach(|| Reader::open(path, &options)).map_err(unreadable)?;
    let source = reader.source().clone();
    let mut table = Table {
        puzzles: PyList::empty(py),
        solutions: PyList::empty(py),
        lines: Vec::new(),
        fields: PyDict::new(py),
        errors: Vec::new(),
        doubts: Vec::new(),
        sizes: Vec::new(),
        is_classic: true,
        symbols: source.symbols().to_string(),
        solution_column: source.solution_column().map(Into::into),
    };
    let next = || py.detach(|| reader.next_chunk(Solver::BATCH_SIZE)).map_err(unreadable);
    Workers::new(None).map(
        py,
        next,
        (),
        |(), chunk: Chunk| rows(&chunk.parse()),
        |rows| rows.into_iter().try_for_each(|row| table.push(row, source.name(), coerce)),
    )?;
    table.into_pyobject(py)
}

impl Table<'_> {
    fn push(&mut self, row: Row, file: &str, coerce: bool) -> PyResult<()> {
        let (py, index) = (self.puzzles.py(), self.lines.len());
        let at = |message: &str| format!("{file}:{}: {message}", row.line);
        match &row.puzzle {
            Err(cause) if coerce => self.errors.push((index, at(cause))),
            Err(cause) => return Err(malformed(at(cause))),
            Ok(_) if self.sizes.contains(&row.other_size.unwrap_or(9)) => {}
            Ok(_) => self.sizes.push(row.other_size.unwrap_or(9)),
        }
        self.is_classic &= row.other_size.is_none();
        self.doubts.extend(row.doubt.map(|doubt| (index, at(&doubt))));
        self.puzzles.append(row.puzzle.ok())?;
        self.solutions.append(row.solution)?;
        self.lines.push(row.line);
        for (name, text, is_json) in row.fields {
            if !self.fields.contains(&name)? {
                self.fields.set_item(&name, PyList::empty(py))?;
            }
            let list = self.fields.as_any().get_item(&name)?.cast_into::<PyList>()?;
            (list.len()..index).try_for_each(|_| list.append(py.None()))?;
            match is_json {
                _ if list.len() > index => {}
                true => list.append(py.import("json")?.call_method1("loads", (text,))?)?,
                false => list.append(text)?,
            }
        }
        Ok(())
    }
}

fn rows(records: &Records) -> Vec<Row> {
    records.iter().map(row).collect()
}

fn row(record: Record<'_>) -> Row {
    let reading = record.puzzle().map(|puzzle| {
        let has_own_rules = record.rule_format().is_some();
        Reading::new(puzzle.to_puzzle().into_owned(), record.source().symbols(), has_own_rules)
    });
    let solution = record.solution().filter(|stated| !stated.text.trim().is_empty());
    let other = reading.as_ref().ok().filter(|reading| reading.puzzle.to_grid().is_none());
    let fields = record.fields().into_iter();
    let owned = |field: ninefold_batch::Field<'_>| match field.is_null() {
        true => (field.name.into(), "null".into(), true),
        false => (field.name.into(), field.text.into(), field.is_json),
    };
    Row {
        line: record.line(),
        puzzle: reading.as_ref().map(|it| it.write(&it.puzzle)).map_err(ToString::to_string),
        other_size: other.map(|reading| reading.puzzle.layout().size()),
        solution: solution.map(|stated| match (&reading, &stated.cells) {
            (Ok(reading), Ok(cells)) => reading.cells(cells),
            _ => stated.text,
        }),
        doubt: record.warning().map(ToString::to_string),
        fields: fields.map(owned).collect(),
    }
}

/// A failure to open, read or decompress becomes an `OSError`, such as `FileNotFoundError`.
fn unreadable(error: ReadError) -> PyErr {
    match error.kind() {
        ReadErrorKind::Io(cause) => io::Error::new(cause.kind(), error.to_string()).into(),
        _ => malformed(error),
    }
}
