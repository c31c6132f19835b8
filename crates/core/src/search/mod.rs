//! The fast searches, and what every search shares: its counters, its budget and its cancel switch.

pub(crate) mod learn;
mod meter;
mod simd;
mod sliced;
mod unroll;
mod walk;
pub(crate) mod wave;

pub use self::meter::{CancelToken, Stats};
pub(crate) use self::meter::{Meter, Stop};
pub use self::simd::SimdLevel;
pub use self::sliced::{Trial, Trials};
pub(crate) use self::walk::Walk;
