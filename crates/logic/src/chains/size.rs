//! How the size of a step's chains raises its rating.

use crate::bits::table;

/// The tenths that a step of `size` nodes adds to its technique's rating.
pub(super) fn extra_tenths(size: usize) -> usize {
    const THRESHOLDS: [usize; 32] = table!(32, 0, |index| (2 + index % 2) << (index / 2 + 1));
    THRESHOLDS.iter().take_while(|&&threshold| size > threshold + 2).count()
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
