//! Reading a file that a command consults but does not answer, such as that of `--exclude`.

use anyhow::Result;
use ninefold_batch::{Entry, ReadOptions, Record};
use ninefold_core::Grid;

use super::{Run, console::Advance};
use crate::args::Input;

impl Run {
    /// Does `work` for each classic puzzle of `input` in parallel, and passes the results to `keep`
    /// in order. Any other record is reported, as is one for which `work` gives a cause. The run
    /// then goes on, but counts as incomplete.
    pub(crate) fn consult<T: Send>(
        &mut self,
        input: &Input,
        options: &ReadOptions,
        work: impl Fn(&Grid) -> Result<T, String> + Sync,
        mut keep: impl FnMut(T) + Send,
    ) -> Result<()> {
        self.sink.protect(input)?;
        let mut reader = input.open(options)?;
        let (sink, total_bytes) = (&mut self.sink, reader.total_bytes());
        sink.console.begin(reader.source().name(), total_bytes);
        let mut records = 0;
        self.pool.map_ordered(
            |wanted| {
                let chunk = reader.next_chunk(wanted)?;
                Ok(chunk.map(|chunk| (chunk.len(), (chunk, reader.bytes_read()))))
            },
            |(chunk, end), (results, position): &mut (Vec<_>, u64), _| {
                results.extend(chunk.parse().iter().map(|record| answer(record, &work)));
                *position = end;
            },
            |(results, position)| {
                records += results.len() as u64;
                for result in results.drain(..) {
                    result.map_or_else(|cause| sink.abandon(cause), &mut keep);
                }
                sink.console.advance(Advance { length: *position, read: *position }, records);
                Ok(())
            },
        )
    }
}

fn answer<T>(record: Record<'_>, work: impl Fn(&Grid) -> Result<T, String>) -> Result<T, String> {
    let answer = match record.entry() {
        Entry::Grid(grid) => work(grid),
        Entry::Puzzle(_) => Err("this is not a classic 9×9 puzzle without pencilmarks".into()),
        Entry::Malformed(cause) => Err(cause.to_string()),
    };
    answer.map_err(|cause| format!("{}:{}: {cause}", record.source().name(), record.line()))
}
