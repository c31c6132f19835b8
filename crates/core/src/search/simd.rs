//! The SIMD levels, and finding out which of them a processor has.

use core::fmt;

use fearless_simd::Level;

/// A family of vector instructions that the wave search can run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SimdLevel {
    /// AVX-512 as on Ice Lake, Zen 4 and later: 32 lanes.
    Avx512,
    /// AVX2: 16 lanes.
    Avx2,
    /// SSE4.2: 8 lanes.
    Sse4,
    /// NEON: 8 lanes.
    Neon,
    /// WebAssembly's `simd128`: 8 lanes.
    Wasm,
    /// Plain Rust, for any processor.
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

/// Evaluates `work` with the token of `level`. Unlike the macro of
/// `fearless_simd`, it builds no copy for levels that we never choose, and never swaps a lower
/// level for the one that the program was built for.
///
/// The levels with registers of 256 bits or more may be given `wide` work of their own.
macro_rules! dispatch {
    ($level:expr, $simd:ident => $work:expr) => {
        $crate::search::simd::dispatch!($level, $simd => $work, wide => $work)
    };
    ($level:expr, $simd:ident => $work:expr, wide => $wide_work:expr) => {
        match $level {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx512($simd) => $wide_work,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Avx2($simd) => $wide_work,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            fearless_simd::Level::Sse4_2($simd) => $work,
            #[cfg(target_arch = "aarch64")]
            fearless_simd::Level::Neon($simd) => $work,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            fearless_simd::Level::WasmSimd128($simd) => $work,
            _ => {
                let $simd = fearless_simd::Fallback::new();
                $work
            }
        }
    };
}
pub(crate) use dispatch;

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
