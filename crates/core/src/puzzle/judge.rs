//! Whether an answer solves a puzzle. Nothing is searched, so any valid answer passes.

use core::fmt;

use super::{Cell, Clash, Digit, DigitSet, Grid, Layout, Puzzle};

/// The first reason why an answer is wrong: a cell, in reading order, then a unit, then a rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// The answer is of another size.
    Length {
        /// The number of cells in the puzzle.
        expected: usize,
        /// The number in the answer.
        found: usize,
    },
    /// A cell that holds no digit, or one that the puzzle does not allow there.
    Cell {
        /// Where it is.
        cell: Cell,
        /// The digit that the answer has there, if any.
        found: Option<Digit>,
        /// The puzzle's given, or its candidates.
        allowed: DigitSet,
        /// The number of rows in the puzzle.
        size: usize,
    },
    /// A digit that is twice in one unit.
    Clash(Clash),
    /// A variant rule that the answer breaks.
    #[cfg(feature = "rules")]
    Rule(super::rule::BrokenRule),
}

impl Puzzle {
    /// Whether `answer` fills every cell, keeps the givens and obeys the rules. Only the answer's
    /// cells count: the rules are those of this puzzle, whatever the answer's own layout.
    ///
    /// ```
    /// use ninefold_core::{Layout, Puzzle};
    ///
    /// let digits = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    /// let answer = Puzzle::from_digits(Layout::standard(4)?, &digits)?;
    /// assert_eq!(Puzzle::empty(Layout::standard(4)?).judge(&answer), Ok(()));
    ///
    /// let mistake = Puzzle::empty(Layout::standard(4)?.with_diagonals()).judge(&answer);
    /// assert_eq!(mistake.unwrap_err().to_string(), "r2c2 and r3c3 both hold 4 in diagonal 1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The first mistake.
    pub fn judge(&self, answer: &Self) -> Result<(), Mistake> {
        let (expected, found) = (self.candidates().len(), answer.candidates().len());
        if found != expected {
            return Err(Mistake::Length { expected, found });
        }
        judge(self.layout(), self.candidates(), |cell| answer.get(cell))?;
        #[cfg(feature = "rules")]
        if let Some(rule) = self.broken_rule(answer.candidates()) {
            return Err(Mistake::Rule(rule));
        }
        Ok(())
    }
}

impl Grid {
    /// Whether `answer` fills every cell, keeps the givens and obeys the rules.
    ///
    /// # Errors
    ///
    /// The first mistake.
    pub fn judge(&self, answer: &Self) -> Result<(), Mistake> {
        let fits = |(&given, &found): (&u8, &u8)| (found != 0) & ((given == 0) | (given == found));
        let cells = self.digits().iter().zip(answer.digits());
        if cells.map(fits).fold(true, |all, fits| all & fits) && !answer.has_clash() {
            return Ok(());
        }
        Puzzle::from(*self).judge(&Puzzle::from(*answer))
    }
}

fn judge(
    layout: &Layout,
    candidates: &[DigitSet],
    answer: impl Fn(Cell) -> Option<Digit>,
) -> Result<(), Mistake> {
    for (cell, &allowed) in layout.cells().zip(candidates) {
        let found = answer(cell);
        if !found.is_some_and(|digit| allowed.contains(digit)) {
            return Err(Mistake::Cell { cell, found, allowed, size: layout.size() });
        }
    }
    Clash::find(layout, answer).map_or(Ok(()), |clash| Err(Mistake::Clash(clash)))
}

impl Mistake {
    /// The mistake in words, with each digit as `symbol` writes it.
    pub fn describe<S: fmt::Display>(&self, symbol: impl Fn(Digit) -> S) -> impl fmt::Display {
        fmt::from_fn(move |f| match *self {
            Self::Length { expected, found } => {
                write!(f, "expected {expected} cells, found {found}")
            }
            Self::Cell { cell, found, allowed, size } => {
                write!(f, "{} is ", cell.name(size))?;
                match (found.map(&symbol), allowed.single().map(&symbol)) {
                    (None, _) => f.write_str("not filled in"),
                    (Some(found), Some(given)) => write!(f, "{found}, but the given is {given}"),
                    (Some(found), None) => write!(f, "{found}, which is not among its candidates"),
                }
            }
            #[cfg(feature = "rules")]
            Self::Rule(ref rule) => write!(f, "{rule}"),
            Self::Clash(clash) => {
                let [first, second] = clash.cells().map(|cell| cell.name(clash.size.into()));
                let (digit, unit) = (symbol(clash.digit()), clash.unit());
                write!(f, "{first} and {second} both hold {digit} in {unit}")
            }
        })
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.describe(|digit| digit).fmt(f)
    }
}

impl core::error::Error for Mistake {}
