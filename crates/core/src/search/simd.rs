//! The SIMD levels, and finding out which of them a processor has.

use core::fmt;

use fearless_simd::Level;

/// A family of vector instructions that the classic searches can run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SimdLevel {
    /// AVX-512 as on Ice Lake, Zen 4 and later.
    Avx512,
    /// AVX2.
    Avx2,
    /// SSE4.2.
    Sse4,
    /// NEON.
    Neon,
    /// WebAssembly's `simd128`.
    Wasm,
    /// Only what every processor of the target has.
    Scalar,
}

impl SimdLevel {
    /// Every level, the fastest first.
    pub const ALL: &[Self] =
        &[Self::Avx512, Self::Avx2, Self::Sse4, Self::Neon, Self::Wasm, Self::Scalar];

    /// The fastest level that this processor has.
    pub fn best() -> Self {
        Self::resolve(None).0
    }

    /// The `wanted` level if the processor has it, and otherwise the best; with its token.
    pub(crate) fn resolve(wanted: Option<Self>) -> (Self, Level) {
        let mut levels = wanted.iter().chain(Self::ALL);
        let available = levels.find_map(|&level| Some((level, level.token()?)));
        available.unwrap_or((Self::Scalar, Level::fallback()))
    }

    /// Whether this processor has the level.
    pub fn is_available(self) -> bool {
        self.token().is_some()
    }

    /// The level's name in lower case, as in `avx512`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Sse4 => "sse4",
            Self::Neon => "neon",
            Self::Wasm => "wasm",
            Self::Scalar => "scalar",
        }
    }

    /// The proof that the processor has this level, which makes its instructions safe to use.
    fn token(self) -> Option<Level> {
        #[allow(unused_variables, reason = "some targets have only the scalar level")]
        let best = Level::try_detect().unwrap_or(Level::baseline());
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => best.as_avx512().map(Level::Avx512),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => best.as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse4 => best.as_sse4_2().map(Level::Sse4_2),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => best.as_neon().map(Level::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Wasm => best.as_wasm_simd128().map(Level::WasmSimd128),
            Self::Scalar => Some(Level::fallback()),
            _ => None,
        }
    }
}

/// The token for the instructions that every processor of the target has. The scalar level runs on
/// it: the compiler would use those instructions anyway, and takes far longer to find them itself.
pub(super) mod baseline {
    #[cfg(target_feature = "sse2")]
    pub(in crate::search) fn token() -> fearless_simd::Sse2 {
        fearless_simd::Level::baseline().as_sse2().expect("the target has SSE2")
    }

    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    pub(in crate::search) fn token() -> fearless_simd::Neon {
        fearless_simd::Level::baseline().as_neon().expect("the target has NEON")
    }

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    pub(in crate::search) fn token() -> fearless_simd::WasmSimd128 {
        fearless_simd::Level::baseline().as_wasm_simd128().expect("the target has simd128")
    }

    #[cfg(not(any(
        target_feature = "sse2",
        all(target_arch = "aarch64", target_feature = "neon"),
        all(target_arch = "wasm32", target_feature = "simd128"),
    )))]
    pub(in crate::search) fn token() -> fearless_simd::Fallback {
        fearless_simd::Fallback::new()
    }
}

/// Evaluates `work` with the token of `level`. Unlike the macro of `fearless_simd`, it builds no copy
/// for levels that we never choose, and never swaps a lower level for the one that the program was
/// built for.
macro_rules! dispatch {
    ($level:expr, $simd:ident => $work:expr) => {
        match $level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Sse4_2($simd) => $work,
            other => $crate::search::simd::dispatch_by_width!(other, $simd => $work, $work),
        }
    };
}

/// The same for work that SSE4 does not help: it is `wide` if registers have 256 bits or more, and
/// otherwise `narrow`, on the baseline. That is one copy fewer to compile.
macro_rules! dispatch_by_width {
    ($level:expr, $simd:ident => $wide:expr, $narrow:expr) => {
        match $level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx512($simd) => $wide,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx2($simd) => $wide,
            _ => {
                let $simd = $crate::search::simd::baseline::token();
                $narrow
            }
        }
    };
}
pub(super) use {dispatch, dispatch_by_width};

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
