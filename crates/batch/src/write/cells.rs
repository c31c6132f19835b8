//! The cells of a puzzle of any layout, in a file's symbols.

use ninefold_core::{Digit, Layout, Puzzle};

use super::value::display;
use crate::Symbols;

const STANDARD: &[u8] = b"123456789ABCDEFGHIJKLMNOP";
const HEX: &[u8] = b"0123456789ABCDEF";

/// The symbols to write `puzzle` in: `wanted`, if they suit it.
pub(super) fn suited(wanted: Symbols, puzzle: &Puzzle) -> Symbols {
    match (wanted, puzzle.layout().size()) {
        (Symbols::Hex, 16) => wanted,
        (Symbols::Numbers, 10..) if !puzzle.has_pencilmarks() => wanted,
        _ => Symbols::Standard,
    }
}

/// Appends a digit, or a dot for none.
pub(super) fn digit(out: &mut Vec<u8>, digit: Option<Digit>, symbols: Symbols) {
    match (digit, symbols) {
        (None, _) => out.push(b'.'),
        (Some(digit), Symbols::Hex) if digit.index() < HEX.len() => out.push(HEX[digit.index()]),
        (Some(digit), Symbols::Numbers) => display(out, digit.get()),
        (Some(digit), _) => out.push(STANDARD[digit.index()]),
    }
}

/// Appends a symbol for each cell, or for each cell and digit of a pencilmark puzzle.
pub(super) fn puzzle(out: &mut Vec<u8>, puzzle: &Puzzle, symbols: Symbols) {
    let (symbols, marked) = (suited(symbols, puzzle), puzzle.has_pencilmarks());
    for (index, &candidates) in puzzle.candidates().iter().enumerate() {
        if symbols == Symbols::Numbers && index > 0 {
            out.push(b' ');
        }
        if marked {
            for mark in puzzle.layout().digits() {
                digit(out, candidates.contains(mark).then_some(mark), symbols);
            }
        } else {
            digit(out, candidates.single(), symbols);
        }
    }
}

/// Appends each cell's region, counted from 1.
pub(super) fn regions(out: &mut Vec<u8>, layout: &Layout) {
    out.extend(layout.region_map().into_iter().flatten().map(|region| STANDARD[region as usize]));
}
