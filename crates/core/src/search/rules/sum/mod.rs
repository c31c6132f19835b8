//! A weighted sum of variables.
//!
//! Each value counts as its bit's position, from 0. A term with a negative weight is *flipped*: its
//! bits are read from the other end, which makes the weight positive. Flipping every term turns "at
//! least the total" into "at most", so one piece of reasoning serves for both bounds.
//!
//! Terms whose cells see each other form a *run*. Three of them cannot all be 1, and that tightens
//! the bounds. With three open terms or fewer, the sum is solved exactly.

mod exact;
mod explain;
mod term;

use alloc::vec::Vec;

use self::term::{Least, SIDES, Term};
use super::cell_mask::CellMask;
use super::constraint::{Broken, Causes, Constraint, Scope};
use super::equation::Equation;
use super::peers::Peers;
use super::vectors::vectorize;
use crate::puzzle::bits::at_most_one;
use crate::search::fact::Fact;

pub(super) struct Sum {
    variables: Vec<u16>,
    terms: Vec<Term>,
    /// The total for each side.
    totals: [i32; 2],
}

impl Sum {
    pub(super) fn new(equation: &Equation, peers: &Peers) -> Self {
        let Equation { mut terms, total } = equation.clone();
        let mut sum = Self {
            variables: Vec::with_capacity(terms.len()),
            terms: Vec::with_capacity(terms.len()),
            totals: [total, 0],
        };
        terms.sort_unstable_by_key(|&(variable, weight, _)| (weight, variable));
        for alike in terms.chunk_by(|a, b| a.1 == b.1) {
            let term = |variable: usize, top, starts_run| Term {
                variable: variable as u16,
                top,
                is_flipped: alike[0].1 < 0,
                starts_run,
                weight: alike[0].1.abs(),
            };
            let (cells, others) =
                alike.split_at(alike.partition_point(|term| peers.is_cell(term.0)));
            for run in peers.cliques(CellMask::of(cells.iter().map(|term| term.0))) {
                sum.terms.extend(run.iter().enumerate().map(|(index, cell)| {
                    term(cell, cells[0].2, index % (usize::from(cells[0].2) + 1) == 0)
                }));
            }
            sum.terms.extend(others.iter().map(|other| term(other.0, other.2, true)));
        }
        for term in &sum.terms {
            let span = term.weight * i32::from(term.top);
            sum.variables.push(term.variable);
            sum.totals[0] += if term.is_flipped { span } else { 0 };
            sum.totals[1] += span;
        }
        sum.totals[1] -= sum.totals[0];
        sum
    }

    /// The total, less the least that the terms add up to with these `values`.
    pub(super) fn spare(&self, side: bool, values: &[u16]) -> i32 {
        let mut least = Least::default();
        self.terms.iter().for_each(|&term| {
            least.add(term, term.least(values[usize::from(term.variable)].into(), side));
        });
        self.totals[usize::from(side)] - least.total
    }

    #[inline(always)]
    fn narrow(&self, scope: &mut Scope<'_>) -> Result<bool, Broken> {
        let (mut least, mut plain) = ([Least::default(), Least::default()], [0; 2]);
        let (mut open, mut count, mut widest) = ([0; 4], 0, 0);
        for (index, &term) in self.terms.iter().enumerate() {
            let values = scope.values(term.variable);
            for side in SIDES {
                let position = term.least(values, side);
                least[usize::from(side)].add(term, position);
                plain[usize::from(side)] += term.weight * position as i32;
            }
            widest =
                widest.max(term.weight * ((values | 1).ilog2() - values.trailing_zeros()) as i32);
            open[count.min(3)] = index;
            count += usize::from(!at_most_one(values));
        }
        let spare = [0, 1].map(|side| self.totals[side] - least[side].total);
        if spare[0] < 0 || spare[1] < 0 {
            return Err(Broken);
        }
        if count == 0 {
            return Ok(true);
        }
        if count <= 3 {
            let mut terms = [None; 3];
            let mut total = self.totals[0] - plain[0];
            for (slot, &index) in terms.iter_mut().rev().zip(&open[..count]) {
                let term = self.terms[index];
                total += term.weight * term.least(scope.values(term.variable), false) as i32;
                *slot = Some(term);
            }
            let is_heavy = |term: &Option<Term>| term.is_some_and(|term| term.weight != 1);
            if let Some(heavy) = terms.iter().position(is_heavy) {
                terms.swap(0, heavy);
            }
            if !terms[1..].iter().any(is_heavy) {
                return exact::solve(scope, terms, total);
            }
        }
        for side in SIDES {
            let index = usize::from(side);
            if spare[index] < widest {
                self.tighten(scope, side, spare[index], self.totals[index] - plain[index])?;
            }
        }
        Ok(false)
    }

    /// Eliminates the values that are too high for what the other terms leave.
    #[inline(always)]
    fn tighten(
        &self,
        scope: &mut Scope<'_>,
        side: bool,
        spare: i32,
        plain_spare: i32,
    ) -> Result<(), Broken> {
        for run in self.terms.chunk_by(|_, next| !next.starts_run) {
            let mut least = Least::default();
            run.iter()
                .for_each(|&term| least.add(term, term.least(scope.values(term.variable), side)));
            let steps = |spare: i32| {
                if run[0].weight == 1 { spare as u32 } else { (spare / run[0].weight) as u32 }
            };
            let (spare, plain_spare) = (steps(spare), steps(plain_spare));
            for &term in run {
                let own = term.least(scope.values(term.variable), side);
                // Without this term, the run needs no more than the top of its block of positions.
                let block = (least.taken >> own).trailing_ones();
                scope.keep(
                    term.variable,
                    term.before(own + (block + spare).min(plain_spare + 1), side),
                )?;
            }
        }
        Ok(())
    }
}

impl Constraint for Sum {
    fn variables(&self) -> &[u16] {
        &self.variables
    }

    fn propagate(&self, scope: &mut Scope<'_>) -> Result<bool, Broken> {
        vectorize!(scope.level, _simd => self.narrow(scope))
    }

    fn explain(&self, lost: Option<Fact>, _: &Peers, causes: &mut dyn Causes) {
        self.explain_by_bounds(lost, causes);
    }
}
