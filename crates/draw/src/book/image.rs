//! Pages as one SVG image, one below the other.

use std::fmt::{self, Display, Formatter};

use super::page::{MM, Page, Paper};
use crate::svg;

pub(super) fn write(f: &mut Formatter<'_>, paper: Paper, pages: &[Page]) -> fmt::Result {
    let size = paper.size();
    let (width, height) = (i64::from(size.x), i64::from(size.y));
    let (whole, mm) = (height * pages.len() as i64, |length: i64| length as f64 / f64::from(MM));
    write!(f, r#"<svg {} width="{}mm" height="{}mm" "#, svg::ROOT, mm(width), mm(whole))?;
    writeln!(f, r#"viewBox="0 0 {width} {whole}" preserveAspectRatio="none">"#)?;
    // A browser must cut the image between our pages. So it is to add no margins, and a page is
    // to be a whole number of pixels: Chromium rounds it up, which shifts each page a little more.
    let [across, down] = [width, height].map(|length| (length * 96 + 2539) / 2540);
    let printed = down * pages.len() as i64;
    write!(f, "<style>@page {{ size: {across}px {down}px; margin: 0 }} ")?;
    writeln!(f, "@media print {{ svg:root {{ height: {printed}px }} }}</style>")?;
    writeln!(f, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    for (index, page) in (0..).zip(pages) {
        writeln!(f, r#"<g transform="translate(0 {})">"#, index * height)?;
        page.shapes.iter().try_for_each(|shape| writeln!(f, "{}", svg::element(shape)))?;
        for figure in &page.figures {
            let (origin, scale) = figure.origin_and_scale();
            write!(f, r#"<g transform="translate({} {}) scale({scale:.4})">"#, origin.x, origin.y)?;
            figure.drawing.shapes().try_for_each(|shape| svg::element(shape).fmt(f))?;
            writeln!(f, "</g>")?;
        }
        writeln!(f, "</g>")?;
    }
    writeln!(f, "</svg>")
}
