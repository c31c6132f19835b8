//! Outcomes and clashes. One that no solver could have given is refused, as far as that can be
//! told without the puzzle.

use alloc::{format, string::String};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::by_form;
use crate::search::Stop;
use crate::{Cell, Clash, Digit, Grid, Outcome, Puzzle, Status, UnitName};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", deny_unknown_fields)]
struct OutcomeForm<P> {
    status: Status,
    solution: Option<P>,
    clash: Option<Clash>,
}

by_form!(for Outcome<Grid>, OutcomeForm<Grid>, OutcomeForm::of, |form| {
    form.check(|grid| grid.clues() == 81 && grid.clash().is_none())
});

by_form!(for Outcome<Puzzle>, OutcomeForm<Puzzle>, OutcomeForm::of, |form| {
    form.check(|puzzle| puzzle.clues() == puzzle.candidates().len() && puzzle.clash().is_none())
});

impl<P: Clone> OutcomeForm<P> {
    fn of(outcome: &Outcome<P>) -> Self {
        Self {
            status: outcome.status(),
            solution: outcome.solution().cloned(),
            clash: outcome.clash(),
        }
    }

    fn check(self, is_solution: fn(&P) -> bool) -> Result<Outcome<P>, String> {
        use Status::{Cancelled, Invalid, Multiple, Solved, Undecided, Unique, Unsolvable};
        match (self.status, self.solution, self.clash) {
            (_, Some(grid), _) if !is_solution(&grid) => {
                Err("the solution has a blank or breaks a rule".into())
            }
            (Unique | Multiple | Solved, Some(grid), None) => {
                Ok(Outcome::solved(self.status, grid))
            }
            (Invalid, None, Some(_)) | (Unsolvable, None, None) => {
                Ok(Outcome::unsolved(self.clash))
            }
            (Undecided, None, None) => Ok(Outcome::stopped(Stop::OutOfGuesses)),
            (Cancelled, None, None) => Ok(Outcome::stopped(Stop::Cancelled)),
            (status, ..) => Err(format!("the solution and clash do not fit the status {status}")),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Clash", deny_unknown_fields)]
struct ClashForm {
    cells: [Cell; 2],
    digit: Digit,
    unit: UnitName,
    size: u8,
}

by_form!(
    for Clash,
    ClashForm,
    |&Clash { cells, digit, unit, size }| ClashForm { cells, digit, unit, size },
    ClashForm::check
);

impl ClashForm {
    fn check(self) -> Result<Clash, &'static str> {
        let Self { cells, digit, unit, size } = self;
        let (side, [first, second]) = (usize::from(size), cells.map(Cell::index));
        let fits = (4..=Digit::MAX).contains(&size) && digit.get() <= size;
        let is_shared = |part: fn(usize, usize) -> usize, index: u8| {
            [first, second].iter().all(|&cell| part(cell, side) == usize::from(index))
        };
        match unit {
            _ if !fits || first >= second || second >= side * side => {
                Err("a clash needs a digit and two cells, in order, that fit its size")
            }
            UnitName::Row(row) if !is_shared(|cell, side| cell / side, row) => {
                Err("the cells of the clash are not in its row")
            }
            UnitName::Column(column) if !is_shared(|cell, side| cell % side, column) => {
                Err("the cells of the clash are not in its column")
            }
            _ => Ok(Clash { cells, digit, unit, size }),
        }
    }
}
