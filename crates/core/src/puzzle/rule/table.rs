//! Which digits two cells may hold together.

/// The largest grid that can have rules.
pub(crate) const MAX_SIZE: usize = 16;

/// The ordered pairs of digits that two cells may hold.
///
/// ```
/// let same_parity = ninefold_core::PairTable::from_fn(9, |a, b| a % 2 == b % 2);
/// assert!(same_parity.allows(3, 7) && !same_parity.allows(3, 4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PairTable(
    /// For each first digit, the second digits as bits.
    pub(crate) [u16; MAX_SIZE],
);

impl PairTable {
    /// The table of the pairs that `allows` accepts, of values from 1 to `size`, or to 16 at most.
    pub fn from_fn(size: usize, allows: impl Fn(u8, u8) -> bool) -> Self {
        let (mut rows, size) = ([0; MAX_SIZE], size.min(MAX_SIZE) as u8);
        for (first, row) in (1..=size).zip(&mut rows) {
            *row = (0..size).fold(0, |row, bit| row | u16::from(allows(first, bit + 1)) << bit);
        }
        Self(rows)
    }

    /// Whether the first cell may hold the value `first` while the second holds `second`.
    pub fn allows(&self, first: u8, second: u8) -> bool {
        let [first, second] = [first, second].map(|value| usize::from(value).wrapping_sub(1));
        first < MAX_SIZE && second < MAX_SIZE && self.0[first] >> second & 1 == 1
    }
}
