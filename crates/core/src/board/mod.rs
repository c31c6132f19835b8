//! Norvig's method, written to be read.
//!
//! A **cell** is one square. A **unit** is a group of cells that must hold every digit once, such as
//! a row. A cell's **peers** are the other cells of its units. Its **candidates** are the digits
//! that it may still hold.
//!
//! Everything rests on one operation, to **eliminate** a candidate. To **assign** a digit is to
//! eliminate all the others. Each elimination may lead to more, by two rules:
//!
//! 1. A cell with one candidate left takes that digit from its peers (a *naked single*).
//! 2. A digit with one place left in a unit goes there (a *hidden single*).
//!
//! When the rules run dry, [`Search`] guesses.
//!
//! A puzzle's variant rules, such as cages, eliminate nothing here. A step whose digits break one is
//! simply a contradiction.

mod search;

use smallvec::SmallVec;

pub use self::search::{Order, Search};
use crate::puzzle::RuleList;
use crate::{Cell, Digit, DigitSet, Layout, Puzzle, Unit};

/// A puzzle in progress: each cell's candidates, with the rules applied as far as they go.
///
/// ```
/// use ninefold_core::{Board, Cell, Contradiction, Digit, Layout};
///
/// let five = Digit::new(5).unwrap();
/// let mut board = Board::new(Layout::classic());
/// board.assign(Cell::new(0), five)?;
///
/// assert!(!board.candidates(Cell::new(1)).contains(five));
/// assert_eq!(board.assign(Cell::new(1), five), Err(Contradiction));
/// # Ok::<(), Contradiction>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    layout: Layout,
    rules: Rules,
    variant_rules: Option<RuleList>,
    candidates: SmallVec<[DigitSet; 81]>,
}

/// Which of the two rules of Norvig's method a [`Board`] applies. A variant puzzle's cages and lines
/// are another matter: each of those is a `Rule`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Naked singles only.
    NakedSingles,
    /// Naked and hidden singles.
    #[default]
    Singles,
}

/// A cell has no candidate left, a digit has no place left in a unit, or a variant rule is broken.
///
/// This is an answer, not a failure: it proves that the step cannot lead to a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("that step leaves the puzzle with no solution")]
pub struct Contradiction;

/// Eliminations still to be made. Queueing them in place of recursion keeps the call stack flat.
type Queue = SmallVec<[(Cell, Digit); 64]>;

impl Board {
    /// A board on which every cell may hold every digit.
    pub fn new(layout: Layout) -> Self {
        let candidates = layout.cells().map(|_| layout.digits()).collect();
        Self { layout, rules: Rules::default(), variant_rules: None, candidates }
    }

    /// A board with all that `puzzle` rules out eliminated.
    ///
    /// # Errors
    ///
    /// If `rules` show that the puzzle has no solution.
    pub fn from_puzzle(puzzle: &Puzzle, rules: Rules) -> Result<Self, Contradiction> {
        let mut board = Self { rules, ..Self::new(puzzle.layout().clone()) };
        for (cell, &allowed) in puzzle.layout().cells().zip(puzzle.candidates()) {
            board = board.without(cell, puzzle.layout().digits() - allowed)?;
        }
        Self { variant_rules: puzzle.rules.clone(), ..board }.check_variant_rules()
    }

    /// The board's layout.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The digits that `cell` may still hold. A cell outside the layout has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates.get(cell.index()).copied().unwrap_or_default()
    }

    /// The candidates as they stand, as a puzzle.
    pub fn to_puzzle(&self) -> Puzzle {
        let (layout, rules) = (self.layout.clone(), self.variant_rules.clone());
        Puzzle { layout, candidates: self.candidates.as_slice().into(), rules }
    }

    /// Puts `digit` in `cell`, and follows the consequences.
    ///
    /// # Errors
    ///
    /// If that leads to a contradiction. The board is then as it was.
    pub fn assign(&mut self, cell: Cell, digit: Digit) -> Result<(), Contradiction> {
        *self = self.clone().with(cell, digit)?;
        Ok(())
    }

    /// Takes `digit` from the candidates of `cell`, and follows the consequences.
    ///
    /// # Errors
    ///
    /// If that leads to a contradiction. The board is then as it was.
    pub fn eliminate(&mut self, cell: Cell, digit: Digit) -> Result<(), Contradiction> {
        *self = self.clone().without(cell, digit.into())?;
        Ok(())
    }

    /// The open cell with the minimum remaining values, or `None` if the board is solved.
    ///
    /// It is the best place to guess, because a guess there is the most likely to be right.
    pub fn most_constrained(&self) -> Option<Cell> {
        let remaining = |&cell: &Cell| self.candidates(cell).len();
        self.layout.cells().filter(|cell| remaining(cell) > 1).min_by_key(remaining)
    }

    /// Assigns: eliminates every other candidate of the cell.
    fn with(self, cell: Cell, digit: Digit) -> Result<Self, Contradiction> {
        let candidates = self.candidates(cell);
        if !candidates.contains(digit) {
            return Err(Contradiction);
        }
        self.without(cell, candidates.without(digit))
    }

    /// Eliminates `digits` from the cell, then all that the rules queue up in turn.
    fn without(mut self, cell: Cell, digits: DigitSet) -> Result<Self, Contradiction> {
        let mut queue: Queue = digits.iter().map(|digit| (cell, digit)).collect();
        while let Some((cell, digit)) = queue.pop() {
            if self.candidates(cell).contains(digit) {
                self.candidates[cell.index()] = self.candidates(cell).without(digit);
                self.apply_rules(cell, digit, &mut queue)?;
            }
        }
        self.check_variant_rules()
    }

    fn check_variant_rules(self) -> Result<Self, Contradiction> {
        #[cfg(feature = "rules")]
        if let Some(rules) = &self.variant_rules
            && crate::puzzle::rule::first_broken(&self.layout, rules, &self.candidates).is_some()
        {
            return Err(Contradiction);
        }
        Ok(self)
    }

    /// `digit` has just left `cell`. That can only matter to the cell and to its units.
    fn apply_rules(
        &self,
        cell: Cell,
        digit: Digit,
        queue: &mut Queue,
    ) -> Result<(), Contradiction> {
        self.naked_single(cell, queue)?;
        if self.rules == Rules::Singles {
            for unit in self.layout.units_of(cell) {
                self.hidden_single(unit, digit, queue)?;
            }
        }
        Ok(())
    }

    /// Rule 1: a cell with one candidate left takes that digit from its peers.
    fn naked_single(&self, cell: Cell, queue: &mut Queue) -> Result<(), Contradiction> {
        if let Some(digit) = only(self.candidates(cell).iter())? {
            queue.extend(self.layout.peers(cell).iter().map(|&peer| (peer, digit)));
        }
        Ok(())
    }

    /// Rule 2: a digit with one place left in a unit goes there.
    fn hidden_single(
        &self,
        unit: &Unit,
        digit: Digit,
        queue: &mut Queue,
    ) -> Result<(), Contradiction> {
        let places = unit.cells().iter().filter(|&&cell| self.candidates(cell).contains(digit));
        if let Some(&cell) = only(places)? {
            queue.extend(self.candidates(cell).without(digit).iter().map(|other| (cell, other)));
        }
        Ok(())
    }
}

/// Both rules ask one question. Is there no choice left, exactly one, or still several?
fn only<T>(mut choices: impl Iterator<Item = T>) -> Result<Option<T>, Contradiction> {
    match (choices.next(), choices.next()) {
        (None, _) => Err(Contradiction),
        (Some(choice), None) => Ok(Some(choice)),
        (Some(_), Some(_)) => Ok(None),
    }
}
