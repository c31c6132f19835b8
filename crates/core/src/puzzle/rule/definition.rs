//! The plain definition of each rule: whether the digits in a grid break it.
//!
//! Nothing here is clever. It judges answers, drives Norvig's method, and is what the learning
//! search is tested against.

use alloc::vec::Vec;
use core::fmt;

use super::{Rule, RuleKind as Kind};
use crate::{Cell, Digit, DigitSet, Layout};

/// A rule that some digits break. Displayed as `the killer cage is broken at r1c1, r1c2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BrokenRule {
    index: usize,
    name: &'static str,
    cells: Vec<Cell>,
    size: usize,
}

impl BrokenRule {
    /// The rule's place in [`Puzzle::rules`](crate::Puzzle::rules).
    pub fn index(&self) -> usize {
        self.index
    }

    /// The cells at fault: two that conflict, or else all those of the rule.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

impl fmt::Display for BrokenRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} is broken at ", self.name)?;
        for (index, cell) in self.cells.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { ", " }, cell.name(self.size))?;
        }
        Ok(())
    }
}

/// The first rule that is broken by the cells of `grid` that have a single candidate.
pub(crate) fn first_broken(layout: &Layout, all: &[Rule], grid: &[DigitSet]) -> Option<BrokenRule> {
    let value = |cell: Cell| grid.get(cell.index())?.single().map(Digit::get);
    all.iter().enumerate().find_map(|(index, rule)| {
        let cells = match rule.broken_pair(layout, all, &value) {
            Some(pair) => pair.into(),
            None if rule.holds(layout, &value) == Some(false) => rule.cells.clone(),
            None => return None,
        };
        Some(BrokenRule { index, name: rule.kind.name(), cells, size: layout.size() })
    })
}

/// The value in a cell, unless it is blank.
type Values<'a> = &'a dyn Fn(Cell) -> Option<u8>;

impl Rule {
    /// Two filled cells that break the rule whatever the others hold.
    fn broken_pair(&self, layout: &Layout, all: &[Rule], value: Values<'_>) -> Option<[Cell; 2]> {
        let is_forbidden = |&[a, b]: &[Cell; 2]| {
            value(a).zip(value(b)).is_some_and(|(a, b)| !self.allows(a, b, layout.size(), all))
        };
        let repeat = |group: &Vec<Cell>| {
            let mut holders = [None; Digit::MAX as usize + 1];
            let mut filled = group.iter().filter_map(|&cell| Some((cell, value(cell)?)));
            filled
                .find_map(|(cell, value)| Some([holders[usize::from(value)].replace(cell)?, cell]))
        };
        let wrong_index = |&(unit, place): &(&[Cell], usize)| {
            let &target = unit.get(usize::from(value(unit[place])?) - 1)?;
            (usize::from(value(target)?) != place + 1).then_some([unit[place], target])
        };
        (self.pairs(layout, all).into_iter().find(is_forbidden))
            .or_else(|| self.distinct_groups(layout).iter().find_map(repeat))
            .or_else(|| self.indexed_units(layout).iter().find_map(wrong_index))
    }

    /// Whether what the rule asks beyond its pairs holds, or `None` while a cell of it is blank.
    fn holds(&self, layout: &Layout, value: Values<'_>) -> Option<bool> {
        let values_of = |cells: &[Cell]| -> Option<Vec<u32>> {
            cells.iter().map(|&cell| value(cell).map(u32::from)).collect()
        };
        let values = values_of(&self.cells)?;
        Some(match self.kind {
            Kind::Cage(Some(total)) | Kind::LittleKiller(total) => sum(&values) == total,
            Kind::Sum { total, ref weights } => {
                let terms =
                    values.iter().zip(weights).map(|(&value, weight)| value as i32 * weight);
                terms.sum::<i32>() == total
            }
            Kind::Arrow { bulb } => decimal(&values[..bulb]) == Some(sum(&values[bulb..])),
            Kind::EqualSums(_) | Kind::DoubleArrow | Kind::RegionSum | Kind::Zipper => {
                let groups = self.equal_groups(layout);
                all_equal(groups.iter().map(|group| values_of(group).as_deref().map(sum)))
            }
            Kind::Between => middle(&values).all(|(value, low, high)| low < value && value < high),
            Kind::Lockout(_) => {
                middle(&values).all(|(value, low, high)| value < low || high < value)
            }
            Kind::Odd => values[0] % 2 == 1,
            Kind::Even => values[0] % 2 == 0,
            Kind::Quadruple(ref digits) => {
                let wanted: Vec<u32> = digits.iter().map(|digit| digit.get().into()).collect();
                wanted.iter().all(|&value| count(&values, value) >= count(&wanted, value))
            }
            Kind::SameDigits(groups) => values.iter().all(|&value| {
                all_equal(values.chunks(values.len() / groups).map(|group| count(group, value)))
            }),
            Kind::Sandwich(total) => sandwiched(&values) == Some(total),
            Kind::XSum(total) => values.get(..values[0] as usize).map(sum) == Some(total),
            Kind::Skyscraper(seen) => visible(&values) == usize::from(seen),
            _ => true,
        })
    }
}

fn sum(values: &[u32]) -> u32 {
    values.iter().sum()
}

fn count(values: &[u32], wanted: u32) -> usize {
    values.iter().filter(|&&value| value == wanted).count()
}

fn all_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

/// The number that these values spell. Only the first may be above 9.
fn decimal(values: &[u32]) -> Option<u32> {
    values[1..]
        .iter()
        .try_fold(values[0], |number, &next| (next <= 9).then_some(10 * number + next))
}

/// Each value between a line's ends, with the lower end and the higher.
fn middle(line: &[u32]) -> impl Iterator<Item = (u32, u32, u32)> {
    let (first, last) = (line[0], line[line.len() - 1]);
    line[1..line.len() - 1].iter().map(move |&value| (value, first.min(last), first.max(last)))
}

/// The sum of the values between the 1 and the highest digit.
fn sandwiched(line: &[u32]) -> Option<u32> {
    let is_crust = |&value: &u32| value == 1 || value as usize == line.len();
    line.split(is_crust).nth(1).map(sum)
}

/// How many values exceed all before them.
fn visible(line: &[u32]) -> usize {
    (0..line.len()).filter(|&i| line[..i].iter().all(|&before| before < line[i])).count()
}
