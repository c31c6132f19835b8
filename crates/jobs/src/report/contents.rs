//! What a report holds.

use super::tally::Tally;

/// What a chunk has produced since its last report. Most chunks make just one.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The rows, formatted.
    pub bytes: Vec<u8>,
    /// The warnings and errors, in the order of their records.
    pub diagnostics: Vec<Diagnostic>,
    /// The labels given to records.
    pub tally: Tally,
    /// Whether some result is not the one hoped for, such as a puzzle that is not unique.
    pub has_failure: bool,
    /// The number of records in the chunk if this is its last report, and otherwise 0.
    pub records: u64,
    /// An estimate of how many of the input's raw bytes are done.
    pub progress: u64,
    /// How many had been read by the chunk's end.
    pub(crate) read: u64,
}

/// A remark on a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// `file:line: cause`.
    pub text: String,
    /// Whether the record's result is missing or incomplete. If not, this is a warning.
    pub is_error: bool,
}

impl Report {
    /// Empties the report, but keeps the memory of its rows.
    pub fn clear(&mut self) {
        self.bytes.clear();
        *self = Self { bytes: std::mem::take(&mut self.bytes), ..Self::default() };
    }
}
