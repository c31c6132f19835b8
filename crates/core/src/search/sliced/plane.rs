//! Planes, and the logic that is done with them.

use fearless_simd::{prelude::*, u64x2, u64x4};

use crate::search::unroll::{optimised_once, three};

/// One yes-or-no fact about every node of a wave: bit `i` is about the node in lane `i`.
/// A plane also serves as a set of lanes.
pub(in crate::search) trait Plane:
    SimdInt<<Self as Plane>::Level, Element = u64>
{
    /// The SIMD level whose instructions work on it.
    type Level: Simd;

    const LANES: usize = 64 * Self::LEN;

    /// The lanes in which at least two of the three are true.
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        a & b | c & (a | b)
    }

    /// The plane that is false in every lane.
    #[inline(always)]
    fn none(level: Self::Level) -> Self {
        Self::splat(level, 0)
    }

    /// The set of the first `count` lanes.
    #[inline(always)]
    fn first(level: Self::Level, count: usize) -> Self {
        let in_word = |word: usize| count.saturating_sub(64 * word) as u32;
        Self::from_fn(level, |word| !u64::MAX.unbounded_shl(in_word(word)))
    }

    /// `yes` in the lanes of this set, and `no` in the others.
    #[inline(always)]
    fn choose(self, yes: Self, no: Self) -> Self {
        self & yes | !self & no
    }

    /// The number of lanes in this set.
    #[inline(always)]
    fn count(self) -> usize {
        optimised_once!(self, self.as_slice().iter().map(|word| word.count_ones() as usize).sum())
    }

    #[inline(always)]
    fn is_none(self) -> bool {
        optimised_once!(self, self.as_slice().iter().all(|&word| word == 0))
    }

    #[inline(always)]
    fn has(&self, lane: usize) -> bool {
        self[lane / 64 % Self::LEN] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    fn flip(&mut self, lane: usize) {
        self[lane / 64 % Self::LEN] ^= 1 << (lane % 64);
    }

    #[cfg(feature = "analysis")]
    #[inline(always)]
    fn insert(&mut self, lane: usize) {
        self[lane / 64 % Self::LEN] |= 1 << (lane % 64);
    }

    /// The lanes of this set that pass `test`, which sees them in ascending order.
    #[inline(always)]
    fn filter(mut self, mut test: impl FnMut(usize) -> bool) -> Self {
        for (index, word) in self.as_mut_slice().iter_mut().enumerate() {
            let mut left = core::mem::take(word);
            while left != 0 {
                let bit = left.trailing_zeros() as usize % 64;
                *word |= u64::from(test(64 * index + bit)) << bit;
                left &= left - 1;
            }
        }
        self
    }

    /// Calls `visit` for each lane of this set, in ascending order.
    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(usize)) {
        self.filter(
            #[inline(always)]
            |lane| {
                visit(lane);
                true
            },
        );
    }
}

impl<S: Simd> Plane for u64x2<S> {
    type Level = S;
}

impl<S: Simd> Plane for u64x4<S> {
    type Level = S;

    /// AVX-512 has one instruction for any function of three planes. The compiler finds it for two
    /// operations, but not for these four.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        use core::arch::x86_64::{__m256i, _mm256_ternarylogic_epi64};
        fearless_simd::kernel!(
            #[inline(always)]
            fn in_one_step(avx512: Avx512, a: __m256i, b: __m256i, c: __m256i) -> __m256i {
                _mm256_ternarylogic_epi64::<0b1110_1000>(a, b, c)
            }
        );
        match a.simd.level().as_avx512() {
            Some(avx512) => in_one_step(avx512, a.into(), b.into(), c.into()).simd_into(a.simd),
            None => a & b | c & (a | b),
        }
    }
}

/// No level uses planes this wide: on Zen 4 they are no faster, and they take more puzzles to fill.
#[cfg(test)]
impl<S: Simd> Plane for fearless_simd::u64x8<S> {
    type Level = S;
}

/// Evaluates `work` with the token of `level`, and with `P<_>` as the type of plane that suits it.
macro_rules! with_plane {
    ($level:expr, |$plane:ident, $simd:ident| $work:expr) => {
        $crate::search::simd::dispatch_by_width!(
            $level, $simd => {
                use fearless_simd::u64x4 as $plane;
                $work
            },
            {
                use fearless_simd::u64x2 as $plane;
                $work
            }
        )
    };
}
pub(in crate::search) use with_plane;

/// At least one of the three.
#[inline(always)]
pub(super) fn any<P: Plane>([a, b, c]: [P; 3]) -> P {
    a | b | c
}

/// At least two of the three.
#[inline(always)]
pub(super) fn several<P: Plane>([a, b, c]: [P; 3]) -> P {
    optimised_once!(a, P::majority(a, b, c))
}

/// For each row of a 3×3 square: at least one of its three.
#[inline(always)]
pub(super) fn rows<P: Plane>(x: &[P; 9]) -> [P; 3] {
    optimised_once!(x[0], three!(|i| x[3 * i] | x[3 * i + 1] | x[3 * i + 2]))
}

/// For each column of a 3×3 square: at least one of its three.
#[inline(always)]
pub(super) fn columns<P: Plane>(x: &[P; 9]) -> [P; 3] {
    optimised_once!(x[0], three!(|i| x[i] | x[i + 3] | x[i + 6]))
}

#[inline(always)]
pub(super) fn any_of_nine<P: Plane>(x: &[P; 9]) -> P {
    optimised_once!(x[0], any(rows(x)))
}

#[inline(always)]
pub(super) fn several_of_nine<P: Plane>(x: &[P; 9]) -> P {
    optimised_once!(
        x[0],
        several(rows(x)) | any(three!(|i| several([x[3 * i], x[3 * i + 1], x[3 * i + 2]])))
    )
}

/// How many of the three are true. Like every number here, it has a plane for each bit, the lowest
/// first.
#[inline(always)]
pub(super) fn sum_of_three<P: Plane>([a, b, c]: [P; 3]) -> [P; 2] {
    optimised_once!(a, [a ^ b ^ c, P::majority(a, b, c)])
}

/// How many of the nine are true.
#[inline(always)]
pub(super) fn sum_of_nine<P: Plane>(x: &[P; 9]) -> [P; 4] {
    optimised_once!(x[0], {
        let thirds = three!(|i| sum_of_three([x[3 * i], x[3 * i + 1], x[3 * i + 2]]));
        let [ones, carried_two] = sum_of_three(three!(|i| thirds[i][0]));
        let [two, four] = sum_of_three(three!(|i| thirds[i][1]));
        let carried_four = two & carried_two;
        [ones, two ^ carried_two, four ^ carried_four, four & carried_four]
    })
}

/// The sum of two numbers, of which `a` has at least as many bits as `b`. It must fit in `C` bits.
#[inline(always)]
pub(super) fn add<P: Plane, const A: usize, const B: usize, const C: usize>(
    a: [P; A],
    b: [P; B],
) -> [P; C] {
    let (mut sum, mut carry) = ([a[0] ^ b[0]; C], a[0] & b[0]);
    for bit in 1..C {
        [sum[bit], carry] = match bit {
            _ if bit < B => sum_of_three([a[bit], b[bit], carry]),
            _ if bit < A => [a[bit] ^ carry, a[bit] & carry],
            _ => [carry, P::none(carry.token())],
        };
    }
    sum
}
