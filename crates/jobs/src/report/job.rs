//! Doing a job for every chunk of an input.

use std::io;

use ninefold_batch::{Batch, BatchError, Pool, Records, Table, Turn};

use super::{contents::Report, reporter::Reporter};

/// A reader is never further than this ahead of the records that it has handed out.
const READ_AHEAD: u64 = 2 << 20;

/// A command's work, shared by all threads.
pub trait Job: Sync {
    /// Sets up what one thread needs for itself, such as a solver.
    fn worker(&self) -> Worker<'_>;
}

/// One thread's part in a [`Job`]. It is called for each chunk that the thread takes.
pub type Worker<'a> = Box<dyn FnMut(&mut Reporter<'_>) + 'a>;

/// Does `job` for each chunk of `batch` on the threads of `pool`, and passes the reports to `write`,
/// in order. The rows are formatted on those threads too, as `table` says, and numbered on from
/// `earlier` records.
///
/// # Errors
///
/// If the input breaks off, or `write` fails.
pub fn run(
    job: &dyn Job,
    batch: Batch,
    pool: &Pool,
    table: &Table,
    earlier: u64,
    write: &mut (dyn FnMut(&Report) -> io::Result<()> + Send),
) -> Result<(), BatchError> {
    let new_work = || {
        let mut work = job.worker();
        move |records: Records, read: u64, report: &mut Report, turn: Turn<'_, Report>| {
            work(&mut Reporter::new(&records, earlier, table, report, turn));
            let typical = records.iter().next().map_or(0, |record| record.text().len() + 1);
            (report.records, report.read) = (records.len() as u64, read);
            report.progress = report.records * typical as u64;
        }
    };
    let mut progress = 0;
    batch.schedule(pool, new_work, |report| {
        // A small file is read at once, so what has been read says little. The length of the
        // records says more, but is a guess and knows nothing of compression.
        if report.records > 0 {
            let least = report.read.saturating_sub(READ_AHEAD);
            progress = (progress + report.progress).clamp(least, report.read);
        }
        report.progress = progress;
        let written = write(report);
        report.clear();
        written
    })
}
