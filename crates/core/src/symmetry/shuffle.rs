//! Random equivalents of puzzles of any layout.

use alloc::vec::Vec;

use rand_chacha::ChaCha8Rng;
use rand_core::{RngCore, SeedableRng};

use super::Transform;
use crate::{Digit, DigitSet, Layout, Puzzle};

impl Puzzle {
    /// A random equivalent: the one at `index` in the sequence that `seed` names. It is `None` for
    /// a puzzle with rules, which need not hold once digits are renamed or cells move.
    ///
    /// The digits are renamed, and the cells move in a way that keeps every unit a unit. With boxes
    /// that is any order of the bands, the stacks and the lines in them, transposed or not if the
    /// boxes are square. A variant keeps those of the turns and reflections that suit its units.
    ///
    /// The change depends only on the layout, `seed` and `index`, so a puzzle's solution becomes the
    /// new puzzle's solution. For a classic puzzle it is that of [`Transform::random`].
    ///
    /// ```
    /// use ninefold_core::{Layout, Puzzle, Solver};
    ///
    /// let digits = [1, 0, 0, 4, 0, 0, 1, 0, 0, 3, 0, 0, 4, 0, 2, 3];
    /// let puzzle = Puzzle::from_digits(Layout::standard(4)?, &digits)?;
    /// let solve = |puzzle: Puzzle| Solver::new().solve(&puzzle).solution().cloned();
    /// let shuffle = |puzzle: Puzzle| puzzle.shuffled(42, 0);
    /// assert_eq!(shuffle(puzzle.clone()).and_then(solve), solve(puzzle).and_then(shuffle));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shuffled(&self, seed: u64, index: u64) -> Option<Self> {
        if self.has_rules() {
            return None;
        }
        let (sources, names) = random_change(self.layout(), seed, index);
        let rename = |set: DigitSet| set.iter().map(|digit| names[digit.index()]).collect();
        let cells = Vec::from_iter(sources.into_iter().map(|cell| rename(self.candidates()[cell])));
        Self::from_candidates(self.layout().clone(), &cells).ok()
    }
}

/// For each cell the cell to read it from, and for each digit its new name.
fn random_change(layout: &Layout, seed: u64, index: u64) -> (Vec<usize>, Vec<Digit>) {
    if layout.is_classic() {
        let Transform { sources, names } = Transform::random(seed, index);
        return (
            sources.map(usize::from).into(),
            names.into_iter().filter_map(Digit::new).collect(),
        );
    }
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(index);
    let names = shuffled(layout.digits().iter(), &mut random);
    (arrangement(layout, &mut random), names)
}

/// For each cell, the cell to read it from: a reordering of bands, stacks, rows and columns if the
/// layout allows that, or else one of its turns and reflections. Moving nothing is one of those.
fn arrangement(layout: &Layout, random: &mut ChaCha8Rng) -> Vec<usize> {
    let size = layout.size();
    let reordered = layout.box_shape().map(|(height, width)| {
        let transposed = height == width && random.next_u32() & 1 == 1;
        sources(transposed, &lines(size, height, random), &lines(size, width, random))
    });
    let ways = [Vec::from_iter(0..size), Vec::from_iter((0..size).rev())];
    let turn = |bits: usize| sources(bits & 4 != 0, &ways[bits & 1], &ways[bits >> 1 & 1]);
    let mut tries = reordered.into_iter().chain(shuffled(0..8, random).into_iter().map(turn));
    let own = units(layout, &turn(0));
    tries.find(|sources| units(layout, sources) == own).unwrap_or_else(|| turn(0))
}

/// An order of `size` rows or columns that keeps each run of `group` together.
fn lines(size: usize, group: usize, random: &mut ChaCha8Rng) -> Vec<usize> {
    let starts = shuffled((0..size).step_by(group), random);
    starts.into_iter().flat_map(|start| shuffled(start..start + group, random)).collect()
}

fn sources(transposed: bool, rows: &[usize], columns: &[usize]) -> Vec<usize> {
    let (down, across) = if transposed { (1, rows.len()) } else { (rows.len(), 1) };
    rows.iter()
        .flat_map(|row| columns.iter().map(move |column| row * down + column * across))
        .collect()
}

/// The cells that each unit is read from, in an order that does not depend on the units'.
fn units(layout: &Layout, sources: &[usize]) -> Vec<Vec<usize>> {
    let units = layout.units().iter();
    sorted(units.map(|unit| sorted(unit.cells().iter().map(|cell| sources[cell.index()]))))
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items
}

fn shuffled<T>(items: impl Iterator<Item = T>, random: &mut ChaCha8Rng) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_by_cached_key(|_| random.next_u64());
    items
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;

    use super::*;
    use crate::{Grid, Solver};

    /// Each layout, and how many places its symmetries can take the second cell to at least.
    fn layouts() -> [(Layout, usize); 5] {
        let regions = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];
        [
            (Layout::standard(4).unwrap(), 16),
            (Layout::standard(6).unwrap(), 30),
            (Layout::classic().with_diagonals(), 8),
            (Layout::classic().with_windows().unwrap(), 8),
            (Layout::jigsaw(&regions).unwrap(), 2),
        ]
    }

    #[test]
    fn a_shuffled_solution_is_another_solution_of_the_same_layout() {
        for (layout, _) in layouts() {
            let outcome = Solver::new().solve(&Puzzle::empty(layout.clone()));
            let all = Vec::from_iter(
                (0..50).map(|i| outcome.solution().unwrap().shuffled(1, i).unwrap()),
            );
            assert!(all.iter().all(|grid| grid.clash().is_none() && *grid.layout() == layout));
            assert!(all.iter().any(|grid| *grid != all[0]));
        }
    }

    #[test]
    fn a_classic_puzzle_changes_as_its_grid_does() {
        let grid = Grid(core::array::from_fn(|cell| (cell * cell % 13 % 10) as u8));
        for index in 0..20 {
            let expected = Puzzle::from(Transform::random(5, index).apply(&grid));
            assert_eq!(Puzzle::from(grid).shuffled(5, index), Some(expected));
        }
    }

    #[test]
    fn cells_move_as_freely_as_the_layout_allows() {
        for (layout, least) in layouts() {
            let mut random = ChaCha8Rng::seed_from_u64(1);
            let places =
                BTreeSet::from_iter((0..300).map(|_| arrangement(&layout, &mut random)[1]));
            assert!(places.len() >= least, "{layout:?}: {places:?}");
        }
    }
}
