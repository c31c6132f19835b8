//! Drawn grids of clues or candidates, saved games, and a puzzle wrapped over lines.

mod block;
mod row;

use std::ops::Range;

use self::block::{Block, Spacing};
pub(in crate::read) use self::row::{Kind, Style, is_terminated_row, spaced_row};
use super::{Dialect, Parts};
use crate::read::cells::{Cells, Notation};
use crate::read::cut::{Cut, Flaw};
use crate::read::input::Rest;
use crate::read::{InputFormat, Malformed, ReadErrorKind, text};

#[derive(Debug)]
pub(in crate::read) struct Grids {
    style: Style,
    spacing: Spacing,
    /// Whether the input is a saved game, whose sections other than `[Puzzle]` are skipped.
    has_sections: bool,
    jigsaw: bool,
}

impl Grids {
    pub(in crate::read) fn of(lines: &[&str], notation: Notation, jigsaw: bool) -> Self {
        let style = Style::of(lines, notation);
        let spacing = Spacing::of(lines.iter().map(|line| style.kind(line)), notation.size);
        Self { style, spacing, has_sections: lines.iter().any(|line| opens_puzzle(line)), jigsaw }
    }

    /// Cuts the block at the cursor, if its end can be seen.
    fn cut_block(&self, cut: &mut Cut<'_>) -> Option<()> {
        let block = Block::at(cut, cut.at, self)?;
        let (mut next, is_endless) = (block.next, block.is_endless());
        let mut grids = block.into_grids(cut.text, self);
        if self.jigsaw {
            if grids.len() % 2 == 1 && is_endless {
                grids.pop();
            } else if grids.len() % 2 == 1 {
                let maps = self.block_after(cut, next)?;
                next = maps.next.max(next);
                grids.extend(maps.into_grids(cut.text, self));
            }
            grids = grids.chunks(2).map(with_map).collect();
        }
        grids.into_iter().for_each(|(bytes, flaw)| cut.take(bytes, flaw));
        (!is_endless).then(|| cut.skip_to(next))
    }

    /// The first block from `at` on, which is empty if there is none; `None` if that cannot be seen.
    fn block_after(&self, cut: &Cut<'_>, mut at: usize) -> Option<Block> {
        while let Some(line) = cut.line(at) {
            match self.style.kind(&text::decode(&cut.text[line.bytes])) {
                Kind::Row | Kind::BadRow => return Block::at(cut, at, self),
                Kind::Whole => return Some(Block::default()),
                _ => at = line.next,
            }
        }
        (!cut.can_see_further()).then(Block::default)
    }
}

/// A jigsaw puzzle's grid and the grid of its regions, as one record.
fn with_map(pair: &[(Range<usize>, Option<Flaw>)]) -> (Range<usize>, Option<Flaw>) {
    let (puzzle, map) = (&pair[0], &pair[pair.len() - 1]);
    (puzzle.0.start..map.0.end, puzzle.1.or(map.1))
}

/// The name of the section that a line opens.
fn section(line: &str) -> Option<&str> {
    let name = text::trim(line).strip_prefix('[')?.strip_suffix(']')?;
    name.contains(|c| matches!(c, 'q'..='w' | 'y' | 'z' | 'Q'..='W' | 'Y' | 'Z')).then_some(name)
}

pub(in crate::read) fn opens_puzzle(line: &str) -> bool {
    section(line).is_some_and(|name| name.eq_ignore_ascii_case("puzzle"))
}

impl Dialect for Grids {
    fn format(&self) -> InputFormat {
        InputFormat::Grid
    }

    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        while let Some(line) = cut.line(cut.at).filter(|_| cut.wants_more()) {
            let text = text::decode(&cut.text[line.bytes.clone()]);
            if self.has_sections && section(&text).is_some() {
                cut.progress.skipping = !opens_puzzle(&text);
            }
            match if cut.progress.skipping { Kind::Title } else { self.style.kind(&text) } {
                Kind::Row | Kind::BadRow => {
                    if self.cut_block(cut).is_none() {
                        break;
                    }
                }
                kind => cut.pass(line, kind == Kind::Whole),
            }
        }
        Ok(())
    }

    fn split<'a>(&self, record: &'a str) -> Parts<'a> {
        let Style { notation, .. } = self.style;
        if !record.contains('\n') {
            return notation.read(row::without_comment(record)).into();
        }
        let is_row = |line: &&str| matches!(self.style.kind(line), Kind::Row | Kind::BadRow);
        let mut rows = record.lines().filter(is_row).map(|row| text::range_in(record, row));
        match self.jigsaw.then(|| rows.nth(notation.size - 1).zip(rows.next())).flatten() {
            Some((last, map)) => Parts {
                regions: Some(record[map.start..].into()),
                ..read(&record[..last.end], self.style).into()
            },
            None => read(record, self.style).into(),
        }
    }
}

/// The cells of one drawn grid.
fn read(drawing: &str, style: Style) -> Result<Cells, Malformed> {
    let (notation, size) = (style.notation, style.notation.size);
    let is_row = |line: &&str| !matches!(style.kind(line), Kind::Empty | Kind::Ruling);
    let rows: Vec<&str> = drawing.lines().filter(is_row).map(row::without_comment).collect();
    if rows.len() != size {
        return Err(Malformed::new(format!("expected {size} rows, found {}", rows.len())));
    }
    let in_row = |index: usize, cause: &dyn std::fmt::Display| {
        Malformed::new(format!("row {}: {cause}", index + 1))
    };
    let clues = rows
        .iter()
        .enumerate()
        .map(|(index, row)| style.row(row).map_err(|cause| in_row(index, &cause)));
    let cause = match clues.collect::<Result<Vec<Cells>, _>>() {
        Ok(cells) => return notation.check_zeros(&rows).map(|()| cells.concat()),
        Err(cause) => cause,
    };
    let candidates: Vec<_> = rows.iter().map(|row| notation.candidate_row(row)).collect();
    match candidates.iter().position(Option::is_none) {
        None => Ok(candidates.into_iter().flatten().flatten().collect()),
        Some(index) if 2 * candidates.iter().flatten().count() > size => {
            Err(in_row(index, &format_args!("expected {size} cells of ascending candidates")))
        }
        Some(_) => Err(cause),
    }
}

/// The cells of a grid that is drawn inside a field of a table or of JSON.
pub(in crate::read) fn read_embedded(
    drawing: &str,
    notation: Notation,
) -> Result<Cells, Malformed> {
    let lines: Vec<&str> = drawing.lines().take(4 * notation.size + 4).collect();
    if lines.len() < notation.size || lines.len() == 4 * notation.size + 4 {
        let (size, found) = (notation.size, drawing.lines().count());
        return Err(Malformed::new(format!("expected {size} rows, found {found}")));
    }
    read(drawing, Style::of(&lines, notation))
}

/// An input that is one classic puzzle, broken over lines anywhere.
#[derive(Debug)]
pub(in crate::read) struct Wrapped;

impl Wrapped {
    pub(in crate::read) fn read(input: &str) -> Result<Cells, Malformed> {
        let lines = input.lines().filter(|line| !text::is_comment(line));
        let joined: String = lines.flat_map(str::chars).filter(|&c| !text::is_space(c)).collect();
        Notation::new(9, None).sequence(&joined, 81)
    }
}

impl Dialect for Wrapped {
    fn format(&self) -> InputFormat {
        InputFormat::Grid
    }

    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        if cut.rest == Rest::Nothing && !cut.text.is_empty() {
            cut.take(0..cut.text.trim_ascii_end().len(), None);
            cut.skip_to(cut.text.len());
        }
        Ok(())
    }

    fn split<'a>(&self, record: &'a str) -> Parts<'a> {
        Self::read(record).into()
    }
}
