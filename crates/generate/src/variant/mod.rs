//! Making puzzles of every kind but the classic one.
//!
//! An attempt draws a solution ([`fill`]), with new [`regions`] for a jigsaw and [`cages`] for a
//! killer, and then takes clues out ([`dig`]). The solver is asked only for facts, such as whether
//! there is a solution, so the result depends on its search only where a [`budget`] runs out.

mod budget;
mod cages;
mod dig;
mod draft;
mod fill;
mod killer;
mod regions;
mod small;

use ninefold_core::{Cell, Count, Digit, Puzzle, Rule, RuleKind};
use ninefold_logic::{Grade, Grader};

use self::cages::Cages;
pub(crate) use self::dig::Goal;
pub(crate) use self::draft::Draft;
use self::fill::Filler;
use self::regions::Jigsaws;
use crate::attempts::Limits;
use crate::error::RequestError;
use crate::generated::Generated;
use crate::kind::Kind;
use crate::pattern::Pattern;
use crate::random::{Purpose, Random};
use crate::request::Request;

/// How many puzzles one attempt at a pattern may try.
const PATTERN_EFFORT: usize = 4000;

/// How many solutions a small killer tries before it takes givens. Some allow no cages that do without.
const KILLER_RETRIES: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct VariantMaker {
    seed: u64,
    kind: Kind,
    request: Request,
    orbits: Vec<Vec<usize>>,
    /// The numbers of clues that a puzzle may have, in ascending order.
    counts: Vec<usize>,
    filler: Filler,
    jigsaws: Option<Jigsaws>,
    grader: Grader,
}

impl VariantMaker {
    pub(crate) fn new(seed: u64, kind: Kind, request: Request) -> Result<Self, RequestError> {
        let counts = request.check(&kind)?;
        if kind.is_killer {
            kind.empty.clone().with_rules([Rule::new(RuleKind::Cage(None), [Cell::new(0)])])?;
        }
        let jigsaws = kind.is_jigsaw.then(|| Jigsaws::new(&kind.empty)).transpose()?;
        let filler = Filler::new(jigsaws.as_ref().map_or(&kind.empty, Jigsaws::start));
        if filler.is_impossible() && !kind.is_jigsaw {
            return Err(RequestError::NoSolution);
        }
        let orbits = request.symmetry.orbits(kind.size());
        let grader = Grader::new();
        Ok(Self { seed, kind, request, orbits, counts, filler, jigsaws, grader })
    }

    pub(crate) fn limits(&self) -> Limits {
        let is_slow = self.kind.has_rules() || self.request.pattern.is_some();
        let (default, largest_batch) = match (self.kind.size(), is_slow) {
            (..=6, false) => (Request::DEFAULT_MAX_ATTEMPTS, 256),
            (..=9, false) => (10_000, 8),
            (..=9, true) => (1000, 1),
            (..=16, _) => (100, 1),
            _ => (10, 1),
        };
        Limits { max_failures: self.request.max_attempts.unwrap_or(default), largest_batch }
    }

    pub(crate) fn attempt(&mut self, index: u64) -> Option<Generated<Puzzle>> {
        let random = &mut Random::new(Purpose::GenerateVariant, self.seed, index);
        let Request { pattern, difficulty, .. } = &self.request;
        let is_free = pattern.is_none() && difficulty.is_none() && self.counts[0] == 0;
        let retries = if self.kind.is_killer && is_free && self.kind.size() <= 9 {
            KILLER_RETRIES
        } else {
            0
        };
        let is_bare = |made: &Generated<Puzzle>| made.puzzle.clues() == 0;
        (0..retries).find_map(|_| self.make(random).filter(is_bare)).or_else(|| self.make(random))
    }

    fn make(&mut self, random: &mut Random) -> Option<Generated<Puzzle>> {
        let mut digits = self.filler.solution(random)?;
        let empty = match &self.jigsaws {
            Some(jigsaws) => jigsaws.draw(&mut digits, random)?,
            None => self.kind.empty.clone(),
        };
        let solution = Puzzle::from_digits(empty.layout().clone(), &digits).ok()?;
        let (puzzle, solution, undecided) = match &self.request.pattern {
            Some(pattern) => {
                let cages = self
                    .kind
                    .is_killer
                    .then(|| Cages::draw(&digits, self.request.symmetry, random));
                let empty = empty.with_rules(cages.iter().flat_map(Cages::rules)).ok()?;
                on_pattern(pattern, &empty, &digits, random).map(|(a, b)| (a, b, 0))?
            }
            None => {
                let draft = self.dig(&empty, &digits, &solution, random)?;
                let (puzzle, undecided) = (draft.puzzle(), draft.undecided);
                (puzzle, solution, undecided)
            }
        };
        let grade = self.request.difficulty.map(Grade::from);
        let fits = self.request.clues.contains(&puzzle.clues())
            && grade.is_none_or(|grade| self.has_grade(&puzzle, &solution, grade));
        fits.then_some(Generated { puzzle, solution, rating: None, grade, undecided })
    }

    /// The solution with as few clues as the request allows.
    fn dig<'a>(
        &mut self,
        empty: &Puzzle,
        digits: &[u8],
        solution: &'a Puzzle,
        random: &mut Random,
    ) -> Option<Draft<'a>> {
        // Above depth 1 grading is too slow for every clue, and chance must bring the grade.
        let ceiling = self.request.difficulty.map(Grade::from).filter(|&it| it <= Grade::Depth1);
        let mut goal = ceiling.map_or(Goal::Unique, |grade| Goal::Within(grade, &mut self.grader));
        let mut orbits = Vec::from_iter(self.orbits.iter().map(Vec::as_slice));
        random.shuffle(&mut orbits);
        let mut draft = Draft::new(empty, solution);
        draft.cells.copy_from_slice(solution.candidates());
        if self.kind.is_killer {
            draft =
                killer::dig(draft, digits, (self.request.symmetry, &orbits), &mut goal, random)?;
        } else {
            goal.dig(&mut draft, &orbits);
        }
        if draft.clues() < self.counts[0] {
            let choices =
                if self.request.clues.contains(&digits.len()) { 1 } else { self.counts.len() };
            draft.refill(&orbits, self.counts[random.below(choices)]);
        }
        Some(draft)
    }

    fn has_grade(&mut self, puzzle: &Puzzle, solution: &Puzzle, grade: Grade) -> bool {
        self.grader.grade_up_to(puzzle, solution, grade).unwrap_or(Grade::Depth3) == grade
    }
}

/// A puzzle with the layout and rules of `empty` and clues on the pattern, and its solution.
fn on_pattern(
    pattern: &Pattern,
    empty: &Puzzle,
    start: &[u8],
    random: &mut Random,
) -> Option<(Puzzle, Puzzle)> {
    let (layout, mut solver) =
        (empty.layout(), budget::solver(budget::guesses(empty.layout().size())));
    let puzzle = |digits: &Vec<u8>| {
        let candidates = |&digit: &u8| Digit::new(digit).map_or(layout.digits(), Into::into);
        let cells = Vec::from_iter(digits.iter().map(candidates));
        empty.with_candidates(&cells).expect("there is a digit or a blank for each cell")
    };
    let mut count = |puzzles: &[Vec<u8>], limit| -> Vec<Count> {
        puzzles.iter().map(|digits| solver.count(&puzzle(digits), limit)).collect()
    };
    let found = puzzle(&pattern.search(layout, start, PATTERN_EFFORT, &mut count, random)?);
    let solution = solver.solve(&found).solution()?.clone();
    Some((found, solution))
}
