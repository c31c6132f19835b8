//! Counting by symmetry.
//!
//! If no given is a 1 or a 7, swapping those digits turns every solution into another. So does
//! swapping two empty rows of a band. Such digits or lines are *twins*. Of `k` twins, each comes
//! first (in some unit, or in some column) in a `k`th of the solutions, so only those need finding.

use alloc::vec::Vec;
use core::{array, ops::Range};

use crate::{DigitSet, Puzzle};

/// Smaller puzzles whose solutions stand for all those of a symmetric one. Made by [`Puzzle::fold`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fold {
    /// Puzzles that share no solution. Some may have none, and some may fold again.
    pub parts: Vec<Puzzle>,
    /// How many solutions of the whole each solution of a part stands for. It is at least 2.
    pub weight: u64,
}

/// The cells of a row or a column.
type Line = [usize; 9];

/// The nine choices open to one twin, each a cell and a digit from 0. A solution makes exactly one of
/// them, and no two twins make the same.
type Choices = [(usize, usize); 9];

impl Puzzle {
    /// Uses a symmetry, such as two digits that no given has, to make the solutions cheaper to count.
    /// It is `None` if none was found. Only classic 9×9 puzzles with no rules are searched for one.
    ///
    /// [`Solver::count`](crate::Solver::count) does this by itself. Call it to share a count out.
    ///
    /// ```
    /// use ninefold_core::{Grid, Puzzle, Solver};
    ///
    /// // The first two rows are empty.
    /// let grid: Grid =
    ///     "..................198342567859761423426853791713924856961537284287419635345286179".parse()?;
    /// let fold = Puzzle::from(grid).fold().unwrap();
    ///
    /// let count = |puzzle: &Puzzle| Solver::new().count(puzzle, u64::MAX).found();
    /// assert_eq!(fold.weight * fold.parts.iter().map(count).sum::<u64>(), count(&grid.into()));
    /// # Ok::<(), ninefold_core::GridError>(())
    /// ```
    pub fn fold(&self) -> Option<Fold> {
        let cells: &[DigitSet; 81] =
            self.candidates().try_into().ok().filter(|_| self.is_classic())?;
        let lines = twin_lines(cells);
        // Digits go first, because lines are told apart by their digits.
        let twins = digit_choices(cells, &lines).or_else(|| line_choices(&lines))?;

        let only = |digit: usize| DigitSet::from_bits(1 << digit);
        let mut parts = Vec::new();
        for (choice, &(cell, digit)) in twins[0].iter().enumerate() {
            if (cells[cell] & only(digit)).is_empty() {
                continue;
            }
            let mut part = self.clone();
            part.candidates[cell] = only(digit);
            for &(cell, digit) in twins[1..].iter().flat_map(|later| &later[..=choice]) {
                part.candidates[cell] = part.candidates[cell] - only(digit);
            }
            parts.push(part);
        }
        Some(Fold { parts, weight: twins.len() as u64 })
    }
}

/// One of the nine rows, or from 9 on one of the nine columns.
fn line(number: usize) -> Line {
    let (first, step) = if number < 9 { (9 * number, 1) } else { (number - 9, 9) };
    array::from_fn(|i| first + i * step)
}

/// The first of some numbered things that `is_like` another, with all those others.
fn alike(numbers: Range<usize>, is_like: &dyn Fn(usize, usize) -> bool) -> Option<Vec<usize>> {
    let like = |first| Vec::from_iter((first..numbers.end).filter(|&it| is_like(first, it)));
    numbers.clone().map(like).find(|twins| twins.len() > 1)
}

/// Each group of lines, in one band or stack, that have the same candidates all along.
fn twin_lines(cells: &[DigitSet; 81]) -> Vec<Vec<usize>> {
    let is_like = |a, b| line(a).iter().zip(line(b)).all(|(&a, b)| cells[a] == cells[b]);
    (0..6).filter_map(|band| alike(3 * band..3 * band + 3, &is_like)).collect()
}

/// Choices made in these cells would tell twin lines apart, and so spoil a later fold.
#[inline(never)]
fn twin_lines_met(twin_lines: &[Vec<usize>], cells: &[usize]) -> usize {
    let is_twin = |number| twin_lines.iter().any(|twins| twins.contains(&number));
    cells
        .iter()
        .map(|cell| usize::from(is_twin(cell / 9)) + usize::from(is_twin(9 + cell % 9)))
        .sum()
}

/// For digits that are candidates in the same cells: where each may go in one line.
fn digit_choices(cells: &[DigitSet; 81], twin_lines: &[Vec<usize>]) -> Option<Vec<Choices>> {
    let has = |cell: usize, digit: usize| cells[cell].bits() >> digit & 1 == 1;
    let twins = alike(0..9, &|a, b| (0..81).all(|cell| has(cell, a) == has(cell, b)))?;
    let places = |line: &Line| line.iter().filter(|&&cell| has(cell, twins[0])).count();
    let line =
        (0..18).map(line).min_by_key(|line| (twin_lines_met(twin_lines, line), places(line)))?;
    Some(twins.iter().map(|&digit| line.map(|cell| (cell, digit))).collect())
}

/// For the first group of twin lines: what each may hold where one other line crosses it.
fn line_choices(twin_lines: &[Vec<usize>]) -> Option<Vec<Choices>> {
    let (twins, others) = twin_lines.split_first()?;
    let crossing = (0..9).min_by_key(|&i| twin_lines_met(others, &[line(twins[0])[i]]))?;
    Some(twins.iter().map(|&twin| array::from_fn(|digit| (line(twin)[crossing], digit))).collect())
}
