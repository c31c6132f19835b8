//! The serial part of reading: cutting an input into chunks.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::bytes::Bytes;
use super::chunk::{Chunk, Spans};
use super::cut::{Cut, Even, Progress, Span};
use super::error::{ReadError, ReadErrorKind};
use super::options::{InputFormat, ReadOptions};
use super::window::{Window, count_of, utf8};
use super::{detect, source::Source};

/// Cuts an input into [`Chunk`]s of whole records.
///
/// ```
/// use ninefold_batch::{Entry, ReadOptions, Reader};
///
/// let text = "id,puzzle\n7,1..4..1..3..4..3\n8,1..4..1..3..4..\n";
/// let mut reader = Reader::new("tiny.csv", text.as_bytes(), &ReadOptions::default())?;
/// assert_eq!(reader.source().size(), 4);
///
/// let records = reader.next_chunk(100)?.unwrap().parse();
/// let damaged = records.iter().last().unwrap();
/// let Entry::Malformed(cause) = damaged.entry() else { panic!() };
/// assert_eq!((damaged.line(), cause.to_string().as_str()), (3, "expected 16 cells, found 15"));
/// # Ok::<(), ninefold_batch::ReadError>(())
/// ```
pub struct Reader {
    source: Arc<Source>,
    window: Window,
    progress: Progress,
    /// How much of the window has been cut. It is kept until its records are in chunks.
    cut: usize,
    records: u64,
    /// The text of the first record, until the second is in a chunk.
    opening: Option<String>,
    /// Set once nothing more will be cut.
    ending: Option<Result<(), ReadErrorKind>>,
    bytes_read: Arc<AtomicU64>,
    total_bytes: Option<u64>,
}

impl Reader {
    /// Opens a file and detects what it holds.
    ///
    /// # Errors
    ///
    /// If it cannot be read, holds no puzzle, or can be read in two ways.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self, ReadError> {
        Self::open_path(path.as_ref(), options)
    }

    fn open_path(path: &Path, options: &ReadOptions) -> Result<Self, ReadError> {
        let name = path.display().to_string();
        let file = File::open(path).map_err(|error| ReadError::new(&name, None, error.into()))?;
        let total_bytes = file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        Self::start(name, Bytes::new(file), total_bytes, options, Window::decoding)
    }

    /// Reads the start of `input`, waiting for it if need be, and detects what it holds.
    ///
    /// # Errors
    ///
    /// As for [`Reader::open`].
    pub fn new(
        name: impl Into<String>,
        input: impl Read + Send + 'static,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        Self::start(name.into(), Bytes::new(input), None, options, Window::decoding)
    }

    /// The same for text that is already in memory. A program that reads only this way links no
    /// decompressor, and no tables of encodings.
    ///
    /// # Errors
    ///
    /// If it holds no puzzle, or can be read in two ways.
    pub fn from_text(
        name: impl Into<String>,
        text: &str,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let input = Bytes::of_text(text.strip_prefix('\u{feff}').unwrap_or(text).into());
        Self::start(name.into(), input, None, options, |text, _, _| Ok(Window::new(text, false)))
    }

    /// `view` turns the input's bytes into text, given whether they are a file's, and their encoding.
    fn start(
        name: String,
        input: Bytes,
        total_bytes: Option<u64>,
        options: &ReadOptions,
        view: fn(Bytes, bool, Option<&str>) -> Result<Window, ReadErrorKind>,
    ) -> Result<Self, ReadError> {
        let (fail, bytes_read) = (|kind| ReadError::new(&name, None, kind), Arc::default());
        let input = input.counted(Arc::clone(&bytes_read));
        let mut window =
            view(input, total_bytes.is_some(), options.encoding.as_deref()).map_err(fail)?;
        let (source, start) = detect::source(&name, &mut window, options).map_err(fail)?;
        let lines = count_of(b'\n', &window.text()[..start]) as u64;
        Ok(Self {
            source: Arc::new(source),
            window,
            progress: Progress { lines, ..Progress::default() },
            cut: start,
            records: 0,
            opening: None,
            ending: None,
            bytes_read,
            total_bytes,
        })
    }

    /// What was detected.
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    /// How many of the input's raw bytes have been read.
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Ordering::Relaxed)
    }

    /// The input's raw length, if it is a regular file.
    pub fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }

    /// The next 1 to `max_records` records, in a mebibyte at most; `None` at the end.
    /// It waits for input only while it has no whole record.
    ///
    /// # Errors
    ///
    /// If the rest cannot be read. The good records come first, and `None` follows.
    pub fn next_chunk(&mut self, max_records: usize) -> Result<Option<Chunk>, ReadError> {
        let wanted = max_records.max(1);
        while self.progress.spans.is_empty() {
            if let Some(ending) = self.ending.take() {
                self.ending = Some(Ok(()));
                let line =
                    Some(self.progress.lines + 1).filter(|_| self.records > 0 || self.is_cut_off());
                return ending
                    .map(|()| None)
                    .map_err(|kind| ReadError::new(&self.source.name, line, kind));
            }
            self.window.consume(std::mem::take(&mut self.cut));
            if let Some(chunk) = self.even_chunk(wanted) {
                return Ok(Some(chunk));
            }
            self.cut_or_read();
        }
        Ok(Some(self.listed_chunk(wanted)))
    }

    fn is_cut_off(&self) -> bool {
        self.cut < self.window.text().len()
    }

    fn cut_or_read(&mut self) {
        let (text, rest) = (utf8(self.window.text()), self.window.rest());
        let mut cut = Cut { text, rest, at: 0, progress: &mut self.progress };
        let result = self.source.framing.cut(&mut cut);
        self.cut = cut.at;
        if result.is_err() {
            self.ending = Some(result);
        } else if self.cut == 0 && !self.window.fill() {
            self.ending = Some(self.why_stuck());
        }
    }

    /// Why nothing more can be cut or read, if that is a fault.
    fn why_stuck(&mut self) -> Result<(), ReadErrorKind> {
        if self.window.is_full() {
            Err(ReadErrorKind::too_long())
        } else if let Some(failure) = self.window.take_failure() {
            Err(failure.into())
        } else if self.is_cut_off() || !self.progress.open.is_empty() {
            let format = self.source.format().to_string().to_uppercase();
            Err(ReadErrorKind::Syntax(format!("the {format} is cut short")))
        } else if self.records == 0 {
            Err(ReadErrorKind::NoPuzzle("there are only titles, comments and empty lines".into()))
        } else {
            Ok(())
        }
    }

    fn even_chunk(&mut self, wanted: usize) -> Option<Chunk> {
        let (text, format) = (self.window.text(), self.source.format());
        let has_lines = matches!(format, InputFormat::Line | InputFormat::Csv);
        let even = has_lines.then(|| Even::find(text, wanted, format == InputFormat::Csv))??;
        let (text, line) = (text[..even.count * even.stride].to_vec(), self.progress.lines + 1);
        self.cut = text.len();
        self.progress.lines += even.count as u64;
        Some(self.chunk(text, Spans::Even { even, line }))
    }

    fn listed_chunk(&mut self, wanted: usize) -> Chunk {
        let found = &mut self.progress.spans;
        let count = wanted.min(found.len());
        let (start, end) = (found[0].bytes.start, found[count - 1].bytes.end);
        let moved =
            |span: Span| Span { bytes: span.bytes.start - start..span.bytes.end - start, ..span };
        let spans = Spans::Listed(found.drain(..count).map(moved).collect());
        self.chunk(self.window.text()[start..end].to_vec(), spans)
    }

    fn chunk(&mut self, text: Vec<u8>, spans: Spans) -> Chunk {
        let (source, first) = (self.source.clone(), self.records + 1);
        let chunk = Chunk { source, first, opening: self.opening.take(), text, spans };
        self.opening = (first == 1 && chunk.len() == 1).then(|| chunk.record_text(0).into());
        self.records += chunk.len() as u64;
        chunk
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("source", &self.source).finish_non_exhaustive()
    }
}
