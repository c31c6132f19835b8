//! A chain in words, with the reason for each link that the order of telling does not show.

use ninefold_core::CellSet;

use crate::chain::{Chain, Inference};
use crate::geometry::common_units;
use crate::marks::Marks;
use crate::words;

/// An assumption and what follows.
pub(super) struct Narrative {
    pub(super) chain: Chain,
    /// For each inference that rests on a pattern or on inner chains, that reason in words.
    reasons: Vec<Option<String>>,
}

impl Narrative {
    pub(super) fn new() -> Self {
        Self { chain: Chain(Vec::new()), reasons: Vec::new() }
    }

    pub(super) fn push(&mut self, inference: Inference, reason: Option<String>) {
        self.chain.0.push(inference);
        self.reasons.push(reason);
    }

    /// `if r1c1 is 2, then r1c5 is not 2 and r1c5 is 7 (its last candidate)`.
    pub(super) fn tell(&self, marks: &Marks) -> String {
        let mut lines = (0..self.reasons.len()).map(|index| {
            let inference = &self.chain.0[index];
            let claim = words::claim(inference.candidate, inference.holds);
            match self.reasons[index].clone().or_else(|| self.reason(marks, index)) {
                Some(reason) => format!("{claim} ({reason})"),
                None => claim.to_string(),
            }
        });
        let assumption = lines.next().unwrap_or_default();
        match words::list(lines, "and") {
            rest if rest.is_empty() => format!("if {assumption}, that is the conclusion itself"),
            rest => format!("if {assumption}, then {rest}"),
        }
    }

    fn reason(&self, marks: &Marks, index: usize) -> Option<String> {
        let chain = self.chain.inferences();
        let Inference { candidate, holds, parents, .. } = &chain[index];
        let parent = *parents.first()?;
        if !holds {
            let latest_on = chain[..index].iter().rposition(|earlier| earlier.holds);
            let cause = words::claim(chain[parent].candidate, true);
            return (latest_on != Some(parent)).then(|| format!("as {cause}"));
        }
        let (cell, digit) = candidate.indices();
        let mut cells = CellSet::only(cell);
        for &parent in parents {
            cells |= CellSet::only(chain[parent].candidate.indices().0);
        }
        let exhausted =
            common_units(cells).find(|unit| marks.places(digit) & unit.cells() == cells);
        Some(match exhausted.filter(|_| cells.has_several()) {
            Some(unit) => format!("last place in {}", unit.name()),
            None => "its last candidate".to_owned(),
        })
    }
}
