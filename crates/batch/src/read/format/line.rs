//! A puzzle on each line, perhaps among other fields.

use ninefold_core::Grid;
use ninefold_core::text::framing::{self, excerpt, is_placeholder, long_fields, range_in, tokens};
use ninefold_core::text::{Malformed, Notation};

use super::{Framing, Row, plain_pair};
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

impl Lines {
    /// The puzzle, the region map and the solution of a line.
    pub(in crate::read) fn grids<'a>(&self, line: &'a str) -> [Option<&'a str>; 3] {
        let notation = self.notation;
        if let Some(puzzle) = rules::in_line(line).filter(|_| self.token.is_none()) {
            let after = &line[range_in(line, puzzle).end..];
            return [Some(puzzle), None, long_fields(after, notation, false).first().copied()];
        }
        let mut found = long_fields(line, notation, self.jigsaw);
        let puzzle = match (self.token, &found[..]) {
            (Some(index), _) => tokens(line).nth(index),
            (_, &[first, second, ..]) if !self.jigsaw && !notation.resembles_open(first) => {
                let looks_so = || notation.is_whole(first) && notation.resembles_open(second);
                Some(if self.solution_first.unwrap_or_else(looks_so) { second } else { first })
            }
            _ => found.first().copied(),
        };
        found.retain(|&field| !puzzle.is_some_and(|puzzle| std::ptr::eq(puzzle, field)));
        let mut others = found.into_iter();
        [puzzle, self.jigsaw.then(|| others.next()).flatten(), others.next()]
    }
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

    /// What precedes the grids is the `label`, and what is between and after them the `comment`.
    fn split<'a>(&self, line: &'a str) -> Row<'a> {
        let (notation, grids @ [puzzle, regions, solution]) = (self.notation, self.grids(line));
        let mut taken: Vec<_> = grids.into_iter().flatten().map(|it| range_in(line, it)).collect();
        taken.sort_by_key(|field| field.start);
        let bare =
            |text: &'a str| text.trim_matches(|c| framing::is_space(c) || ",;:|#\"'".contains(c));
        let ends = taken.iter().skip(1).map(|field| field.start).chain([line.len()]);
        let after = taken.iter().zip(ends).filter_map(|(field, end)| line.get(field.end..end));
        let comment = after.map(bare).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
        let label = bare(&line[..taken.first().map_or(0, |field| field.start)]);
        let texts = [
            ("puzzle", puzzle.or(Some(line))),
            ("regions", regions),
            ("label", Some(label)),
            ("solution", solution),
        ];
        let fields = texts.map(|(name, text)| Field::new(name, text.unwrap_or_default()));
        let fields = fields.into_iter().chain([Field::new("comment", comment)]);

        let (cells, all) = if puzzle.is_none() { notation.tally(line) } else { (1, 1) };
        let has_lost_puzzle =
            || self.solution_first.is_some() && solution.is_none() && tokens(line).count() > 1;
        let cells = match notation.read(puzzle.unwrap_or(line)) {
            Ok(cells) if puzzle.is_some() && !Notation::is_open(&cells) && has_lost_puzzle() => {
                Err(Malformed::new("there is a solution but no puzzle"))
            }
            Err(_) if 2 * cells <= all || is_placeholder(line) => {
                Err(Malformed::new(format!("no puzzle in {}", excerpt(line))))
            }
            cells => cells,
        };
        Row { fields: fields.filter(|it| !it.text.is_empty()).collect(), cells: Some(cells) }
    }

    fn plain(&self, line: &[u8]) -> Option<Grid> {
        let is_break = |byte: &u8| matches!(byte, b' ' | b'\t' | b':');
        match line.split_first_chunk() {
            _ if self.token.is_some() || line.starts_with(b":") => return None,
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
        plain_pair(puzzle, solution).filter(|_| others <= 40 && !line.contains(&b'+'))
    }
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
