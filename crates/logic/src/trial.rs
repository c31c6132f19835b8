//! Trial depth: how deeply trial and error must nest when singles are the only technique.

use ninefold_core::{CellSet, Contradiction, Grid};

use crate::candidate::{Candidate, Candidates};
use crate::geometry::{Unit, units_of};
use crate::marks::Marks;

/// The depth that stands for itself and anything deeper.
const DEEPEST: u8 = 3;

/// The trial depth of a puzzle with one solution.
pub(crate) fn depth(puzzle: &Grid, solution: &Grid) -> u8 {
    let mut marks = Marks::new(puzzle);
    let mut truths = Candidates::default();
    for (cell, &value) in solution.digits().iter().enumerate() {
        truths.0[usize::from(value - 1)] |= CellSet::only(cell);
    }
    let mut trial = Trial::default();
    for candidate in marks.candidates().iter() {
        trial.notice(&marks, candidate);
    }
    // What a lesser depth removed, a greater one would too, so each goes on from the last.
    let mut solves =
        |depth| trial.reduce(&mut marks, depth, &truths).is_ok() && marks.open().is_empty();
    (0..DEEPEST).find(|&depth| solves(depth)).unwrap_or(DEEPEST)
}

/// The singles that have been noticed and not yet placed.
#[derive(Default)]
struct Trial {
    singles: Vec<Candidate>,
}

impl Trial {
    /// Places singles, and removes what fails at `depth - 1`, until nothing changes.
    /// The candidates in `safe` are known not to fail.
    fn reduce(
        &mut self,
        marks: &mut Marks,
        depth: u8,
        safe: &Candidates,
    ) -> Result<(), Contradiction> {
        self.place_singles(marks)?;
        while depth > 0 && self.sweep(marks, depth - 1, safe)? {}
        Ok(())
    }

    /// Tries every candidate once, and says whether any failed.
    fn sweep(
        &mut self,
        marks: &mut Marks,
        depth: u8,
        safe: &Candidates,
    ) -> Result<bool, Contradiction> {
        let (mut safe, mut progress) = (*safe, false);
        for candidate in marks.candidates().iter() {
            let (cell, digit) = candidate.indices();
            if safe.0[digit].contains(cell) || !marks.digits(cell).contains(digit) {
                continue;
            }
            let mut supposed = marks.clone();
            self.singles.push(candidate);
            if self.reduce(&mut supposed, depth, &Candidates::default()).is_ok() {
                // Whatever a sound trial placed would pass a trial of its own. A later removal may
                // change that, but then there is another sweep.
                let grid = supposed.grid();
                for cell in (marks.open() - supposed.open()).iter() {
                    safe.0[usize::from(grid.digits()[cell] - 1)] |= CellSet::only(cell);
                }
            } else {
                marks.remove(candidate);
                self.notice(marks, candidate);
                self.place_singles(marks)?;
                progress = true;
            }
        }
        Ok(progress)
    }

    /// A cell or a digit runs out of room only by losing its last option, which was noticed as a
    /// single. So every contradiction shows up as a single that can no longer be placed.
    fn place_singles(&mut self, marks: &mut Marks) -> Result<(), Contradiction> {
        while let Some(single) = self.singles.pop() {
            let (cell, digit) = single.indices();
            if marks.digits(cell).contains(digit) {
                marks.place_watching(single, |marks, rival| self.notice(marks, rival));
            } else if !marks.holds(single) {
                self.singles.clear();
                return Err(Contradiction);
            }
        }
        Ok(())
    }

    /// Queues any single in the cell of `candidate`, or for its digit in the cell's units.
    #[inline]
    fn notice(&mut self, marks: &Marks, candidate: Candidate) {
        let (cell, digit) = candidate.indices();
        if let Some(last) = marks.digits(cell).single().filter(|_| marks.open().contains(cell)) {
            self.singles.push(Candidate::new(cell, last));
        }
        let last_in = |unit: Unit| Some(unit.cell(marks.spots(unit)[digit].single()?));
        for last in units_of(cell).into_iter().filter_map(last_in) {
            if marks.open().contains(last) {
                self.singles.push(Candidate::new(last, digit));
            }
        }
    }
}
