//! The fast searches, and what every search shares: its counters, its budget and its cancel switch.

pub(crate) mod learn;
mod meter;
mod simd;
mod walk;
pub(crate) mod wave;

pub use self::meter::{CancelToken, Stats};
pub(crate) use self::meter::{Meter, Stop};
pub use self::simd::SimdLevel;
pub(crate) use self::walk::Walk;
