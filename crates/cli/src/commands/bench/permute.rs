//! Random equivalents of puzzles of any layout. Classic grids have the core's `Transform`.

use ninefold_core::{DigitSet, Layout, Puzzle};
use rand_chacha::ChaCha8Rng;
use rand_core::{RngCore, SeedableRng};

/// The equivalent of `puzzle` at `index` in the sequence that `seed` names. It has the same layout,
/// other names for its digits, and its cells moved in a way that keeps every unit a unit.
pub(super) fn permute(puzzle: &Puzzle, seed: u64, index: u64) -> Puzzle {
    let (layout, mut random) = (puzzle.layout(), ChaCha8Rng::seed_from_u64(seed));
    random.set_stream(index);
    let names = shuffled(layout.digits().iter(), &mut random);
    let rename = |set: DigitSet| {
        set.iter().fold(DigitSet::EMPTY, |renamed, digit| renamed.with(names[digit.index()]))
    };
    let sources = arrangement(layout, &mut random);
    let cells = Vec::from_iter(sources.into_iter().map(|cell| rename(puzzle.candidates()[cell])));
    Puzzle::from_candidates(layout.clone(), &cells).expect("the cells and digits are the layout's")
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
    use std::collections::BTreeSet;

    use ninefold_core::Solver;

    use super::*;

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
    fn a_permuted_solution_is_another_solution_of_the_same_layout() {
        for (layout, _) in layouts() {
            let outcome = Solver::new().solve(&Puzzle::empty(layout.clone()));
            let all = Vec::from_iter((0..50).map(|i| permute(outcome.solution().unwrap(), 1, i)));
            assert!(all.iter().all(|grid| grid.clash().is_none() && *grid.layout() == layout));
            assert!(all.iter().any(|grid| *grid != all[0]));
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
