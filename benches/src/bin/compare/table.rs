//! The rows' figures as Markdown tables.

use std::fmt;

use ninefold_core::SimdLevel;

use crate::targets::{Target, target};

const NONE: &str = "–";

/// Our figure at one SIMD level, and the last release's.
#[derive(Clone, Copy)]
pub struct Ours {
    pub today: f64,
    pub release: Option<f64>,
}

/// What a row measured. Each list has a figure for each SIMD level that was run, the best first.
pub enum Figures {
    /// Seconds in this process, beside the peers', and why any peer was dropped.
    Library {
        puzzles: String,
        ours: Vec<Ours>,
        tdoku: Option<f64>,
        sudoku: Option<f64>,
        dropped: Vec<String>,
    },
    /// Seconds for the binary, and for what it is compared with.
    Process { puzzles: usize, against: &'static str, times: Vec<(Ours, f64)> },
    /// The binary's peak bytes.
    Memory { puzzles: usize, peaks: Vec<f64> },
}

/// The tables of all rows so far.
pub struct Tables {
    levels: Vec<SimdLevel>,
    library: Vec<Vec<String>>,
    process: Vec<Vec<String>>,
    /// Whether each target was met.
    verdicts: Vec<bool>,
    notes: Vec<String>,
}

impl Tables {
    pub fn new(levels: Vec<SimdLevel>) -> Self {
        Self {
            levels,
            library: Vec::new(),
            process: Vec::new(),
            verdicts: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn add(&mut self, row: &str, figures: Figures) {
        match figures {
            Figures::Library { puzzles, ours, tdoku, sudoku, dropped } => {
                self.notes.extend(dropped.iter().map(|why| format!("Dropped from {row}: {why}")));
                let best_peer = tdoku.into_iter().chain(sudoku).reduce(f64::min);
                let mut cells = vec![row.to_owned(), puzzles];
                cells.extend([tdoku, sudoku].map(|peer| peer.map_or(NONE.to_owned(), time)));
                for (level, ours) in self.levels.clone().into_iter().zip(ours) {
                    cells.push(time(ours.today));
                    cells.extend(self.judge(target(row, level), ours, best_peer));
                }
                self.library.push(cells);
            }
            Figures::Process { puzzles, against, times } => {
                for (index, (ours, theirs)) in times.into_iter().enumerate() {
                    let shown = [
                        puzzles.to_string(),
                        time(ours.today),
                        format!("{} ({against})", time(theirs)),
                    ];
                    self.add_process(row, self.levels[index], shown, ours, Some(theirs));
                }
            }
            Figures::Memory { puzzles, peaks } => {
                for (index, peak) in peaks.into_iter().enumerate() {
                    let shown = [
                        puzzles.to_string(),
                        format!("{} MiB", round(peak / f64::from(1 << 20))),
                        NONE.into(),
                    ];
                    self.add_process(
                        row,
                        self.levels[index],
                        shown,
                        Ours { today: peak, release: None },
                        None,
                    );
                }
            }
        }
    }

    fn add_process(
        &mut self,
        row: &str,
        level: SimdLevel,
        shown: [String; 3],
        ours: Ours,
        against: Option<f64>,
    ) {
        let judged = self.judge(target(row, level), ours, against);
        self.process.push([&[row.to_owned(), level.to_string()][..], &shown, &judged].concat());
    }

    /// The cells for the ratio, the release's time and our gain on it, the target and whether it is met.
    fn judge(&mut self, target: Option<Target>, ours: Ours, against: Option<f64>) -> [String; 5] {
        let Ours { today: ours, release } = ours;
        let gain = release.map(|release| format!("{}×", round(release / ours)));
        let ratio = against.map(|against| match target {
            Some(Target::Within(_)) => format!("{}× the time", round(ours / against)),
            _ => format!("{}×", round(against / ours)),
        });
        let wanted = target.map(|target| match target {
            Target::Faster(times) => format!("≥ {times}×"),
            Target::Gain(times) => format!("gain ≥ {times}×"),
            Target::Within(times) => format!("≤ {}×", round(times)),
            Target::Seconds(most) => format!("< {}", time(most)),
            Target::Mebibytes(most) => format!("≤ {most} MiB"),
        });
        let met = target.and_then(|target| target.is_met(ours, against, release));
        self.verdicts.extend(met);
        let met = met.map(|met| if met { "yes" } else { "**no**" }.to_owned());
        [ratio, release.map(time), gain, wanted, met].map(|cell| cell.unwrap_or(NONE.to_owned()))
    }
}

impl fmt::Display for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let judged = ["Ratio", "Release", "Gain", "Target", "Met"];
        let mut head = vec!["Row", "Puzzles", "tdoku", "`sudoku`"];
        for level in &self.levels {
            head.push(level.name());
            head.extend(judged);
        }
        markdown(f, &head, &self.library)?;
        markdown(
            f,
            &[&["Row", "SIMD", "Puzzles", "Ninefold", "Against"][..], &judged].concat(),
            &self.process,
        )?;
        self.notes.iter().try_for_each(|note| writeln!(f, "{note}\n"))?;
        let met = self.verdicts.iter().filter(|&&met| met).count();
        writeln!(f, "{met} of {} targets met.", self.verdicts.len())
    }
}

/// Writes a table whose columns also line up as plain text, unless it has no rows.
fn markdown(f: &mut fmt::Formatter<'_>, head: &[&str], rows: &[Vec<String>]) -> fmt::Result {
    if rows.is_empty() {
        return Ok(());
    }
    let head: Vec<String> = head.iter().map(ToString::to_string).collect();
    let cell = |row: &[String], column: usize| {
        row.get(column).map_or(NONE, |cell| cell).replace('|', "\\|")
    };
    let width = |column: usize| {
        let widths = rows.iter().chain([&head]).map(|row| cell(row, column).chars().count());
        widths.max().unwrap_or_default()
    };
    let widths: Vec<usize> = (0..head.len()).map(width).collect();
    let rule = |(column, &width): (usize, &usize)| {
        "-".repeat(width - 1) + if column == 0 { "-" } else { ":" }
    };
    let rule: Vec<String> = widths.iter().enumerate().map(rule).collect();
    for row in [&head, &rule].into_iter().chain(rows) {
        write!(f, "| {:1$} |", cell(row, 0), widths[0])?;
        for (column, &width) in widths.iter().enumerate().skip(1) {
            write!(f, " {:>width$} |", cell(row, column))?;
        }
        writeln!(f)?;
    }
    writeln!(f)
}

fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => format!("{} µs", round(seconds * 1e6)),
        ..1.0 => format!("{} ms", round(seconds * 1e3)),
        _ => format!("{} s", round(seconds)),
    }
}

/// Three significant digits.
fn round(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 4.0);
    format!("{value:.*}", decimals as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_judged_against_the_faster_peer_or_the_release() {
        let mut tables = Tables::new(vec![SimdLevel::Avx512, SimdLevel::Avx2]);
        let beside = |today, release| Ours { today, release: Some(release) };
        for row in ["batch/minimal", "batch/serg"] {
            let ours = vec![beside(0.25e-6, 0.3e-6), beside(1.25e-6, 2.5e-6)];
            let (tdoku, sudoku, dropped) = (Some(4e-6), Some(3e-6), vec!["a peer".into()]);
            tables.add(row, Figures::Library { puzzles: "9".into(), ours, tdoku, sudoku, dropped });
        }
        let times = vec![(beside(1.3, 2.6), 1.0)];
        tables.add("file/17-clue", Figures::Process { puzzles: 9, against: "copy", times });
        tables.add(
            "memory-pipe/any",
            Figures::Memory { puzzles: 9, peaks: vec![f64::from(20 << 20)] },
        );
        let text = tables
            .to_string()
            .split(' ')
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ");
        for expected in [
            "| 4.00 µs | 3.00 µs | 0.250 µs | 12.0× | 0.300 µs | 1.20× | gain ≥ 1.8× | **no** |",
            "| 1.25 µs | 2.40× | 2.50 µs | 2.00× | gain ≥ 1.8× | yes |",
            "| 0.250 µs | 12.0× | 0.300 µs | 1.20× | ≥ 3× | yes |",
            "| 1.25 µs | 2.40× | 2.50 µs | 2.00× | ≥ 3× | **no** |",
            "| 1.30 s | 1.00 s (copy) | 1.30× the time | 2.60 s | 2.00× | ≤ 1.25× | **no** |",
            "| avx512 | 9 | 20.0 MiB | – | – | – | – | ≤ 64 MiB | yes |",
            "Dropped from batch/serg: a peer",
            "3 of 6 targets met.",
        ] {
            assert!(text.contains(expected), "{expected} is not in\n{text}");
        }
    }
}
