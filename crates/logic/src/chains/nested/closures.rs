//! The most that each assumption can imply, kept from one step to the next.
//!
//! Most assumptions lead to no contradiction and to nothing that their rivals also imply, so they
//! never need a proof. A *closure* shows that cheaply: it is the state once a level's rules have
//! all run dry, which is the same in whatever order they are applied. When a step removes a
//! candidate, each closure loses it too and goes on from where it stopped.

use super::graph::Graph;
use super::patterns;
use super::state::{Rule, State};
use crate::chains::bit_set::BitSet;
use crate::chains::implications::Clash;
use crate::chains::node::Node;
use crate::chains::proof::Level;
use crate::group::Group;

type Closure<const W: usize> = Result<State<W>, Clash>;

/// For each level up to `Multiple` and each assumption, its closure when it was last asked for.
#[derive(Clone, Debug, Default)]
pub(super) struct Closures<const W: usize>([Vec<Option<Closure<W>>>; 3]);

impl<const W: usize> Closures<W> {
    /// The closure of `assumption` in `position`, which must have no candidate that an earlier one
    /// lacked. There is none if the assumption may be refuted, as it may at any higher level.
    pub(super) fn get(
        &mut self,
        graph: &Graph<W>,
        position: &State<W>,
        level: Level,
        assumption: Node,
    ) -> Option<&State<W>> {
        let closures = self.0.get_mut(level as usize)?;
        while closures.len() < 2 * graph.links.len() {
            closures.push(None);
        }
        let slot = &mut closures[assumption.index()];
        let outcome = match slot {
            Some(Ok(state)) => catch_up(graph, state, position.open, level),
            Some(Err(Clash)) => Err(Clash),
            None => {
                let mut state = position.clone();
                let assumed = state.assume(graph, assumption);
                let outcome = assumed.and_then(|()| close(graph, &mut state, level));
                *slot = Some(Ok(state));
                outcome
            }
        };
        if outcome.is_err() {
            *slot = Some(Err(Clash));
        }
        slot.as_ref()?.as_ref().ok()
    }
}

/// Takes from a closure the candidates that the position no longer has.
fn catch_up<const W: usize>(
    graph: &Graph<W>,
    state: &mut State<W>,
    present: BitSet<W>,
    level: Level,
) -> Result<(), Clash> {
    if !(state.on - present).is_empty() {
        return Err(Clash);
    }
    if (state.open - present).is_empty() {
        return Ok(());
    }
    state.remove(graph, state.open - present)?;
    close(graph, state, level)
}

/// Applies rules until none removes anything. A rule that a stronger one covers is left out.
fn close<const W: usize>(
    graph: &Graph<W>,
    state: &mut State<W>,
    level: Level,
) -> Result<(), Clash> {
    let rules: &[Rule] = match level {
        Level::Patterns => &[Rule::Intersection, Rule::HiddenPair, Rule::NakedPair, Rule::XWing],
        Level::Forcing => &[Rule::Intersection, Rule::Forcing],
        _ => &[Rule::Forcing, Rule::Multiple],
    };
    while let Some(gone) = rules.iter().find_map(|&rule| removed_by(graph, state, rule)) {
        state.remove(graph, gone)?;
    }
    Ok(())
}

fn removed_by<const W: usize>(
    graph: &Graph<W>,
    state: &mut State<W>,
    rule: Rule,
) -> Option<BitSet<W>> {
    let mut gone = BitSet::EMPTY;
    match rule {
        Rule::Forcing => gone = state.removed_by_forcing_chains(graph),
        Rule::Multiple => {
            for group in Group::all() {
                gone |= state.common_exclusions(graph, group);
            }
        }
        _ => patterns::each_new(graph, state, rule, &mut |pattern| gone |= pattern.removed(graph)),
    }
    gone.intersects(state.open).then_some(gone)
}
