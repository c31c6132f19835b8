//! A report as one HTML page that loads nothing and runs nothing. Maud escapes all text in it.

mod charts;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use ninefold_batch::printable;

use super::tables::{self, Table};
use crate::report::{FileReport, Report, Summary};

/// The whole page.
pub(super) fn page(report: &Report) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { "Ninefold benchmark" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                (header(report))
                main {
                    (summary(&report.summary))
                    @for report in &report.files { (file(report)) }
                }
            }
        }
    };
    page.into_string() + "\n"
}

fn header(report: &Report) -> Markup {
    html! {
        header {
            h1 { "Ninefold benchmark" }
            dl {
                @for (name, value) in tables::setup(&report.setup) {
                    div { dt { (name) } dd { (value) } }
                }
            }
            @if !report.notes.is_empty() {
                ul.notes { @for note in &report.notes { li { (printable(note)) } } }
            }
        }
    }
}

fn summary(summary: &Summary) -> Markup {
    html! {
        section {
            h2 { "Summary" }
            p.quiet { (tables::scope(summary)) }
            h3 { "In batches" }
            (table(&tables::engine_totals(summary)))
            @if !summary.commands.is_empty() {
                h3 { "Whole process" }
                p.quiet { "A command is ranked only if all its answers were right." }
                (table(&tables::command_totals(summary)))
            }
        }
    }
}

fn file(file: &FileReport) -> Markup {
    html! {
        section {
            h2 { (printable(&file.name)) }
            p.quiet { (tables::contents(file)) }

            h3 { "In batches" }
            p.quiet { "Puzzles per second; longer is faster. A whisker spans the repeats." }
            (charts::batches(file))
            (table(&tables::batches(file)))

            h3 { "One at a time" }
            p.quiet { "How many puzzles took how long, on a logarithmic scale." }
            (charts::latencies(file))
            (table(&tables::calls(file)))

            @if !file.commands.is_empty() {
                h3 { "Whole process" }
                p.quiet { "Time from start to exit; shorter is faster." }
                (charts::commands(file))
                (table(&tables::commands(file)))
            }

            @for (index, engine) in file.engines.iter().enumerate() {
                @if !engine.slowest.is_empty() {
                    details open[index == 0] {
                        summary { "Slowest for " (engine.name) }
                        (table(&tables::slowest(engine)))
                    }
                }
            }
        }
    }
}

fn table(table: &Table) -> Markup {
    let class = |column: usize| table.is_text(column).then_some(table.head[column]);
    html! {
        div.scroll {
            table {
                thead {
                    tr {
                        @for (column, name) in table.head.iter().enumerate() {
                            th scope="col" class=[class(column)] { (name) }
                        }
                    }
                }
                tbody {
                    @for row in &table.rows {
                        tr {
                            @for (column, cell) in row.iter().enumerate() {
                                td class=[class(column)] data-head=(table.head[column]) {
                                    (printable(cell))
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
