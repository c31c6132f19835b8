//! The ways to split nine digits among the three rows, or the three columns, of a box.

use alloc::vec::Vec;

/// Three sets of three digits, a bit for each digit, that have all nine between them.
pub(super) type Partition = [u16; 3];

/// The number of sets of three digits.
const TRIPLES: usize = 84;

/// One more than the largest [`number`].
pub(super) const NUMBERS: usize = TRIPLES * TRIPLES;

/// For each set of three digits, its place among all such sets.
static RANKS: [u8; 512] = {
    let (mut ranks, mut set, mut next) = ([0; 512], 0usize, 0);
    while set < 512 {
        if set.count_ones() == 3 {
            ranks[set] = next;
            next += 1;
        }
        set += 1;
    }
    ranks
};

/// A small number that tells a partition from every other.
pub(super) fn number([first, second, _]: Partition) -> usize {
    let rank = |set: u16| usize::from(RANKS[usize::from(set) % 512]);
    rank(first) * TRIPLES + rank(second)
}

/// Some partitions, each with an index.
#[derive(Clone)]
pub(super) struct Partitions {
    pub(super) list: Vec<Partition>,
    /// By [`number`]: one more than the index, or 0 for a partition that is not here.
    places: Vec<u16>,
}

impl Partitions {
    pub(super) fn new() -> Self {
        Self { list: Vec::new(), places: alloc::vec![0; NUMBERS] }
    }

    /// The index of `partition`, which is added if it is new.
    pub(super) fn insert(&mut self, partition: Partition) -> u16 {
        let place = &mut self.places[number(partition)];
        if *place == 0 {
            self.list.push(partition);
            *place = self.list.len() as u16;
        }
        *place - 1
    }

    fn find(&self, partition: Partition) -> Option<u16> {
        self.places[number(partition)].checked_sub(1)
    }
}

/// The indices of each three partitions, one from each box of a band or a stack, that give every line
/// through those boxes all nine digits.
pub(super) fn matches([first, second, third]: [&Partitions; 3]) -> Vec<[u16; 3]> {
    let mut matches = Vec::new();
    for (i, &a) in (0..).zip(&first.list) {
        for b in followers(a) {
            let c = [0, 1, 2].map(|line| 0x1ff ^ a[line] ^ b[line]);
            if let (Some(j), Some(k)) = (second.find(b), third.find(c)) {
                matches.push([i, j, k]);
            }
        }
    }
    matches
}

/// The 56 partitions that share no digit with `a` on any line.
///
/// Each digit moves on to the next line, or back to the one before. For every line to get three,
/// equally many must move on from each.
fn followers(a: Partition) -> impl Iterator<Item = Partition> {
    let subsets = a.map(subsets_by_size);
    [0..1, 1..4, 4..7, 7..8].into_iter().flat_map(move |same_size| {
        let (first, ways) = (same_size.start, same_size.len());
        (0..ways.pow(3)).map(move |choice| {
            let picks = [choice % ways, choice / ways % ways, choice / ways / ways];
            let on = [0, 1, 2].map(|line| subsets[line][first + picks[line]]);
            [0, 1, 2].map(|line| on[(line + 2) % 3] | (a[(line + 1) % 3] ^ on[(line + 1) % 3]))
        })
    })
}

/// The eight subsets of three digits, the smallest first.
fn subsets_by_size(set: u16) -> [u16; 8] {
    let (low, high) = (1 << set.trailing_zeros(), 1 << set.ilog2());
    let middle = set ^ low ^ high;
    [0, low, middle, high, set ^ low, set ^ middle, set ^ high, set]
}
