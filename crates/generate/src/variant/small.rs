//! A bare search for grids of up to 6×6. On those the solver spends most of its time setting up, and
//! with it a minimal 6×6 takes three times as long to make.

use ninefold_core::{Cell, DigitSet, Layout, Puzzle};

const LARGEST: usize = 6;

/// Each cell's candidates, as bits.
type Candidates = [u8; LARGEST * LARGEST];

/// Whether the layout of `model` can be filled from these candidates. It is `None` if the grid is
/// too large, or has rules.
pub(super) fn has_solution(model: &Puzzle, cells: &[DigitSet]) -> Option<bool> {
    if model.layout().size() > LARGEST || model.has_rules() {
        return None;
    }
    let mut candidates = [0; LARGEST * LARGEST];
    candidates.iter_mut().zip(cells).for_each(|(bits, digits)| *bits = digits.bits() as u8);
    Some(can_fill(model.layout(), candidates, (1 << cells.len()) - 1))
}

/// Places naked singles in the `open` cells, and then tries each digit of the one with fewest.
fn can_fill(layout: &Layout, mut candidates: Candidates, mut open: u64) -> bool {
    let is_single = |digits: u8| digits & digits.wrapping_sub(1) == 0;
    let mut singles =
        bits(open).fold(0, |all, it| all | u64::from(is_single(candidates[it])) << it);
    while let Some(cell) = bits(singles & open).next() {
        let digit = candidates[cell];
        if digit == 0 {
            return false;
        }
        open ^= 1 << cell;
        for peer in layout.peers(Cell::new(cell as u16)).iter().map(|peer| peer.index()) {
            candidates[peer] &= !digit;
            singles |= u64::from(is_single(candidates[peer])) << peer;
        }
    }
    let Some(cell) = bits(open).min_by_key(|&cell| candidates[cell].count_ones()) else {
        return true;
    };
    bits(candidates[cell].into()).any(|digit| {
        candidates[cell] = 1 << digit;
        can_fill(layout, candidates, open)
    })
}

/// The positions of the bits that are set, lowest first.
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
