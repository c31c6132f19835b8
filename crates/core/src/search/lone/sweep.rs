//! The rules, applied to every box in turn with no branch.
//!
//! Sweeping until nothing changes finds all naked and hidden singles and all locked candidates. The
//! result, contradictions included, does not depend on the order of the boxes, so the wide and the
//! narrow arrangement reach the same position.

use fearless_simd::prelude::*;

use super::boxes::{At, Boxes, Vector, each_box, sizes, unions};
use super::node::ALL;
use crate::search::lines::Lines;
use crate::search::unroll::{nine, optimised_once, three};

/// What a sweep noticed, as one bit per lane.
#[derive(Clone, Copy)]
pub(super) struct Report {
    /// The sweep eliminated something in the last three boxes. If not, the rules have most likely
    /// run dry.
    pub(super) changed_late: u32,
    /// In some box a digit has no place, is placed twice, or shares its only place.
    pub(super) broken: u32,
    /// Some cell has no candidate.
    pub(super) emptied: u32,
    /// Some digit has several places in its box. In a wave, a lane with none of these three is
    /// solved, changed or not: the last box of each band and stack was checked against the others.
    pub(super) open: u32,
}

/// The evidence for a [`Report`], gathered over the boxes.
struct Evidence<V> {
    /// What changed on this diagonal.
    changed: V,
    /// Digits that have no place in a box, are placed twice in it, or share their only place.
    broken: V,
    /// Digits that are not yet placed in a box.
    open: V,
    emptiest: V,
}

impl<S: Simd, V: Vector<S>, const N: usize> Boxes<S, V, N> {
    /// Revises every box once, with the counting rules too if `counting` and this is one node. In a
    /// wave, the report is right only straight after another sweep.
    #[inline(always)]
    pub(super) fn sweep(&mut self, counting: bool) -> Report {
        let (zero, all) = (self.splat(0), self.splat(ALL));
        let mut seen = Evidence { changed: zero, broken: zero, open: zero, emptiest: all };
        each_box::<N>(
            #[inline(always)]
            |at| self.revise(at, counting, &mut seen),
        );
        Report {
            changed_late: nonzero(seen.changed & all),
            broken: nonzero(seen.broken & all),
            emptied: !nonzero(seen.emptiest) & u32::MAX >> (32 - V::LEN),
            open: nonzero(seen.open & all),
        }
    }

    #[inline(always)]
    fn revise(&mut self, at: At, counting: bool, seen: &mut Evidence<V>) {
        let b = at.index();
        let (zero, before) = (self.splat(0), self.get(b));

        // Locked candidates: keep what the neighbours leave for each mini-line.
        let allowed = self.allowed(at, counting);
        let x = nine!(|i| before[i] & allowed.rows[i / 3] & allowed.columns[i % 3]);

        // Naked singles: a cell with one candidate takes it from the rest of the box.
        let single = nine!(|i| only_if_single(x[i]));
        let placed = any(unions(&single).rows);
        let x = nine!(|i| x[i] & !placed | single[i]);

        // Hidden singles: a digit in one mini-row and one mini-column has one place, and goes there.
        let lines = unions(&x);
        let spread = several(lines.rows) | several(lines.columns);
        let x = nine!(|i| keep_hidden_single(x[i], spread));

        let (then, was_spread) = (self.lines[b], core::mem::replace(&mut self.spread[b], spread));
        self.set(b, x);

        // A hidden single of the last sweep that is still not placed shares its cell with another.
        let now = self.lines[b];
        seen.broken |= !any(now.rows) | placed & spread | !(placed | was_spread);
        seen.open |= spread;
        if at.starts_diagonal() {
            seen.changed = zero;
        }
        // Only a new hidden single can change a cell and leave its mini-lines as they were.
        seen.changed |= (spread ^ was_spread) | difference(&now, &then);
        for cell in x {
            seen.emptiest = seen.emptiest.min(cell);
        }
    }

    /// The digits that each mini-line of a box may keep.
    #[inline(always)]
    fn allowed(&self, at: At, counting: bool) -> Lines<V> {
        let [near, far] = Self::neighbours(&self.lines, at);
        let (rows, columns) =
            (left_over(near.rows, far.rows), left_over(near.columns, far.columns));
        if const { N > 1 } || !counting {
            return Lines { rows, columns };
        }
        let own = &self.lines[at.index()];
        Lines {
            rows: count_to_three(own.rows, rows),
            columns: count_to_three(own.columns, columns),
        }
    }
}

/// The lanes that are not zero.
#[inline(always)]
fn nonzero<S: Simd, V: Vector<S>>(x: V) -> u32 {
    optimised_once!(x, x.simd_ne(0).to_bitmask() as u32)
}

/// The sets that hold one digit, and zero for the others.
///
/// If the lowest bit of `x` is `l`, the difference below is `2l - x`. That is `l` if the bit is
/// alone, and saturates to zero if it is not.
#[inline(always)]
fn only_if_single<S: Simd, V: Vector<S>>(x: V) -> V {
    optimised_once!(x, (x ^ (x - 1)).saturating_sub(x - 1))
}

/// A cell drops its other candidates if it has one that is not `spread` over the box.
#[inline(always)]
fn keep_hidden_single<S: Simd, V: Vector<S>>(cell: V, spread: V) -> V {
    optimised_once!(cell, {
        let hidden = cell & !spread;
        hidden.simd_eq(0).select(cell, hidden)
    })
}

/// The digits that any mini-line has in one of the two and not in the other.
#[inline(always)]
fn difference<S: Simd, V: Vector<S>>(a: &Lines<V>, b: &Lines<V>) -> V {
    optimised_once!(
        a.rows[0],
        any(three!(|i| (a.rows[i] ^ b.rows[i]) | (a.columns[i] ^ b.columns[i])))
    )
}

#[inline(always)]
pub(super) fn any<S: Simd, V: Vector<S>>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// The digits that are in two or three of the sets.
#[inline(always)]
pub(super) fn several<S: Simd, V: Vector<S>>([a, b, c]: [V; 3]) -> V {
    optimised_once!(a, a & b | c & (a | b))
}

/// Three boxes in a line take a digit on three different mini-lines. So a box may use one only if
/// its neighbours `a` and `b` can take the other two between them.
#[inline(always)]
fn left_over<S: Simd, V: Vector<S>>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    optimised_once!(
        a[0],
        [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
    )
}

/// The counting rules. A mini-line holds exactly three digits: if only three can go there they go
/// nowhere else in the box, and if three must go there nothing else does.
///
/// They rarely matter, but without them a few puzzles take hundreds of thousands of guesses.
#[inline(always)]
fn count_to_three<S: Simd, V: Vector<S>>(lines: [V; 3], allowed: [V; 3]) -> [V; 3] {
    let (zero, all) = (V::splat(lines[0].token(), 0), V::splat(lines[0].token(), ALL));
    // Fewer than three digits is a contradiction. Claiming every digit makes it show.
    let claimed = three!(|i| {
        let can = sizes(lines[i]);
        can.simd_gt(3).select(zero, can.simd_eq(3).select(lines[i], all))
    });
    three!(|i| {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        let forced = all & !(lines[j] | lines[k]);
        let must = sizes(forced);
        let kept = must.simd_lt(3).select(all, must.simd_eq(3).select(forced, zero));
        allowed[i] & kept & !(claimed[j] | claimed[k])
    })
}
