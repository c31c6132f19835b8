//! What to tell the player of a game of any kind: the wrong entries, or else the next cell to fill.

use std::fmt::Display;

use ninefold_core::{Cell, Digit, DigitSet, Puzzle, ReviewError, Solver, Status};

use crate::position::Position;
use crate::step::Step;
use crate::technique::Techniques;

/// What [`hint`](crate::hint) gives for a classic grid, for a puzzle of any layout and rules.
///
/// A classic puzzle or its pencilmarks get the steps that lead to the next digit. Any other gets the
/// digit of the blank that its peers leave the fewest candidates, if no other digit can go there.
///
/// ```
/// use ninefold_core::{Layout, Puzzle, Solver};
/// use ninefold_logic::{Advice, Standing, Techniques};
///
/// let grid = |digits: [u8; 16]| Puzzle::from_digits(Layout::standard(4).unwrap(), &digits);
/// let givens = grid([1, 0, 0, 4, 0, 0, 1, 0, 0, 3, 0, 0, 4, 0, 2, 3])?;
/// let slip = grid([0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])?;
///
/// let advice = Advice::new(&mut Solver::new(), &givens, &slip, Techniques::ALL)?;
/// assert_eq!(advice.standing(), Standing::Wrong);
/// assert_eq!(advice.describe(|digit| digit), "r1c2 is wrong.");
///
/// let advice = Advice::new(&mut Solver::new(), &givens, &givens, Techniques::ALL)?;
/// assert_eq!(advice.describe(|digit| digit), "r1c2 is 2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    size: usize,
    is_solved: bool,
    wrong: Vec<Cell>,
    placement: Option<(Cell, Digit)>,
    steps: Vec<Step>,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    /// Some entries are wrong.
    Wrong,
    /// The entries are right, and there is a next cell to fill.
    Next,
    /// The entries are right, but no next cell was found.
    Stuck,
    /// The entries complete the puzzle.
    Solved,
}

impl Standing {
    /// `wrong`, `next`, `stuck` or `solved`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Next => "next",
            Self::Stuck => "stuck",
            Self::Solved => "solved",
        }
    }
}

impl Advice {
    /// Looks at a player's `entries`, which may repeat the givens or leave them out. `solver` does
    /// the searches, and must not stop at the first solution.
    ///
    /// # Errors
    ///
    /// As for [`Solver::review`].
    pub fn new(
        solver: &mut Solver,
        puzzle: &Puzzle,
        entries: &Puzzle,
        allowed: Techniques,
    ) -> Result<Self, ReviewError> {
        let (size, wrong) =
            (puzzle.layout().size(), solver.review(puzzle, entries)?.wrong().into());
        let mut advice = Self { size, is_solved: false, wrong, placement: None, steps: Vec::new() };
        if !advice.wrong.is_empty() {
            return Ok(advice);
        }
        let filled = puzzle.layout().cells().zip(puzzle.candidates());
        let filled = filled.map(|(cell, &given)| entries.get(cell).map_or(given, DigitSet::from));
        let game = with_candidates(puzzle, &Vec::from_iter(filled));
        advice.is_solved = game.clues() == size * size;
        match Position::from_puzzle(&game) {
            Ok(position) => advice.take_steps(position, allowed),
            Err(_) => advice.placement = forced_digit(solver, &game)?,
        }
        Ok(advice)
    }

    fn take_steps(&mut self, position: Position, allowed: Techniques) {
        for step in position.explain(allowed) {
            self.placement = step.placement().map(|placed| (placed.cell(), placed.digit()));
            self.steps.push(step);
            if self.placement.is_some() {
                return;
            }
        }
        self.steps.clear();
    }

    /// How the game stands.
    pub fn standing(&self) -> Standing {
        match self.placement {
            _ if !self.wrong.is_empty() => Standing::Wrong,
            _ if self.is_solved => Standing::Solved,
            Some(_) => Standing::Next,
            None => Standing::Stuck,
        }
    }

    /// The wrong entries, in reading order. Without them, the others lead to a solution.
    pub fn wrong(&self) -> &[Cell] {
        &self.wrong
    }

    /// The next cell to fill, and its digit.
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        self.placement
    }

    /// In a classic puzzle, the steps to the [`placement`](Self::placement), which the last makes.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The advice in sentences. Outside a step, a digit is as `symbol` writes it.
    pub fn describe<S: Display>(&self, symbol: impl Fn(Digit) -> S) -> String {
        let wrong = Vec::from_iter(self.wrong.iter().map(|cell| cell.name(self.size).to_string()));
        match (&wrong[..], self.placement) {
            ([cell], _) => format!("{cell} is wrong."),
            ([cells @ .., last], _) => format!("{} and {last} are wrong.", cells.join(", ")),
            _ if self.is_solved => "The puzzle is solved.".into(),
            (_, None) => "The entries are right, but no next digit was found.".into(),
            (_, Some((cell, digit))) if self.steps.is_empty() => {
                format!("{} is {}.", cell.name(self.size), symbol(digit))
            }
            _ => Vec::from_iter(self.steps.iter().map(ToString::to_string)).join(" "),
        }
    }
}

/// The blank with the fewest candidates that no peer holds, and its digit, if every solution has
/// the same there.
fn forced_digit(solver: &mut Solver, game: &Puzzle) -> Result<Option<(Cell, Digit)>, ReviewError> {
    let layout = game.layout();
    let choices = |&cell: &Cell| {
        let is_free =
            |&digit: &Digit| layout.peers(cell).iter().all(|&it| game.get(it) != Some(digit));
        game.candidates()[cell.index()].iter().filter(is_free).count()
    };
    let blanks = layout.cells().filter(|&cell| game.get(cell).is_none());
    let Some(cell) = blanks.min_by_key(choices) else { return Ok(None) };
    let outcome = solver.solve(game);
    let digit = outcome.solution().and_then(|solution| solution.get(cell));
    let digit = digit.ok_or(ReviewError::Unsolved(outcome.status()))?;
    if outcome.status() == Status::Unique {
        return Ok(Some((cell, digit)));
    }
    let mut others = game.candidates().to_vec();
    others[cell.index()] = others[cell.index()].iter().filter(|&it| it != digit).collect();
    match solver.solve(&with_candidates(game, &others)).status() {
        status @ (Status::Undecided | Status::Cancelled) => Err(ReviewError::Unsolved(status)),
        Status::Unsolvable | Status::Invalid => Ok(Some((cell, digit))),
        _ => Ok(None),
    }
}

fn with_candidates(puzzle: &Puzzle, candidates: &[DigitSet]) -> Puzzle {
    puzzle.with_candidates(candidates).expect("they are among the puzzle's own candidates")
}
