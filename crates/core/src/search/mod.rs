//! The fast searches, and what every search shares: its counters, its budget and its cancel switch.

#[cfg(feature = "rules")]
mod backtrack;
mod bands;
mod classic;
mod fact;
mod job;
pub(crate) mod learn;
mod lines;
mod lone;
mod meter;
#[cfg(feature = "rules")]
mod race;
#[cfg(feature = "rules")]
mod rules;
mod second_opinion;
mod simd;
mod sliced;
#[cfg(test)]
mod tests;
#[cfg(feature = "analysis")]
mod trials;
mod unroll;
mod walk;
mod walker;

pub(crate) use self::bands::{Join, Plan};
pub(crate) use self::classic::Classic;
pub(crate) use self::job::{JOB_SIZE, Job, Keep, Puzzles, Tally};
pub use self::meter::{CancelToken, Stats};
pub(crate) use self::meter::{Meter, Stop};
#[cfg(feature = "rules")]
pub(crate) use self::race::Race;
pub use self::simd::SimdLevel;
#[cfg(feature = "analysis")]
pub use self::trials::{Trial, Trials};
pub(crate) use self::walk::Walk;
pub(crate) use self::walker::Walker;
