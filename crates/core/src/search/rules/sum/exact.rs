//! Solving a sum exactly once it has three open terms or fewer.

use super::term::Term;
use crate::puzzle::bits::bits;
use crate::search::rules::constraint::{Broken, Scope};

/// Keeps just the values with which three terms add up to `total`. Only the first may have a
/// weight other than 1. A missing term counts as 0.
#[inline(always)]
pub(super) fn solve(
    scope: &mut Scope<'_>,
    terms: [Option<Term>; 3],
    total: i32,
) -> Result<bool, Broken> {
    let [first, second, third] =
        terms.map(|term| term.map_or(1, |term| term.orient(scope.values(term.variable), false)));
    let sees = |a: usize, b: usize| {
        terms[a]
            .zip(terms[b])
            .filter(|(a, b)| scope.peers.sees(a.variable.into(), b.variable.into()))
    };
    // The position at which the later term has the digit that the earlier one has at `at`.
    let twin = |pair: Option<(Term, Term)>, at: usize| {
        pair.map_or(0, |(a, b)| {
            if a.is_flipped == b.is_flipped { 1 << at } else { 1 << (usize::from(a.top) - at) }
        })
    };
    let (with_second, with_third, last_two) = (sees(0, 1), sees(0, 2), sees(1, 2));
    let weight = terms[0].map_or(1, |term| term.weight);
    // With the third term's bits reversed, a shift lines up the pairs that have a given sum.
    let (reversed, mut support) = (third.reverse_bits(), [0; 3]);
    for at in bits(first) {
        let Ok(rest @ 0..=62) = u32::try_from(total - weight * at as i32) else { continue };
        let thirds = reversed & !u32::reverse_bits(twin(with_third, at));
        let mut seconds =
            second & !twin(with_second, at) & ((u64::from(thirds) << 32) >> (63 - rest)) as u32;
        match last_two {
            Some((a, b)) if a.is_flipped == b.is_flipped => seconds &= !((!rest & 1) << (rest / 2)),
            Some((a, _)) if rest == a.top.into() => seconds = 0,
            _ => {}
        }
        support[0] |= u32::from(seconds != 0) << at;
        support[1] |= seconds;
        support[2] |= ((u64::from(seconds) << (63 - rest)) >> 32) as u32;
    }
    if support[0] == 0 {
        return Err(Broken);
    }
    support[2] = support[2].reverse_bits();
    for (term, support) in terms.into_iter().zip(support) {
        if let Some(term) = term {
            scope.keep(term.variable, term.orient(support, false))?;
        }
    }
    Ok(true)
}
