//! A whole run.

use serde::Serialize;

use super::figures::FileReport;
use super::setup::Setup;
use super::summary::Summary;
use crate::settings::Settings;

/// Raised when a field is removed or changes its meaning, but not when one is added.
pub(super) const FORMAT_VERSION: u32 = 1;

/// What a [`Benchmark`](crate::Benchmark) measured. Serialized, it is the JSON of `ninefold bench`.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    format_version: u32,
    pub(crate) summary: Summary,
    pub(crate) setup: Setup,
    /// What a reader should know: what was left out or not ranked, and how a baseline differs.
    pub(crate) notes: Vec<String>,
    pub(crate) files: Vec<FileReport>,
}

impl Report {
    pub(crate) fn new(settings: &Settings) -> Self {
        let (summary, notes, files) = Default::default();
        Self { format_version: FORMAT_VERSION, summary, setup: Setup::new(settings), notes, files }
    }

    pub(crate) fn summarize(&mut self) {
        self.summary = Summary::of(&self.files);
    }

    /// Whether no input was timed.
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// The report as indented JSON, which a later run can take as its [`Baseline`](crate::Baseline).
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is a string") + "\n"
    }
}
