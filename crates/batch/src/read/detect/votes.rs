//! Choosing the size and the symbols by a vote among the first records.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{self, grids_in_prose};

use crate::read::{error::ReadErrorKind, options::ReadOptions, rules};

/// How many samples decide a size that no single record settles.
const QUORUM: usize = 256;

/// The votes so far. A vote is a sample of text, which later shows the symbols.
#[derive(Clone)]
pub(super) struct Votes<'a> {
    pub(super) options: &'a ReadOptions,
    /// Those that the options allow, the likeliest first.
    pub(super) notations: Vec<Notation>,
    /// For each size, the samples that fit it. A variant puzzle's is empty.
    pub(super) samples: [Vec<String>; 26],
}

impl<'a> Votes<'a> {
    pub(super) fn new(options: &'a ReadOptions, sizes: Vec<usize>) -> Self {
        let notation = |size| Notation::new(size, options.symbols.unwrap_or_default());
        Self {
            options,
            notations: sizes.into_iter().map(notation).collect(),
            samples: Default::default(),
        }
    }

    /// The notation to fall back on: the classic one, unless the options rule it out.
    pub(super) fn presumed(&self) -> Notation {
        self.notations[0]
    }

    /// Votes for the first size that `field` is or holds a whole grid of, if there is one.
    pub(super) fn cast_for_field(&mut self, field: &str) -> bool {
        if self.cast_for_variant(field) {
            return true;
        }
        // A grid takes a character, if only a delimiter, for each cell but the last.
        let mut notations = self.notations.iter().filter(|it| it.area() <= field.len() + 1);
        let in_prose = |notation: &Notation| {
            let mut grids = grids_in_prose(field, *notation).into_iter();
            Some((notation.size(), grids.find(|grid| grid.cells.is_ok() && grid.is_open)?.text))
        };
        let whole =
            notations.clone().find(|it| it.is_whole(field)).map(|it| (it.size(), field.into()));
        let vote = whole.or_else(|| notations.find_map(in_prose));
        vote.map(|(size, sample)| self.samples[size].push(sample)).is_some()
    }

    /// Votes for the size of `text` if it is a variant puzzle, or the presumed one if it is refused.
    pub(super) fn cast_for_variant(&mut self, text: &str) -> bool {
        let Some(format) = rules::format_of(text) else { return false };
        let own = rules::parse(text, format).map(|parsed| parsed.puzzle.layout().size());
        let allowed = self.notations.iter().map(|it| it.size()).find(|&size| own == Ok(size));
        self.samples[allowed.unwrap_or(self.presumed().size())].push(String::new());
        true
    }

    pub(super) fn has_plain_puzzles(&self) -> bool {
        self.samples.iter().flatten().any(|sample| !sample.is_empty())
    }

    pub(super) fn count(&self, size: usize) -> usize {
        self.samples[size].len()
    }

    pub(super) fn total(&self) -> usize {
        self.samples.iter().map(Vec::len).sum()
    }

    /// The size with the most votes, the classic or else the smaller winning a tie.
    pub(super) fn leader(&self) -> Option<usize> {
        let voted = self.notations.iter().map(|it| it.size()).filter(|&it| self.count(it) > 0);
        voted.rev().max_by_key(|&size| self.count(size))
    }

    pub(super) fn has_quorum(&self) -> bool {
        self.samples.iter().any(|samples| samples.len() >= QUORUM)
    }

    /// Whether the puzzles so far leave no doubt. A small one may be a damaged classic one.
    pub(super) fn is_settled(&self) -> bool {
        self.leader().filter(|&size| self.count(size) == self.total()).is_some_and(|size| {
            let (has_letters, knows_zero) = framing::settles(&self.samples[size], size);
            (size == 9 || self.notations.len() == 1 || has_letters)
                && (knows_zero || self.options.symbols.is_some())
        })
    }

    pub(super) fn are_enough(&self) -> bool {
        self.is_settled() || self.has_quorum()
    }

    /// The notation of an input of this size.
    pub(super) fn notation(&self, size: usize) -> Result<Notation, ReadErrorKind> {
        let samples = &self.samples[size];
        if self.notations.len() > 1 && framing::is_overlapping(samples, size) {
            return Err(ReadErrorKind::NoPuzzle(format!(
                "these {size} columns hold only 1 to 9, with repeats, as overlapping grids such as \
                 samurai do; those are not read"
            )));
        }
        let chosen = self.options.symbols.map(|symbols| Notation::new(size, symbols));
        chosen.or_else(|| framing::infer(samples, size)).ok_or_else(|| {
            ReadErrorKind::Ambiguous(
                "0 may be a value or a blank in these 16x16 puzzles; \
                 pass --symbols 0-F if it is a value, or --symbols 1-9A-P if it is a blank"
                    .into(),
            )
        })
    }

    /// The notation of the leader, or the presumed one if nothing has voted.
    pub(super) fn outcome(&self) -> Result<Notation, ReadErrorKind> {
        self.notation(self.leader().unwrap_or(self.presumed().size()))
    }
}
