//! The same puzzles in another format.

use ninefold_batch::{Symbols, Value};

use crate::report::{Job, Reporter, Worker};

/// The job of `convert`.
#[derive(Debug)]
pub struct Convert {
    /// The symbols that the table has been told to write, if not those of the input.
    pub symbols: Option<Symbols>,
}

impl Job for Convert {
    fn worker(&self) -> Worker<'_> {
        Box::new(|out| write(self.symbols, out))
    }
}

fn write(symbols: Option<Symbols>, out: &mut Reporter<'_>) {
    let source = out.records().source();
    if symbols == Some(Symbols::Hex) && source.size() != 16 && out.record().number() == 1 {
        out.warn("--to-symbols 0-F applies only to 16×16 puzzles");
    }
    let is_jigsaw = source.variant().jigsaw;
    out.each(&mut |_, out| {
        out.count("converted");
        match out.puzzle() {
            Value::Puzzle(it) if is_jigsaw && !it.has_rules() => {
                out.row(&[it.into(), Value::Regions(it.layout())], &[]);
            }
            puzzle => out.row(&[puzzle], &[]),
        }
    });
}
