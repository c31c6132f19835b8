//! Shapes as SVG.

use std::fmt::{self, Display, Formatter, Write};

use crate::shape::{Anchor, Colour, Shape, Stroke, Style, Text};

/// The attributes that every `<svg>` has.
pub(crate) const ROOT: &str =
    r#"xmlns="http://www.w3.org/2000/svg" font-family="Helvetica, Arial, sans-serif""#;

/// A square image whose top left corner is at (`start`, `start`).
pub(crate) fn image(start: i32, side: i32, shapes: &mut dyn Iterator<Item = &Shape>) -> String {
    let mut svg = format!(r#"<svg {ROOT} viewBox="{start} {start} {side} {side}">"#);
    shapes.for_each(|shape| svg += &element(shape).to_string());
    svg + "</svg>"
}

/// The element for one shape.
pub(crate) fn element(shape: &Shape) -> impl Display {
    fmt::from_fn(move |f| match shape {
        Shape::Lines(lines, stroke) => {
            f.write_str(r#"<path d=""#)?;
            for (index, point) in lines.iter().flat_map(|line| line.iter().enumerate()) {
                write!(f, "{}{} {}", if index == 0 { 'M' } else { 'L' }, point.x, point.y)?;
            }
            f.write_char('"')?;
            paint(f, None, Some(*stroke))
        }
        Shape::Box { corner, size, radius, fill, border } => {
            write!(f, r#"<rect x="{}" y="{}" "#, corner.x, corner.y)?;
            write!(f, r#"width="{}" height="{}" rx="{radius}""#, size.x, size.y)?;
            paint(f, *fill, *border)
        }
        Shape::Text(it) => text(f, it),
    })
}

/// Ends an element with its colours and their classes.
fn paint(f: &mut Formatter<'_>, fill: Option<Colour>, stroke: Option<Stroke>) -> fmt::Result {
    match fill {
        Some(fill) => write!(f, r##" fill="#{:06x}" class="fill-{}"##, fill.rgb, fill.name)?,
        None => f.write_str(r#" fill="none" class=""#)?,
    }
    let Some(Stroke { colour, width, style }) = stroke else { return f.write_str(r#""/>"#) };
    let space = if fill.is_some() { " " } else { "" };
    write!(f, r##"{space}stroke-{}" stroke="#{:06x}" "##, colour.name, colour.rgb)?;
    write!(f, r#"stroke-width="{width}" "#)?;
    let [dash, gap] = Stroke::DASHES;
    match style {
        Style::Round => f.write_str(r#"stroke-linecap="round" stroke-linejoin="round"/>"#),
        Style::Square => f.write_str(r#"stroke-linecap="square"/>"#),
        Style::Dashed => write!(f, r#"stroke-dasharray="{dash} {gap}"/>"#),
    }
}

fn text(f: &mut Formatter<'_>, text: &Text) -> fmt::Result {
    let anchor = match text.anchor {
        Anchor::Start => "",
        Anchor::Middle => r#" text-anchor="middle""#,
        Anchor::End => r#" text-anchor="end""#,
    };
    let (Text { at, size, .. }, weight) =
        (text, if text.is_bold { r#" font-weight="bold""# } else { "" });
    write!(f, r#"<text x="{}" y="{}" font-size="{size}"{anchor}{weight}"#, at.x, at.y)?;
    if text.colour != Colour::INK {
        write!(f, r##" fill="#{:06x}" class="fill-{}""##, text.colour.rgb, text.colour.name)?;
    }
    f.write_char('>')?;
    for character in text.text.chars() {
        match character {
            '&' => f.write_str("&amp;")?,
            '<' => f.write_str("&lt;")?,
            '>' => f.write_str("&gt;")?,
            _ => f.write_char(character)?,
        }
    }
    f.write_str("</text>")
}
