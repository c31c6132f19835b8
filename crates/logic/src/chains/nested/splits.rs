//! The case splits of a position, and the order of arguments that have the same size.

use super::graph::Graph;
use super::state::State;
use crate::chains::node::Node;
use crate::chains::proof::{Argument, Form, Split};

/// Breaks ties between arguments of one size, in the order in which Sudoku Explainer finds them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TieBreak {
    form: Form,
    first_case: Node,
    group_kind: u8,
    concludes_off: bool,
    /// How many facts the first case reaches before the conclusion.
    arrival: u16,
}

impl TieBreak {
    pub(super) fn new(argument: Argument, first_case: Node, arrival: u16) -> Self {
        let group_kind = match argument {
            Argument::Cases(Split::Group(group), _) => group.kind() as u8,
            _ => 0,
        };
        let (form, concludes_off) = (argument.form(), !argument.conclusion().is_on());
        Self { form, first_case, group_kind, concludes_off, arrival }
    }
}

/// Both states of each candidate that is not alone in its cell.
pub(super) fn assumptions<const W: usize>(graph: &Graph<W>, state: &State<W>) -> Vec<Node> {
    let mut assumptions = Vec::with_capacity(2 * graph.links.len());
    for id in state.open.iter() {
        if state.count(graph.links.groups(id)[0]) > 1 {
            assumptions.push(Node::on(id));
            assumptions.push(Node::off(id));
        }
    }
    assumptions
}

/// The splits that dynamic chains try. In a cell with two candidates, the two states of one are
/// the same split as the cell's.
pub(super) fn splits<const W: usize>(graph: &Graph<W>, state: &State<W>) -> Vec<Split> {
    let mut splits = Vec::with_capacity(2 * graph.links.len());
    for id in state.open.iter() {
        let groups = graph.links.groups(id);
        if state.count(groups[0]) > 2 {
            splits.push(Split::States(id));
        }
        for &group in groups {
            if state.count(group) > 1 && (graph.members(group) & state.open).first() == Some(id) {
                splits.push(Split::Group(group));
            }
        }
    }
    splits
}
