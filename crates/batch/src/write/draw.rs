//! A puzzle of any layout drawn as rows, with rulings between its boxes.

use ninefold_core::{DigitSet, Layout, Puzzle};

use super::cells;
use crate::Symbols;

pub(super) fn puzzle(out: &mut Vec<u8>, puzzle: &Puzzle, symbols: Symbols) {
    let (symbols, marked) = (cells::suited(symbols, puzzle), puzzle.has_pencilmarks());
    let text = |&candidates: &DigitSet| {
        let mut text = Vec::new();
        match (marked, candidates.is_empty()) {
            (false, _) => cells::digit(&mut text, candidates.single(), symbols),
            // A dot would say that the cell may hold anything.
            (true, true) => text.push(b'!'),
            (true, false) => {
                candidates.iter().for_each(|mark| cells::digit(&mut text, Some(mark), symbols));
            }
        }
        text
    };
    let texts: Vec<Vec<u8>> = puzzle.candidates().iter().map(text).collect();
    rows(out, &texts, puzzle.layout());
}

pub(super) fn regions(out: &mut Vec<u8>, layout: &Layout) {
    let mut map = Vec::new();
    cells::regions(&mut map, layout);
    rows(out, &map.into_iter().map(|region| vec![region]).collect::<Vec<_>>(), layout);
}

/// Sets out each cell's text, aligned to the right of its column.
fn rows(out: &mut Vec<u8>, texts: &[Vec<u8>], layout: &Layout) {
    let size = layout.size();
    let (box_height, box_width) = layout.box_shape().unwrap_or((size, size));
    let width = |column: usize| texts.iter().skip(column).step_by(size).map(Vec::len).max();
    for (row, texts) in texts.chunks(size).enumerate() {
        let mut line = Vec::new();
        for (column, text) in texts.iter().enumerate() {
            line.extend_from_slice(match column {
                0 => b"",
                _ if column % box_width == 0 => b" | ",
                _ => b" ",
            });
            line.resize(line.len() + width(column).unwrap_or(0) - text.len(), b' ');
            line.extend_from_slice(text);
        }
        if row > 0 && row % box_height == 0 {
            out.extend(line.iter().map(|&byte| if byte == b'|' { b'+' } else { b'-' }));
            out.push(b'\n');
        }
        out.append(&mut line);
        out.push(b'\n');
    }
}
