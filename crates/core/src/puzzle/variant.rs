//! A puzzle's variant rules: adding them, and judging a grid by them.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::rule::{Iss, first_broken, validate};
use crate::{BrokenRule, DigitSet, Puzzle, Rule, RuleError};

impl Puzzle {
    /// This puzzle with more rules.
    ///
    /// # Errors
    ///
    /// If a rule does not suit its kind or the grid, if the grid is above 16×16, or if its rows and
    /// columns are not units.
    pub fn with_rules(self, rules: impl IntoIterator<Item = Rule>) -> Result<Self, RuleError> {
        let rules: Vec<Rule> = self.rules().iter().cloned().chain(rules).collect();
        if rules.is_empty() {
            return Ok(self);
        }
        validate(&self.layout, &rules)?;
        Ok(Self { rules: Some(rules.into()), ..self })
    }

    /// The rules that hold besides the layout's units, in the order given.
    pub fn rules(&self) -> &[Rule] {
        self.rules.as_deref().unwrap_or_default()
    }

    /// The first of the puzzle's rules that `grid` breaks. Units and givens are not looked at.
    ///
    /// The grid may be unfinished: only its cells with one candidate count. A rule about pairs of
    /// cells is judged pair by pair, and any other once all its cells are filled.
    pub fn broken_rule(&self, grid: &[DigitSet]) -> Option<BrokenRule> {
        first_broken(&self.layout, self.rules(), grid)
    }

    /// The puzzle as one line of the text that the Interactive Sudoku Solver reads. It is `None` for
    /// a layout that could not [take rules](Self::with_rules).
    pub fn to_iss(&self) -> Option<String> {
        let iss = self.iss();
        iss.is_possible().then(|| iss.to_string())
    }

    pub(super) fn iss(&self) -> Iss<'_> {
        Iss { layout: &self.layout, candidates: &self.candidates, rules: self.rules() }
    }
}
