//! An independent check that the chains which a step shows are a proof of it, of the rated size.

use ninefold_core::{Cell, Digit, Layout};
use ninefold_logic::{Chain, Inference, Position, Step, Technique, Techniques};
use proptest::prelude::*;

use crate::support::*;

type Mark = (Cell, Digit);

fn mark(inference: &Inference) -> Mark {
    (inference.candidate().cell(), inference.candidate().digit())
}

/// The other candidates in the cell of a mark, and of its digit in each of its units.
fn rivals((cell, digit): Mark, position: &Position) -> Vec<Vec<Mark>> {
    let layout = Layout::classic();
    let in_cell = position.candidates(cell).without(digit).iter().map(|other| (cell, other));
    let in_units = layout.units_of(cell).map(|unit| {
        let others = unit.cells().iter().copied().filter(|&other| other != cell);
        others.filter(|&it| position.candidates(it).contains(digit)).map(|it| (it, digit)).collect()
    });
    in_units.chain([in_cell.collect()]).collect()
}

fn assert_follows(chain: &Chain, step: &Step, position: &Position) {
    let inferences = chain.inferences();
    assert!(inferences[0].parents().is_empty());
    for (index, inference) in inferences.iter().enumerate().skip(1) {
        let parents: Vec<_> =
            inference.parents().iter().map(|&at| &inferences[..index][at]).collect();
        let has_parent =
            |rival, holds| parents.iter().any(|it| (mark(it), it.holds()) == (rival, holds));
        let groups = rivals(mark(inference), position);
        let follows = if inference.holds() {
            groups.iter().any(|group| group.iter().all(|&rival| has_parent(rival, false)))
        } else {
            let by_pattern =
                step.technique() == Technique::DynamicChainsPlus && !parents.is_empty();
            by_pattern || groups.concat().into_iter().any(|rival| has_parent(rival, true))
        };
        assert!(follows, "{position:?}, inference {index}: {step}");
    }
}

/// Whether the chains' assumptions and conclusions establish what the step does.
fn is_proof(step: &Step, position: &Position) -> bool {
    let state = |inference: &Inference| (mark(inference), inference.holds());
    let ends =
        |chain: &Chain| (state(&chain.inferences()[0]), state(chain.inferences().last().unwrap()));
    let (starts, ends): (Vec<_>, Vec<_>) = step.chains().iter().map(ends).unzip();
    let changed = step.placement().unwrap_or_else(|| step.eliminations()[0]);
    let proven = ((changed.cell(), changed.digit()), step.placement().is_some());
    let not = |(mark, holds): (Mark, bool)| (mark, !holds);
    let is_exhaustive = rivals(starts[0].0, position)
        .iter()
        .any(|group| group.iter().all(|&rival| starts.contains(&(rival, true))) && starts[0].1);
    match (&starts[..], &ends[..]) {
        ([start], [end]) => start == end || (*start, *end) == (not(proven), proven),
        ([a, b], [c, d]) if a == b => *a == not(proven) && *c == not(*d),
        _ => {
            ends.iter().all(|&end| end == proven) && (is_exhaustive || starts[0] == not(starts[1]))
        }
    }
}

/// Panics unless the step's chains, if it is a chain step, prove it and give its rating.
pub(crate) fn assert_proven(step: &Step, position: &Position) {
    assert_eq!(step.chains().is_empty(), step.technique().family() != "chains");
    if step.chains().is_empty() {
        return;
    }
    step.chains().iter().for_each(|chain| assert_follows(chain, step, position));
    assert!(is_proof(step, position), "{position:?}: {step}");
    let nodes: usize = step.chains().iter().map(|chain| chain.inferences().len()).sum();
    let size = nodes - usize::from(step.technique().name().ends_with("cycle"));
    let passed =
        [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256].map(|it| u8::from(size > it + 2));
    let tenths = step.technique().rating().tenths().unwrap() + passed.iter().sum::<u8>();
    assert_eq!(step.rating().tenths(), Some(tenths), "{step}");
}

#[test]
fn the_chains_of_a_very_hard_puzzle_prove_their_steps() {
    let mut chains = 0;
    walk(&case("sqlite-example"), Techniques::ALL, |step, position| {
        assert_proven(step, position);
        chains += step.chains().len();
    });
    assert!(chains > 3);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_kind_of_chain_proves_its_step_even_with_only_singles_to_help(puzzle in puzzles()) {
        let singles: Techniques = "singles".parse().unwrap();
        for technique in "chains".parse::<Techniques>().unwrap().iter() {
            walk(&puzzle, singles | technique.into(), assert_proven);
        }
    }
}
