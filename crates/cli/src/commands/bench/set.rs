//! An input's puzzles, held in memory to be timed.

use std::fmt::Display;

use ninefold_core::{Grid, Puzzle, Solvable, Transform};

/// What timing needs of a [`Grid`] or a [`Puzzle`].
pub(super) trait Subject: Solvable + Clone + Display + Send + Sync {
    /// The equivalent puzzle at `index` in the sequence that `seed` names.
    fn permuted(&self, seed: u64, index: u64) -> Self;
    /// Whether `solution` fills every cell with one of its candidates.
    fn is_completed_by(&self, solution: &Self) -> bool;
    /// Whether two digits break the rules.
    fn clashes(&self) -> bool;
    /// The puzzle as a line of a file.
    fn line(&self) -> String;
}

impl Subject for Grid {
    fn permuted(&self, seed: u64, index: u64) -> Self {
        Transform::random(seed, index).apply(self)
    }

    fn is_completed_by(&self, solution: &Self) -> bool {
        let mut cells = self.digits().iter().zip(solution.digits());
        cells.all(|(&given, &digit)| digit != 0 && (given == 0 || given == digit))
    }

    fn clashes(&self) -> bool {
        self.clash().is_some()
    }

    fn line(&self) -> String {
        self.to_string()
    }
}

impl Subject for Puzzle {
    fn permuted(&self, seed: u64, index: u64) -> Self {
        self.shuffled(seed, index).unwrap_or_else(|| self.clone())
    }

    fn is_completed_by(&self, solution: &Self) -> bool {
        let mut cells = self.candidates().iter().zip(solution.candidates());
        self.layout() == solution.layout()
            && cells.all(|(given, found)| found.single().is_some_and(|digit| given.contains(digit)))
    }

    fn clashes(&self) -> bool {
        self.clash().is_some()
    }

    fn line(&self) -> String {
        let symbol = |region: u8| ninefold_core::Digit::new(region + 1).map(|d| d.to_string());
        match self.layout().region_map() {
            Some(map) => {
                format!("{self} {}", String::from_iter(map.into_iter().filter_map(symbol)))
            }
            None => self.to_string(),
        }
    }
}

/// The puzzles of one input, of which there is at least one.
#[derive(Debug)]
pub(super) struct Set<P> {
    pub(super) puzzles: Vec<P>,
    /// The line that each starts on.
    pub(super) lines: Vec<u64>,
    /// The seed that each pass's equivalent puzzles come from.
    pub(super) permute: Option<u64>,
}

impl<P: Subject> Set<P> {
    /// The puzzle at `index` as it is on this `pass` over the set.
    pub(super) fn get(&self, pass: u32, index: usize) -> P {
        let (puzzle, draw) = (&self.puzzles[index], u64::from(pass) << 32 | index as u64);
        self.permute.map_or_else(|| puzzle.clone(), |seed| puzzle.permuted(seed, draw))
    }

    /// The 64-bit FNV-1a hash of `kind` and the puzzles' lines.
    pub(super) fn fingerprint(&self, kind: &str) -> String {
        let lines = self.puzzles.iter().flat_map(|puzzle| puzzle.line().into_bytes());
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", kind.bytes().chain(lines).fold(0xcbf2_9ce4_8422_2325, mix))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pass_has_equivalents_of_its_own_only_when_permuting() {
        let grid: Grid = format!("{:.<81}", "123.4..5.6").parse().unwrap();
        let set = |permute| Set { puzzles: vec![grid; 2], lines: vec![1, 2], permute };
        assert_eq!(set(None).get(3, 1), grid);
        let first = set(Some(7)).get(0, 0);
        assert_eq!((set(Some(7)).get(0, 0), first.canon().0), (first, grid.canon().0));
        let others = [grid, set(Some(7)).get(1, 0), set(Some(7)).get(0, 1), set(Some(8)).get(0, 0)];
        assert!(!others.contains(&first));
    }
}
