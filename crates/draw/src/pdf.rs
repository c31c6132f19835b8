//! Shapes as PDF.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str, TextStr};

use crate::font;
use crate::geometry::{Point, SIDES, point};
use crate::shape::{Anchor, Colour, Shape, Stroke, Style, Text};

const POINTS_PER_MM: f32 = 72.0 / 25.4;

/// The regular font and the bold one.
const FONTS: [Name<'static>; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];

/// The object that lists the pages. All the others are numbered as they are written.
const PAGE_TREE: Ref = Ref::new(1);

/// A PDF file that is being written, a page at a time.
pub(crate) struct File {
    pdf: Pdf,
    next: Ref,
    pages: Vec<Ref>,
    /// The paper's width and height in points.
    paper: [f32; 2],
    /// The length in points of one of the page's units.
    unit: f32,
    content: Content,
}

impl File {
    /// A file for paper of this size, measured in units of which `mm` make a millimetre.
    pub(crate) fn new(size: Point, mm: i32) -> Self {
        let unit = POINTS_PER_MM / mm as f32;
        let paper = [size.x, size.y].map(|side| (side as f32 * unit * 100.0).round() / 100.0);
        let (pdf, content) = (Pdf::new(), Content::new());
        Self { pdf, next: PAGE_TREE.next(), pages: Vec::new(), paper, unit, content }
    }

    pub(crate) fn start_page(&mut self) {
        // PDF measures up from the bottom of the page, and we measure down from the top.
        self.content.transform([self.unit, 0.0, 0.0, -self.unit, 0.0, self.paper[1]]);
    }

    /// Draws shapes with their (0, 0) at `origin`, enlarged by `scale`.
    pub(crate) fn draw(
        &mut self,
        origin: Point,
        scale: f32,
        shapes: &mut dyn Iterator<Item = &Shape>,
    ) {
        let content = self.content.save_state();
        content.transform([scale, 0.0, 0.0, scale, origin.x as f32, origin.y as f32]);
        shapes.for_each(|shape| draw(content, shape));
        content.restore_state();
    }

    pub(crate) fn end_page(&mut self) {
        let (page, stream) = (self.next.bump(), self.next.bump());
        let content = std::mem::replace(&mut self.content, Content::new()).finish();
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
        let packed = encoder.write_all(&content).and_then(|()| encoder.finish());
        let packed = packed.expect("writing to memory does not fail");
        self.pdf.stream(stream, &packed).filter(Filter::FlateDecode);
        self.pdf.page(page).parent(PAGE_TREE).contents(stream);
        self.pages.push(page);
    }

    pub(crate) fn finish(mut self, title: &str) -> Vec<u8> {
        let fonts = FONTS.map(|name| {
            let id = self.next.bump();
            self.pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
            (name, id)
        });
        let (count, [width, height]) = (self.pages.len() as i32, self.paper);
        let mut tree = self.pdf.pages(PAGE_TREE);
        tree.kids(self.pages).count(count).media_box(Rect::new(0.0, 0.0, width, height));
        tree.resources().fonts().pairs(fonts);
        drop(tree);
        self.pdf.catalog(self.next.bump()).pages(PAGE_TREE);
        self.pdf
            .document_info(self.next.bump())
            .title(TextStr(title))
            .producer(TextStr("Ninefold"));
        self.pdf.finish()
    }
}

fn draw(content: &mut Content, shape: &Shape) {
    match *shape {
        Shape::Lines(ref lines, stroke) => {
            set_stroke(content, stroke);
            for (index, point) in lines.iter().flat_map(|line| line.iter().enumerate()) {
                let (x, y) = (point.x as f32, point.y as f32);
                if index == 0 {
                    content.move_to(x, y)
                } else {
                    content.line_to(x, y)
                };
            }
            content.stroke();
        }
        Shape::Box { corner, size, radius, fill, border } => {
            fill.inspect(|&fill| set_fill(content, fill));
            border.inspect(|&border| set_stroke(content, border));
            rounded_rectangle(content, corner, size, radius);
            match (fill, border) {
                (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
                (Some(_), None) => content.fill_nonzero(),
                (None, _) => content.stroke(),
            };
        }
        Shape::Text(ref it) => text(content, it),
    }
}

fn channels(colour: Colour) -> [f32; 3] {
    [16, 8, 0].map(|shift| (colour.rgb >> shift & 0xff) as f32 / 255.0)
}

/// A grey is set as such, so that a press prints it with black ink alone.
fn set_fill(content: &mut Content, colour: Colour) {
    match channels(colour) {
        [red, green, blue] if red == green && green == blue => content.set_fill_gray(red),
        [red, green, blue] => content.set_fill_rgb(red, green, blue),
    };
}

fn set_stroke(content: &mut Content, stroke: Stroke) {
    match channels(stroke.colour) {
        [red, green, blue] if red == green && green == blue => content.set_stroke_gray(red),
        [red, green, blue] => content.set_stroke_rgb(red, green, blue),
    };
    let (cap, join, dashes): (_, _, &[i32]) = match stroke.style {
        Style::Round => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin, &[]),
        Style::Square => (LineCapStyle::ProjectingSquareCap, LineJoinStyle::MiterJoin, &[]),
        Style::Dashed => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin, &Stroke::DASHES),
    };
    content.set_line_width(stroke.width as f32).set_line_cap(cap).set_line_join(join);
    content.set_dash_pattern(dashes.iter().map(|&length| length as f32), 0.0);
}

/// PDF has no arcs, so each corner is the Bézier curve that is nearest to a quarter circle.
fn rounded_rectangle(content: &mut Content, corner: Point, size: Point, radius: i32) {
    const HANDLE: f32 = 0.5523;
    if radius == 0 {
        content.rect(corner.x as f32, corner.y as f32, size.x as f32, size.y as f32);
        return;
    }
    let (near, far) = (corner + point(radius, radius), corner + size - point(radius, radius));
    let centres = [far, point(near.x, far.y), near, point(far.x, near.y)];
    for (centre, from) in centres.into_iter().zip(SIDES) {
        // A point so many radii from the centre towards the arc's start, and towards its end.
        let (start, end) = (from * radius, from.turned() * radius);
        let at = |a: f32, b: f32| {
            let along = |centre: i32, start: i32, end: i32| {
                centre as f32 + a * start as f32 + b * end as f32
            };
            (along(centre.x, start.x, end.x), along(centre.y, start.y, end.y))
        };
        let [(x0, y0), (x1, y1), (x2, y2), (x3, y3)] =
            [at(1.0, 0.0), at(1.0, HANDLE), at(HANDLE, 1.0), at(0.0, 1.0)];
        if from == SIDES[0] {
            content.move_to(x0, y0)
        } else {
            content.line_to(x0, y0)
        };
        content.cubic_to(x1, y1, x2, y2, x3, y3);
    }
    content.close_path();
}

fn text(content: &mut Content, text: &Text) {
    let x = match text.anchor {
        Anchor::Start => text.at.x,
        Anchor::Middle => text.at.x - font::width(&text.text, text.size) / 2,
        Anchor::End => text.at.x - font::width(&text.text, text.size),
    };
    set_fill(content, text.colour);
    content.begin_text().set_font(FONTS[usize::from(text.is_bold)], text.size as f32);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, x as f32, text.at.y as f32]);
    content.show(Str(&encoding_rs::WINDOWS_1252.encode(&text.text).0)).end_text();
}
