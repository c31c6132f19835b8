//! Reading: decompress, detect the format, and cut the input into chunks of whole records.
//!
//! ```text
//! input ──► detect ──► Reader cuts ──► Chunk ──► parsed on a worker ──► Records
//! (text)    (Source)   (serial)                  (format, then cells)
//! ```
//!
//! Cutting only finds where records start and end, so cells cannot flow from one into the next.
//! Each module of `format` knows how to cut its records and to split one into fields, and `cells`
//! reads a field whichever format it came from.

mod cells;
mod chunk;
mod cut;
mod detect;
mod error;
mod format;
mod input;
mod options;
mod reader;
mod record;
mod rules;
mod source;
mod text;

pub use ninefold_core::text::{OptionError, Symbols};

pub use self::chunk::{Chunk, Records};
pub use self::error::{Malformed, ReadError, ReadErrorKind, Warning};
pub use self::options::{BoxShape, InputFormat, ReadOptions, Variant};
pub use self::reader::Reader;
pub use self::record::{Entry, Field, Record, Stated};
pub use self::source::Source;

/// The most bytes of text that one record may take.
const MAX_RECORD: usize = 1 << 20;

/// The most levels that JSON or XML may nest.
const MAX_DEPTH: usize = 64;
