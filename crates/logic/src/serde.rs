//! Steps, positions and verdicts as data: the one form that the command and every binding give.
//!
//! Cells are named as in `r4c7`, and ratings are text, since one may be `9.5+`.

use ninefold_core::{Digit, Layout};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::candidate::{Candidate, cell_name};
use crate::chain::{Chain, Inference};
use crate::position::Position;
use crate::step::Step;
use crate::verdict::Verdict;

/// Implements `Serialize` as a struct with these fields. One marked `if` may be left out.
macro_rules! fields {
    ($(#[$doc:meta])* $type:ident, |$it:ident| { $($name:literal $(if $kept:expr)? => $value:expr,)* }) => {
        $(#[$doc])*
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $it = self;
                let count = [$(true $(&& $kept)?),*].into_iter().filter(|&kept| kept).count();
                let mut fields = serializer.serialize_struct(stringify!($type), count)?;
                $(if true $(&& $kept)? {
                    fields.serialize_field($name, &$value)?;
                })*
                fields.end()
            }
        }
    };
}

fn texts(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fields!(
    /// `rating`, `difficulty` and `hardest`, all text.
    Verdict, |verdict| {
        "rating" => verdict.rating().to_string(),
        "difficulty" => verdict.rating().difficulty().name(),
        "hardest" => verdict.hardest().to_string(),
    }
);

fields!(
    /// `grid` as a line, and `candidates` as 81 strings such as `"259"`.
    Position, |position| {
        "grid" => position.grid().to_string(),
        "candidates" => texts(Layout::classic().cells().map(|cell| position.candidates(cell))),
    }
);

fields!(
    /// `text` is the sentence. The other fields are named after the step's methods.
    Step, |step| {
        "text" => step.to_string(),
        "technique" => step.technique().name(),
        "rating" => step.rating().to_string(),
        "cells" => texts(step.cells().iter().copied().map(cell_name)),
        "digits" => step.digits().iter().map(Digit::get).collect::<Vec<u8>>(),
        "units" => texts(step.units()),
        "placement" => step.placement(),
        "eliminations" => step.eliminations(),
        "chains" => step.chains(),
    }
);

fields!(
    /// `{"cell": "r4c7", "digit": 5}`.
    Candidate, |candidate| {
        "cell" => cell_name(candidate.cell()).to_string(),
        "digit" => candidate.digit().get(),
    }
);

fields!(
    /// `cell`, `digit`, `holds` and `parents`, and `nested` if it has inner chains.
    Inference, |inference| {
        "cell" => cell_name(inference.candidate().cell()).to_string(),
        "digit" => inference.candidate().digit().get(),
        "holds" => inference.holds(),
        "parents" => inference.parents(),
        "nested" if !inference.nested().is_empty() => inference.nested(),
    }
);

/// The list of its inferences.
impl Serialize for Chain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.inferences().serialize(serializer)
    }
}
