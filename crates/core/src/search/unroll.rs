//! Macros that keep vector code in the function whose SIMD level it must be compiled for.
//!
//! A closure or function that is not inlined is compiled for the baseline processor, and turns each
//! vector instruction into a call. `array::from_fn` gives no promise to inline, so these stand in.

/// The array of `value` for each index from 0 to 2.
macro_rules! three {
    (|$i:ident| $value:expr) => {
        $crate::search::unroll::unroll!($i in 0 1 2 => $value)
    };
}

/// The array of `value` for each index from 0 to 8.
macro_rules! nine {
    (|$i:ident| $value:expr) => {
        $crate::search::unroll::unroll!($i in 0 1 2 3 4 5 6 7 8 => $value)
    };
}

macro_rules! unroll {
    ($i:ident in $($index:literal)* => $value:expr) => {
        [$({
            let $i: usize = $index;
            $value
        }),*]
    };
}

/// Compiles `work` for the level of `simd`. Inside a function that is never inlined, this makes a
/// large kernel exist once per level, however many searches call it.
macro_rules! at_level {
    ($simd:expr, $work:expr) => {
        fearless_simd::Simd::vectorize(
            $simd,
            #[inline(always)]
            || $work,
        )
    };
}

/// Compiles a small `step` for the level of the vector `x`, as a function that is then inlined.
///
/// Each vector operation reaches the compiler as several layers of calls. This way it strips them
/// once, where `#[inline(always)]` alone has it do so again at every use.
macro_rules! optimised_once {
    ($x:expr, $step:expr) => {
        $crate::search::unroll::at_level!($x.token(), $step)
    };
}

pub(super) use {at_level, nine, optimised_once, three, unroll};
