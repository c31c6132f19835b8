//! The options that ask for more than a plain classic puzzle.

use std::str::FromStr;

use ninefold_batch::{BoxShape, OptionError, ReadOptions, Symbols, Variant};
use wasm_bindgen::JsError;

/// The size, box, variant and symbols as text, each empty if it is not given. A call that gives
/// none of them has no list.
pub(crate) type Words = Option<Vec<String>>;

/// The kind of puzzle that a call means. What it leaves open is detected.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Kind {
    pub(crate) size: Option<usize>,
    pub(crate) box_shape: Option<BoxShape>,
    pub(crate) variant: Variant,
    pub(crate) symbols: Option<Symbols>,
}

impl Kind {
    pub(crate) fn new(words: &Words) -> Result<Self, JsError> {
        let Some([size, box_shape, variant, symbols]) = words.as_deref() else {
            return Ok(Self::default());
        };
        Ok(Self {
            size: size.parse().ok(),
            box_shape: option("box", box_shape)?,
            variant: option("variant", variant)?.unwrap_or_default(),
            symbols: option("symbols", symbols)?,
        })
    }

    pub(crate) fn read_options(self) -> ReadOptions {
        let options = ReadOptions::default().size(self.size).box_shape(self.box_shape);
        options.variant(self.variant).symbols(self.symbols)
    }
}

fn option<T: FromStr<Err = OptionError>>(name: &str, word: &str) -> Result<Option<T>, JsError> {
    let parsed = (!word.is_empty()).then(|| word.parse()).transpose();
    parsed.map_err(|error| JsError::new(&format!("{name}: {error}")))
}
