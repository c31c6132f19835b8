//! Finding digits for a pattern's cells that leave one solution.
//!
//! The digits of a random solution do for a dense pattern, but leave a sparse one thousands of
//! solutions. So the search changes one clue at a time, and always goes on from the puzzles with the
//! fewest solutions that it has not yet changed. Counts are facts, so the way that the solver finds
//! them has no bearing on the result.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::hash::{BuildHasherDefault, DefaultHasher};

use ninefold_core::{Cell, Count, Layout};

use super::Pattern;
use crate::random::Random;

/// A puzzle's digits in reading order, with 0 for a blank.
type Digits = Vec<u8>;

/// The puzzles met so far. Its hasher needs no entropy.
type Seen = HashSet<Digits, BuildHasherDefault<DefaultHasher>>;

/// Counts the solutions of each puzzle, up to a limit.
pub(crate) type Counter<'a> = &'a mut dyn FnMut(&[Digits], u64) -> Vec<Count>;

/// Counting stops here. All the puzzles with as many solutions look alike to the search.
const MANY: u64 = 512;

/// How many puzzles are changed in a round, so that the solver gets a batch of a few hundred.
const PARENTS: usize = 4;

/// How many changes are tried of a puzzle that has [`MANY`] solutions, since each is slow to count.
const BLIND_CHANGES: usize = 32;

impl Pattern {
    /// A unique puzzle on the pattern, if one is among the first `effort` or so that are tried. The
    /// first has the digits of `solution`.
    pub(crate) fn search(
        &self,
        layout: &Layout,
        solution: &[u8],
        effort: usize,
        count: Counter<'_>,
        random: &mut Random,
    ) -> Option<Digits> {
        let mut start = vec![0; solution.len()];
        self.cells.iter().for_each(|&cell| start[cell] = solution[cell]);
        let (mut puzzles, mut limit, mut tried) = (vec![start], MANY, 0);
        let (mut queue, mut seen) = (BinaryHeap::new(), Seen::default());
        while tried < effort {
            let counts = count(&puzzles, limit);
            for (index, puzzle) in std::mem::take(&mut puzzles).into_iter().enumerate() {
                tried += 1;
                let solutions = match counts[index] {
                    Count::Exactly(0) => continue,
                    Count::Exactly(1) => return Some(puzzle),
                    Count::Exactly(solutions) => solutions,
                    Count::AtLeast(_) => MANY,
                };
                if seen.insert(puzzle.clone()) {
                    // Of equals, the latest comes first.
                    queue.push((Reverse(solutions), tried, puzzle));
                }
            }
            queue.peek()?;
            for _ in 0..PARENTS {
                let Some((Reverse(solutions), _, parent)) = queue.pop() else { break };
                // A change that doubles the solutions is of little use, so it is not counted out.
                limit = MANY.min(2 * solutions + 1);
                self.each_change(layout, &parent, |changed| {
                    if !seen.contains(&changed) {
                        puzzles.push(changed);
                    }
                });
                if solutions == MANY {
                    break;
                }
            }
            random.shuffle(&mut puzzles);
            if limit == MANY {
                puzzles.truncate(BLIND_CHANGES);
            }
        }
        None
    }

    /// Visits the puzzle with each other digit in each of its clues, unless a peer has that digit.
    fn each_change(&self, layout: &Layout, puzzle: &Digits, mut visit: impl FnMut(Digits)) {
        for &cell in &self.cells {
            let peers = layout.peers(Cell::new(cell as u16)).iter();
            let taken =
                peers.fold(1_u32 << puzzle[cell], |all, peer| all | 1 << puzzle[peer.index()]);
            for digit in (1..self.size as u8 + 1).filter(|digit| taken >> digit & 1 == 0) {
                let mut changed = puzzle.clone();
                changed[cell] = digit;
                visit(changed);
            }
        }
    }
}
