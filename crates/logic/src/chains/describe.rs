//! Traces the chains of a proof again, and puts them into words.

use ninefold_core::CellSet;

use super::implications::{Fact, Implications, Reach};
use super::links::Links;
use super::narrate::Narrative;
use super::nested::{self, Justification, Link};
use super::node::{Id, Node};
use super::proof::{Argument, Level, Proof, Split};
use crate::bits::Nine;
use crate::candidate::cells_and_digits;
use crate::chain::{Chain, Inference};
use crate::finding::Description;
use crate::marks::Marks;
use crate::words;

/// Describes a proof, given the marks that it was found in.
pub(crate) fn describe(proof: &Proof, marks: &Marks) -> Description {
    let mut links = Links::default();
    links.tabulate(marks);
    let tracer = |method| Tracer { marks, links: &links, method };
    let (chains, argument) = match *proof {
        Proof::Cycle(ref path) => cycle(marks, &links, path),
        Proof::Plain(reach, argument) => tracer(Method::Plain(reach)).argue(argument),
        Proof::Nested(level, argument) => tracer(Method::Nested(level)).argue(argument),
    };
    let unit = match *proof {
        Proof::Plain(_, Argument::Cases(Split::Group(group), _))
        | Proof::Nested(_, Argument::Cases(Split::Group(group), _)) => group.unit(),
        _ => None,
    };
    let (mut cells, mut digits) = (CellSet::EMPTY, Nine::EMPTY);
    for chain in &chains {
        let involved = cells_and_digits(chain.0.iter().map(Inference::candidate));
        (cells, digits) = (cells | involved.0, digits | involved.1);
    }
    Description { chains, ..Description::new(cells, digits, argument).within(unit.as_slice()) }
}

/// Once round a cycle, back to where it began.
fn cycle(marks: &Marks, links: &Links, path: &[Id]) -> (Vec<Chain>, String) {
    let mut narrative = Narrative::new();
    for index in 0..=path.len() {
        let id = path[index % path.len()];
        let node = if index % 2 == 0 { Node::on(id) } else { Node::off(id) };
        let parents = if index == 0 { Vec::new() } else { vec![index - 1] };
        narrative.push(inference(links, node, parents), None);
    }
    let argument = format!(
        "{} again; as the loop is closed, its statements are all true or all false, and either \
         way a candidate that sees both an \"is\" and an \"is not\" of its digit is ruled out",
        narrative.tell(marks)
    );
    (vec![narrative.chain], argument)
}

fn inference(links: &Links, node: Node, parents: Vec<usize>) -> Inference {
    let candidate = links.candidate(node.id());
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
    fn argue(&self, argument: Argument) -> (Vec<Chain>, String) {
        match argument {
            Argument::Forcing(assumption) => {
                let links = self.trace(assumption, Some(assumption.opposite()));
                let narrative = self.narrative(&links);
                let told = narrative.tell(self.marks) + ", which contradicts the assumption";
                (vec![narrative.chain], told)
            }
            Argument::Contradiction(assumption) => {
                let both = self.trace(assumption, None);
                let later = both[both.len() - 1].node;
                let side = |end| self.narrative(&ancestry(&both, end)).chain;
                let earlier = words::claim(self.links.candidate(later.id()), !later.is_on());
                let told = self.narrative(&both).tell(self.marks);
                let chains = vec![side(later.opposite()), side(later)];
                (chains, format!("{told}, which contradicts that {earlier}"))
            }
            Argument::Cases(split, conclusion) => {
                let cases = split.assumptions(self.links, |_| true);
                let (mut chains, mut told) = (Vec::new(), self.statement(split, &cases));
                for &case in &cases {
                    let narrative = self.narrative(&self.trace(case, Some(conclusion)));
                    told += "; ";
                    told += &narrative.tell(self.marks);
                    chains.push(narrative.chain);
                }
                (chains, told)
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
        found.prepare(links, &|_| true);
        // The facts stand whether or not they end in a clash.
        let _ = found.run(links, reach, assumption, u16::MAX);
        let index = |end| found.find(end).expect("the search reached this node");
        let ends = end.map_or_else(|| found.clash(), |end| [index(end); 2]);
        let mut chain = Vec::new();
        for Fact { node, cause, .. } in found.proof_of(links, ends) {
            let mut parents = Vec::new();
            found.each_parent(links, node, cause, |parent| parents.push(found.facts[parent].node));
            chain.push(Link { node, parents, justification: None });
        }
        chain
    }

    fn narrative(&self, chain: &[Link]) -> Narrative {
        let mut narrative = Narrative::new();
        for link in chain {
            let mut parents = Vec::new();
            for &parent in &link.parents {
                if let Some(index) = chain.iter().position(|it| it.node == parent) {
                    parents.push(index);
                }
            }
            let mut inference = inference(self.links, link.node, parents);
            let reason = match &link.justification {
                None => None,
                Some(Justification::Pattern(words)) => Some(words.clone()),
                Some(Justification::Chains(proof, marks)) => {
                    let Description { chains, argument, .. } = describe(proof, marks);
                    inference.nested = chains;
                    Some(format!("since now {argument}"))
                }
            };
            narrative.push(inference, reason);
        }
        narrative
    }

    /// That one of the cases must hold.
    fn statement(&self, split: Split, cases: &[Node]) -> String {
        let candidate = |case: &Node| self.links.candidate(case.id());
        let Split::Group(group) = split else {
            return format!("either {} or it is not", words::claim(candidate(&cases[0]), true));
        };
        let (cells, digits) = cells_and_digits(cases.iter().map(candidate));
        let (cells, digits) = (words::cells(cells, "or"), words::digits(digits, "or"));
        match group.unit() {
            Some(unit) => format!("the {digits} of {} is in {cells}", unit.name()),
            None => format!("{cells} is {digits}"),
        }
    }
}

/// The part of a chain that `end` rests on, and always the assumption.
fn ancestry(chain: &[Link], end: Node) -> Vec<Link> {
    let (mut needed, mut part) = (vec![chain[0].node, end], Vec::new());
    for link in chain.iter().rev() {
        if needed.contains(&link.node) {
            needed.extend_from_slice(&link.parents);
            part.push(link.clone());
        }
    }
    part.reverse();
    part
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
