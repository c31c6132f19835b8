//! What the stages of the search share: the puzzles, what is asked of them, and the tally so far.

use alloc::vec::Vec;

use super::node::{ALL, Node, SLOTS};
use super::wide::MAX_LANES;
use crate::{CancelToken, Cell, Grid, Stats};

pub(super) struct Job<'a> {
    pub(super) puzzles: Puzzles<'a>,
    pub(super) goal: Goal<'a>,
}

/// The puzzles of a job.
#[derive(Clone, Copy)]
pub(crate) enum Puzzles<'a> {
    Grids(&'a [Grid]),
    /// Grids in which one given is turned round: its cell must hold some other digit.
    Alternatives(&'a [(Grid, Cell)]),
    /// Pencilmark puzzles.
    Nodes(&'a [Node]),
}

impl Puzzles<'_> {
    pub(super) fn len(self) -> usize {
        match self {
            Self::Grids(grids) => grids.len(),
            Self::Alternatives(tests) => tests.len(),
            Self::Nodes(nodes) => nodes.len(),
        }
    }

    pub(super) fn root(self, puzzle: usize) -> Node {
        match self {
            Self::Grids(grids) => Node::from_grid(&grids[puzzle]),
            Self::Nodes(nodes) => nodes[puzzle],
            Self::Alternatives(tests) => {
                let (grid, cell) = &tests[puzzle];
                let mut node = Node::from_grid(grid);
                let slot = turned_slot(*cell);
                node.0[slot] ^= ALL;
                node
            }
        }
    }
}

/// The slot of an alternative's cell. The caller has checked that the cell is in the grid.
pub(super) fn turned_slot(cell: Cell) -> usize {
    SLOTS[cell.index().min(80)]
}

/// What is asked of each puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Goal<'a> {
    /// Stop at this many solutions, which is at least 1.
    pub(crate) limit: u64,
    pub(crate) keep: Keep,
    pub(crate) cancel: Option<&'a CancelToken>,
}

/// Which solution to keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Keep {
    None,
    Any,
    /// The first in depth-first order, which is the same however the lanes were shared out.
    Leftmost,
}

impl Goal<'_> {
    /// Whether it asks for more than a proof of uniqueness does.
    #[inline]
    pub(super) fn is_count(&self) -> bool {
        self.limit > 2
    }

    #[inline]
    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.is_some_and(CancelToken::is_cancelled)
    }
}

/// What has been found for each puzzle of a job.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    /// Solutions found. The last wave may take it past the limit.
    pub(super) found: Vec<u64>,
    /// A solution, where one was found and asked for.
    pub(super) solutions: Vec<Grid>,
    /// Puzzles whose search was cut short by cancelling.
    pub(super) cancelled: Vec<bool>,
    pub(crate) stats: Stats,
}

impl Tally {
    /// For each puzzle: the solutions found, the one kept, and whether it was cancelled.
    #[inline]
    pub(crate) fn results(&self) -> impl Iterator<Item = (u64, &Grid, bool)> {
        let results = self.found.iter().zip(&self.solutions).zip(&self.cancelled);
        results.map(|((&found, solution), &cancelled)| (found, solution, cancelled))
    }

    pub(super) fn reset(&mut self, puzzles: usize) {
        self.found.clear();
        self.found.resize(puzzles, 0);
        self.cancelled.clear();
        self.cancelled.resize(puzzles, false);
        self.stats = Stats::default();
        // Solutions are written a wave at a time, so the last wave needs room to spare.
        if self.solutions.len() < puzzles + MAX_LANES {
            self.solutions.resize(puzzles + MAX_LANES, Grid::EMPTY);
        }
    }

    /// Counts `weight` solutions, and keeps one if they are the first.
    #[inline(always)]
    pub(super) fn record(
        &mut self,
        puzzle: usize,
        weight: u64,
        goal: &Goal<'_>,
        solution: impl FnOnce() -> Grid,
    ) {
        if goal.keep != Keep::None && self.found[puzzle] == 0 {
            self.solutions[puzzle] = solution();
        }
        self.found[puzzle] = self.found[puzzle].saturating_add(weight);
    }

    #[inline(always)]
    pub(super) fn is_done(&self, puzzle: usize, goal: &Goal<'_>) -> bool {
        self.found[puzzle] >= goal.limit
    }
}

/// Nodes on their way from one stage to the next, each with the number of its puzzle.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    nodes: Vec<Node>,
    owners: Vec<u16>,
}

impl Queue {
    #[inline(always)]
    pub(super) fn extend(&mut self, puzzle: usize, nodes: &[Node]) {
        self.nodes.extend_from_slice(nodes);
        self.owners.resize(self.nodes.len(), puzzle as u16);
    }

    #[inline(always)]
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (usize, &Node)> {
        self.owners.iter().map(|&owner| usize::from(owner)).zip(&self.nodes)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.owners.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.owners.clear();
    }
}
