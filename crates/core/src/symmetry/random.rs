//! Numbering the transforms, so that one random number picks one.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

use super::{Lines, Transform, ascending};

/// Transposed or not, eight orders of three things, and an order of nine digits.
const TRANSFORMS: u64 = 2 * 6u64.pow(8) * 362_880;

impl Transform {
    /// A uniformly random transform: the one at `index` in the sequence that `seed` names. It is
    /// the same on every machine.
    pub fn random(seed: u64, index: u64) -> Self {
        let mut key = *b"........ninefold random symmetry";
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut stream = ChaCha8Rng::from_seed(key);
        stream.set_stream(index);
        loop {
            let number = stream.next_u64();
            if number < u64::MAX - u64::MAX % TRANSFORMS {
                return Choices(number).transform();
            }
        }
    }
}

/// A number in mixed radix, each of whose places makes one choice.
struct Choices(u64);

impl Choices {
    fn transform(mut self) -> Transform {
        let mut names = ascending();
        self.shuffle(&mut names[1..]);
        Transform::new(self.choose(2) == 1, &self.lines(), &self.lines(), names)
    }

    fn lines(&mut self) -> Lines {
        let mut lines = ascending();
        let (bands, _) = lines.as_chunks_mut::<3>();
        self.shuffle(bands);
        bands.iter_mut().for_each(|band| self.shuffle(band));
        lines
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.choose(last + 1));
        }
    }

    fn choose(&mut self, options: usize) -> usize {
        let choice = self.0 % options as u64;
        self.0 /= options as u64;
        choice as usize
    }
}
