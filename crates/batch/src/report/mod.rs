//! What a job has to say about a chunk of records: rows, diagnostics and counts.

mod contents;
mod reporter;
mod tally;

pub use self::contents::{Diagnostic, Report, printable};
pub use self::reporter::{Job, Reporter};
pub use self::tally::Tally;
