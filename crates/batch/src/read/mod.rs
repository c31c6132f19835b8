//! Reading: decompress, detect the format, and cut the input into chunks of whole records.
//!
//! ```text
//! input ──► detect ──► Reader cuts ──► Chunk ──► parsed on a worker ──► Records
//! (text)    (Source)   (serial)                  (format, columns, then the core)
//! ```
//!
//! Cutting only finds where records start and end, so cells cannot flow from one into the next.
//! A `format` cuts its records and splits one into fields, `columns` says which field is the
//! puzzle, and the core's `text` module reads its cells.

mod bytes;
mod chunk;
mod columns;
mod cut;
mod decode;
mod detect;
mod error;
mod field;
mod flags;
mod format;
mod json;
mod layouts;
mod names;
mod options;
mod reader;
mod record;
mod roles;
mod rules;
mod source;
mod warning;
mod window;

pub use ninefold_core::text::{Malformed, OptionError, Symbols};
pub use ninefold_rules::RuleFormat;

pub use self::chunk::{Chunk, Records};
pub use self::error::{ReadError, ReadErrorKind};
pub use self::field::Field;
pub use self::options::{BoxShape, InputFormat, ReadOptions, Variant};
pub use self::reader::Reader;
pub use self::record::{Entry, Record, Stated};
pub use self::source::Source;
pub use self::warning::Warning;
