//! The three shapes that every picture is made of: lines, boxes and text.

use crate::geometry::{CELL, Point, point};

/// A colour for white paper, and a name by which a style sheet can change it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour {
    pub(crate) name: &'static str,
    pub(crate) rgb: u32,
}

/// All are opaque, as printers prefer. Those that lie under digits are light.
impl Colour {
    pub(crate) const INK: Self = Self::new("ink", 0x000000);
    /// Digits that the solver has filled in.
    pub(crate) const ENTRY: Self = Self::new("entry", 0x1d4f9c);
    pub(crate) const PAPER: Self = Self::new("paper", 0xffffff);
    pub(crate) const HAIRLINE: Self = Self::new("hairline", 0x777777);
    pub(crate) const SHADE: Self = Self::new("shade", 0xe3e3e3);
    pub(crate) const GREY: Self = Self::new("grey", 0xc8c8c8);
    pub(crate) const SLATE: Self = Self::new("slate", 0x9c9c9c);

    pub(crate) const BLUE: Self = Self::new("blue", 0x7cc4f5);
    pub(crate) const BROWN: Self = Self::new("brown", 0xc4a484);
    pub(crate) const GREEN: Self = Self::new("green", 0x7fdc8a);
    pub(crate) const ORANGE: Self = Self::new("orange", 0xffb877);
    pub(crate) const PINK: Self = Self::new("pink", 0xffb0c8);
    pub(crate) const PURPLE: Self = Self::new("purple", 0xcfa0f0);
    pub(crate) const SILVER: Self = Self::new("silver", 0xb4b8c0);
    pub(crate) const TEAL: Self = Self::new("teal", 0x5cc9c0);
    pub(crate) const YELLOW: Self = Self::new("yellow", 0xf0d848);

    /// For a line whose usual colour is taken, with those of the rarer rules first.
    pub(crate) const LINES: [Self; 9] = [
        Self::BROWN,
        Self::YELLOW,
        Self::PINK,
        Self::TEAL,
        Self::ORANGE,
        Self::SILVER,
        Self::BLUE,
        Self::PURPLE,
        Self::GREEN,
    ];

    /// For areas that must be told apart.
    pub(crate) const TINTS: [Self; 6] = [
        Self::new("pale-blue", 0xd2e6fa),
        Self::new("pale-yellow", 0xfcf3bc),
        Self::new("pale-red", 0xfad4d4),
        Self::new("pale-green", 0xd3f0d3),
        Self::new("pale-purple", 0xe6d8f7),
        Self::new("pale-orange", 0xffdfba),
    ];

    const fn new(name: &'static str, rgb: u32) -> Self {
        Self { name, rgb }
    }
}

/// How a line or a border is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    pub(crate) colour: Colour,
    pub(crate) width: i32,
    pub(crate) style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// With round ends and corners.
    Round,
    /// With square ends and corners.
    Square,
    /// In dashes and gaps of the lengths in [`Stroke::DASHES`].
    Dashed,
}

impl Stroke {
    pub(crate) const DASHES: [i32; 2] = [8, 6];

    pub(crate) const fn round(colour: Colour, width: i32) -> Self {
        Self { colour, width, style: Style::Round }
    }

    pub(crate) const fn square(colour: Colour, width: i32) -> Self {
        Self { colour, width, style: Style::Square }
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    pub(crate) text: String,
    /// A point on the baseline.
    pub(crate) at: Point,
    /// Which part of the text is at that point.
    pub(crate) anchor: Anchor,
    pub(crate) size: i32,
    pub(crate) is_bold: bool,
    pub(crate) colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Text {
    pub(crate) fn new(text: impl Into<String>, at: Point, anchor: Anchor, size: i32) -> Self {
        Self { text: text.into(), at, anchor, size, is_bold: false, colour: Colour::INK }
    }

    /// Figures or capitals with their middle at `centre`.
    pub(crate) fn centred(text: impl Into<String>, centre: Point, size: i32) -> Self {
        Self::new(text, centre + point(0, size * 35 / 100), Anchor::Middle, size)
    }

    pub(crate) fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// Lines, each straight from one of its points to the next.
    Lines(Vec<Vec<Point>>, Stroke),
    /// A rectangle whose corners have this radius, so also a circle or a pill.
    Box {
        corner: Point,
        size: Point,
        radius: i32,
        fill: Option<Colour>,
        border: Option<Stroke>,
    },
    Text(Text),
}

impl Shape {
    pub(crate) fn line(points: impl Into<Vec<Point>>, stroke: Stroke) -> Self {
        Self::Lines(vec![points.into()], stroke)
    }

    pub(crate) fn rectangle(corner: Point, size: Point, fill: Colour) -> Self {
        Self::Box { corner, size, radius: 0, fill: Some(fill), border: None }
    }

    /// The whole of the cell in this column and row.
    pub(crate) fn cell(cell: Point, fill: Colour) -> Self {
        Self::rectangle(cell * CELL, point(CELL, CELL), fill)
    }

    pub(crate) fn circle(
        centre: Point,
        radius: i32,
        fill: Option<Colour>,
        border: Option<Stroke>,
    ) -> Self {
        let reach = point(radius, radius);
        Self::Box { corner: centre - reach, size: reach * 2, radius, fill, border }
    }

    /// An arrowhead at `tip` that points along the king's step `direction`.
    pub(crate) fn chevron(tip: Point, direction: Point, length: i32, stroke: Stroke) -> Self {
        let back = direction.with_length(length);
        Self::line([tip - back + back.turned(), tip, tip - back - back.turned()], stroke)
    }
}
