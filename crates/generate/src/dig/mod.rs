//! Taking clues out of puzzles for as long as their solutions stay unique.
//!
//! A puzzle's clues are tried one after another, and each test depends on those before it. So many
//! puzzles are dug in lockstep: each goes on until it meets a clue that the [`Shortcuts`] cannot
//! decide, and the solver then answers one question from every puzzle in a single batch.

mod shortcuts;

use ninefold_core::{Cell, Count, Grid, Solver};

use self::shortcuts::Shortcuts;
use crate::cells::{Cells, grid};
use crate::random::Random;

/// A puzzle with one solution, and the orbits of clues that it will try to do without.
pub(crate) struct Dig {
    pub(crate) solution: Grid,
    shortcuts: Shortcuts,
    digits: [u8; 81],
    clues: Cells,
    orbits: Vec<Cells>,
    /// How many of the `orbits` have been begun.
    begun: usize,
    /// What is still in the puzzle of the latest orbit, while all of that may yet go.
    pending: Cells,
}

impl Dig {
    /// Will try the `orbits`, which must be clues of `puzzle`, in a random order.
    pub(crate) fn new(
        puzzle: &Grid,
        solution: Grid,
        mut orbits: Vec<Cells>,
        random: &mut Random,
    ) -> Self {
        random.shuffle(&mut orbits);
        let clues = orbits.iter().fold(Cells::NONE, |clues, &orbit| clues | orbit);
        let (shortcuts, digits) = (Shortcuts::new(&solution), *puzzle.digits());
        Self { solution, shortcuts, digits, clues, orbits, begun: 0, pending: Cells::NONE }
    }

    /// Will try each clue of `puzzle` by itself.
    pub(crate) fn clue_by_clue(puzzle: &Grid, solution: Grid, random: &mut Random) -> Self {
        Self::new(puzzle, solution, Cells::clues(puzzle).iter().map(Cells::only).collect(), random)
    }

    pub(crate) fn puzzle(&self) -> Grid {
        grid(self.digits)
    }

    pub(crate) fn clues(&self) -> usize {
        self.clues.len()
    }

    /// Puts orbits back, the last removed first, as far as they fit within `limit` clues.
    pub(crate) fn refill(&mut self, limit: usize) {
        for index in (0..self.orbits.len()).rev() {
            if (self.clues | self.orbits[index]).len() <= limit {
                self.put_back(self.orbits[index]);
            }
        }
    }

    /// Digs on to the next clue that only the solver can decide, if there is one.
    fn advance(&mut self) -> Option<usize> {
        loop {
            if self.pending.is_empty() {
                self.pending = *self.orbits.get(self.begun)?;
                self.begun += 1;
            }
            let cell = self.pending.first()?;
            match self.shortcuts.is_implied(cell, self.clues & !Cells::only(cell)) {
                Some(implied) => self.decide(cell, implied),
                None => return Some(cell),
            }
        }
    }

    /// Removes the clue in `cell` if the others imply it. If they do not, its whole orbit stays.
    fn decide(&mut self, cell: usize, implied: bool) {
        if implied {
            self.digits[cell] = 0;
            self.clues = self.clues & !Cells::only(cell);
            self.pending = self.pending & self.clues;
        } else {
            self.put_back(self.orbits[self.begun - 1]);
            self.pending = Cells::NONE;
        }
    }

    fn put_back(&mut self, cells: Cells) {
        for cell in (cells & !self.clues).iter() {
            self.digits[cell] = self.solution.digits()[cell];
        }
        self.clues = self.clues | cells;
    }
}

/// How many puzzles are dug in lockstep: enough to fill the solver's waves, and to stay in cache.
pub(crate) const LOCKSTEP: usize = 512;

/// Digs each puzzle until it needs every orbit that it has left.
pub(crate) fn dig_all(digs: &mut [Dig], solver: &mut Solver) {
    let mut questions = Vec::with_capacity(digs.len().min(LOCKSTEP));
    for digs in digs.chunks_mut(LOCKSTEP) {
        let mut active: Vec<&mut Dig> = digs.iter_mut().collect();
        while !active.is_empty() {
            questions.clear();
            active.retain_mut(|dig| {
                let cell = dig.advance();
                questions.extend(cell.map(|cell| (dig.puzzle(), Cell::new(cell as u16))));
                cell.is_some()
            });
            let answers = has_alternative_batch(solver, &questions);
            for ((dig, (_, cell)), needed) in active.iter_mut().zip(&questions).zip(answers) {
                dig.decide(cell.index(), !needed);
            }
        }
    }
}

fn has_alternative_batch(solver: &mut Solver, questions: &[(Grid, Cell)]) -> Vec<bool> {
    let without = |(puzzle, cell): &(Grid, Cell)| {
        let mut digits = *puzzle.digits();
        digits[cell.index()] = 0;
        grid(digits)
    };
    let puzzles: Vec<Grid> = questions.iter().map(without).collect();
    solver.count_batch(&puzzles, 2).into_iter().map(|count| count != Count::Exactly(1)).collect()
}
