//! Keeping the first puzzle of each class, and keeping out the classes of another set.

use std::collections::BTreeSet;

use crate::class::Class;

/// Remembers classes, to tell of each next puzzle whether it is new.
///
/// ```
/// use ninefold_core::{Grid, Transform};
/// use ninefold_generate::{Class, Deduplicator, Novelty};
///
/// let puzzle: Grid =
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......".parse()?;
/// let mut filter = Deduplicator::new();
/// filter.exclude(Class::of(&Grid::EMPTY));
///
/// let puzzles = [puzzle, Transform::random(42, 0).apply(&puzzle), Grid::EMPTY];
/// let novelties = puzzles.map(|puzzle| filter.admit(Class::of(&puzzle)));
/// assert_eq!(novelties, [Novelty::New, Novelty::Repeated, Novelty::Excluded]);
/// assert_eq!((filter.new_count(), filter.excluded_count()), (1, 1));
/// # Ok::<(), ninefold_core::GridError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Deduplicator {
    excluded: BTreeSet<Class>,
    seen: BTreeSet<Class>,
}

/// What a [`Deduplicator`] makes of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Novelty {
    /// It is the first of its class.
    New,
    /// One of its class has been admitted before.
    Repeated,
    /// Its class is excluded.
    Excluded,
}

impl Deduplicator {
    /// One that has seen and excluded nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps out every puzzle of this class, as those of a test set are kept out of a training set.
    pub fn exclude(&mut self, class: Class) {
        self.excluded.insert(class);
    }

    /// The number of distinct classes that are excluded.
    pub fn excluded_count(&self) -> usize {
        self.excluded.len()
    }

    /// The number of puzzles that have been [new](Novelty::New).
    pub fn new_count(&self) -> usize {
        self.seen.len()
    }

    /// Whether a puzzle of this class is new. After this call, another is not.
    pub fn admit(&mut self, class: Class) -> Novelty {
        if self.excluded.contains(&class) {
            Novelty::Excluded
        } else if self.seen.insert(class) {
            Novelty::New
        } else {
            Novelty::Repeated
        }
    }
}
