//! A report for the terminal.

use std::fmt::{self, Display, Formatter};

use super::report::{FileReport, Report};
use super::tables::{self, Table};
use crate::run::printable;

/// Displays a report as aligned tables.
#[derive(Debug)]
pub(super) struct Text<'a>(pub(super) &'a Report);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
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
    let mut rows = vec![Vec::from_iter(table.head.iter().map(ToString::to_string))];
    rows.extend(
        table.rows.iter().map(|row| row.iter().map(|cell| printable(cell).into()).collect()),
    );
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    writeln!(f, "\n  {title}")?;
    for row in &rows {
        let pad = |(column, cell): (usize, &String)| match width(column).unwrap_or_default() {
            width if table.is_text(column) => format!("  {cell:<width$}"),
            width => format!("  {cell:>width$}"),
        };
        writeln!(f, "  {}", String::from_iter(row.iter().enumerate().map(pad)).trim_end())?;
    }
    Ok(())
}
