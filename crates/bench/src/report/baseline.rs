//! Comparing a run with an earlier one's JSON.

use std::io::{self, BufReader, Read};

use serde::Deserialize;
use serde_json::Value;

use super::setup::Setup;
use super::statistics::Spread;
use super::whole::{FORMAT_VERSION, Report};

/// An earlier run, of this release or of any before it.
#[derive(Clone, Debug)]
pub struct Baseline(OldReport);

/// The fields of a [`Report`]'s JSON that a comparison needs.
#[derive(Clone, Debug, Deserialize)]
struct OldReport {
    setup: Setup,
    files: Vec<OldFile>,
}

#[derive(Clone, Debug, Deserialize)]
struct OldFile {
    fingerprint: String,
    engines: Vec<OldEngine>,
}

#[derive(Clone, Debug, Deserialize)]
struct OldEngine {
    name: String,
    puzzles_per_second: Spread,
}

/// Why a file is no [`Baseline`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BaselineError {
    /// It cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is not a report, for this reason.
    #[error("not the output of `ninefold bench --json`: {0}")]
    Foreign(String),
    /// It is a report in a format of this version, which is not ours.
    #[error("its format_version is {0}, and this ninefold reads {FORMAT_VERSION}")]
    Version(u64),
}

impl Baseline {
    /// Reads what [`Report::to_json`] wrote.
    ///
    /// # Errors
    ///
    /// If `json` cannot be read, or holds anything else.
    pub fn read(json: impl Read) -> Result<Self, BaselineError> {
        let refuse = |error: serde_json::Error| match error.is_io() {
            true => BaselineError::Io(error.into()),
            false => BaselineError::Foreign(error.to_string()),
        };
        let json: Value = serde_json::from_reader(BufReader::new(json)).map_err(refuse)?;
        let Some(version) = json["format_version"].as_u64() else {
            return Err(BaselineError::Foreign("it has no format_version".into()));
        };
        if version != u64::from(FORMAT_VERSION) {
            return Err(BaselineError::Version(version));
        }
        let report = OldReport::deserialize(json).map_err(refuse)?;
        let mut engines = report.files.iter().flat_map(|file| &file.engines);
        if engines.any(|engine| engine.puzzles_per_second.median <= 0.0) {
            return Err(BaselineError::Foreign("a speed is not above zero".into()));
        }
        Ok(Self(report))
    }

    /// Puts the baseline's speeds beside `report`'s, for the same engine on the same puzzles, and
    /// notes what else differs between the two runs.
    pub fn compare(&self, report: &mut Report) {
        for (old, new) in self.0.setup.conditions().into_iter().zip(report.setup.conditions()) {
            if old != new {
                report.notes.push(format!("{} in the baseline: {}", old.0, old.1));
            }
        }
        for file in &mut report.files {
            let same = self.0.files.iter().filter(|old| old.fingerprint == file.fingerprint);
            for engine in &mut file.engines {
                let old = same.clone().flat_map(|old| &old.engines).find(|e| e.name == engine.name);
                engine.baseline_puzzles_per_second = old.map(|old| old.puzzles_per_second);
            }
            let new = file.engines.iter().filter(|e| e.baseline_puzzles_per_second.is_none());
            let new = Vec::from_iter(new.map(|engine| &*engine.name)).join(" or ");
            if !new.is_empty() {
                let file = &file.name;
                report
                    .notes
                    .push(format!("The baseline did not time {new} on the puzzles of {file}"));
            }
        }
    }
}
