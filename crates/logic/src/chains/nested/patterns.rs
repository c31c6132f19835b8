//! The patterns that a dynamic chain may use as links: intersections, pairs and X-wings.
//!
//! All have one shape. The members of one or two *base* groups lie within as many *cover* groups,
//! so the other members of the covers are off.

use super::graph::Graph;
use super::state::{Rule, State};
use crate::candidate::cells_and_digits;
use crate::chains::bit_set::BitSet;
use crate::chains::node::Id;
use crate::geometry::Unit;
use crate::group::Group;
use crate::words;

/// The [kinds](Group::kind) of group.
const CELL: usize = 0;
const BOX: usize = 1;
const ROW: usize = 2;
const COLUMN: usize = 3;

/// A pattern. An intersection has the same base twice, and the same cover.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pattern {
    rule: Rule,
    bases: [Group; 2],
    covers: [Group; 2],
}

/// Visits the patterns of one rule that are new since it last looked, and that remove something.
pub(super) fn each_new<const W: usize>(
    graph: &Graph<W>,
    state: &mut State<W>,
    rule: Rule,
    visit: &mut dyn FnMut(Pattern),
) {
    for base in state.take_unseen(rule) {
        let cover_kinds: &[usize] = match (rule, base.kind()) {
            (Rule::Intersection, BOX) => &[ROW, COLUMN],
            (Rule::Intersection, _) => &[BOX],
            (Rule::HiddenPair, _) => &[CELL],
            (Rule::NakedPair, _) => &[BOX, ROW, COLUMN],
            (_, ROW) => &[COLUMN],
            _ => &[ROW],
        };
        let members = graph.members(base) & state.open;
        let Some(first) = members.first() else { continue };
        for &kind in cover_kinds {
            let cover = graph.links.groups(first)[kind];
            if rule != Rule::Intersection {
                pair(graph, state, rule, [base, cover], first).map(&mut *visit);
            } else if (members - graph.members(cover)).is_empty()
                && state.count(cover) > state.count(base)
            {
                visit(Pattern { rule, bases: [base; 2], covers: [cover; 2] });
            }
        }
    }
}

/// The pattern of two bases that has this base and cover, which meet in `first`.
fn pair<const W: usize>(
    graph: &Graph<W>,
    state: &State<W>,
    rule: Rule,
    [base, cover]: [Group; 2],
    first: Id,
) -> Option<Pattern> {
    let cover_of = |id: Id| graph.links.groups(id)[cover.kind()];
    let covers = [cover, cover_of(state.partner(base, first)?)];
    if state.count(covers[0]) + state.count(covers[1]) <= 4 {
        return None;
    }
    let other_base = (graph.members(cover) & state.open).iter().find_map(|id| {
        let group = graph.links.groups(id)[base.kind()];
        (group != base && cover_of(state.partner(group, id)?) == covers[1]).then_some(group)
    })?;
    // With four blanks or fewer in the unit, Sudoku Explainer sees only the naked pair.
    let is_seen = rule != Rule::HiddenPair || graph.marks.open_in(base.unit()?) > 4;
    is_seen.then_some(Pattern { rule, bases: [base, other_base], covers })
}

impl Pattern {
    /// The candidates that it turns off, including any that are off already.
    pub(super) fn removed<const W: usize>(&self, graph: &Graph<W>) -> BitSet<W> {
        members(graph, self.covers) - members(graph, self.bases)
    }

    /// The candidates that must be off for it to hold.
    pub(super) fn premise<const W: usize>(&self, graph: &Graph<W>) -> BitSet<W> {
        members(graph, self.bases) - members(graph, self.covers)
    }

    /// Sorts the patterns of one rule in the order in which Sudoku Explainer finds them.
    pub(super) fn order(&self) -> [usize; 4] {
        let (base, other) = (self.bases[0].index(), self.bases[1].index());
        let (low, high, cover) = (base.min(other), base.max(other), self.covers[0].index());
        // An index over 81 is the kind of unit, and an index over 9 is the unit.
        match self.rule {
            Rule::Intersection => [base / 81, cover / 81, base / 9, cover],
            Rule::HiddenPair => [high, low, 0, 0],
            Rule::NakedPair => [cover / 9, high, low, 0],
            _ => [high / 9, low, 0, 0],
        }
    }

    /// A few words for the middle of a chain.
    pub(super) fn words<const W: usize>(&self, graph: &Graph<W>) -> String {
        let inside = members(graph, self.bases) & members(graph, self.covers);
        let (cells, digits) = cells_and_digits(inside.iter().map(|id| graph.links.candidate(id)));
        let digits = words::digits(digits, "and");
        let (bases, covers) = (unit_names(self.bases), unit_names(self.covers));
        match self.rule {
            Rule::Intersection => format!("the {digits} of {bases} is now in {covers}"),
            Rule::XWing => format!("the {digits}s of {bases} are now in {covers}"),
            _ => format!("{} now hold {digits}", words::cells(cells, "and")),
        }
    }
}

/// The one or two units of these groups, in order.
fn unit_names(groups: [Group; 2]) -> String {
    let units = Unit::all().filter(|&unit| groups.iter().any(|it| it.unit() == Some(unit)));
    words::list(units.map(|unit| unit.name().to_string()), "and")
}

fn members<const W: usize>(graph: &Graph<W>, groups: [Group; 2]) -> BitSet<W> {
    graph.members(groups[0]) | graph.members(groups[1])
}
