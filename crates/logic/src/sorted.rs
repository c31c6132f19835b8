//! Keeping short lists in order.
//!
//! Each use of the standard sort compiles a copy of it. No list in this crate has more than a few
//! hundred items, so they are built by insertion instead.

/// Adds `item` to a list in ascending order of `key`, after those with an equal key.
pub(crate) fn insert_sorted<T, K: Ord>(items: &mut Vec<T>, item: T, key: impl Fn(&T) -> K) {
    let own = key(&item);
    items.insert(items.partition_point(|other| key(other) <= own), item);
}
