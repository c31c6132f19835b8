//! What to tell the player of a game of any kind: the wrong entries, or else the next cell to fill.

use std::fmt::{self, Display};

use ninefold_core::{Cell, Digit, Puzzle, ReviewError, Solver, Status};

use crate::analysis::candidates::{not_ruled_out_by_givens, with_cell};
use crate::position::Position;
use crate::step::Step;
use crate::technique::Techniques;
use crate::words;

/// The wrong entries in a game of any layout and rules, or else the next cell to fill.
///
/// A classic puzzle or its pencilmarks get the steps that lead to the next digit. Any other gets the
/// digit of the blank that its peers leave the fewest candidates, if no other digit can go there.
///
/// ```
/// use ninefold_core::{Layout, Puzzle, Solver};
/// use ninefold_logic::{Hint, HintStatus, Techniques};
///
/// let grid = |digits: [u8; 16]| Puzzle::from_digits(Layout::standard(4).unwrap(), &digits);
/// let givens = grid([1, 0, 0, 4, 0, 0, 1, 0, 0, 3, 0, 0, 4, 0, 2, 3])?;
/// let slip = grid([0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])?;
///
/// let hint = Hint::new(&mut Solver::new(), &givens, &slip, Techniques::ALL)?;
/// assert_eq!(hint.status(), HintStatus::Wrong);
/// assert_eq!(hint.describe(|digit| digit), "r1c2 is wrong.");
///
/// let hint = Hint::new(&mut Solver::new(), &givens, &givens, Techniques::ALL)?;
/// assert_eq!(hint.describe(|digit| digit), "r1c2 is 2.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    size: usize,
    is_solved: bool,
    wrong: Vec<Cell>,
    placement: Option<(Cell, Digit)>,
    steps: Vec<Step>,
}

/// How a game stands. It is displayed by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HintStatus {
    /// Some entries are wrong.
    Wrong,
    /// The entries are right, and there is a next cell to fill.
    Next,
    /// The entries are right, but no next cell was found.
    Stuck,
    /// The entries complete the puzzle.
    Solved,
}

impl HintStatus {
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

impl Display for HintStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Hint {
    /// Looks at a player's `entries`, which may repeat the givens or leave them out. `solver` does
    /// the searches, and the steps of a classic puzzle use only the `allowed` techniques.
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
            (puzzle.layout().size(), solver.review(puzzle, entries)?.wrong_cells().into());
        let mut hint = Self { size, is_solved: false, wrong, placement: None, steps: Vec::new() };
        if !hint.wrong.is_empty() {
            return Ok(hint);
        }
        let mut cells = puzzle.candidates().to_vec();
        for cell in puzzle.layout().cells() {
            if let Some(digit) = entries.get(cell) {
                cells[cell.index()] = digit.into();
            }
        }
        let game = puzzle.with_candidates(&cells).expect("right entries are among the candidates");
        hint.is_solved = game.clues() == size * size;
        match Position::from_puzzle(&game) {
            Ok(position) => hint.take_steps(position, allowed),
            Err(_) => hint.placement = forced_digit(solver, &game)?,
        }
        Ok(hint)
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
    pub fn status(&self) -> HintStatus {
        match self.placement {
            _ if !self.wrong.is_empty() => HintStatus::Wrong,
            _ if self.is_solved => HintStatus::Solved,
            Some(_) => HintStatus::Next,
            None => HintStatus::Stuck,
        }
    }

    /// The wrong entries, in reading order. Without them, the others lead to a solution.
    pub fn wrong_cells(&self) -> &[Cell] {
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

    /// The hint in sentences. Outside a step, a digit is as `symbol` writes it.
    pub fn describe<S: Display>(&self, symbol: impl Fn(Digit) -> S) -> String {
        self.sentences(&|digit| symbol(digit).to_string())
    }

    fn sentences(&self, symbol: &dyn Fn(Digit) -> String) -> String {
        let name = |cell: &Cell| cell.name(self.size).to_string();
        match (&self.wrong[..], self.placement) {
            ([cell], _) => format!("{} is wrong.", name(cell)),
            (cells @ [_, ..], _) => {
                format!("{} are wrong.", words::list(cells.iter().map(name), "and"))
            }
            _ if self.is_solved => "The puzzle is solved.".into(),
            (_, None) => "The entries are right, but no next digit was found.".into(),
            (_, Some((cell, digit))) if self.steps.is_empty() => {
                format!("{} is {}.", name(&cell), symbol(digit))
            }
            _ => words::join(self.steps.iter().map(Step::to_string), " "),
        }
    }
}

/// The blank with the fewest candidates that no peer holds, and its digit, if every solution has
/// the same there.
fn forced_digit(solver: &mut Solver, game: &Puzzle) -> Result<Option<(Cell, Digit)>, ReviewError> {
    let (choices, mut blanks) = (not_ruled_out_by_givens(game), game.layout().cells());
    let is_blank = |&cell: &Cell| game.get(cell).is_none();
    let Some(mut cell) = blanks.find(is_blank) else { return Ok(None) };
    for other in blanks {
        if is_blank(&other) && choices[other.index()].len() < choices[cell.index()].len() {
            cell = other;
        }
    }
    let outcome = solver.solve(game);
    let digit = outcome.solution().and_then(|solution| solution.get(cell));
    let digit = digit.ok_or(ReviewError::Unsolved(outcome.status()))?;
    if outcome.status() == Status::Unique {
        return Ok(Some((cell, digit)));
    }
    let others = game.candidates()[cell.index()].without(digit);
    match solver.solve(&with_cell(game, game.candidates(), cell.index(), others)).status() {
        status @ (Status::Undecided | Status::Cancelled) => Err(ReviewError::Unsolved(status)),
        Status::Unsolvable | Status::Invalid => Ok(Some((cell, digit))),
        _ => Ok(None),
    }
}
