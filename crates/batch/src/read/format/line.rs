//! A puzzle on each line, perhaps among other fields.

use std::borrow::Cow;
use std::ops::Range;

use ninefold_core::Grid;

pub(in crate::read) use super::long_fields::long_fields;
use super::{Dialect, Parts, plain_pair};
use crate::read::cells::Notation;
use crate::read::cut::{Cut, starts_plainly};
use crate::read::{Field, InputFormat, Malformed, ReadErrorKind, text};

/// The fields of a line: what precedes the puzzle, the stated solution, and what follows.
const NAMES: [&str; 3] = ["label", "solution", "comment"];

#[derive(Debug)]
pub(in crate::read) struct Lines {
    pub(in crate::read) notation: Notation,
    pub(in crate::read) jigsaw: bool,
    /// The index of the token that the caller says is the puzzle.
    pub(in crate::read) token: Option<usize>,
    /// The lines above the first record, which are skipped if they come again.
    pub(in crate::read) titles: Vec<String>,
    pub(in crate::read) columns: Vec<String>,
    pub(in crate::read) solution_first: bool,
}

/// Where the parts of a line are.
#[derive(Default)]
struct Places {
    puzzle: Option<Range<usize>>,
    regions: Option<Range<usize>>,
    solution: Option<Range<usize>>,
}

impl Lines {
    /// Takes the order of the fields, and which there are, from a good line.
    pub(in crate::read) fn learn(&mut self, line: &str) {
        let Places { puzzle, solution, .. } = self.places(line);
        self.solution_first = puzzle.zip(solution).is_some_and(|(p, s)| s.start < p.start);
        self.columns = self.fields(line).iter().map(|field| field.name.to_string()).collect();
    }

    fn places(&self, line: &str) -> Places {
        let mut found = long_fields(line, self.notation, self.jigsaw);
        let is_open = |field: &Range<usize>| self.notation.resembles_open(&line[field.clone()]);
        let is_whole = |field: &Range<usize>| self.notation.is_puzzle(&line[field.clone()]);
        let puzzle = match (self.token, &found[..]) {
            (Some(index), _) => text::tokens(line).nth(index),
            (_, [first, second, ..]) if !self.jigsaw && !is_open(first) => {
                let is_second = self.solution_first
                    || is_whole(first) && is_open(second) && !self.has_solutions();
                Some(if is_second { second } else { first }.clone())
            }
            _ => found.first().cloned(),
        };
        found.retain(|field| Some(field) != puzzle.as_ref());
        let mut others = found.into_iter();
        Places {
            puzzle,
            regions: self.jigsaw.then(|| others.next()).flatten(),
            solution: others.next(),
        }
    }

    fn has_solutions(&self) -> bool {
        self.columns.iter().any(|name| name == NAMES[1])
    }

    fn is_record(&self, line: &str) -> bool {
        !(is_filler(line, self.notation)
            || self
                .titles
                .iter()
                .any(|title| text::repeats(line, title) && !is_damaged(line, self.notation)))
    }
}

impl Dialect for Lines {
    fn format(&self) -> InputFormat {
        InputFormat::Line
    }

    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        while let Some(line) = cut.line(cut.at).filter(|_| cut.wants_more()) {
            let bytes = &cut.text[line.bytes.clone()];
            cut.pass(line, starts_plainly(bytes) || self.is_record(&text::decode(bytes)));
        }
        Ok(())
    }

    fn split<'a>(&self, line: &'a str) -> Parts<'a> {
        let Places { puzzle, regions, solution } = self.places(line);
        let cells = match puzzle {
            Some(field) => self.notation.read(&line[field]),
            None => Err(no_puzzle(line, self.notation)),
        };
        let is_lone_solution = |cells: &[_]| {
            self.has_solutions()
                && solution.is_none()
                && !self.notation.is_open(cells)
                && text::tokens(line).count() > 1
        };
        let cells = match cells {
            Ok(cells) if is_lone_solution(&cells) => {
                Err(Malformed::new("there is a solution but no puzzle"))
            }
            cells => cells,
        };
        let text = |field: Option<Range<usize>>| field.map(|field| line[field].into());
        Parts { cells, regions: text(regions), solution: text(solution) }
    }

    fn columns(&self) -> &[String] {
        &self.columns
    }

    fn is_solution(&self, name: &str) -> bool {
        name == NAMES[1]
    }

    fn fields<'a>(&'a self, line: &'a str) -> Vec<Field<'a>> {
        let Places { puzzle, regions, solution } = self.places(line);
        let mut taken: Vec<_> = [puzzle, regions, solution.clone()].into_iter().flatten().collect();
        taken.sort_by_key(|field| field.start);
        let is_edge = |c| text::is_space(c) || ",;:|#\"'".contains(c);
        let ends = taken.iter().skip(1).map(|field| field.start).chain([line.len()]);
        let between = taken.iter().zip(ends).filter_map(|(field, end)| line.get(field.end..end));
        let after: Vec<_> =
            between.map(|s| s.trim_matches(is_edge)).filter(|s| !s.is_empty()).collect();
        let label = line[..taken.first().map_or(0, |field| field.start)].trim_matches(is_edge);
        let texts =
            [label.into(), line[solution.unwrap_or_default()].into(), Cow::from(after.join(" "))];
        let is_column = |field: &Field<'_>| self.columns.iter().any(|name| *name == field.name);
        let mut fields: Vec<_> =
            NAMES.into_iter().zip(texts).map(|(name, text)| Field::new(name, text)).collect();
        fields.retain(|field| is_column(field) || !field.text.is_empty());
        fields.sort_by_key(|field| !is_column(field));
        fields
    }

    fn has_line_records(&self) -> bool {
        true
    }

    fn plain(&self, line: &[u8]) -> Option<Grid> {
        let is_break = |byte: &u8| matches!(byte, b' ' | b'\t' | b':');
        if self.token.is_some() {
            return None;
        }
        match line.split_first_chunk() {
            Some((cells, [])) => return Grid::from_ascii(cells),
            Some((cells, rest)) if is_break(&rest[0]) && rest.len() <= 40 => {
                return plain_pair(cells, None);
            }
            _ => {}
        }
        let mut long = line.split(is_break).filter(|token| token.len() > 40);
        let (puzzle, solution) = (long.next()?, long.next());
        let others = line.len() - puzzle.len() - solution.map_or(0, <[u8]>::len);
        // Fewer than 41 other bytes cannot hide a puzzle, except one rounded to a number.
        let is_simple = others <= 40 && !line.contains(&b'+');
        plain_pair(puzzle, solution).filter(|_| is_simple)
    }
}

/// Whether a line is empty, a comment or a ruling.
pub(in crate::read) fn is_filler(line: &str, notation: Notation) -> bool {
    let is_stroke = |c| text::is_separator(c) || "-+*_~".contains(c);
    let is_ruling = || line.chars().all(is_stroke) && notation.read(line).is_err();
    text::is_comment(line) || is_ruling()
}

/// Whether a line that holds no whole puzzle was meant as a record rather than a title.
pub(in crate::read) fn is_damaged(line: &str, notation: Notation) -> bool {
    let (cells, all) = notation.tally(line);
    let is_mostly_cells = 2 * all >= notation.area() && 2 * cells > all;
    // No count or date has twenty cells and nothing else.
    let is_only_cells = cells >= 20 && cells == text::trim(line).len();

    is_mostly_cells
        || is_only_cells
        || text::is_placeholder(line)
        || !long_fields(line, notation, false).is_empty()
}

fn no_puzzle(line: &str, notation: Notation) -> Malformed {
    match notation.read(line) {
        Err(cause)
            if notation.tally(line).0 * 2 > notation.tally(line).1
                && !text::is_placeholder(line) =>
        {
            cause
        }
        _ => Malformed::new(format!("no puzzle in {}", text::excerpt(line))),
    }
}
