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
use crate::lists::IntoVec;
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
    source: Source,
    grader: Grader,
}

/// Where solutions come from.
#[derive(Clone, Debug)]
enum Source {
    OneLayout(Filler),
    Jigsaws(Jigsaws),
}

impl VariantMaker {
    pub(crate) fn new(seed: u64, kind: Kind, request: Request) -> Result<Self, RequestError> {
        let counts = request.check(&kind)?;
        if kind.is_killer {
            // A grid that cannot take one cage is refused here, with the cause.
            kind.empty
                .clone()
                .with_rules(vec![Rule::new(RuleKind::Cage(None), vec![Cell::new(0)])])?;
        }
        let source = match kind.is_jigsaw {
            true => Source::Jigsaws(Jigsaws::new(&kind.empty)?),
            false => Source::OneLayout(Filler::new(&kind.empty)?),
        };
        let orbits = request.symmetry.orbits(kind.size());
        Ok(Self { seed, kind, request, orbits, counts, source, grader: Grader::new() })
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
        let needs_no_givens =
            self.kind.is_killer && self.counts[0] == 0 && self.ceiling().is_none();
        let retries = if needs_no_givens && self.kind.size() <= 9 { KILLER_RETRIES } else { 0 };
        let is_bare = |made: &Generated<Puzzle>| made.puzzle.clues() == 0;
        (0..retries).find_map(|_| self.make(random).filter(is_bare)).or_else(|| self.make(random))
    }

    fn make(&mut self, random: &mut Random) -> Option<Generated<Puzzle>> {
        let (empty, digits) = match &self.source {
            Source::OneLayout(filler) => (self.kind.empty.clone(), filler.solution(random)?),
            Source::Jigsaws(jigsaws) => jigsaws.draw(random)?,
        };
        let solution = Puzzle::from_digits(empty.layout().clone(), &digits).ok()?;
        let (puzzle, solution, undecided_clues) = match &self.request.pattern {
            Some(pattern) => {
                let Self { kind, request, .. } = &self;
                let cages = kind.is_killer.then(|| Cages::draw(&digits, request.symmetry, random));
                let empty = empty.with_rules(cages.map_or(Vec::new(), |it| it.rules())).ok()?;
                let (puzzle, solution) = on_pattern(pattern, &empty, &digits, random)?;
                (puzzle, solution, 0)
            }
            None => {
                let draft = self.dig(&empty, &digits, &solution, random)?;
                let (puzzle, undecided_clues) = (draft.puzzle(), draft.undecided_clues);
                (puzzle, solution, undecided_clues)
            }
        };
        let grade = self.request.difficulty.map(Grade::from);
        let fits = self.request.clues.contains(&puzzle.clues())
            && grade.is_none_or(|grade| self.has_grade(&puzzle, &solution, grade));
        fits.then_some(Generated { puzzle, solution, rating: None, grade, undecided_clues })
    }

    /// The solution with as few clues as the request allows.
    fn dig<'a>(
        &mut self,
        empty: &Puzzle,
        digits: &[u8],
        solution: &'a Puzzle,
        random: &mut Random,
    ) -> Option<Draft<'a>> {
        let ceiling = self.ceiling();
        let mut goal = ceiling.map_or(Goal::Unique, |grade| Goal::Within(grade, &mut self.grader));
        let mut orbits = self.orbits.iter().map(Vec::as_slice).into_vec();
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

    /// The grade that digging keeps within. Above depth 1, grading is too slow to do for every clue,
    /// so chance must bring the grade.
    fn ceiling(&self) -> Option<Grade> {
        self.request.difficulty.map(Grade::from).filter(|&grade| grade <= Grade::TrialDepth1)
    }

    fn has_grade(&mut self, puzzle: &Puzzle, solution: &Puzzle, grade: Grade) -> bool {
        self.grader.grade_up_to(puzzle, solution, grade).unwrap_or(Grade::TrialDepth3) == grade
    }
}

/// A puzzle with the layout and rules of `empty` and clues on the pattern, and its solution.
/// Above 9×9, all the counts share one budget.
fn on_pattern(
    pattern: &Pattern,
    empty: &Puzzle,
    start: &[u8],
    random: &mut Random,
) -> Option<(Puzzle, Puzzle)> {
    let (layout, size) = (empty.layout(), empty.layout().size());
    let mut solver = budget::solver(budget::guesses(size));
    let puzzle = |digits: &Vec<u8>| {
        let candidates = |&digit: &u8| Digit::new(digit).map_or(layout.digits(), Into::into);
        let cells = digits.iter().map(candidates).into_vec();
        empty.with_candidates(&cells).expect("there is a digit or a blank for each cell")
    };
    let mut count = |puzzles: &[Vec<u8>], limit| -> Vec<Count> {
        let count = |digits| match size > 9 && solver.stats().guesses > budget::AMPLE {
            true => Count::AtLeast(0),
            false => solver.count(&puzzle(digits), limit),
        };
        puzzles.iter().map(count).into_vec()
    };
    let found = puzzle(&pattern.search(layout, start, PATTERN_EFFORT, &mut count, random)?);
    let solution = solver.solve(&found).solution()?.clone();
    Some((found, solution))
}
