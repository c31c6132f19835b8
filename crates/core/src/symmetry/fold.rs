//! Counting by symmetry.
//!
//! If no given is a 1 or a 7, swapping those digits turns every solution into another. So does
//! swapping two empty rows of a band. Such digits or lines are *twins*. Of `k` twins, each comes
//! first (in some unit, or in some column) in a `k`th of the solutions, so only those need finding.

use alloc::vec::Vec;
use core::array;

use crate::{Digit, DigitSet, Puzzle};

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

/// The nine choices open to one twin, each a cell and a digit. A solution makes exactly one of them,
/// and no two twins make the same.
type Choices = [(usize, Digit); 9];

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

        let parts = (0..9).filter_map(|choice| {
            let (cell, digit) = twins[0][choice];
            let mut part = cells[cell].contains(digit).then(|| self.clone())?;
            part.candidates[cell] = digit.into();
            for &(cell, digit) in twins[1..].iter().flat_map(|later| &later[..=choice]) {
                part.candidates[cell] = part.candidates[cell].without(digit);
            }
            Some(part)
        });
        Some(Fold { parts: parts.collect(), weight: twins.len() as u64 })
    }
}

/// The nine rows, and then the nine columns.
fn lines() -> [Line; 18] {
    array::from_fn(|n| array::from_fn(|i| if n < 9 { 9 * n + i } else { 9 * i + n - 9 }))
}

/// The first item that has the same `key` as another, with all those others.
fn alike<T: Copy, K: PartialEq>(items: &[T], key: impl Fn(T) -> K) -> Option<Vec<T>> {
    let keys: Vec<K> = items.iter().map(|&item| key(item)).collect();
    let shared = keys.iter().enumerate().find(|&(i, key)| keys[i + 1..].contains(key))?.1;
    Some(items.iter().zip(&keys).filter(|&(_, key)| key == shared).map(|(&item, _)| item).collect())
}

/// Each group of lines, in one band or stack, that have the same candidates all along.
fn twin_lines(cells: &[DigitSet; 81]) -> Vec<Vec<Line>> {
    lines().chunks(3).filter_map(|band| alike(band, |line| line.map(|cell| cells[cell]))).collect()
}

/// Choices made in these cells would tell twin lines apart, and so spoil a later fold.
fn twin_lines_met(twin_lines: &[Vec<Line>], cells: &[usize]) -> usize {
    twin_lines.iter().flatten().flatten().filter(|cell| cells.contains(cell)).count()
}

/// For digits that are candidates in the same cells: where each may go in one line.
fn digit_choices(cells: &[DigitSet; 81], twin_lines: &[Vec<Line>]) -> Option<Vec<Choices>> {
    let twins = alike(&digits(), |digit| cells.map(|set| set.contains(digit)))?;
    let places = |line: &Line| line.iter().filter(|&&cell| cells[cell].contains(twins[0])).count();
    let line =
        lines().into_iter().min_by_key(|line| (twin_lines_met(twin_lines, line), places(line)))?;
    Some(twins.iter().map(|&digit| line.map(|cell| (cell, digit))).collect())
}

/// For the first group of twin lines: what each may hold where one other line crosses it.
fn line_choices(twin_lines: &[Vec<Line>]) -> Option<Vec<Choices>> {
    let (twins, others) = twin_lines.split_first()?;
    let crossing = (0..9).min_by_key(|&i| twin_lines_met(others, &[twins[0][i]]))?;
    Some(twins.iter().map(|line| digits().map(|digit| (line[crossing], digit))).collect())
}

fn digits() -> [Digit; 9] {
    let mut digits = DigitSet::full(9).iter();
    array::from_fn(|_| digits.next().expect("there are nine"))
}
