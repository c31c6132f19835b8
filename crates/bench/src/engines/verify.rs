//! Checking every answer that was timed.

use ninefold_core::{Mistake, Status};

use crate::timed::Timed;

/// An answer that cannot be right.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum Fault {
    #[error("{0}")]
    Solution(Mistake),
    #[error("the puzzle cannot be {0}")]
    Status(Status),
    #[error("the puzzle was {0} once and {1} another time")]
    Disagreement(Status, Status),
}

/// Checks solutions against the rules. That a puzzle has no other solution cannot be seen from the
/// answer, so every engine, call and permutation must agree on its status.
#[derive(Debug)]
pub(super) struct Verifier {
    statuses: Vec<Option<Status>>,
}

impl Verifier {
    pub(super) fn new(puzzles: usize) -> Self {
        Self { statuses: vec![None; puzzles] }
    }

    /// Checks an answer to `puzzle`, which is the set's puzzle at `index` or an equivalent.
    pub(super) fn check<P: Timed>(
        &mut self,
        index: usize,
        puzzle: &P,
        status: Status,
        solution: Option<&P>,
    ) -> Result<(), Fault> {
        match (status, solution) {
            (Status::Undecided, _) => return Ok(()),
            (Status::Unique | Status::Multiple | Status::Solved, Some(solution)) => {
                puzzle.judge(solution).map_err(Fault::Solution)?;
            }
            (Status::Unsolvable, _) if !puzzle.clashes() => {}
            (Status::Invalid, _) if puzzle.clashes() => {}
            _ => return Err(Fault::Status(status)),
        }
        match *self.statuses[index].get_or_insert(status) {
            before if before == status => Ok(()),
            before => Err(Fault::Disagreement(before, status)),
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::{Grid, Puzzle};

    use super::*;

    const SOLUTION: &str =
        "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

    fn grid(start: &str) -> Grid {
        format!("{start:.<81}").parse().unwrap()
    }

    /// The verdict, which must be the same for both types of puzzle.
    fn check(puzzle: &str, status: Status, solution: Option<&str>) -> Result<(), Fault> {
        let (puzzle, solution) = (grid(puzzle), solution.map(grid));
        let verdict = Verifier::new(1).check(0, &puzzle, status, solution.as_ref());
        let (puzzle, solution) = (Puzzle::from(puzzle), solution.map(Puzzle::from));
        assert_eq!(Verifier::new(1).check(0, &puzzle, status, solution.as_ref()), verdict);
        verdict
    }

    #[test]
    fn a_solution_must_be_full_and_keep_the_rules_and_the_givens() {
        assert_eq!(check("4", Status::Multiple, Some(SOLUTION)), Ok(()));
        let swapped = SOLUTION.replacen("417", "471", 1);
        for (puzzle, solution) in [("5", SOLUTION), ("4", &SOLUTION[..80]), ("4", &swapped)] {
            let verdict = check(puzzle, Status::Multiple, Some(solution));
            assert!(matches!(verdict, Err(Fault::Solution(_))), "{verdict:?}");
        }
        assert_eq!(check("4", Status::Unique, None), Err(Fault::Status(Status::Unique)));
    }

    #[test]
    fn a_puzzle_is_invalid_exactly_when_its_givens_clash() {
        assert_eq!(check("44", Status::Invalid, None), Ok(()));
        assert_eq!(check("4", Status::Invalid, None), Err(Fault::Status(Status::Invalid)));
        assert_eq!(check("44", Status::Unsolvable, None), Err(Fault::Status(Status::Unsolvable)));
    }

    #[test]
    fn a_status_may_not_change_except_to_or_from_undecided() {
        let mut verifier = Verifier::new(1);
        let mut check = |status| verifier.check(0, &grid("4"), status, Some(&grid(SOLUTION)));
        assert_eq!([Status::Undecided, Status::Unique].map(&mut check), [Ok(()), Ok(())]);
        let fault = Fault::Disagreement(Status::Unique, Status::Multiple);
        assert_eq!(check(Status::Multiple), Err(fault));
    }
}
