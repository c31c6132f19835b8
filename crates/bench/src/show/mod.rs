//! A report for people: the same [`tables`] as [`text`] for a terminal, and on a [`page`].

mod page;
mod tables;
mod text;
mod units;

use crate::report::Report;

impl Report {
    /// The report as aligned tables. Control characters in names are escaped.
    pub fn to_text(&self) -> String {
        text::Text(self).to_string()
    }

    /// The report as one HTML page with charts, which loads nothing and has no script.
    pub fn to_html(&self) -> String {
        page::page(self)
    }
}
