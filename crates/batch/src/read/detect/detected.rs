//! The outcome of detection.

use crate::read::{columns::Columns, error::ReadErrorKind, format::Framing, options::InputFormat};

/// How many of the lines above the records are remembered, to be skipped if they come again.
pub(super) const MAX_TITLES: usize = 8;

/// `Ok(None)` if the input is not in the format tried, and an error if it must be refused.
pub(super) type Detection = Result<Option<Detected>, ReadErrorKind>;

/// How to read an input.
pub(super) struct Detected {
    pub(super) format: InputFormat,
    pub(super) framing: Box<dyn Framing>,
    pub(super) columns: Columns,
    /// Where cutting begins.
    pub(super) start: usize,
}

/// The detection of a format whose records begin at `start`.
pub(super) fn found(
    format: InputFormat,
    framing: Box<dyn Framing>,
    columns: Columns,
    start: usize,
) -> Detection {
    Ok(Some(Detected { format, framing, columns, start }))
}
