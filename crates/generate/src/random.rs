//! Random choices that are the same on every machine and in every version of our dependencies.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use ninefold_core::Transform;

/// What a stream is for. One seed gives unrelated streams for different purposes.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Generate = 1,
    Minimize = 2,
    Mine = 3,
    GenerateVariant = 4,
    JigsawStart = 5,
}

/// The stream of choices for one (seed, index).
pub(crate) struct Random {
    stream: ChaCha8Rng,
    /// A random number from 0 to 1, in units of 2⁻⁶⁴. Multiplying it by a small bound gives a choice
    /// as the whole part and the next fraction as the rest, so one draw serves many choices.
    fraction: u64,
    /// The product of the bounds that `fraction` has been multiplied by.
    outcomes: u64,
}

impl Random {
    /// A fraction is replaced once it has chosen among this many outcomes, before any bias shows.
    const MOST_OUTCOMES: u64 = 1 << 32;

    pub(crate) fn new(purpose: Purpose, seed: u64, index: u64) -> Self {
        let mut key = [purpose as u8; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut stream = ChaCha8Rng::from_seed(key);
        stream.set_stream(index);
        Self { stream, fraction: 0, outcomes: Self::MOST_OUTCOMES }
    }

    /// A number from 0 to `bound - 1`.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        if self.outcomes >= Self::MOST_OUTCOMES {
            (self.fraction, self.outcomes) = (self.stream.next_u64(), 1);
        }
        let product = u128::from(self.fraction) * bound as u128;
        self.fraction = product as u64;
        self.outcomes = self.outcomes.saturating_mul(bound as u64);
        (product >> 64) as usize
    }

    /// The position of one of the bits that are set among the lowest nine of `set`.
    #[inline]
    pub(crate) fn bit(&mut self, set: u16) -> usize {
        let (count, positions) = &BITS[usize::from(set & 0o777)];
        positions[self.below(usize::from(*count))].into()
    }

    /// The position of one of the bits that are set, in a set of any size.
    pub(crate) fn wide_bit(&mut self, set: u32) -> usize {
        let skipped = self.below(set.count_ones() as usize);
        (0..skipped).fold(set, |rest, _| rest & (rest - 1)).trailing_zeros() as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub(crate) fn transform(&mut self) -> Transform {
        Transform::random(self.stream.next_u64(), 0)
    }
}

/// For each set of nine bits, how many are set and which.
static BITS: [(u8, [u8; 9]); 512] = {
    let mut table = [(0, [0; 9]); 512];
    let mut set = 1usize;
    while set < 512 {
        let highest = set.ilog2();
        let (count, mut positions) = table[set ^ 1 << highest];
        positions[count as usize] = highest as u8;
        table[set] = (count + 1, positions);
        set += 1;
    }
    table
};
