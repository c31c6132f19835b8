//! Random equivalents of puzzles of any layout and rules.

use alloc::{vec, vec::Vec};

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use super::Transform;
use super::rules::{self, Renaming};
use crate::{Cell, Digit, DigitSet, Layout, Puzzle, Rule};

impl Puzzle {
    /// A random equivalent: the one at `index` in the sequence that `seed` names.
    ///
    /// The digits are renamed, and the cells move in a way that keeps every unit a unit. With boxes
    /// that is any order of the bands, the stacks and the lines in them, transposed or not if the
    /// boxes are square. A variant is turned or reflected, together with its regions and rules. If a
    /// rule depends on the digits' values, they are at most reversed, as 1 to 9 and 9 to 1.
    ///
    /// For a classic puzzle the change is that of [`Transform::random`].
    #[must_use]
    pub fn shuffled(&self, seed: u64, index: u64) -> Self {
        Change::random(self, seed, index).puzzle(self)
    }

    /// What [`shuffled`](Self::shuffled) gives, and `solution` changed in the same way. It is `None`
    /// if the two differ in size.
    ///
    /// ```
    /// use ninefold_core::{Layout, Puzzle, Solver};
    ///
    /// let digits = [1, 0, 0, 4, 0, 0, 1, 0, 0, 3, 0, 0, 4, 0, 2, 3];
    /// let puzzle = Puzzle::from_digits(Layout::standard(4)?, &digits)?;
    /// let solve = |puzzle: &Puzzle| Solver::new().solve(puzzle).solution().unwrap().clone();
    /// let (shuffled, solution) = puzzle.shuffled_with(&solve(&puzzle), 42, 0).unwrap();
    /// assert_eq!(solve(&shuffled), solution);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn shuffled_with(&self, solution: &Self, seed: u64, index: u64) -> Option<(Self, Self)> {
        (solution.layout().size() == self.layout().size()).then(|| {
            let change = Change::random(self, seed, index);
            (change.puzzle(self), change.cells(solution))
        })
    }
}

/// A symmetry of one puzzle's layout and rules.
struct Change {
    /// The layout afterwards, which differs only if its regions have moved.
    layout: Layout,
    /// For each cell, the cell to read it from.
    sources: Vec<usize>,
    /// For each digit, its new name.
    names: Vec<Digit>,
}

impl Change {
    fn random(puzzle: &Puzzle, seed: u64, index: u64) -> Self {
        let layout = puzzle.layout();
        if puzzle.is_classic() {
            let Transform { sources, names } = Transform::random(seed, index);
            let names = names.into_iter().filter_map(Digit::new).collect();
            return Self {
                layout: layout.clone(),
                sources: sources.map(usize::from).into(),
                names,
            };
        }
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(index);
        let mut names = Vec::from_iter(layout.digits());
        match rules::renaming(puzzle) {
            Renaming::Any => names = shuffled(layout.digits().iter(), &mut random),
            Renaming::Reversal if random.next_u32() & 1 == 1 => names.reverse(),
            _ => {}
        }
        let (layout, sources) = arrangement(puzzle, &mut random);
        Self { layout, sources, names }
    }

    fn cells(&self, from: &Puzzle) -> Puzzle {
        let rename = |set: DigitSet| set.iter().map(|digit| self.names[digit.index()]).collect();
        let candidates = self.sources.iter().map(|&cell| rename(from.candidates()[cell])).collect();
        Puzzle { layout: self.layout.clone(), candidates, rules: None }
    }

    fn puzzle(&self, from: &Puzzle) -> Puzzle {
        let mut targets = vec![Cell::new(0); self.sources.len()];
        self.layout.cells().zip(&self.sources).for_each(|(to, &from)| targets[from] = to);
        let moved = |rule: &Rule| rules::moved(rule, &targets, &self.names);
        let rules = from.has_rules().then(|| from.rules().iter().map(moved).collect());
        Puzzle { rules, ..self.cells(from) }
    }
}

/// The new layout, and for each cell the cell to read it from: a reordering of rows and columns if
/// the puzzle allows that, or else one of its turns and reflections. Moving nothing is one of those.
fn arrangement(puzzle: &Puzzle, random: &mut ChaCha8Rng) -> (Layout, Vec<usize>) {
    let (layout, size, regions) =
        (puzzle.layout(), puzzle.layout().size(), puzzle.layout().region_map());
    let ways = [Vec::from_iter(0..size), Vec::from_iter((0..size).rev())];
    let turn = |bits: usize| sources(bits & 4 != 0, &ways[bits & 1], &ways[bits >> 1 & 1]);
    let unmoved = (layout.clone(), turn(0));
    if !puzzle.rules().iter().all(rules::can_turn) {
        return unmoved;
    }
    let reordered = (regions.is_none() && !puzzle.has_rules()).then(|| {
        // With no boxes, all the rows are as one band.
        let (height, width) = layout.box_shape().unwrap_or((size, size));
        let transposed = height == width && random.next_u32() & 1 == 1;
        sources(transposed, &lines(size, height, random), &lines(size, width, random))
    });
    let own = units(layout, &unmoved.1);
    let if_units_stay = |sources: Vec<usize>| {
        let moved = match &regions {
            Some(map) => {
                layout.with_regions(&Vec::from_iter(sources.iter().map(|&it| map[it]))).ok()?
            }
            None => layout.clone(),
        };
        (units(&moved, &sources) == own).then_some((moved, sources))
    };
    let mut tries = reordered.into_iter().chain(shuffled(0..8, random).into_iter().map(turn));
    tries.find_map(if_units_stay).unwrap_or(unmoved)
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
    fn layouts() -> [(Layout, usize); 6] {
        let regions = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];
        [
            (Layout::standard(4).unwrap(), 16),
            (Layout::standard(6).unwrap(), 30),
            (Layout::classic().with_diagonals(), 8),
            (Layout::classic().with_windows().unwrap(), 8),
            (Layout::latin(5).unwrap(), 25),
            (Layout::jigsaw(&regions).unwrap(), 8),
        ]
    }

    #[test]
    fn a_shuffled_solution_is_another_solution() {
        for (layout, _) in layouts() {
            let outcome = Solver::new().solve(&Puzzle::empty(layout.clone()));
            let all = Vec::from_iter((0..50).map(|i| outcome.solution().unwrap().shuffled(1, i)));
            assert!(all.iter().all(|grid| grid.clash().is_none()));
            assert!(layout.region_map().is_some() || all.iter().all(|it| *it.layout() == layout));
            assert!(all.iter().any(|grid| *grid != all[0]));
        }
    }

    #[test]
    fn a_classic_puzzle_changes_as_its_grid_does() {
        let grid = Grid(core::array::from_fn(|cell| (cell * cell % 13 % 10) as u8));
        for index in 0..20 {
            let expected = Puzzle::from(Transform::random(5, index).apply(&grid));
            assert_eq!(Puzzle::from(grid).shuffled(5, index), expected);
        }
    }

    #[test]
    fn cells_move_as_freely_as_the_layout_allows() {
        for (layout, least) in layouts() {
            let (empty, mut random) = (Puzzle::empty(layout.clone()), ChaCha8Rng::seed_from_u64(1));
            let places =
                BTreeSet::from_iter((0..300).map(|_| arrangement(&empty, &mut random).1[1]));
            assert!(places.len() >= least, "{layout:?}: {places:?}");
        }
    }
}
