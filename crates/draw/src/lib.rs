//! Pictures of puzzles, of any size and with any rules.
//!
//! A [`Drawing`] describes one puzzle as a few kinds of shape, and a [`Book`] sets drawings out on
//! pages. SVG and PDF are both written from those shapes, so they show the same.
//!
//! ```
//! use ninefold_core::text::Symbols;
//! use ninefold_core::{Layout, Puzzle, Rule, RuleKind};
//! use ninefold_draw::Drawing;
//!
//! let puzzle = Puzzle::empty(Layout::classic()).with_rules([Rule::global(RuleKind::AntiKing)])?;
//! let drawing = Drawing::new(&puzzle, Symbols::Standard);
//!
//! assert!(drawing.to_svg().starts_with("<svg "));
//! assert_eq!(drawing.notes(), ["Anti-king: cells that touch, even at a corner, differ."]);
//! # Ok::<(), ninefold_core::RuleError>(())
//! ```

mod book;
mod drawing;
mod font;
mod geometry;
mod grid;
mod marks;
#[cfg(feature = "pdf")]
mod pdf;
mod shape;
mod svg;
mod wording;

pub use book::{Book, BookPuzzle, Paper};
pub use drawing::Drawing;
pub use font::Unprintable;
