//! Which of an input's columns holds the answers.

use crate::read::Source;

/// The column that is judged, and the others that a reader of the verdicts might take it for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnswerColumns {
    /// The name of the input.
    pub input: String,
    /// The column judged, if the answers are in one.
    pub judged: Option<String>,
    /// The further columns that hold grids, the puzzle's apart.
    pub others: Vec<String>,
}

impl AnswerColumns {
    /// Those of an input whose records state their own answers.
    pub fn of(source: &Source) -> Self {
        let (input, judged) = (source.name().into(), source.solution_column().map(Into::into));
        Self { input, judged, others: source.other_grid_columns().into() }
    }
}
