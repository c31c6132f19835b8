//! An independent check that the chains which a step shows are a proof of it, of the rated size.
//!
//! It shares no code with the searches. It knows only the rules: each *group*, a cell or a digit in
//! a unit, has exactly one true candidate.

use std::collections::BTreeSet;

use ninefold_core::{Cell, Digit, Layout};
use ninefold_logic::{Chain, Inference, Position, Step, Technique};

/// A cell's index and a digit.
pub(crate) type Mark = (usize, u8);
/// That a candidate is true, or false.
pub(crate) type Claim = (Mark, bool);
type Verdict<T = ()> = Result<T, String>;

/// An inference, in a form that a test can tamper with.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) claim: Claim,
    pub(crate) parents: Vec<usize>,
    pub(crate) nested: Vec<Vec<Line>>,
}

pub(crate) fn lines(chains: &[Chain]) -> Vec<Vec<Line>> {
    let line = |it: &Inference| Line {
        claim: (mark(it.candidate().cell(), it.candidate().digit()), it.holds()),
        parents: it.parents().to_vec(),
        nested: lines(it.nested()),
    };
    chains.iter().map(|chain| chain.inferences().iter().map(line).collect()).collect()
}

fn mark(cell: Cell, digit: Digit) -> Mark {
    (cell.index(), digit.get())
}

/// The candidates that are left.
#[derive(Clone)]
struct Left(BTreeSet<Mark>);

fn sees(a: Mark, b: Mark) -> bool {
    let units = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let share_a_unit = units(a.0).iter().zip(units(b.0)).any(|(&a, b)| a == b);
    a != b && (a.0 == b.0 || a.1 == b.1 && share_a_unit)
}

impl Left {
    fn without(&self, gone: &[Claim]) -> Self {
        Self(self.0.iter().copied().filter(|&mark| !gone.contains(&(mark, false))).collect())
    }

    /// What is left of the four groups of a candidate.
    fn groups(&self, (cell, digit): Mark) -> Vec<Vec<Mark>> {
        let layout = Layout::classic();
        let units = layout.units_of(Cell::new(cell as u16));
        let units = units.map(|unit| unit.cells().iter().map(|it| (it.index(), digit)).collect());
        let groups = units.chain([(1..=9).map(|digit| (cell, digit)).collect::<Vec<Mark>>()]);
        groups.map(|group| group.into_iter().filter(|it| self.0.contains(it)).collect()).collect()
    }

    /// Whether `target` sees all of a group (an intersection), or one member each of two groups of
    /// two whose other members see each other (a pair or an X-wing).
    fn pattern_removes(&self, target: Mark) -> bool {
        let seen = self.0.iter().filter(|&&mark| sees(mark, target));
        let unseen = |group: Vec<Mark>| group.into_iter().filter(|&it| !sees(it, target)).collect();
        let groups = seen.flat_map(|&mark| self.groups(mark)).filter(|it| !it.contains(&target));
        let rests: Vec<(usize, Vec<Mark>)> = groups.map(|it| (it.len(), unseen(it))).collect();
        let forced = rests.iter().filter(|(size, rest)| *size == 2 && rest.len() == 1);
        let forced: Vec<Mark> = forced.map(|(_, rest)| rest[0]).collect();
        rests.iter().any(|(_, rest)| rest.is_empty())
            || forced.iter().any(|&a| forced.iter().any(|&b| sees(a, b)))
    }

    /// Checks that each line follows from its parents. `level` is 0 for plain chains, 1 if patterns
    /// may be links, and 2 or 3 if chains may be nested once or twice.
    fn check_links(&self, chain: &[Line], level: u8) -> Verdict {
        for (index, Line { claim: (mark, holds), parents, nested }) in chain.iter().enumerate() {
            let parents: Vec<Claim> = parents.iter().map(|&at| chain[..index][at].claim).collect();
            let is_off = |&other: &Mark| other == *mark || parents.contains(&(other, false));
            let follows = if index == 0 {
                true
            } else if *holds {
                self.groups(*mark).iter().any(|group| group.iter().all(is_off))
            } else if !nested.is_empty() {
                let inner_level = if level == 3 { 2 } else { 0 };
                self.without(&parents).check_proof(nested, (*mark, false), inner_level)?;
                level >= 2
            } else {
                parents.iter().any(|&(other, holds)| holds && sees(other, *mark))
                    || level >= 1 && self.without(&parents).pattern_removes(*mark)
            };
            if !follows || !self.0.contains(mark) {
                return Err(format!("{:?} does not follow from {parents:?}", (mark, holds)));
            }
        }
        Ok(())
    }

    /// Checks that chains prove `goal`. Proving a candidate true also removes the rest of its cell.
    fn check_proof(&self, chains: &[Vec<Line>], goal: Claim, level: u8) -> Verdict {
        chains.iter().try_for_each(|chain| self.check_links(chain, level))?;
        let ends = |chain: &Vec<Line>| (chain[0].claim, chain[chain.len() - 1].claim);
        let (starts, ends): (Vec<Claim>, Vec<Claim>) = chains.iter().map(ends).unzip();
        let not = |(mark, holds): Claim| (mark, !holds);
        let gives = |(mark, holds): Claim| {
            (mark, holds) == goal || holds && !goal.1 && mark.0 == goal.0.0 && mark != goal.0
        };
        let is_a_case = |mark: &Mark| starts.contains(&(*mark, true));
        let proves = match (&starts[..], &ends[..]) {
            ([start], [end]) if start == end => self.cycle_removes(&chains[0], goal),
            ([start], [end]) => *start == not(*end) && gives(*end),
            ([a, b], [c, d]) if a == b => *c == not(*d) && gives(not(*a)),
            _ => {
                let is_exhaustive = starts[0] == not(starts[1])
                    || self.groups(starts[0].0).iter().any(|group| group.iter().all(is_a_case));
                is_exhaustive && ends.iter().all(|&end| end == ends[0] && gives(end))
            }
        };
        if proves { Ok(()) } else { Err(format!("{starts:?} to {ends:?} do not prove {goal:?}")) }
    }

    /// A cycle's lines are all true or all false, if each follows from the one before alone.
    fn cycle_removes(&self, cycle: &[Line], (target, holds): Claim) -> bool {
        let is_seen =
            |state| cycle.iter().any(|it| it.claim.1 == state && sees(it.claim.0, target));
        let is_linear = cycle[1..].iter().enumerate().all(|(before, it)| it.parents == [before]);
        !holds && is_linear && is_seen(true) && is_seen(false)
    }
}

/// The lines of some chains, plus the size of each distinct inner argument.
fn size(chains: &[Vec<Line>]) -> usize {
    let identity = |line: &Line| {
        let claims = |chain: &Vec<Line>| chain.iter().map(|it| it.claim).collect::<BTreeSet<_>>();
        let chains = line.nested.iter().map(|it| (it[it.len() - 1].claim, claims(it)));
        (chains.collect::<BTreeSet<_>>(), size(&line.nested))
    };
    let inner: BTreeSet<_> = chains.iter().flatten().map(identity).collect();
    let is_cycle = matches!(chains, [chain] if chain[0].claim == chain[chain.len() - 1].claim);
    let own = chains.iter().map(Vec::len).sum::<usize>() - usize::from(is_cycle);
    own + inner.iter().map(|(_, size)| size).sum::<usize>()
}

/// Whether `chains` prove all that `step` does in `position`, with links that its technique allows.
pub(crate) fn check(chains: &[Vec<Line>], step: &Step, position: &Position) -> Verdict {
    let marks = |cell| position.candidates(cell).iter().map(move |digit| mark(cell, digit));
    let left = Left(Layout::classic().cells().flat_map(marks).collect());
    let level = match step.technique() {
        Technique::DynamicChainsPlus => 1,
        Technique::DoublyNestedChains => 3,
        technique => 2 * u8::from(technique.family() == "nested"),
    };
    let eliminations = step.eliminations().iter().map(|&gone| (gone, false));
    let mut goals = eliminations.chain(step.placement().map(|placed| (placed, true)));
    goals.try_for_each(|(it, holds)| {
        left.check_proof(chains, (mark(it.cell(), it.digit()), holds), level)
    })
}

/// Panics unless the step's chains, if it is a chain step, prove it and give its rating.
pub(crate) fn assert_proven(step: &Step, position: &Position) {
    let is_chain_step = matches!(step.technique().family(), "chains" | "nested");
    assert_eq!(!step.chains().is_empty(), is_chain_step);
    if is_chain_step {
        let chains = lines(step.chains());
        assert_eq!(check(&chains, step, position), Ok(()), "{position:?}: {step}");
        let (size, thresholds) = (size(&chains), (0..16).flat_map(|it| [4 << it, 6 << it]));
        let passed = thresholds.filter(|threshold| size > threshold + 2).count() as u8;
        let tenths = step.technique().rating().tenths().unwrap() + passed;
        assert_eq!(step.rating().tenths(), Some(tenths), "{size} lines: {step}");
    }
}
