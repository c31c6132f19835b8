//! Running the hottest code on AVX2 where there is any. The results are the same everywhere.

use fearless_simd::{prelude::*, u16x16, u64x2};

/// The sets of values in a vector.
pub(in crate::search) const LANES: usize = 16;

/// Evaluates `work` with a token for AVX2 and the bit instructions that come with it, if `level` has
/// them, and otherwise for the baseline. A copy for AVX-512 would take as long again to compile. All
/// that `work` calls must be inlined into it.
macro_rules! vectorize {
    ($level:expr, $simd:ident => $work:expr) => {
        'done: {
            let _level: fearless_simd::Level = $level;
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            if let Some($simd) = _level.as_avx2() {
                break 'done fearless_simd::Simd::vectorize(
                    $simd,
                    #[inline(always)]
                    || $work,
                );
            }
            let $simd = $crate::search::simd::baseline::token();
            break 'done $crate::search::rules::apart(|| $work);
        }
    };
}
pub(in crate::search) use vectorize;

/// Keeps the baseline's copy out of its caller, which then has no registers to save.
#[inline(never)]
pub(in crate::search) fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// A bit for each lane that is not 0.
#[inline(always)]
pub(in crate::search) fn nonzero_lanes<S: Simd>(vector: u16x16<S>) -> u32 {
    vector.simd_eq(u16x16::splat(vector.simd, 0)).to_bitmask() as u32 ^ 0xffff
}

/// `value` in the lanes where `test` is 0, and 0 in the others.
#[inline(always)]
pub(super) fn if_zero<S: Simd>(test: u16x16<S>, value: u16x16<S>) -> u16x16<S> {
    let zero = u16x16::splat(test.simd, 0);
    test.simd_eq(zero).select(value, zero)
}

/// The bits that any lane has.
#[inline(always)]
pub(super) fn union<S: Simd>(vector: u16x16<S>) -> u16 {
    let (low, high) = vector.split();
    let words: u64x2<S> = (low | high).bitcast();
    let four_lanes = words[0] | words[1];
    let two_lanes = four_lanes | four_lanes >> 32;
    (two_lanes | two_lanes >> 16) as u16
}
