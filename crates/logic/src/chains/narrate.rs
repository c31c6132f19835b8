//! A chain in words, with the reason for each link that the order of telling does not show.

use ninefold_core::CellSet;

use crate::chain::{Chain, Inference};
use crate::geometry::common_units;
use crate::marks::Marks;
use crate::words;

/// An assumption and what follows. An inference that rests on a pattern or on inner chains comes
/// with that reason, in words.
pub(super) struct Narrative(pub(super) Vec<(Inference, Option<String>)>);

impl Narrative {
    pub(super) fn into_chain(self) -> Chain {
        Chain(self.0.into_iter().map(|(inference, _)| inference).collect())
    }

    /// `if r1c1 is 2, then r1c5 is not 2 and r1c5 is 7 (its last candidate)`.
    pub(super) fn tell(&self, marks: &Marks) -> String {
        let mut lines = self.0.iter().enumerate().map(|(index, (inference, reason))| {
            let claim = words::claim(inference.candidate, inference.holds);
            match reason.clone().or_else(|| self.reason(marks, index)) {
                Some(reason) => format!("{claim} ({reason})"),
                None => claim,
            }
        });
        let assumption = lines.next().unwrap_or_default();
        match words::list(lines, "and") {
            rest if rest.is_empty() => format!("if {assumption}, that is the conclusion itself"),
            rest => format!("if {assumption}, then {rest}"),
        }
    }

    fn reason(&self, marks: &Marks, index: usize) -> Option<String> {
        let Inference { candidate, holds, parents, .. } = &self.0[index].0;
        let parent = *parents.first()?;
        if !holds {
            let latest_on = self.0[..index].iter().rposition(|(earlier, _)| earlier.holds);
            let cause = words::claim(self.0[parent].0.candidate, true);
            return (latest_on != Some(parent)).then(|| format!("as {cause}"));
        }
        let (cell, digit) = candidate.indices();
        let cell_of = |&parent: &usize| self.0[parent].0.candidate.indices().0;
        let cells: CellSet = parents.iter().map(cell_of).chain([cell]).collect();
        let exhausted =
            common_units(cells).find(|unit| marks.places(digit) & unit.cells() == cells);
        Some(match exhausted.filter(|_| cells.has_several()) {
            Some(unit) => format!("last place in {}", unit.name()),
            None => "its last candidate".to_owned(),
        })
    }
}
