//! Choosing the size and the symbols by a vote among the first records.

use crate::read::cells::{Marks, Notation};
use crate::read::{ReadErrorKind, ReadOptions, Symbols, text};

/// How many samples decide a size that no single record settles.
const QUORUM: usize = 256;

/// For each size that the options allow, the samples that fit it.
#[derive(Clone)]
pub(super) struct Poll<'a> {
    pub(super) options: &'a ReadOptions,
    votes: Vec<(Notation, Vec<String>)>,
}

impl<'a> Poll<'a> {
    pub(super) fn new(options: &'a ReadOptions, sizes: Vec<usize>) -> Self {
        let ballot = |size| (Notation::new(size, options.symbols), Vec::new());
        Self { options, votes: sizes.into_iter().map(ballot).collect() }
    }

    pub(super) fn notations(&self) -> impl Iterator<Item = Notation> + Clone + '_ {
        self.votes.iter().map(|(notation, _)| *notation)
    }

    /// The notation to fall back on: the classic one, unless the options rule it out.
    pub(super) fn presumed(&self) -> Notation {
        self.votes[0].0
    }

    pub(super) fn vote(&mut self, size: usize, sample: &str) {
        if let Some((_, samples)) =
            self.votes.iter_mut().find(|(notation, _)| notation.size == size)
        {
            samples.push(sample.into());
        }
    }

    /// Votes for the first size that `field` is a whole puzzle of, and says whether there is one.
    pub(super) fn vote_puzzle(&mut self, field: &str) -> bool {
        let size =
            self.notations().find(|notation| notation.is_puzzle(field)).map(|found| found.size);
        size.inspect(|&size| self.vote(size, field)).is_some()
    }

    pub(super) fn count(&self, size: usize) -> usize {
        self.samples(size).len()
    }

    pub(super) fn total(&self) -> usize {
        self.votes.iter().map(|(_, samples)| samples.len()).sum()
    }

    pub(super) fn samples(&self, size: usize) -> &[String] {
        self.votes
            .iter()
            .find(|(notation, _)| notation.size == size)
            .map_or(&[], |(_, samples)| samples)
    }

    /// The size with the most votes, the classic or else the smaller winning a tie.
    pub(super) fn leader(&self) -> Option<usize> {
        let voted = self.votes.iter().filter(|(_, samples)| !samples.is_empty());
        voted.rev().max_by_key(|(_, samples)| samples.len()).map(|(notation, _)| notation.size)
    }

    pub(super) fn has_quorum(&self) -> bool {
        self.votes.iter().any(|(_, samples)| samples.len() >= QUORUM)
    }

    /// Whether the puzzles so far leave no doubt. A small one may be a damaged classic one.
    pub(super) fn is_settled(&self) -> bool {
        let Some(size) = self.leader().filter(|&size| self.count(size) == self.total()) else {
            return false;
        };
        let marks = Marks::of(self.samples(size), size);
        let knows_zero =
            self.options.symbols.is_some() || marks.last_letter || marks.zero_is_value();
        (size == 9 || self.votes.len() == 1 || marks.letter) && (size != 16 || knows_zero)
    }

    /// The notation of an input of this size.
    pub(super) fn notation(&self, size: usize) -> Result<Notation, ReadErrorKind> {
        let samples = self.samples(size);
        let marks = Marks::of(samples, size);
        let is_separated = |sample: &String| {
            text::tokens(sample).count() >= size
                && text::tokens(sample).all(|token| token.len() <= 4)
        };
        let symbols = match self.options.symbols {
            Some(symbols) => return Ok(Notation::new(size, Some(symbols))),
            None if size <= 9 => return Ok(Notation::new(size, None)),
            None if !marks.letter && samples.iter().any(is_separated) => Symbols::Numbers,
            None if size != 16 || marks.last_letter || !marks.zero => Symbols::Standard,
            None if marks.other_blank => Symbols::Hex,
            None => {
                return Err(ReadErrorKind::Ambiguous(
                    "0 may be a value or a blank in these 16x16 puzzles; \
                     pass --symbols 0-F if it is a value, or --symbols 1-9A-P if it is a blank"
                        .into(),
                ));
            }
        };
        Ok(Notation { size, symbols, assumes_zero_is_blank: symbols != Symbols::Hex })
    }

    /// The notation of the leader, or the presumed one if nothing has voted.
    pub(super) fn outcome(&self) -> Result<Notation, ReadErrorKind> {
        self.notation(self.leader().unwrap_or(self.presumed().size))
    }
}
