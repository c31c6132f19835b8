//! One result, before it is formatted.

use super::value::Value;
use crate::read::{Entry, Record};

/// One result. `line` and `grid` show its `line`; `csv` and `jsonl` show all the rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row<'a> {
    /// The short form of the result.
    pub line: &'a [Value<'a>],
    /// The record's position, from 1.
    pub number: u64,
    /// The puzzle, or the raw text of a malformed record.
    pub puzzle: Value<'a>,
    /// The values of the table's own fields. Any left off the end are absent.
    pub fields: &'a [Value<'a>],
    /// Why the record has no result.
    pub error: Value<'a>,
    /// The record whose other columns are carried along.
    pub record: Option<Record<'a>>,
}

impl<'a> Row<'a> {
    pub(super) fn regions(&self) -> Value<'a> {
        match (self.puzzle, self.record.map(|record| record.entry())) {
            (Value::Puzzle(puzzle) | Value::Iss(puzzle), _) | (_, Some(Entry::Puzzle(puzzle))) => {
                Value::Regions(puzzle.layout())
            }
            _ => Value::Absent,
        }
    }
}
