//! What a chain search found. It names only the assumptions: the chains are traced again on demand.

use smallvec::SmallVec;

use super::implications::Reach;
use super::links::Links;
use super::node::{Id, Node};
use crate::group::Group;

/// The candidates round a cycle. The first is on, and they alternate.
pub(crate) type Path = SmallVec<[Id; 16]>;

/// The assumption of each chain of an argument.
pub(super) type Assumptions = SmallVec<[Node; 9]>;

/// An argument by chains, and what its chains may use.
#[derive(Clone, Debug)]
pub(crate) enum Proof {
    Cycle(Path),
    Plain(Reach, Argument),
    Nested(Level, Argument),
}

/// What a dynamic chain may use when its links run out. Sudoku Explainer numbers these 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    /// Intersections, pairs and X-wings. Every level has these.
    Patterns,
    /// Cycles and forcing chains.
    Forcing,
    /// Those, and then cell and unit forcing chains.
    Multiple,
    /// Dynamic chains.
    Dynamic,
    /// Those, and then dynamic chains of the level `Forcing`.
    Nested,
}

/// The shape of an argument.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Argument {
    /// The assumption leads to its own opposite.
    Forcing(Node),
    /// The assumption leads to some node and its opposite.
    Contradiction(Node),
    /// Every case leads to the node.
    Cases(Split, Node),
}

/// Cases of which one must hold.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Split {
    /// A candidate is on or off.
    States(Id),
    /// One member of a group is on.
    Group(Group),
}

/// Among arguments of one size, the earlier form wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    BothStates,
    Cell,
    Unit,
    Contradiction,
}

impl Proof {
    /// The same proof, for a position whose candidates have other numbers.
    pub(super) fn renumbered(&self, new: &dyn Fn(Id) -> Id) -> Self {
        let node = |node: Node| node.with_id(new(node.id()));
        let argument = |argument: Argument| match argument {
            Argument::Forcing(assumption) => Argument::Forcing(node(assumption)),
            Argument::Contradiction(assumption) => Argument::Contradiction(node(assumption)),
            Argument::Cases(Split::States(id), end) => {
                Argument::Cases(Split::States(new(id)), node(end))
            }
            Argument::Cases(split, end) => Argument::Cases(split, node(end)),
        };
        match self {
            Self::Cycle(path) => {
                let mut path = Path::from_slice(path);
                for id in path.as_mut_slice() {
                    *id = new(*id);
                }
                Self::Cycle(path)
            }
            Self::Plain(reach, old) => Self::Plain(*reach, argument(*old)),
            Self::Nested(level, old) => Self::Nested(*level, argument(*old)),
        }
    }
}

impl Argument {
    /// The node that the argument proves.
    pub(super) fn conclusion(self) -> Node {
        match self {
            Self::Forcing(assumption) | Self::Contradiction(assumption) => assumption.opposite(),
            Self::Cases(_, conclusion) => conclusion,
        }
    }

    pub(super) fn form(self) -> Form {
        match self {
            Self::Forcing(_) | Self::Contradiction(_) => Form::Contradiction,
            Self::Cases(Split::States(_), _) => Form::BothStates,
            Self::Cases(Split::Group(group), _) if group.unit().is_none() => Form::Cell,
            Self::Cases(Split::Group(_), _) => Form::Unit,
        }
    }
}

impl Split {
    /// The cases, of which those of a group are its members that are still present.
    pub(super) fn assumptions(self, links: &Links, is_present: impl Fn(Id) -> bool) -> Assumptions {
        let mut cases = Assumptions::new();
        match self {
            Self::States(id) => {
                cases.push(Node::on(id));
                cases.push(Node::off(id));
            }
            Self::Group(group) => {
                for &id in links.members(group) {
                    if is_present(id) {
                        cases.push(Node::on(id));
                    }
                }
            }
        }
        cases
    }
}
