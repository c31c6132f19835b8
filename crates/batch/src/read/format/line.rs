//! A puzzle on each line, perhaps among other fields.

use std::ops::Range;

use ninefold_core::text::framing::{self, excerpt, is_placeholder, is_space};
use ninefold_core::text::framing::{long_fields, range_in, tokens};
use ninefold_core::text::{Malformed, Notation};
use ninefold_core::{DigitSet, Grid};

use super::{Framing, Plain, Row, plain_pair};
use crate::read::cut::{Cut, starts_plainly};
use crate::read::{error::ReadErrorKind, field::Field, names::repeats, rules};

#[derive(Debug)]
pub(in crate::read) struct Lines {
    pub(in crate::read) notation: Notation,
    pub(in crate::read) jigsaw: bool,
    /// The index of the token that the caller says is the puzzle.
    pub(in crate::read) token: Option<usize>,
    /// The lines above the first record, which are skipped if they come again.
    pub(in crate::read) titles: Vec<String>,
    /// Whether the solution stands before the puzzle, if the first good line has one.
    pub(in crate::read) solution_first: Option<bool>,
}

/// The fields of a line that hold grids.
#[derive(Clone, Copy)]
pub(in crate::read) struct LineGrids<'a> {
    pub(in crate::read) puzzle: Option<&'a str>,
    regions: Option<&'a str>,
    pub(in crate::read) solution: Option<&'a str>,
}

impl Lines {
    pub(in crate::read) fn grids<'a>(&self, line: &'a str) -> LineGrids<'a> {
        let notation = self.notation;
        let is_usual = notation.size() == 9 && self.token.is_none();
        if is_usual && leading_cells(line.as_bytes()).and_then(Grid::from_ascii).is_some() {
            return LineGrids { puzzle: Some(&line[..81]), regions: None, solution: None };
        }
        // After a plain puzzle, text with rules is only a comment.
        let follows_puzzle = |text: &str| {
            let before = long_fields(&line[..range_in(line, text).start], notation, false);
            before.iter().any(|field| notation.resembles_open(field))
        };
        if let Some(puzzle) = rules::in_line(line).filter(|_| self.token.is_none())
            && !follows_puzzle(puzzle)
        {
            let after = &line[range_in(line, puzzle).end..];
            let solution = long_fields(after, notation, false).first().copied();
            return LineGrids { puzzle: Some(puzzle), regions: None, solution };
        }
        let found = long_fields(line, notation, self.jigsaw);
        let puzzle = match (self.token, &found[..]) {
            (Some(index), _) => tokens(line).nth(index),
            (_, &[first, second, ..]) if !self.jigsaw && !notation.resembles_open(first) => {
                let looks_so = || notation.is_whole(first) && notation.resembles_open(second);
                Some(if self.solution_first.unwrap_or_else(looks_so) { second } else { first })
            }
            _ => found.first().copied(),
        };
        let is_other = |field: &&str| !puzzle.is_some_and(|puzzle| std::ptr::eq(puzzle, *field));
        let mut others = found.iter().copied().filter(is_other);
        let regions = if self.jigsaw { others.next() } else { None };
        LineGrids { puzzle, regions, solution: others.next() }
    }

    /// The cells of the puzzle on `line`.
    fn cells(&self, line: &str, grids: LineGrids<'_>) -> Result<Vec<DigitSet>, Malformed> {
        let has_lost_puzzle = || {
            let lacks_solution = self.solution_first.is_some() && grids.solution.is_none();
            grids.puzzle.is_some() && lacks_solution && tokens(line).count() > 1
        };
        let is_mostly_words = || {
            let (cells, all) = self.notation.tally(line);
            grids.puzzle.is_none() && 2 * cells <= all
        };
        match self.notation.read(grids.puzzle.unwrap_or(line)) {
            Ok(cells) if !Notation::is_open(&cells) && has_lost_puzzle() => {
                Err(Malformed::new("there is a solution but no puzzle"))
            }
            Err(_) if is_mostly_words() || is_placeholder(line) => {
                Err(Malformed::new(format!("no puzzle in {}", excerpt(line))))
            }
            cells => cells,
        }
    }
}

/// The label of a line, which precedes its grids, and the comment, which is between and after them.
fn label_and_comment<'a>(line: &'a str, grids: LineGrids<'a>) -> (&'a str, String) {
    let bare = |text: &'a str| text.trim_matches(|c| is_space(c) || ",;:|#\"'".contains(c));
    let mut places = Vec::<Range<usize>>::new();
    for grid in [grids.puzzle, grids.regions, grids.solution].into_iter().flatten() {
        let place = range_in(line, grid);
        places.insert(places.partition_point(|other| other.start <= place.start), place);
    }
    let mut comment = String::new();
    for (index, place) in places.iter().enumerate() {
        let end = places.get(index + 1).map_or(line.len(), |next| next.start);
        let words = bare(line.get(place.end..end).unwrap_or_default());
        if !words.is_empty() {
            comment += if comment.is_empty() { "" } else { " " };
            comment += words;
        }
    }
    (bare(&line[..places.first().map_or(0, |first| first.start)]), comment)
}

impl Framing for Lines {
    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        cut.pass_lines(|line| {
            let is_title = || self.titles.iter().any(|title| repeats(line, title));
            starts_plainly(line.as_bytes())
                || !is_filler(line, self.notation)
                    && (!is_title() || is_meant_as_record(line, self.notation))
        });
        Ok(())
    }

    fn split<'a>(&self, line: &'a str) -> Row<'a> {
        let grids = self.grids(line);
        let (label, comment) = label_and_comment(line, grids);
        let mut fields = vec![
            Field::new("puzzle", grids.puzzle.unwrap_or(line)),
            Field::new("regions", grids.regions.unwrap_or_default()),
            Field::new("label", label),
            Field::new("solution", grids.solution.unwrap_or_default()),
            Field::new("comment", comment),
        ];
        fields.retain(|field| !field.text.is_empty());
        Row { fields, cells: Some(self.cells(line, grids)) }
    }

    fn plain<'a>(&self, line: &'a [u8]) -> Option<Plain<'a>> {
        if self.token.is_some() || line.starts_with(b":") {
            return None;
        } else if let Some(cells) = line.as_array() {
            return Grid::from_ascii(cells).map(|puzzle| Plain { puzzle, solution: None });
        } else if let Some(cells) = leading_cells(line) {
            return plain_pair(cells, None);
        } else if let Some(cells) = spaced_cells(line) {
            return plain_pair(&cells, None);
        }
        let mut long = line.split(is_break).filter(|token| token.len() > 40);
        let (puzzle, solution) = (long.next()?, long.next());
        let others = line.len() - puzzle.len() - solution.map_or(0, <[u8]>::len);
        // Fewer than 41 other bytes cannot hide a puzzle, except one rounded to a number.
        plain_pair(puzzle, solution).filter(|_| others <= 40 && !line.contains(&b'+'))
    }
}

fn is_break(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b':')
}

/// The first 81 bytes of `line`, if they are a field and the rest is too short to hold a grid.
fn leading_cells(line: &[u8]) -> Option<&[u8; 81]> {
    let (cells, rest) = line.split_first_chunk()?;
    (rest.len() <= 40 && rest.first().is_none_or(is_break)).then_some(cells)
}

/// Every other byte of `line`, if it has 81 with a space or a comma between each two.
fn spaced_cells(line: &[u8]) -> Option<[u8; 81]> {
    let line: &[u8; 161] = line.trim_ascii_end().as_array()?;
    let gap = Some(line[1]).filter(|gap| matches!(gap, b' ' | b','))?;
    let is_even = line[1..].iter().step_by(2).all(|&byte| byte == gap);
    is_even.then(|| std::array::from_fn(|cell| line[2 * cell]))
}

/// Whether a line is empty, a comment or a ruling.
pub(in crate::read) fn is_filler(line: &str, notation: Notation) -> bool {
    let is_stroke = |c| framing::is_separator(c) || framing::is_dash(c) || "+*_~".contains(c);
    framing::is_comment(line) && !framing::is_numbered_record(line)
        || line.chars().all(is_stroke) && notation.read(line).is_err()
}

/// Whether a line was meant as a record, damaged or not, rather than a title.
pub(in crate::read) fn is_meant_as_record(line: &str, notation: Notation) -> bool {
    let (cells, all) = notation.tally(line);
    let is_mostly_cells = 2 * all >= notation.area() && 2 * cells > all;
    // No count or date has twenty cells and nothing else.
    let is_only_cells = cells >= 20 && cells == framing::trim(line).len();
    is_mostly_cells
        || is_only_cells
        || is_placeholder(line)
        || rules::in_line(line).is_some()
        || !long_fields(line, notation, false).is_empty()
}
