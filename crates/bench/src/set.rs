//! An input's puzzles, held in memory to be timed.

use std::hash::Hasher;

use fnv::FnvHasher;
use ninefold_core::text::Writer;
use ninefold_core::{Grid, Mistake, Puzzle, Solvable, Transform};

/// What timing needs of a [`Grid`] or a [`Puzzle`].
pub(crate) trait Timed: Solvable + Clone + Send + Sync {
    /// The equivalent puzzle at `index` in the sequence that `seed` names.
    fn permuted(&self, seed: u64, index: u64) -> Self;
    /// Whether the givens break the rules.
    fn clashes(&self) -> bool;
    /// The core's verdict on an answer.
    fn judge(&self, answer: &Self) -> Result<(), Mistake>;
    /// The same for an answer that is written as a [`word`](Self::word).
    fn judge_word(&self, word: &[u8]) -> Result<(), String>;
    /// The number of cells.
    fn cells(&self) -> usize;
    /// The cells alone, in the symbols `1-9A-P`.
    fn word(&self) -> Vec<u8>;
    /// The whole puzzle as a line of a file.
    fn line(&self) -> String;
    /// The same in ISS text, if that can express it.
    fn iss(&self) -> Option<String>;
}

impl Timed for Grid {
    fn permuted(&self, seed: u64, index: u64) -> Self {
        Transform::random(seed, index).apply(self)
    }

    fn clashes(&self) -> bool {
        self.clash().is_some()
    }

    fn judge(&self, answer: &Self) -> Result<(), Mistake> {
        Self::judge(self, answer)
    }

    fn judge_word(&self, word: &[u8]) -> Result<(), String> {
        match word.try_into().ok().and_then(Self::from_ascii) {
            Some(answer) => self.judge(&answer).map_err(|mistake| mistake.to_string()),
            None => Puzzle::from(*self).judge_word(word),
        }
    }

    fn cells(&self) -> usize {
        81
    }

    fn word(&self) -> Vec<u8> {
        self.to_ascii().into()
    }

    fn line(&self) -> String {
        self.to_string()
    }

    fn iss(&self) -> Option<String> {
        Puzzle::from(*self).to_iss()
    }
}

impl Timed for Puzzle {
    fn permuted(&self, seed: u64, index: u64) -> Self {
        self.shuffled(seed, index).unwrap_or_else(|| self.clone())
    }

    fn clashes(&self) -> bool {
        self.clash().is_some()
    }

    fn judge(&self, answer: &Self) -> Result<(), Mistake> {
        Self::judge(self, answer)
    }

    fn judge_word(&self, word: &[u8]) -> Result<(), String> {
        let value = |&symbol: &u8| char::from(symbol).to_digit(36).unwrap_or(0) as u8;
        let digits = Vec::from_iter(word.iter().map(value));
        let answer = Self::from_digits(self.layout().clone(), &digits);
        self.judge(&answer.map_err(|error| error.to_string())?).map_err(|it| it.to_string())
    }

    fn cells(&self) -> usize {
        self.candidates().len()
    }

    fn word(&self) -> Vec<u8> {
        let mut word = Vec::new();
        Writer::default().line(&mut word, self);
        word
    }

    fn line(&self) -> String {
        let mut regions = Vec::new();
        if !self.has_rules() {
            Writer::default().regions(&mut regions, self.layout());
        }
        format!("{self} {}", String::from_utf8_lossy(&regions)).trim_end().into()
    }

    fn iss(&self) -> Option<String> {
        self.to_iss()
    }
}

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
