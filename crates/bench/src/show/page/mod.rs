//! A report as one HTML page that loads nothing and runs nothing. The templates escape all text.

mod charts;

use horrorshow::helper::doctype;
use horrorshow::{Raw, Render, html, owned_html};
use ninefold_batch::printable;

use super::tables::{self, Table};
use crate::report::{FileReport, Report, Summary};

/// The whole page.
pub(super) fn page(report: &Report) -> String {
    let page = html! {
        : doctype::HTML;
        html(lang="en") {
            head {
                meta(charset="utf-8");
                meta(name="viewport", content="width=device-width, initial-scale=1");
                meta(
                    http-equiv="Content-Security-Policy",
                    content="default-src 'none'; style-src 'unsafe-inline'"
                );
                title: "Ninefold benchmark";
                style: Raw(include_str!("style.css"));
            }
            body {
                : header(report);
                main {
                    : summary(&report.summary);
                    @ for report in &report.files { : file(report); }
                }
            }
        }
    };
    format!("{page}\n")
}

fn header(report: &Report) -> impl Render {
    owned_html! {
        header {
            h1: "Ninefold benchmark";
            dl {
                @ for (name, value) in tables::setup(&report.setup) {
                    div { dt: name; dd: value; }
                }
            }
            @ if !report.notes.is_empty() {
                ul(class="notes") { @ for note in &report.notes { li: &*printable(note); } }
            }
        }
    }
}

fn summary(summary: &Summary) -> impl Render {
    owned_html! {
        section {
            h2: "Summary";
            p(class="quiet"): tables::scope(summary);
            h3: "In batches";
            : table(tables::engine_totals(summary));
            @ if !summary.commands.is_empty() {
                h3: "Whole process";
                p(class="quiet"): "A command is ranked only if all its answers were right.";
                : table(tables::command_totals(summary));
            }
        }
    }
}

fn file(file: &FileReport) -> impl Render {
    owned_html! {
        section {
            h2: &*printable(&file.name);
            p(class="quiet"): tables::contents(file);

            h3: "In batches";
            p(class="quiet"): "Puzzles per second; longer is faster. A whisker spans the repeats.";
            : charts::batches(file);
            : table(tables::batches(file));

            h3: "One at a time";
            p(class="quiet"): "How many puzzles took how long, on a logarithmic scale.";
            : charts::latencies(file);
            : table(tables::calls(file));

            @ if !file.commands.is_empty() {
                h3: "Whole process";
                p(class="quiet"): "Time from start to exit; shorter is faster.";
                : charts::commands(file);
                : table(tables::commands(file));
            }

            @ for (index, engine) in file.engines.iter().enumerate() {
                @ if !engine.slowest.is_empty() {
                    details(open ?= index == 0) {
                        summary { : "Slowest for "; : &engine.name; }
                        : table(tables::slowest(engine));
                    }
                }
            }
        }
    }
}

fn table(table: Table) -> impl Render {
    let class = |table: &Table, column: usize| table.is_text(column).then_some(table.head[column]);
    owned_html! {
        div(class="scroll") {
            table {
                thead {
                    tr {
                        @ for (column, &name) in table.head.iter().enumerate() {
                            th(scope="col", class ?= class(&table, column)): name;
                        }
                    }
                }
                tbody {
                    @ for row in &table.rows {
                        tr {
                            @ for (column, cell) in row.iter().enumerate() {
                                td(class ?= class(&table, column), data-head=table.head[column]) {
                                    : &*printable(cell);
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
