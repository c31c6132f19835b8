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
//! [`Batch::check`] judges answers instead, and [`Batch::map`] does any work. All are arrangements
//! of three parts, which can be used by themselves:
//!
//! | Part | Job |
//! |---|---|
//! | [`Reader`] | Decompresses, detects the format, and cuts the input into [`Chunk`]s of whole records |
//! | [`Pool`] | Maps chunks to results in parallel, and hands the results over in order |
//! | [`Table`], [`OutputFile`] | Formats results, and replaces a file whole or not at all |

mod batch;
mod check;
mod input;
mod lookahead;
mod ordered;
mod read;
mod search;
mod split;
#[doc(hidden)]
pub mod timing;
mod write;

pub use batch::{Batch, BatchError, Summary};
pub use check::{AnswerColumns, AnswerFile, AnswerFileError, Check, Checker};
pub use input::Input;
pub use ordered::{Pool, Stopped, Turn, keep_freed_memory};
pub use read::{
    BoxShape, Chunk, Entry, Field, InputFormat, Malformed, OptionError, ReadError, ReadErrorKind,
    ReadOptions, Reader, Record, Records, RuleFormat, Source, Stated, Symbols, Variant, Warning,
};
pub use search::{Answer, AnyPuzzle, Outcomes};
pub use split::count_parallel;
#[doc(hidden)]
pub use write::{Completeness, Output, printable};
pub use write::{OutputFile, OutputFormat, Row, Svg, Table, UnknownColumn, Value};
