//! Taking clues out of a puzzle of any layout and rules.

use ninefold_core::Count;
use ninefold_logic::{Grade, Grader};

use super::draft::Draft;
use super::{budget, small};

/// What a draft must stay while it loses clues.
pub(crate) enum Goal<'a> {
    /// Proven to have one solution.
    Unique,
    /// Of this grade at most, which also proves it unique.
    Within(Grade, &'a mut Grader),
}

impl Goal<'_> {
    pub(super) fn is_met(&mut self, draft: &Draft<'_>) -> bool {
        let puzzle = draft.puzzle();
        match self {
            Self::Unique => budget::solver(budget::CAGES).count(&puzzle, 2) == Count::Exactly(1),
            Self::Within(grade, grader) => {
                grader.grade_up_to(&puzzle, draft.solution, *grade).is_some()
            }
        }
    }

    /// Tries the orbits in turn, and takes out each one whose loss leaves the goal met.
    pub(crate) fn dig(&mut self, draft: &mut Draft<'_>, orbits: &[&[usize]]) {
        for orbit in orbits {
            if draft.is_clue(orbit[0]) && !orbit.iter().all(|&cell| self.take_out(draft, cell)) {
                draft.put_back(orbit);
            }
        }
    }

    /// Takes the clue out, and tells whether the goal is then known to be met still.
    fn take_out(&mut self, draft: &mut Draft<'_>, cell: usize) -> bool {
        draft.take_out(&[cell]);
        let has_naked_singles = !matches!(self, Self::Within(Grade::HiddenSingle, _));
        if has_naked_singles && draft.is_naked_single(cell) || draft.is_hidden_single(cell) {
            return true;
        }
        if let Self::Within(..) = self {
            return self.is_met(draft);
        }
        // The solution stays the only one unless there is one with another digit here.
        draft.cells[cell] = draft.cells[cell] - draft.solution.candidates()[cell];
        let has_other = has_solution(draft);
        draft.take_out(&[cell]);
        draft.undecided_clues += usize::from(has_other.is_none());
        has_other == Some(false)
    }
}

/// `None` if the budget runs out.
fn has_solution(draft: &Draft<'_>) -> Option<bool> {
    small::has_solution(&draft.model, &draft.cells).or_else(|| {
        let count = budget::solver_for(draft).count(&draft.puzzle(), 1);
        (count != Count::AtLeast(0)).then_some(count.found() > 0)
    })
}
