//! Traces the chains of a proof again, and puts them into words.

use ninefold_core::CellSet;

use super::implications::{Implications, Reach};
use super::links::Links;
use super::narrate::Narrative;
use super::nested::{self, Justification, Link};
use super::node::{Id, Node};
use super::proof::{Argument, Level, Proof, Split};
use crate::bits::Nine;
use crate::chain::{Chain, Inference};
use crate::finding::Description;
use crate::marks::Marks;
use crate::words;

/// Describes a proof, given the marks that it was found in.
pub(crate) fn describe(proof: &Proof, marks: &Marks) -> Description {
    let mut links = Links::default();
    links.tabulate(marks);
    let tracer = |method| Tracer { marks, links: &links, method };
    let (narratives, argument) = match *proof {
        Proof::Cycle(ref path) => cycle(marks, &links, path),
        Proof::Plain(reach, argument) => tracer(Method::Plain(reach)).argue(argument),
        Proof::Nested(level, argument) => tracer(Method::Nested(level)).argue(argument),
    };
    let unit = match *proof {
        Proof::Plain(_, Argument::Cases(Split::Group(group), _))
        | Proof::Nested(_, Argument::Cases(Split::Group(group), _)) => group.unit(),
        _ => None,
    };
    let chains: Vec<Chain> = narratives.into_iter().map(Narrative::into_chain).collect();
    let involved = chains.iter().flat_map(Chain::inferences).map(|it| it.candidate.indices());
    let cells: CellSet = involved.clone().map(|(cell, _)| cell).collect();
    let digits: Nine = involved.map(|(_, digit)| digit).collect();
    Description { chains, ..Description::new(cells, digits, argument).within(unit) }
}

/// Once round a cycle, back to where it began.
fn cycle(marks: &Marks, links: &Links, path: &[Id]) -> (Vec<Narrative>, String) {
    let line = |(index, &id): (usize, &Id)| {
        let node = if index % 2 == 0 { Node::on(id) } else { Node::off(id) };
        (inference(links, node, index.checked_sub(1)), None)
    };
    let narrative = Narrative(path.iter().chain(path.first()).enumerate().map(line).collect());
    let argument = format!(
        "{} again; as the loop is closed, its statements are all true or all false, and either \
         way a candidate that sees both an \"is\" and an \"is not\" of its digit is ruled out",
        narrative.tell(marks)
    );
    (vec![narrative], argument)
}

fn inference(links: &Links, node: Node, parents: impl IntoIterator<Item = usize>) -> Inference {
    let (candidate, parents) = (links.candidate(node.id()), parents.into_iter().collect());
    Inference { candidate, holds: node.is_on(), parents, nested: Vec::new() }
}

/// Turns assumptions back into the inferences that follow from them.
struct Tracer<'a> {
    marks: &'a Marks,
    links: &'a Links,
    method: Method,
}

#[derive(Clone, Copy)]
enum Method {
    Plain(Reach),
    Nested(Level),
}

impl Tracer<'_> {
    /// The chains of an argument, and the argument in words.
    fn argue(&self, argument: Argument) -> (Vec<Narrative>, String) {
        match argument {
            Argument::Forcing(assumption) => {
                let chain = self.narrative(&self.trace(assumption, Some(assumption.opposite())));
                let told = format!("{}, which contradicts the assumption", chain.tell(self.marks));
                (vec![chain], told)
            }
            Argument::Contradiction(assumption) => {
                let both = self.trace(assumption, None);
                let later = both[both.len() - 1].node;
                let sides = [later.opposite(), later].map(|side| ancestry(&both, side));
                let earlier = words::claim(self.links.candidate(later.id()), !later.is_on());
                let told = self.narrative(&both).tell(self.marks);
                let chains = sides.iter().map(|side| self.narrative(side)).collect();
                (chains, format!("{told}, which contradicts that {earlier}"))
            }
            Argument::Cases(split, conclusion) => {
                let cases = split.assumptions(self.links, |_| true);
                let chain = |&case: &Node| self.narrative(&self.trace(case, Some(conclusion)));
                let chains: Vec<Narrative> = cases.iter().map(chain).collect();
                let mut parts = vec![self.statement(split, &cases)];
                parts.extend(chains.iter().map(|chain| chain.tell(self.marks)));
                (chains, parts.join("; "))
            }
        }
    }

    /// What leads from `assumption` to `end` or, without one, to both sides of its contradiction.
    fn trace(&self, assumption: Node, end: Option<Node>) -> Vec<Link> {
        let (links, mut found) = (self.links, Implications::default());
        let reach = match self.method {
            Method::Plain(reach) => reach,
            Method::Nested(level) => return nested::trace(self.marks, level, assumption, end),
        };
        found.prepare(links, links.ids());
        // The facts stand whether or not they end in a clash.
        let _ = found.run(links, reach, assumption, u16::MAX);
        let index = |end| found.find(end).expect("the search reached this node");
        let ends = end.map_or_else(|| found.clash(), |end| [index(end); 2]);
        let facts = found.proof_of(links, &ends).into_iter().map(|fact| {
            let parents = found.parents(links, fact.node, fact.cause);
            let parents = parents.map(|parent| found.facts[parent].node).collect();
            Link { node: fact.node, parents, justification: None }
        });
        facts.collect()
    }

    fn narrative(&self, chain: &[Link]) -> Narrative {
        let line = |link: &Link| {
            let index = |&parent: &Node| chain.iter().position(|it| it.node == parent);
            let plain = inference(self.links, link.node, link.parents.iter().filter_map(index));
            match &link.justification {
                None => (plain, None),
                Some(Justification::Pattern(words)) => (plain, Some(words.clone())),
                Some(Justification::Chains(proof, marks)) => {
                    let Description { chains, argument, .. } = describe(proof, marks);
                    (Inference { nested: chains, ..plain }, Some(format!("since now {argument}")))
                }
            }
        };
        Narrative(chain.iter().map(line).collect())
    }

    /// That one of the cases must hold.
    fn statement(&self, split: Split, cases: &[Node]) -> String {
        let candidate = |case: &Node| self.links.candidate(case.id());
        let Split::Group(group) = split else {
            return format!("either {} or it is not", words::claim(candidate(&cases[0]), true));
        };
        let (cells, digits): (Vec<_>, Vec<_>) =
            cases.iter().map(|case| candidate(case).indices()).unzip();
        let cells = words::cells(cells.into_iter().collect(), "or");
        let digits = words::digits(digits.into_iter().collect(), "or");
        match group.unit() {
            Some(unit) => format!("the {digits} of {} is in {cells}", unit.name()),
            None => format!("{cells} is {digits}"),
        }
    }
}

/// The part of a chain that `end` rests on, and always the assumption.
fn ancestry(chain: &[Link], end: Node) -> Vec<Link> {
    let mut needed = vec![chain[0].node, end];
    for link in chain.iter().rev() {
        if needed.contains(&link.node) {
            needed.extend(&link.parents);
        }
    }
    chain.iter().filter(|link| needed.contains(&link.node)).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::candidate::Candidate;
    use crate::checker::{check, lines};
    use crate::finding::Finding;
    use crate::position::Position;
    use crate::reason::Reason;
    use crate::step::Step;
    use crate::technique::Technique;

    /// A whole search at the highest level is slow, so this picks the assumption itself.
    #[test]
    fn a_chain_nested_twice_proves_its_step() {
        let easter_monster =
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
        let (grid, mut links) = (easter_monster.parse().unwrap(), Links::default());
        let (marks, position) = (Marks::new(&grid), Position::new(&grid).unwrap());
        links.tabulate(&marks);
        let solution = *ninefold_core::Solver::new().solve(&grid).solution().unwrap();
        let is_false = |it: Candidate| solution.get(it.cell()) != Some(it.digit());
        let is_nested_twice = |id| {
            let argument = Argument::Contradiction(Node::on(id));
            let reason = Reason::Chains(Proof::Nested(Level::Nested, argument));
            let effect = links.effect(argument.conclusion());
            let step =
                Step::new(&Finding::new(Technique::DoublyNestedChains, effect, reason), &marks);
            let chains = lines(step.chains());
            assert_eq!(check(&chains, &step, &position), Ok(()));
            let inner = chains.concat().into_iter().flat_map(|line| line.nested.concat());
            inner.into_iter().any(|line| !line.nested.is_empty())
        };
        assert!(links.ids().filter(|&id| is_false(links.candidate(id))).any(is_nested_twice));
    }
}
