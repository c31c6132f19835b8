//! The rows' figures as Markdown tables.

use std::fmt;

use ninefold_core::SimdLevel;

use crate::targets::{Target, target};

const NONE: &str = "–";

/// What a row measured. Each list has a figure for each SIMD level that was run, the best first.
pub enum Figures {
    /// Seconds in this process, beside the peers'.
    Library { puzzles: String, ours: Vec<f64>, tdoku: Option<f64>, sudoku: Option<f64> },
    /// Seconds for the binary, and for what it is compared with.
    Process { puzzles: usize, against: &'static str, times: Vec<(f64, f64)> },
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
}

impl Tables {
    pub fn new(levels: Vec<SimdLevel>) -> Self {
        Self { levels, library: Vec::new(), process: Vec::new(), verdicts: Vec::new() }
    }

    pub fn add(&mut self, row: &str, figures: Figures) {
        match figures {
            Figures::Library { puzzles, ours, tdoku, sudoku } => {
                let best_peer = tdoku.into_iter().chain(sudoku).reduce(f64::min);
                let mut cells = vec![row.to_owned(), puzzles];
                cells.extend([tdoku, sudoku].map(|peer| peer.map_or(NONE.to_owned(), time)));
                for (level, ours) in self.levels.clone().into_iter().zip(ours) {
                    cells.push(time(ours));
                    cells.extend(self.judge(target(row, level), ours, best_peer));
                }
                self.library.push(cells);
            }
            Figures::Process { puzzles, against, times } => {
                for (index, (ours, theirs)) in times.into_iter().enumerate() {
                    let shown =
                        [puzzles.to_string(), time(ours), format!("{} ({against})", time(theirs))];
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
                    self.add_process(row, self.levels[index], shown, peak, None);
                }
            }
        }
    }

    fn add_process(
        &mut self,
        row: &str,
        level: SimdLevel,
        shown: [String; 3],
        ours: f64,
        against: Option<f64>,
    ) {
        let judged = self.judge(target(row, level), ours, against);
        self.process.push([&[row.to_owned(), level.to_string()][..], &shown, &judged].concat());
    }

    /// The cells for the ratio, the target and whether it is met.
    fn judge(&mut self, target: Option<Target>, ours: f64, against: Option<f64>) -> [String; 3] {
        let ratio = against.map(|against| match target {
            Some(Target::Within(_)) => format!("{}× the time", round(ours / against)),
            _ => format!("{}×", round(against / ours)),
        });
        let wanted = target.map(|target| match target {
            Target::Faster(times) => format!("≥ {times}×"),
            Target::Within(times) => format!("≤ {}×", round(times)),
            Target::Seconds(most) => format!("< {}", time(most)),
            Target::Mebibytes(most) => format!("≤ {most} MiB"),
        });
        let met = target.and_then(|target| target.is_met(ours, against));
        self.verdicts.extend(met);
        let met = met.map(|met| if met { "yes" } else { "**no**" }.to_owned());
        [ratio, wanted, met].map(|cell| cell.unwrap_or(NONE.to_owned()))
    }
}

impl fmt::Display for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let judged = ["Ratio", "Target", "Met"];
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
    fn rows_are_judged_against_the_faster_peer_and_the_target_for_their_level() {
        let mut tables = Tables::new(vec![SimdLevel::Avx512, SimdLevel::Avx2]);
        let (ours, tdoku, sudoku) = (vec![0.25e-6, 0.4e-6], Some(4e-6), Some(3e-6));
        tables.add("batch/minimal", Figures::Library { puzzles: "9".into(), ours, tdoku, sudoku });
        tables.add(
            "file/17-clue",
            Figures::Process { puzzles: 9, against: "copy", times: vec![(1.3, 1.0)] },
        );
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
            "| 4.00 µs | 3.00 µs | 0.250 µs | 12.0× | ≥ 14× | **no** | 0.400 µs | 7.50× | ≥ 7× | yes |",
            "| avx512 | 9 | 1.30 s | 1.00 s (copy) | 1.30× the time | ≤ 1.25× | **no** |",
            "| avx512 | 9 | 20.0 MiB | – | – | ≤ 64 MiB | yes |",
            "2 of 4 targets met.",
        ] {
            assert!(text.contains(expected), "{expected} is not in\n{text}");
        }
    }
}
