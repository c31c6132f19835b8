//! Counts of records by what became of them.

/// How many records have each label, in order of first appearance.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally(Vec<(&'static str, u64)>);

impl Tally {
    /// Counts more records under `label`.
    #[inline]
    pub fn add(&mut self, label: &'static str, count: u64) {
        // Comparing addresses first spares nearly every record a comparison of text.
        match self.0.iter_mut().find(|(known, _)| std::ptr::eq(*known, label) || *known == label) {
            Some((_, total)) => *total += count,
            None => self.0.push((label, count)),
        }
    }

    /// The number of records with this label.
    pub fn get(&self, label: &str) -> u64 {
        self.iter().find(|&(known, _)| known == label).map_or(0, |(_, count)| count)
    }

    /// The number of records with any label.
    pub fn total(&self) -> u64 {
        self.iter().map(|(_, count)| count).sum()
    }

    /// Each label with its count.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, u64)> {
        self.0.iter().copied()
    }
}
