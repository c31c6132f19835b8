//! One interface to the two types of puzzle, so that each is timed as the solver is given it.

use ninefold_batch::timing::Clocked;
use ninefold_core::text::Writer;
use ninefold_core::{Grid, Mistake, Puzzle, Transform};

/// What timing needs of a [`Grid`] or a [`Puzzle`].
pub(crate) trait Timed: Clocked {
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
        if self.has_rules() { self.clone() } else { self.shuffled(seed, index) }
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
