//! Finding cages that need few givens, or none.

use ninefold_core::Puzzle;

use super::cages::Cages;
use super::dig::Goal;
use super::draft::Draft;
use crate::random::Random;
use crate::symmetry::Symmetry;

/// How many sets of cages are tried with no givens, in a grid of up to 9×9. In a larger one hardly any do.
const FRESH_TRIES: usize = 10;

/// How often the cages around a given are drawn again.
const REDRAWS: usize = 20;

/// A killer for the solution of `draft`, which has all its clues, and no cages yet.
///
/// Random cages often do by themselves. If none do, the grid is dug under the last. Each given that
/// is left then marks a place where the cages are ambiguous, so they are drawn again around it.
pub(super) fn dig<'a>(
    mut draft: Draft<'a>,
    digits: &[u8],
    (symmetry, orbits): (Symmetry, &[&[usize]]),
    goal: &mut Goal<'_>,
    random: &mut Random,
) -> Option<Draft<'a>> {
    let uncaged = draft.model.clone();
    let with =
        |cages: &Cages<'_>| -> Option<Puzzle> { uncaged.clone().with_rules(cages.rules()).ok() };
    let is_small = uncaged.layout().size() <= 9;
    for _ in 0..if is_small { FRESH_TRIES } else { 0 } {
        let bare = Draft::new(&with(&Cages::draw(digits, symmetry, random))?, draft.solution);
        if goal.is_met(&bare) {
            return Some(bare);
        }
    }
    let mut cages = Cages::draw(digits, symmetry, random);
    draft.model = with(&cages)?;
    goal.dig(&mut draft, orbits);
    for _ in 0..REDRAWS {
        for orbit in orbits {
            if !draft.is_clue(orbit[0]) {
                continue;
            }
            let redrawn = cages.redrawn_around(orbit[0], random);
            let mut trial = Draft { model: with(&redrawn)?, ..draft.clone() };
            trial.take_out(orbit);
            if goal.is_met(&trial) {
                (draft, cages) = (trial, redrawn);
            }
        }
    }
    // Under the new cages, a given that was needed may be spare.
    draft.undecided_clues = 0;
    goal.dig(&mut draft, orbits);
    Some(draft)
}
