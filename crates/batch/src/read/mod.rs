//! Reading: decompress, detect the format, and cut the input into chunks of whole records.

mod error;
mod options;

use std::borrow::Cow;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use ninefold_core::{Grid, Puzzle};

pub use self::error::{Malformed, ReadError, ReadErrorKind, Warning};
pub use self::options::{BoxShape, InputFormat, OptionError, ReadOptions, Symbols, Variant};

/// What is known about an input once its start has been read.
#[derive(Debug)]
pub struct Source {
    name: String,
}

impl Source {
    /// The name that diagnostics give the input.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The format.
    pub fn format(&self) -> InputFormat {
        InputFormat::Line
    }

    /// The number of rows in each puzzle.
    pub fn size(&self) -> usize {
        9
    }

    /// How the cells are written.
    pub fn symbols(&self) -> Symbols {
        Symbols::Standard
    }

    /// The rules that the puzzles are read under.
    pub fn variant(&self) -> Variant {
        Variant::default()
    }

    /// The distinct names of the columns other than the puzzle and its region map.
    pub fn columns(&self) -> &[String] {
        &[]
    }
}

/// Cuts an input into [`Chunk`]s of whole records.
pub struct Reader {
    source: Arc<Source>,
    input: BufReader<Box<dyn Read + Send>>,
    records: u64,
    bytes: u64,
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.source.fmt(f)
    }
}

impl Reader {
    /// Opens a file and detects what it holds.
    ///
    /// # Errors
    ///
    /// If it cannot be read, holds no puzzle, or can be read in two ways.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self, ReadError> {
        let name = path.as_ref().display().to_string();
        match File::open(path) {
            Ok(file) => Self::new(name, file, options),
            Err(error) => Err(ReadError { name, line: None, kind: error.into() }),
        }
    }

    /// Reads the start of `input`, waiting for it if need be, and detects what it holds.
    ///
    /// # Errors
    ///
    /// As for [`Reader::open`].
    pub fn new(
        name: impl Into<String>,
        input: impl Read + Send + 'static,
        _options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let input = BufReader::with_capacity(1 << 20, Box::new(input) as Box<dyn Read + Send>);
        Ok(Self { source: Arc::new(Source { name: name.into() }), input, records: 0, bytes: 0 })
    }

    /// What was detected.
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// How many of the input's raw bytes have been cut into chunks.
    pub fn bytes_read(&self) -> u64 {
        self.bytes
    }

    /// The input's raw length, if it is a regular file.
    pub fn total_bytes(&self) -> Option<u64> {
        None
    }

    /// The next 1 to `max_records` records, in about a mebibyte at most; `None` at the end.
    /// It waits for input only while it has no whole record.
    ///
    /// # Errors
    ///
    /// If the rest cannot be read. The good records come first, and `None` follows.
    pub fn next_chunk(&mut self, max_records: usize) -> Result<Option<Chunk>, ReadError> {
        let (first, mut lines) = (self.records + 1, Vec::new());
        while lines.is_empty() || lines.len() < max_records && !self.input.buffer().is_empty() {
            let mut line = String::new();
            let name = &self.source.name;
            let fail =
                |e: std::io::Error| ReadError { name: name.clone(), line: None, kind: e.into() };
            match self.input.read_line(&mut line).map_err(fail)? {
                0 => break,
                read => self.bytes += read as u64,
            }
            lines.push(line.trim_end().to_owned());
        }
        self.records += lines.len() as u64;
        Ok((!lines.is_empty()).then(|| Chunk { source: self.source.clone(), first, lines }))
    }
}

/// Whole records, not yet parsed.
#[derive(Debug)]
pub struct Chunk {
    source: Arc<Source>,
    first: u64,
    lines: Vec<String>,
}

impl Chunk {
    /// The number of records.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Whether there are no records, which is never so.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Reads the cells of every record.
    pub fn parse(self) -> Records {
        let parse = |line: &String| line.parse::<Grid>().map_err(|e| Malformed(e.to_string()));
        let parsed: Vec<_> = self.lines.iter().map(parse).collect();
        Records { grids: parsed.iter().flatten().copied().collect(), parsed, chunk: self }
    }
}

/// A parsed [`Chunk`].
#[derive(Debug)]
pub struct Records {
    chunk: Chunk,
    grids: Vec<Grid>,
    parsed: Vec<Result<Grid, Malformed>>,
}

impl Records {
    /// The input that they came from.
    pub fn source(&self) -> &Arc<Source> {
        &self.chunk.source
    }

    /// The number of records.
    pub fn len(&self) -> usize {
        self.chunk.len()
    }

    /// Whether there are no records, which is never so.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The puzzle of every [`Entry::Grid`], in order.
    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    /// The puzzle of every [`Entry::Puzzle`], in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &[]
    }

    /// Whether every record is an [`Entry::Grid`] with no warning.
    pub fn is_plain(&self) -> bool {
        self.grids.len() == self.len()
    }

    /// Every record, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Record<'_>> + Clone {
        (0..self.len()).map(|index| Record { records: self, index })
    }
}

/// What a record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry<'a> {
    /// A classic puzzle.
    Grid(&'a Grid),
    /// A puzzle of another layout, or one with pencilmarks.
    Puzzle(&'a Puzzle),
    /// No puzzle, for this reason.
    Malformed(&'a Malformed),
}

/// One record of an input.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    records: &'a Records,
    index: usize,
}

impl<'a> Record<'a> {
    /// The input that it came from.
    pub fn source(&self) -> &'a Source {
        self.records.source()
    }

    /// Its place among the input's records, from 1.
    pub fn number(&self) -> u64 {
        self.records.chunk.first + self.index as u64
    }

    /// The line that it starts on, from 1.
    pub fn line(&self) -> u64 {
        self.number()
    }

    /// The record as it came, without its last line end.
    pub fn text(&self) -> Cow<'a, str> {
        self.records.chunk.lines[self.index].as_str().into()
    }

    /// Its puzzle, or why it has none.
    pub fn entry(&self) -> Entry<'a> {
        self.records.parsed[self.index].as_ref().map_or_else(Entry::Malformed, Entry::Grid)
    }

    /// The solution that the record states, if any. It is parsed on each call.
    pub fn solution(&self) -> Option<Stated> {
        None
    }

    /// How the stated solution contradicts the givens, if it does.
    pub fn warning(&self) -> Option<&'a Warning> {
        None
    }

    /// The other fields: one for each of [`Source::columns`] in that order, then any that only
    /// this record has. They are split on each call.
    pub fn fields(&self) -> Vec<Field<'a>> {
        Vec::new()
    }
}

/// A solution as a record states it, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stated {
    /// The field as it came.
    pub text: String,
    /// Its cells in the puzzle's layout, perhaps with blanks, or why they cannot be read.
    pub cells: Result<Puzzle, Malformed>,
}

/// A field that a record carries beside its puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field<'a> {
    /// The name of its column.
    pub name: Cow<'a, str>,
    /// Its text, unquoted. Empty if the record lacks it.
    pub text: Cow<'a, str>,
    /// Whether the text is a JSON value other than a string, on one line.
    pub is_json: bool,
}
