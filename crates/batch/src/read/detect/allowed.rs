//! The readings that the caller's options leave open.

use ninefold_core::text::Notation;

use crate::read::error::ReadErrorKind;
use crate::read::layouts;
use crate::read::options::{InputFormat, ReadOptions};

pub(super) struct Allowed<'a> {
    pub(super) options: &'a ReadOptions,
    /// One for each size, the likeliest first.
    pub(super) notations: Vec<Notation>,
}

impl<'a> Allowed<'a> {
    pub(super) fn by(options: &'a ReadOptions) -> Result<Self, ReadErrorKind> {
        let symbols = options.symbols.unwrap_or_default();
        let sizes = layouts::sizes(options)?;
        let notations = sizes.iter().map(|&size| Notation::new(size, symbols)).collect();
        Ok(Self { options, notations })
    }

    /// The notation to fall back on: the classic one, unless the options rule it out.
    pub(super) fn presumed(&self) -> Notation {
        self.notations[0]
    }

    /// Whether there is only one size to choose from.
    pub(super) fn has_one_size(&self) -> bool {
        self.notations.len() == 1
    }

    /// Whether the input may be read as `format`.
    pub(super) fn includes(&self, format: InputFormat) -> bool {
        self.options.format.is_none_or(|asked| asked == format)
    }

    /// Whether it must be.
    pub(super) fn is_only(&self, format: InputFormat) -> bool {
        self.options.format == Some(format)
    }
}
