//! Choosing the size and the symbols by a vote among the first records.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{self, grids_in_prose};

use super::allowed::Allowed;
use crate::read::{error::ReadErrorKind, rules};

/// How many votes decide a size that no single record settles.
const QUORUM: usize = 256;

/// The votes so far. Each comes with a sample of its text, which later shows the symbols.
#[derive(Clone)]
pub(super) struct Votes<'a> {
    allowed: &'a Allowed<'a>,
    /// For each size, the samples that fit it. A variant puzzle's is empty.
    samples: Vec<Vec<String>>,
}

impl<'a> Votes<'a> {
    pub(super) fn new(allowed: &'a Allowed<'a>) -> Self {
        Self { allowed, samples: vec![Vec::new(); 26] }
    }

    pub(super) fn cast(&mut self, size: usize, sample: &str) {
        self.samples[size].push(sample.into());
    }

    /// Votes for the likeliest size that `field` is or holds a whole grid of, and says whether
    /// there is one.
    pub(super) fn cast_for_field(&mut self, field: &str) -> bool {
        if self.cast_for_variant(field) {
            return true;
        }
        // A grid takes a character, if only a delimiter, for each cell but the last.
        let has_room = |notation: &&Notation| notation.area() <= field.len() + 1;
        let notations = self.allowed.notations.iter().filter(has_room);
        if let Some(notation) = notations.clone().find(|notation| notation.is_whole(field)) {
            self.cast(notation.size(), field);
            return true;
        }
        for &notation in notations {
            let grids = grids_in_prose(field, notation);
            if let Some(puzzle) = grids.iter().find(|grid| grid.cells.is_ok() && grid.is_open) {
                self.cast(notation.size(), &puzzle.text);
                return true;
            }
        }
        false
    }

    /// Votes if `text` is a variant puzzle, and says whether it is. One that cannot be read, or
    /// whose size is not allowed, votes for the presumed size.
    pub(super) fn cast_for_variant(&mut self, text: &str) -> bool {
        let Some(format) = rules::format_of(text) else { return false };
        let own = rules::parse(text, format).ok().map(|parsed| parsed.puzzle.layout().size());
        let notation = self.allowed.notations.iter().find(|it| Some(it.size()) == own);
        self.cast(notation.unwrap_or(&self.allowed.presumed()).size(), "");
        true
    }

    /// The texts that have voted for this size.
    pub(super) fn samples(&self, size: usize) -> &[String] {
        &self.samples[size]
    }

    pub(super) fn count(&self, size: usize) -> usize {
        self.samples[size].len()
    }

    pub(super) fn total(&self) -> usize {
        self.samples.iter().map(Vec::len).sum()
    }

    /// Whether anything but a variant puzzle has voted.
    pub(super) fn has_plain_puzzles(&self) -> bool {
        self.samples.iter().any(|samples| samples.iter().any(|sample| !sample.is_empty()))
    }

    /// The size with the most votes, the classic or else the smaller winning a tie.
    pub(super) fn leader(&self) -> Option<usize> {
        let mut leader = None;
        for size in self.allowed.notations.iter().map(|notation| notation.size()) {
            if self.count(size) > leader.map_or(0, |leader| self.count(leader)) {
                leader = Some(size);
            }
        }
        leader
    }

    pub(super) fn has_quorum(&self) -> bool {
        self.samples.iter().any(|samples| samples.len() >= QUORUM)
    }

    /// Whether the votes are all for one size, and leave no doubt of that or of the symbols.
    pub(super) fn is_settled(&self) -> bool {
        let Some(size) = self.leader().filter(|&size| self.count(size) == self.total()) else {
            return false;
        };
        let shown = framing::Evidence::of(self.samples(size), size);
        // A small puzzle may be a damaged classic one, unless it has letters.
        let knows_size = size == 9 || self.allowed.has_one_size() || shown.has_letters;
        knows_size && (shown.explains_zero || self.allowed.options.symbols.is_some())
    }

    pub(super) fn are_enough(&self) -> bool {
        self.is_settled() || self.has_quorum()
    }

    /// The notation of an input of this size.
    pub(super) fn notation(&self, size: usize) -> Result<Notation, ReadErrorKind> {
        let options = self.allowed.options;
        if !self.allowed.has_one_size() && framing::is_overlapping(self.samples(size), size) {
            return Err(ReadErrorKind::NoPuzzle(format!(
                "these {size} columns hold only 1 to 9, with repeats, as overlapping grids such as \
                 samurai do; those are not read"
            )));
        }
        if let Some(symbols) = options.symbols {
            return Ok(Notation::new(size, symbols));
        }
        framing::infer(self.samples(size), size).ok_or_else(|| {
            ReadErrorKind::Ambiguous(format!(
                "0 may be a value or a blank in these 16x16 puzzles; \
                 pass {} if it is a value, or {} if it is a blank",
                options.flags.setting("symbols", "0-F"),
                options.flags.setting("symbols", "1-9A-P"),
            ))
        })
    }

    /// The notation of the leader, or the presumed one if nothing has voted.
    pub(super) fn outcome(&self) -> Result<Notation, ReadErrorKind> {
        self.notation(self.leader().unwrap_or(self.allowed.presumed().size()))
    }
}
