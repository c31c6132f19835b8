//! A report for the terminal.

use std::fmt::{self, Display, Formatter};

use ninefold_batch::printable;

use super::tables::{self, Table};
use crate::report::{FileReport, Report};

/// Displays a report as aligned tables.
#[derive(Debug)]
pub(super) struct Text<'a>(pub(crate) &'a Report);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "Summary: {}", tables::scope(&self.0.summary))?;
        table(f, "In batches", &tables::engine_totals(&self.0.summary))?;
        table(f, "Whole process", &tables::command_totals(&self.0.summary))?;
        writeln!(f)?;
        for (name, value) in tables::setup(&self.0.setup) {
            writeln!(f, "{name:<10} {}", printable(&value))?;
        }
        self.0.files.iter().try_for_each(|report| file(f, report))?;
        if !self.0.notes.is_empty() {
            writeln!(f)?;
        }
        self.0.notes.iter().try_for_each(|note| writeln!(f, "{}", printable(note)))
    }
}

fn file(f: &mut Formatter<'_>, file: &FileReport) -> fmt::Result {
    writeln!(f, "\n{}: {}", printable(&file.name), tables::contents(file))?;
    table(f, "In batches", &tables::batches(file))?;
    table(f, "One at a time", &tables::calls(file))?;
    for engine in &file.engines {
        table(f, &format!("Slowest for {}", engine.name), &tables::slowest(engine))?;
    }
    table(f, "Whole process", &tables::commands(file))
}

/// Writes nothing if the table has no rows.
fn table(f: &mut Formatter<'_>, title: &str, table: &Table) -> fmt::Result {
    if table.rows.is_empty() {
        return Ok(());
    }
    let align = |column| if table.is_text(column) { "  {:<}" } else { "  {:>}" };
    let mut aligned = tabular::Table::new(&String::from_iter((0..table.head.len()).map(align)));
    aligned.add_row(tabular::Row::from_cells(table.head.iter().copied()));
    for row in &table.rows {
        aligned.add_row(tabular::Row::from_cells(row.iter().map(|cell| printable(cell))));
    }
    writeln!(f, "\n  {title}")?;
    aligned.to_string().lines().try_for_each(|line| writeln!(f, "  {line}"))
}
