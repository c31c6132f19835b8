//! The speeds that Ninefold is held to.

use ninefold_core::SimdLevel;

use self::Target::{Faster, Gain, Mebibytes, Seconds, Within};

/// What a row must show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// At least this many times as fast as what it is compared with.
    Faster(f64),
    /// At least this many times as fast as the last release.
    Gain(f64),
    /// At most this many times as long as what it is compared with.
    Within(f64),
    /// Under this time.
    Seconds(f64),
    /// At most this much memory.
    Mebibytes(f64),
}

/// Rating is held to 0.5 ms per puzzle on a machine where the `sudoku` crate solves one in 2.9 µs.
const RATING: f64 = 500.0 / 2.9;

/// The target of the row with this name at this SIMD level, if it has one.
pub fn target(row: &str, level: SimdLevel) -> Option<Target> {
    let wide = level == SimdLevel::Avx512;
    let by_width = |avx512: f64, other: f64| Faster(if wide { avx512 } else { other });
    Some(match row.split_once('/')? {
        ("batch", "kaggle" | "minimal") => Gain(1.8),
        ("batch", "17-clue") => Gain(1.7),
        ("batch", "top1465") => Gain(1.9),
        ("batch", "hardest-11" | "hardest-1106") => Gain(2.0),
        ("batch", "serg" | "random17") => Faster(3.0),
        ("count-to-2", "serg") => Faster(2.0),
        (work, "random17") if work.starts_with("count-to-") => Faster(2.0),
        ("single", "minimal" | "17-clue") => by_width(3.0, 1.0),
        ("single", "hardest-1106") => by_width(4.0, 2.0),
        ("slowest", "cases" | "random17") => Seconds(1e-3),
        ("slowest", "9x9") => Seconds(2e-3),
        ("slowest", "25x25") => Seconds(50e-3),
        ("count-large", _) => Gain(20.0),
        ("pencilmark", "hard") if wide => Faster(2.0),
        ("generate", "minimal") => Gain(1.5),
        ("trial-depth", _) => Gain(5.0),
        ("canon", "minimal") => Faster(5.0),
        ("rate", "se-1.2.1") => Within(RATING),
        ("file", "17-clue") => Within(1.25),
        ("csv", "kaggle") => Within(3.0),
        ("threads", "17-clue" | "hardest-11") => Faster(1.8),
        ("memory-file" | "memory-pipe", _) => Mebibytes(64.0),
        _ => return None,
    })
}

impl Target {
    /// Whether `ours` meets the target, unless that takes a comparison and there is none.
    pub fn is_met(self, ours: f64, against: Option<f64>, release: Option<f64>) -> Option<bool> {
        Some(match self {
            Faster(times) => ours * times <= against?,
            Gain(times) => ours * times <= release?,
            Within(times) => ours <= against? * times,
            Seconds(most) => ours < most,
            Mebibytes(most) => ours <= most * f64::from(1 << 20),
        })
    }
}
