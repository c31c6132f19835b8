//! A game in progress: the player's mistakes, or else the way to the next digit.

use ninefold_core::{Cell, Grid, ReviewError, Solver, Status};

use crate::error::NotUnique;
use crate::position::Position;
use crate::step::Step;
use crate::technique::Techniques;

/// What to tell a player, from [`hint`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// These entries are wrong, in reading order. Without them, the others lead to a solution.
    Wrong(Vec<Cell>),
    /// The entries are right, and the last of these steps fills the next cell. Those before it
    /// remove candidates.
    Next(Vec<Step>),
    /// The entries are right, but the techniques allowed fill no more cells.
    Stuck,
    /// The entries complete the puzzle.
    Solved,
}

/// The wrong ones among a player's `entries`, or else the next steps with the `allowed` techniques.
/// The entries may repeat the givens or leave them out.
///
/// For other sizes and rules, [`Solver::review`] finds the wrong entries.
///
/// ```
/// use ninefold_core::{Cell, Grid};
/// use ninefold_logic::{Hint, Techniques, hint};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let (givens, slip): (Grid, Grid) = (line.parse()?, line.replacen("53.", "531", 1).parse()?);
/// assert_eq!(hint(&givens, &slip, Techniques::ALL)?, Hint::Wrong(vec![Cell::new(2)]));
///
/// let Hint::Next(steps) = hint(&givens, &Grid::EMPTY, Techniques::ALL)? else { panic!() };
/// assert!(steps[0].to_string().ends_with("so r1c6 is 8."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the givens have no solution.
pub fn hint(givens: &Grid, entries: &Grid, allowed: Techniques) -> Result<Hint, NotUnique> {
    let review = Solver::new().review(&(*givens).into(), &(*entries).into());
    let review = review.map_err(|error| match error {
        ReviewError::Unsolved(status) => NotUnique(status),
        _ => NotUnique(Status::Unsolvable),
    })?;
    if !review.wrong().is_empty() {
        return Ok(Hint::Wrong(review.wrong().into()));
    }
    // Right entries agree with the givens, and a blank is 0.
    let digits = std::array::from_fn(|cell| givens.digits()[cell].max(entries.digits()[cell]));
    let position = Position::new(&Grid::from_digits(digits).expect("both hold digits up to 9"))?;
    if position.is_solved() {
        return Ok(Hint::Solved);
    }
    let mut steps = Vec::new();
    for step in position.explain(allowed) {
        let fills_a_cell = step.placement().is_some();
        steps.push(step);
        if fills_a_cell {
            return Ok(Hint::Next(steps));
        }
    }
    Ok(Hint::Stuck)
}
