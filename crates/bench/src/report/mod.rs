//! What a run measured. Serialized, these types are the JSON format.

mod baseline;
mod figures;
mod setup;
mod statistics;
mod summary;
mod whole;

pub use self::baseline::{Baseline, BaselineError};
pub(crate) use self::figures::{CommandReport, EngineReport, FileReport, SlowPuzzle};
pub(crate) use self::setup::Setup;
pub(crate) use self::statistics::{Bucket, Latency, Spread};
pub(crate) use self::summary::{Summary, Total, rank};
pub use self::whole::Report;
