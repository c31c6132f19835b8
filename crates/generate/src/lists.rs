//! Making and sorting lists, with little code to compile.
//!
//! Each use of `collect` or of a standard sort compiles its own copy of a large function. Together
//! they would take as long to build as the rest of this crate.

use std::cmp::Ordering;

/// A plain loop in place of `collect`.
pub(crate) trait IntoVec: Iterator + Sized {
    fn into_vec(self) -> Vec<Self::Item> {
        let mut items = Vec::new();
        for item in self {
            items.push(item);
        }
        items
    }
}

impl<I: Iterator> IntoVec for I {}

/// The items in ascending order of `key`. Those with equal keys keep their order.
pub(crate) fn sorted_by_key<T: Copy, K: Ord>(items: &[T], key: impl Fn(&T) -> K) -> Vec<T> {
    let order = order(items.len(), &|a, b| key(&items[a]).cmp(&key(&items[b])));
    order.iter().map(|&index| items[index]).into_vec()
}

/// The one copy of the standard sort.
fn order(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = (0..len).into_vec();
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    order
}
