//! One page, and the paper that it is on. Lengths here are in hundredths of a millimetre.

use std::fmt;
use std::str::FromStr;

use ninefold_core::text::OptionError;

use crate::drawing::Drawing;
use crate::geometry::{Point, point};
use crate::shape::Shape;

/// One millimetre.
pub(crate) const MM: i32 = 100;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    /// The names that papers are displayed as and parsed from.
    pub const NAMES: &[&str] = &["a4", "letter"];

    pub(crate) fn size(self) -> Point {
        match self {
            Self::A4 => point(21_000, 29_700),
            Self::Letter => point(21_590, 27_940),
        }
    }

    /// The top left corner and the size of the part that puzzles may use. The title stands above
    /// it, and the page number below.
    pub(crate) fn body(self) -> (Point, Point) {
        (point(18 * MM, 23 * MM), self.size() - point(36 * MM, 42 * MM))
    }
}

/// Parses `a4` or `letter`, in any case.
impl FromStr for Paper {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok([Self::A4, Self::Letter][OptionError::position(Self::NAMES, text)?])
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize])
    }
}

#[derive(Default)]
pub(crate) struct Page {
    /// The text and rulings.
    pub(crate) shapes: Vec<Shape>,
    pub(crate) figures: Vec<Figure>,
}

/// A drawing in its place.
pub(crate) struct Figure {
    pub(crate) drawing: Drawing,
    /// The top left corner of its margin.
    pub(crate) corner: Point,
    pub(crate) side: i32,
}

impl Figure {
    /// Where the drawing's (0, 0) is on the page, and the length there of one of its units.
    pub(crate) fn origin_and_scale(&self) -> (Point, f32) {
        let inset = self.side * self.drawing.margin() / self.drawing.side();
        (self.corner + point(inset, inset), self.side as f32 / self.drawing.side() as f32)
    }
}
