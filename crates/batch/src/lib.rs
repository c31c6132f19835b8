//! Whole collections.

mod read;

pub use read::{
    BoxShape, Chunk, Entry, Field, InputFormat, Malformed, OptionError, ReadError, ReadErrorKind,
    ReadOptions, Reader, Record, Records, Source, Stated, Symbols, Variant, Warning,
};
