//! A puzzle is stored as its layout and candidates, and then its rules if it has any.
//!
//! A compact format may store fields by position, and so cannot tell that one is absent. There an
//! extra, empty set of candidates says that rules follow.

use alloc::vec::Vec;
use core::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{DigitSet, Layout, Puzzle, Rule};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
struct PuzzleForm {
    layout: Layout,
    candidates: Vec<DigitSet>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<Rule>,
}

impl PuzzleForm {
    fn announces_rules(&self) -> bool {
        self.candidates.get(self.layout.cells().len()..) == Some(&[DigitSet::EMPTY])
    }

    fn check<E: Error>(mut self) -> Result<Puzzle, E> {
        if self.announces_rules() && !self.rules.is_empty() {
            self.candidates.pop();
        }
        let puzzle = Puzzle::from_candidates(self.layout, &self.candidates).map_err(E::custom)?;
        puzzle.with_rules(self.rules).map_err(E::custom)
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut candidates = self.candidates().to_vec();
        if self.has_rules() && !serializer.is_human_readable() {
            candidates.push(DigitSet::EMPTY);
        }
        let (layout, rules) = (self.layout().clone(), self.rules().to_vec());
        PuzzleForm { layout, candidates, rules }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Puzzle", &["layout", "candidates", "rules"], Fields)
    }
}

struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Puzzle;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("struct Puzzle")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Puzzle, A::Error> {
        PuzzleForm::deserialize(MapAccessDeserializer::new(fields))?.check()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Puzzle, A::Error> {
        let missing = A::Error::missing_field;
        let layout = fields.next_element()?.ok_or_else(|| missing("layout"))?;
        let candidates = fields.next_element()?.ok_or_else(|| missing("candidates"))?;
        let mut form = PuzzleForm { layout, candidates, rules: Vec::new() };
        if form.announces_rules() {
            form.rules = fields.next_element()?.ok_or_else(|| missing("rules"))?;
        }
        form.check()
    }
}
