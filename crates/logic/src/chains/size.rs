//! How the size of a step's chains raises its rating.

use crate::bits::table;
use crate::rating::Rating;
use crate::technique::Technique;

/// No cycle or forcing chain has more nodes than this.
const LONGEST: usize = 2 * 729;

/// The tenths that a step of `size` nodes adds to its technique's rating.
pub(super) fn extra_tenths(size: usize) -> usize {
    const THRESHOLDS: [usize; 32] = table!(32, 0, |index| (2 + index % 2) << (index / 2 + 1));
    THRESHOLDS.partition_point(|&threshold| size > threshold + 2)
}

/// The rating of a step of `size` nodes.
pub(super) fn rating(technique: Technique, size: usize) -> Rating {
    technique.rating().plus(extra_tenths(size))
}

/// The most nodes with which a cycle or forcing chain of `technique` could still match a `rival`
/// of some rating and size.
pub(super) fn longest(technique: Technique, rival: Option<(Rating, usize)>) -> Option<usize> {
    let Some(rival) = rival else { return Some(LONGEST) };
    let mut size = 2;
    while size < LONGEST && (rating(technique, size + 2), size + 2) <= rival {
        size += 2;
    }
    (size > 2).then_some(size)
}

#[cfg(test)]
mod tests {
    use super::extra_tenths;

    #[test]
    fn each_threshold_that_the_size_less_two_exceeds_adds_a_tenth() {
        for (passed, threshold) in
            [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128].into_iter().enumerate()
        {
            assert_eq!(extra_tenths(threshold + 2), passed);
            assert_eq!(extra_tenths(threshold + 3), passed + 1);
        }
    }
}
