//! Comparing a run with an earlier one's JSON.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use super::report::{FORMAT_VERSION, Report};

/// An earlier run.
#[derive(Debug)]
pub(super) struct Baseline(Report);

impl Baseline {
    pub(super) fn read(path: &Path) -> Result<Self> {
        const FOREIGN: &str = "not the output of `ninefold bench --json`";
        let json: Value =
            serde_json::from_reader(BufReader::new(File::open(path)?)).context(FOREIGN)?;
        let version = json["format_version"].as_u64().context(FOREIGN)?;
        ensure!(
            version == u64::from(FORMAT_VERSION),
            "its format_version is {version}, and this ninefold reads {FORMAT_VERSION}"
        );
        let report = Report::deserialize(json).context(FOREIGN)?;
        let mut engines = report.files.iter().flat_map(|file| &file.engines);
        ensure!(engines.all(|engine| engine.puzzles_per_second.median > 0.0), FOREIGN);
        Ok(Self(report))
    }

    /// Puts the baseline's speeds beside `report`'s, for the same engine on the same puzzles, and
    /// notes what else differs between the two runs.
    pub(super) fn compare(&self, report: &mut Report) {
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
