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
        let mut skipping = cut.progress.skipping;
        let (pieces, mut end) = self.scanner.scan(cut.text, cut.rest, &mut skipping);
        // A jigsaw puzzle's grid and the grid of its regions are one record.
        let (mut records, mut wants_map) = (Vec::<Piece>::new(), false);
        for piece in pieces {
            let is_drawn = self.jigsaw && cut.text[piece.bytes.clone()].contains('\n');
            match records.last_mut().filter(|_| wants_map && is_drawn) {
                Some(last) => {
                    last.bytes.end = piece.bytes.end;
                    last.flaw = last.flaw.take().or(piece.flaw);
                }
                None => records.push(piece),
            }
            wants_map = is_drawn && !wants_map;
        }
        if wants_map && cut.rest == Rest::Unread {
            return Ok(());
        } else if let Some(last) =
            records.pop_if(|it| wants_map && cut.rest.may_show_more(it.bytes.start))
        {
            (end, skipping) = (last.bytes.start, false);
        }
        records.into_iter().for_each(|piece| cut.take(piece.bytes, piece.flaw));
        cut.skip_to(end);
        cut.progress.skipping = skipping;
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
