//! An input's puzzles, held in memory to be timed.

use std::hash::Hasher;

use fnv::FnvHasher;

use crate::timed::Timed;

/// The puzzles of one input, of which there is at least one.
#[derive(Debug)]
pub(crate) struct PuzzleSet<P> {
    pub(crate) puzzles: Vec<P>,
    /// The line that each starts on.
    pub(crate) lines: Vec<u64>,
    /// The seed that each pass's equivalent puzzles come from.
    pub(crate) permute: Option<u64>,
}

impl<P: Timed> PuzzleSet<P> {
    /// The puzzle at `index` as it is on this `pass` over the set.
    pub(crate) fn get(&self, pass: u32, index: usize) -> P {
        let (puzzle, draw) = (&self.puzzles[index], u64::from(pass) << 32 | index as u64);
        self.permute.map_or_else(|| puzzle.clone(), |seed| puzzle.permuted(seed, draw))
    }

    /// All the puzzles as they are on this `pass`.
    pub(crate) fn pass(&self, pass: u32) -> Vec<P> {
        (0..self.puzzles.len()).map(|index| self.get(pass, index)).collect()
    }

    /// The 64-bit FNV-1a hash of `kind` and the puzzles' lines.
    pub(crate) fn fingerprint(&self, kind: &str) -> String {
        let mut hasher = FnvHasher::default();
        hasher.write(kind.as_bytes());
        self.puzzles.iter().for_each(|puzzle| hasher.write(puzzle.line().as_bytes()));
        format!("{:016x}", hasher.finish())
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::Grid;

    use super::*;

    #[test]
    fn each_pass_has_equivalents_of_its_own_only_when_permuting() {
        let grid: Grid = format!("{:.<81}", "123.4..5.6").parse().unwrap();
        let set = |permute| PuzzleSet { puzzles: vec![grid; 2], lines: vec![1, 2], permute };
        assert_eq!(set(None).get(3, 1), grid);
        let first = set(Some(7)).get(0, 0);
        assert_eq!((set(Some(7)).get(0, 0), first.canon().0), (first, grid.canon().0));
        let others = [grid, set(Some(7)).get(1, 0), set(Some(7)).get(0, 1), set(Some(8)).get(0, 0)];
        assert!(!others.contains(&first));
    }
}
