//! A puzzle that is still to get some clues, and which clues those can be.
//!
//! Asking the solver about each candidate would take some 230 questions. But every solution that it
//! returns answers for one candidate in each blank cell: that candidate is true, and once two
//! solutions have it, it cannot make the puzzle unique. So candidates are asked about a few at a
//! time, and most are settled before their turn.

use ninefold_core::{CellSet, Grid, Solver};

use crate::cells::{clues, with_clue};
use crate::lists::IntoVec;

/// How many candidates of one puzzle are asked about in a round. With more, the solver's batches
/// are fuller; with fewer, more questions are saved.
const QUESTIONS_PER_ROUND: usize = 8;

/// A set of candidates: the cells of each digit, from 1 to 9.
type Candidates = [CellSet; 9];

/// A puzzle on the way to a neighbour.
#[derive(Clone, Debug)]
pub(super) struct Partial {
    puzzle: Grid,
    /// How many clues it is still to get.
    pub(super) missing: usize,
    /// What the next clue may be.
    allowed: Candidates,
    /// The allowed candidates that the solver has not been asked about.
    unasked: Candidates,
    /// The different solutions met so far, and the candidates that one and two of them have.
    solutions: Vec<Grid>,
    seen_once: Candidates,
    seen_twice: Candidates,
}

impl Partial {
    /// Allows every clue that clashes with none of the puzzle's.
    pub(super) fn new(puzzle: Grid, missing: usize) -> Self {
        let clues = clues(&puzzle);
        let mut allowed = [!clues; 9];
        for cell in clues.iter() {
            allowed[usize::from(puzzle.digits()[cell] - 1)] -= CellSet::peers(cell);
        }
        Self::allowing(puzzle, missing, allowed)
    }

    fn allowing(puzzle: Grid, missing: usize, allowed: Candidates) -> Self {
        let (solutions, seen_once, seen_twice) = Default::default();
        Self { puzzle, missing, allowed, unasked: allowed, solutions, seen_once, seen_twice }
    }

    /// The puzzle with each allowed clue that leaves enough cells after it for the other clues.
    pub(super) fn children(&self) -> Vec<Self> {
        let blanks = !clues(&self.puzzle);
        let child = |(cell, digit): (usize, u8)| {
            let later = blanks - blanks.below(cell + 1);
            let mut allowed = self.allowed.map(|cells| cells & later);
            allowed[usize::from(digit - 1)] -= CellSet::peers(cell);
            let (puzzle, missing) = (with_clue(&self.puzzle, cell, digit), self.missing - 1);
            (later.len() >= missing).then(|| Self::allowing(puzzle, missing, allowed))
        };
        list(self.allowed).into_iter().filter_map(child).into_vec()
    }

    /// The finished puzzles that may be unique. At most one clue must be missing.
    pub(super) fn completions(&self) -> Vec<Grid> {
        if self.missing == 0 {
            return vec![self.puzzle];
        }
        let candidates = list(without(self.allowed, &self.seen_twice));
        candidates.into_iter().map(|(cell, digit)| with_clue(&self.puzzle, cell, digit)).into_vec()
    }

    /// A few candidates that are not settled, spread over the grid so that their solutions differ.
    fn next_questions(&mut self) -> Vec<(usize, u8)> {
        let settled = if self.missing == 1 { &self.seen_twice } else { &self.seen_once };
        let open = list(without(self.unasked, settled));
        let stride = open.len() / QUESTIONS_PER_ROUND + 1;
        let questions = (0..open.len().div_ceil(stride)).map(|at| open[at * stride]).into_vec();
        for &(cell, digit) in &questions {
            self.unasked[usize::from(digit - 1)] -= CellSet::only(cell);
        }
        questions
    }

    fn note_solution(&mut self, solution: &Grid) {
        if self.solutions.contains(solution) {
            return;
        }
        self.solutions.push(*solution);
        for (cell, &digit) in solution.digits().iter().enumerate() {
            let (cell, digit) = (CellSet::only(cell), usize::from(digit - 1));
            self.seen_twice[digit] |= self.seen_once[digit] & cell;
            self.seen_once[digit] |= cell;
        }
    }
}

/// Leaves each puzzle only the allowed clues that some solution has. The puzzles go in lockstep, so
/// that the solver gets the questions of all in one batch.
pub(super) fn drop_false_candidates(partials: &mut [Partial], solver: &mut Solver) {
    let puzzles = partials.iter().map(|partial| partial.puzzle).into_vec();
    for (index, outcome) in solver.solve_batch(&puzzles).iter().enumerate() {
        match outcome.solution() {
            Some(solution) => partials[index].note_solution(solution),
            None => partials[index].unasked = Candidates::default(),
        }
    }
    loop {
        let (mut askers, mut questions) = (Vec::new(), Vec::new());
        for (index, partial) in partials.iter_mut().enumerate() {
            for (cell, digit) in partial.next_questions() {
                askers.push(index);
                questions.push(with_clue(&partial.puzzle, cell, digit));
            }
        }
        if questions.is_empty() {
            break;
        }
        for (index, outcome) in solver.solve_batch(&questions).iter().enumerate() {
            outcome.solution().inspect(|solution| partials[askers[index]].note_solution(solution));
        }
    }
    for Partial { allowed, seen_once, .. } in partials {
        allowed.iter_mut().zip(seen_once).for_each(|(cells, seen)| *cells &= *seen);
    }
}

fn without(mut candidates: Candidates, others: &Candidates) -> Candidates {
    candidates.iter_mut().zip(others).for_each(|(cells, others)| *cells -= *others);
    candidates
}

/// The cell and digit of each candidate.
fn list(candidates: Candidates) -> Vec<(usize, u8)> {
    let mut list = Vec::with_capacity(256);
    for (digit, cells) in candidates.iter().enumerate() {
        for cell in cells.iter() {
            list.push((cell, digit as u8 + 1));
        }
    }
    list
}
