//! Whole collections of puzzles: read them, work through them on every core, and write the results
//! in input order, in memory that does not grow with the file.
//!
//! ```no_run
//! let summary = ninefold_batch::Batch::open("puzzles.csv.gz")?.solve(|record, answer| {
//!     println!("{}: {:?}", record.number(), answer.status());
//!     Ok(())
//! })?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Batch`] is one arrangement of three parts, which other work can compose in its own way:
//!
//! | Part | Job |
//! |---|---|
//! | [`Reader`] | Decompresses, detects the format, and cuts the input into [`Chunk`]s of whole records |
//! | [`Pool`] | Maps chunks to results in parallel, and hands the results over in order |
//! | [`Table`], [`OutputFile`] | Formats results, and replaces a file whole or not at all |

mod batch;
mod ordered;
mod read;
mod split;
mod write;

pub use batch::{Answer, Batch, BatchError, Summary};
pub use ordered::{Pool, Stopped, Turn};
pub use read::{
    BoxShape, Chunk, Entry, Field, InputFormat, Malformed, OptionError, ReadError, ReadErrorKind,
    ReadOptions, Reader, Record, Records, Source, Stated, Symbols, Variant, Warning,
};
pub use split::count_parallel;
pub use write::{OutputFile, OutputFormat, Row, Svg, Table, Value};
