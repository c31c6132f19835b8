//! A report for people: the same [`tables`] as [`text`] for a terminal, and on a [`page`].

mod page;
mod tables;
mod text;
mod units;

use std::io::{self, Write};
use std::path::Path;

use ninefold_batch::OutputFile;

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

    /// Saves that page. A file at `path` is replaced whole, or not at all.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn save_html(&self, path: &Path) -> io::Result<()> {
        let mut file = OutputFile::create(path)?;
        file.write_all(self.to_html().as_bytes())?;
        file.commit()
    }
}
