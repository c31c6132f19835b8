//! Drawn grids, arrays in source code and saved games, and one puzzle that is a whole input.

use ninefold_core::text::framing::{Piece, Rest, Scanner, is_placeholder, unwrapped};

use super::{Framing, Row};
use crate::read::{cut::Cut, error::ReadErrorKind, field::Field};

#[derive(Debug)]
pub(in crate::read) struct Grids {
    pub(in crate::read) scanner: Scanner,
    pub(in crate::read) jigsaw: bool,
}

impl Framing for Grids {
    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        let (pieces, mut end) = self.scanner.scan(cut.text, cut.rest, &mut cut.progress.skipping);
        let (text, mut pieces) = (cut.text, pieces.into_iter().peekable());
        let is_drawn = |piece: &Piece| self.jigsaw && text[piece.bytes.clone()].contains('\n');
        while let Some(mut piece) = pieces.next() {
            // A jigsaw puzzle's grid and the grid of its regions are one record.
            let wants_map = is_drawn(&piece);
            if let Some(map) = pieces.next_if(|next| wants_map && is_drawn(next)) {
                piece = Piece {
                    bytes: piece.bytes.start..map.bytes.end,
                    flaw: piece.flaw.or(map.flaw),
                };
            } else if wants_map
                && pieces.peek().is_none()
                && cut.rest.may_show_more(piece.bytes.start)
            {
                (end, cut.progress.skipping) = (piece.bytes.start, false);
                break;
            }
            cut.take(piece.bytes, piece.flaw);
        }
        cut.skip_to(end);
        Ok(())
    }

    fn split<'a>(&self, record: &'a str) -> Row<'a> {
        let pieces = self.jigsaw.then(|| self.scanner.scan(record, Rest::Nothing, &mut false).0);
        let (puzzle, regions) = match pieces.as_deref() {
            Some([puzzle, map]) => (&record[puzzle.bytes.clone()], &record[map.bytes.clone()]),
            _ => (record, ""),
        };
        let cells = self.scanner.read(puzzle);
        let is_in_words = cells.is_err() && !puzzle.contains('\n') && !is_placeholder(puzzle);
        let fields = vec![Field::new("puzzle", puzzle), Field::new("regions", regions)];
        Row { fields, cells: (!is_in_words).then_some(cells) }
    }
}

/// An input that is one puzzle, broken over lines anywhere.
#[derive(Debug)]
pub(in crate::read) struct Wrapped;

impl Framing for Wrapped {
    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        if cut.rest == Rest::Nothing && !cut.text.is_empty() {
            cut.take(0..cut.text.trim_ascii_end().len(), None);
            cut.skip_to(cut.text.len());
        }
        Ok(())
    }

    fn split<'a>(&self, record: &'a str) -> Row<'a> {
        Row { fields: vec![Field::new("puzzle", record)], cells: Some(unwrapped(record)) }
    }
}
