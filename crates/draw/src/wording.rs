//! Rules in words.

use ninefold_core::{Cell, Layout, PairTable, Rule, RuleKind as Kind};

/// The name and the meaning of a rule about the whole grid, which has no mark.
pub(crate) fn global(kind: &Kind, all: &[Rule]) -> Option<(&'static str, String)> {
    let (name, meaning) = match kind {
        Kind::AntiKnight => ("Anti-knight", "cells a knight’s move apart differ"),
        Kind::AntiKing => ("Anti-king", "cells that touch, even at a corner, differ"),
        Kind::DisjointGroups => {
            ("Disjoint groups", "cells at the same place in their boxes differ")
        }
        Kind::NonConsecutive => ("Non-consecutive", "cells that share a side never differ by 1"),
        Kind::NegativeDifference => ("Neighbours with no dot", "they never differ by 1"),
        Kind::NegativeXv => ("Neighbours with no X or V", "they add up to neither 10 nor 5"),
        Kind::NegativeRatio => {
            let is_drawn = |&ratio: &u8| all.iter().any(|it| *it.kind() == Kind::Ratio(ratio));
            let ratios = join((0..=u8::MAX).filter(is_drawn).map(|it| it.to_string()), " or ");
            let ratios = if ratios.is_empty() { "2" } else { &ratios };
            return Some((
                "Neighbours with no dot",
                format!("neither is {ratios} times the other"),
            ));
        }
        _ => return None,
    };
    Some((name, meaning.into()))
}

/// What a rule asks of its cells, in the order that [`cells`] lists them.
pub(crate) fn meaning(kind: &Kind, size: usize) -> String {
    match kind {
        Kind::Cage(Some(total)) => format!("the digits differ, and add up to {total}"),
        Kind::Sum { total, .. } => format!("the sum is {total}"),
        Kind::LittleKiller(total) => format!("the digits add up to {total}"),
        Kind::Arrow { bulb: 2.. } => {
            "the digits of the first group, read as a number, are the sum of the second".into()
        }
        Kind::Whisper(gap) => format!("neighbours along it differ by {gap} or more"),
        Kind::Lockout(gap) => format!(
            "the ends differ by {gap} or more, and each digit between them is above both or below both"
        ),
        Kind::Entropic => {
            let low = (size + 1) / 3;
            format!(
                "any three in succession are a low digit (up to {low}), a middle one and a high \
                 one (from {})",
                size - low + 1
            )
        }
        Kind::Modular(n) => {
            format!("any {n} in succession leave different remainders when divided by {n}")
        }
        Kind::Difference(difference) => format!("the two digits differ by {difference}"),
        Kind::Ratio(2) => "one digit is twice the other".into(),
        Kind::Ratio(ratio) => format!("one digit is {ratio} times the other"),
        Kind::Quadruple(digits) if !digits.is_empty() => {
            format!("the digits include {}", join(digits.iter().map(|d| d.get().to_string()), ", "))
        }
        Kind::Sandwich(total) => {
            format!("the digits between the 1 and the {size} add up to {total}")
        }
        Kind::XSum(total) => format!("the first X digits add up to {total}, where X is the first"),
        Kind::Skyscraper(seen) => format!("{seen} of the digits are higher than all before them"),
        Kind::Pairs(table) => {
            format!("each digit and the next are one of the pairs {}", pairs(table, size))
        }
        Kind::AllPairs(table) => {
            format!("each digit and any later one are one of the pairs {}", pairs(table, size))
        }
        _ => fixed_meaning(kind).into(),
    }
}

fn fixed_meaning(kind: &Kind) -> &'static str {
    match kind {
        Kind::Distinct | Kind::Diagonal | Kind::Cage(_) => "no digit repeats",
        Kind::EqualSums(_) => "each group has the same sum",
        Kind::Arrow { .. } => "the first digit is the sum of the others",
        Kind::DoubleArrow => "the two ends have the same sum as the digits between them",
        Kind::Thermo => "each digit is higher than the one before",
        Kind::SlowThermo => "no digit is lower than the one before",
        Kind::Renban => "the digits are consecutive, in any order, and none repeats",
        Kind::Nabner => "no two digits are equal or consecutive",
        Kind::RegionSum => "the thick borders cut it into parts that have the same sum",
        Kind::Palindrome => "the digits read the same from both ends",
        Kind::Between => "each digit on the way is higher than one end and lower than the other",
        Kind::Zipper => {
            "every two digits equally far from the middle have the same sum, which is the middle \
             digit if there is one"
        }
        Kind::X => "the two digits add up to 10",
        Kind::V => "the two digits add up to 5",
        Kind::GreaterThan => "the first digit is the higher",
        Kind::Odd => "the digit is odd",
        Kind::Even => "the digit is even",
        Kind::Maximum => "the digit is higher than each neighbour that is not marked alike",
        Kind::Minimum => "the digit is lower than each neighbour that is not marked alike",
        Kind::Quadruple(_) => "any digits will do",
        Kind::Clone => "both groups hold the same digits in the same order",
        Kind::SameDigits(_) => "each group holds the same digits, in any order",
        Kind::RowIndex => "a digit V in row R puts the digit R in row V of that column",
        Kind::ColumnIndex => "a digit V in column C puts the digit C in column V of that row",
        Kind::BoxIndex => {
            "a digit V at place P of a box or region, in reading order, puts the digit P at place V"
        }
        _ => kind.name(),
    }
}

/// A table as in `1 then 2/3, 2 then 1`.
fn pairs(table: &PairTable, size: usize) -> String {
    let values = || 1..=size as u8;
    let row = |first: u8| {
        let seconds = values().filter(|&second| table.allows(first, second));
        let seconds = join(seconds.map(|it| it.to_string()), "/");
        (!seconds.is_empty()).then(|| format!("{first} then {seconds}"))
    };
    Some(join(values().filter_map(row), ", "))
        .filter(|all| !all.is_empty())
        .unwrap_or("(none)".into())
}

/// A rule's cells by name, as in `r1c1 r1c2`, with their weights or in their groups.
pub(crate) fn cells(rule: &Rule, layout: &Layout) -> String {
    let name = |cell: &Cell| cell.name(layout.size()).to_string();
    let count = rule.cells().len();
    let lengths = match *rule.kind() {
        Kind::Sum { ref weights, .. } => {
            let term = |(cell, &weight): (&Cell, &i32)| {
                let sign = if weight < 0 { '–' } else { '+' };
                match weight.abs() {
                    1 => format!("{sign} {}", name(cell)),
                    times => format!("{sign} {times}×{}", name(cell)),
                }
            };
            let terms = join(rule.cells().iter().zip(weights).map(term), " ");
            return terms.trim_start_matches("+ ").into();
        }
        Kind::EqualSums(ref lengths) => lengths.clone(),
        Kind::Arrow { bulb: bulb @ 2.. } => vec![bulb, count - bulb],
        Kind::Clone => vec![count / 2; 2],
        Kind::SameDigits(groups) => vec![count / groups; groups],
        _ => vec![count],
    };
    let mut names = rule.cells().iter().map(name);
    join(lengths.iter().map(|&length| join(names.by_ref().take(length), " ")), " | ")
}

fn join(mut parts: impl Iterator<Item = String>, separator: &str) -> String {
    let first = parts.next().unwrap_or_default();
    parts.fold(first, |joined, part| joined + separator + &part)
}
