//! The patterns that a dynamic chain may use as links once plain implications run out.

use std::ops::ControlFlow::{self, Break, Continue};

use smallvec::SmallVec;

use super::links::Links;
use super::node::Id;
use super::spread::Clash;
use crate::Technique::{Claiming, HiddenPair, NakedPair, Pointing, XWing};
use crate::candidate::Candidates;
use crate::changes::Changes;
use crate::finding::{Effect, Finding, Reason};
use crate::marks::Marks;
use crate::patterns::{fish, locked, subsets};

/// A pattern that appears under an assumption.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    reason: Reason,
    /// The position's candidates that had to be turned off for it to appear.
    pub(super) premise: SmallVec<[Id; 8]>,
}

/// Visits every pattern of the easiest kind that the candidates `left` have, with what it removes.
/// One that the position had anyway does not depend on the assumption, and is passed over.
pub(super) fn each_pattern(
    left: &Marks,
    links: &Links,
    mut visit: impl FnMut(Pattern, &[Id]) -> Result<(), Clash>,
) -> Result<(), Clash> {
    let ids = |set: Candidates| set.iter().filter_map(|it| links.id(it)).collect::<SmallVec<_>>();
    let (changes, mut found) = (Changes::between(links.source(), left), false);
    for technique in [Pointing, Claiming, HiddenPair, NakedPair, XWing] {
        if found && technique != Claiming {
            break;
        }
        let offer = |Finding { effect, reason, .. }| -> ControlFlow<Clash> {
            let pattern = Pattern { premise: ids(premise(&reason)), reason };
            let (Effect::Remove(gone), false) = (effect, pattern.premise.is_empty()) else {
                return Continue(());
            };
            found = true;
            visit(pattern, &ids(gone)).err().map_or(Continue(()), Break)
        };
        let search = match technique {
            Pointing | Claiming => locked::each(left, changes, technique, offer),
            XWing => fish::each(left, changes, technique, offer),
            _ => subsets::each(left, changes, technique, offer),
        };
        search.break_value().map_or(Ok(()), Err)?;
    }
    Ok(())
}

fn premise(reason: &Reason) -> Candidates {
    match reason {
        Reason::Locked(locked) => locked.premise(),
        Reason::Subset(subset) => subset.premise(),
        Reason::Fish(fish) => fish.premise(),
        _ => Candidates::default(),
    }
}

impl Pattern {
    /// A few words for the middle of a chain.
    pub(super) fn gist(&self) -> String {
        match &self.reason {
            Reason::Locked(locked) => locked.gist(),
            Reason::Subset(subset) => subset.gist(),
            Reason::Fish(fish) => fish.gist(),
            _ => String::new(),
        }
    }
}
