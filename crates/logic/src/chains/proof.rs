//! What a chain search found. It names only the assumptions: the chains are traced again on demand.

use ninefold_core::CellSet;
use smallvec::SmallVec;

use super::cycles::Path;
use super::links::Links;
use super::narrate::Story;
use super::node::{Group, Id, Node};
use super::spread::{Cause, Reach, Spread};
use crate::bits::Nine;
use crate::finding::Account;
use crate::marks::Marks;
use crate::{Chain, Inference, words};

/// The shape of an argument by chains.
#[derive(Clone, Debug)]
pub(crate) enum Proof {
    Cycle(Path),
    /// The assumption leads to its own opposite.
    Forcing(Reach, Node),
    /// The assumption leads to some node and its opposite.
    Contradiction(Reach, Node),
    /// Every case leads to the node.
    Cases(Reach, Split, Node),
}

/// Cases of which one must hold.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Split {
    /// A candidate is on or off.
    States(Id),
    /// One member of a group is on.
    Group(Group),
}

impl Split {
    pub(super) fn assumptions(self, links: &Links) -> SmallVec<[Node; 9]> {
        match self {
            Self::States(id) => SmallVec::from_slice(&[Node::on(id), Node::off(id)]),
            Self::Group(group) => links.members(group).iter().map(|&id| Node::on(id)).collect(),
        }
    }

    fn statement(self, links: &Links) -> String {
        let first = links.candidate(self.assumptions(links)[0].id());
        let Self::Group(group) = self else {
            return format!("either {} or it is not", words::claim(first, true));
        };
        let members = links.members(group).iter().map(|&id| links.candidate(id).indices());
        let (cells, digits): (Vec<_>, Vec<_>) = members.unzip();
        let cells = words::cells(cells.into_iter().collect(), "or");
        let digits = words::digits(digits.into_iter().collect(), "or");
        match group.unit() {
            Some(unit) => format!("the {digits} of {} is in {cells}", unit.name()),
            None => format!("{cells} is {digits}"),
        }
    }
}

impl Proof {
    pub(crate) fn account(&self, marks: &Marks) -> Account {
        let mut tracer = Tracer::new(marks);
        let (mut chains, mut unit) = (Vec::new(), None);
        let argument = match *self {
            Self::Cycle(ref path) => {
                let story = tracer.cycle(path);
                let told = story.tell(marks);
                chains.push(story.into_chain());
                format!(
                    "{told} again; as the loop is closed, its statements are all true or all \
                     false, and either way a candidate that sees both an \"is\" and an \"is not\" \
                     of its digit is ruled out"
                )
            }
            Self::Forcing(reach, assumption) => {
                let story = tracer.story_of(reach, assumption, assumption.opposite());
                let told = story.tell(marks);
                chains.push(story.into_chain());
                format!("{told}, which contradicts the assumption")
            }
            Self::Contradiction(reach, assumption) => {
                tracer.follow(reach, assumption);
                let sides = tracer.spread.clash();
                chains.extend(sides.map(|side| tracer.story(&[side]).into_chain()));
                let earlier = tracer.inference(tracer.spread.facts[sides[0]].node, []);
                let earlier = words::claim(earlier.candidate, earlier.holds);
                format!("{}, which contradicts that {earlier}", tracer.story(&sides).tell(marks))
            }
            Self::Cases(reach, split, conclusion) => {
                let mut parts = vec![split.statement(&tracer.links)];
                for assumption in split.assumptions(&tracer.links) {
                    let story = tracer.story_of(reach, assumption, conclusion);
                    parts.push(story.tell(marks));
                    chains.push(story.into_chain());
                }
                if let Split::Group(group) = split {
                    unit = group.unit();
                }
                parts.join("; ")
            }
        };
        let involved = chains.iter().flat_map(Chain::inferences).map(|it| it.candidate.indices());
        let cells: CellSet = involved.clone().map(|(cell, _)| cell).collect();
        let digits: Nine = involved.map(|(_, digit)| digit).collect();
        Account { chains, ..Account::new(cells, digits, argument).within(unit) }
    }
}

/// Turns assumptions back into the inferences that follow from them.
struct Tracer<'a> {
    marks: &'a Marks,
    links: Links,
    spread: Spread,
}

impl<'a> Tracer<'a> {
    fn new(marks: &'a Marks) -> Self {
        let (mut links, mut spread) = (Links::default(), Spread::default());
        links.tabulate(marks);
        spread.prepare(&links);
        Self { marks, links, spread }
    }

    fn follow(&mut self, reach: Reach, assumption: Node) {
        // The facts stand whether or not they end in a clash.
        let _ = self.spread.run(self.marks, &self.links, reach, assumption, u16::MAX);
    }

    fn story_of(&mut self, reach: Reach, assumption: Node, conclusion: Node) -> Story {
        self.follow(reach, assumption);
        self.story(&[self.spread.find(conclusion).expect("the search reached this node")])
    }

    /// The facts at `ends` and their ancestors, in the order found.
    fn story(&self, ends: &[usize]) -> Story {
        let facts = &self.spread.facts;
        let parents = |at: usize| self.spread.parents(&self.links, facts[at].node, facts[at].cause);
        let mut needed: Vec<bool> = (0..facts.len()).map(|at| ends.contains(&at)).collect();
        for at in (0..facts.len()).rev() {
            if needed[at] {
                parents(at).for_each(|parent| needed[parent] = true);
            }
        }
        let kept: Vec<usize> = (0..facts.len()).filter(|&at| needed[at]).collect();
        let line = |&at: &usize| {
            let renumbered = parents(at).map(|it| kept.partition_point(|&k| k < it));
            let note = match facts[at].cause {
                Cause::Pattern(index) => Some(self.spread.patterns[usize::from(index)].gist()),
                _ => None,
            };
            (self.inference(facts[at].node, renumbered), note)
        };
        Story(kept.iter().map(line).collect())
    }

    /// Once round a cycle, back to where it began.
    fn cycle(&self, path: &[Id]) -> Story {
        let line = |(index, &id): (usize, &Id)| {
            let node = if index % 2 == 0 { Node::on(id) } else { Node::off(id) };
            (self.inference(node, index.checked_sub(1)), None)
        };
        Story(path.iter().chain(path.first()).enumerate().map(line).collect())
    }

    fn inference(&self, node: Node, parents: impl IntoIterator<Item = usize>) -> Inference {
        let candidate = self.links.candidate(node.id());
        Inference { candidate, holds: node.is_on(), parents: parents.into_iter().collect() }
    }
}
