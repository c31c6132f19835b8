//! Running a job, and what it has to say about each chunk: rows, diagnostics and counts.

mod contents;
mod job;
mod reporter;
mod tally;

pub use self::contents::{Diagnostic, Report};
pub use self::job::{Job, Worker, run};
pub use self::reporter::Reporter;
pub use self::tally::Tally;
