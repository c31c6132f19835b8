//! Sorting, through one copy of the standard library's sort.
//!
//! Each use of `slice::sort_by_key` compiles a sort of its own, and a dozen of them took a tenth of
//! the time to build this crate. Here every caller sorts plain numbers, so they share one.

use smallvec::SmallVec;

/// Sorts fewer than 2³² items by ascending key. Those with equal keys keep their order.
pub(crate) fn sort_by_key<T: Copy>(items: &mut [T], key: impl Fn(T) -> u32) {
    let unsorted = SmallVec::<[T; 32]>::from_slice(items);
    let order = order(items.len(), &|index| key(unsorted[index]));
    for (item, entry) in items.iter_mut().zip(order) {
        *item = unsorted[entry as u32 as usize];
    }
}

/// Each index below `len`, with its key in the upper half of the number, in ascending order.
fn order(len: usize, key: &dyn Fn(usize) -> u32) -> SmallVec<[u64; 32]> {
    let entry = |index: usize| u64::from(key(index)) << 32 | index as u64;
    let mut order: SmallVec<[u64; 32]> = (0..len).map(entry).collect();
    order.sort_unstable();
    order
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    #[test]
    fn it_agrees_with_the_stable_sort() {
        for len in [0, 1, 9, 32, 33, 500] {
            let key = |item: u32| item.wrapping_mul(2_654_435_761) & 0xe000_0001;
            let (mut ours, mut theirs) = (Vec::from_iter(0..len), Vec::from_iter(0..len));
            super::sort_by_key(&mut ours, key);
            theirs.sort_by_key(|&item| key(item));
            assert_eq!(ours, theirs);
        }
    }
}
