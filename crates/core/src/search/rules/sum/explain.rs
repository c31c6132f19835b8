//! Why a sum eliminated some values. Bounds make a far more general cause than exact values do.

use core::ops::Range;

use super::Sum;
use super::term::{Least, SIDES};
use crate::Rule;
use crate::puzzle::bits::bits;
use crate::search::fact::Fact;
use crate::search::rules::constraint::Causes;

/// No sum has more terms: the difference of two of the longest rules.
const MAX_TERMS: usize = 2 * Rule::MAX_CELLS + 2;

impl Sum {
    /// Explains what it can by the terms' bounds, and the rest by all that is known of them.
    pub(super) fn explain_by_bounds(&self, lost: Option<Fact>, causes: &mut dyn Causes) {
        let count = self.terms.len();
        let mut positions = [[0u8; MAX_TERMS]; 2];
        let (mut least, mut own) = ([Least::default(), Least::default()], usize::MAX);
        for (index, &term) in self.terms.iter().enumerate() {
            let values = causes.values(term.variable);
            for side in SIDES {
                let position = term.least(values, side);
                positions[usize::from(side)][index] = position as u8;
                least[usize::from(side)].add(term, position);
            }
            if lost.is_some_and(|lost| lost.variable == term.variable) {
                own = index;
            }
        }
        let mut unexplained = lost.map_or(!0, |lost| lost.values);
        for side in SIDES {
            let positions = &mut positions[usize::from(side)][..count];
            let excess = least[usize::from(side)].total - self.totals[usize::from(side)] - 1;
            let Some(&term) = self.terms.get(own) else {
                if excess >= 0 {
                    return self.explain_bound(side, positions, own, excess, causes);
                }
                continue;
            };
            let run = self.run_of(own);
            let others = excess - self.least_of(run.clone(), positions);
            for position in bits(term.orient(unexplained, side)) {
                positions[own] = position as u8;
                let excess = others + self.least_of(run.clone(), positions);
                if excess >= 0 {
                    self.explain_bound(side, positions, own, excess, causes);
                    unexplained &= term.before(position as u32, side);
                    break;
                }
            }
            if unexplained == 0 {
                return;
            }
        }
        for &variable in &self.variables {
            if lost.is_none_or(|lost| lost.variable != variable) {
                causes.add(variable, !causes.values(variable));
            }
        }
    }

    /// The indices of the run that the term at `index` is in.
    fn run_of(&self, index: usize) -> Range<usize> {
        let start = self.terms[..=index].iter().rposition(|term| term.starts_run).unwrap_or(0);
        start
            ..index + 1 + self.terms[index + 1..].iter().take_while(|term| !term.starts_run).count()
    }

    fn least_of(&self, run: Range<usize>, positions: &[u8]) -> i32 {
        let mut least = Least::default();
        self.terms[run.clone()]
            .iter()
            .zip(&positions[run])
            .for_each(|(&term, &position)| least.add(term, position.into()));
        least.total
    }

    /// The terms exceed the total by more than `excess` from these `positions`. This adds as causes
    /// their lower bounds, but for that of the term `own`, weakened for as long as that stays true.
    fn explain_bound(
        &self,
        side: bool,
        positions: &mut [u8],
        own: usize,
        mut excess: i32,
        causes: &mut dyn Causes,
    ) {
        for (index, &term) in self.terms.iter().enumerate().filter(|&(index, _)| index != own) {
            let old = positions[index];
            if excess >= term.weight {
                let first = term.least(causes.first_values(term.variable), side) as u8;
                if old > first {
                    let run = self.run_of(index);
                    let before = self.least_of(run.clone(), positions);
                    positions[index] =
                        (i32::from(old) - excess / term.weight).max(first.into()) as u8;
                    let loss = before - self.least_of(run, positions);
                    if loss <= excess { excess -= loss } else { positions[index] = old }
                }
            }
            causes.add(term.variable, term.before(positions[index].into(), side));
        }
    }
}
