//! Setting out drawings on pages, each with its heading above and its notes below.
//!
//! A page is cut into equal slots. Its drawings shrink to leave room for their notes. One that
//! would get too small takes a page of its own, and the notes may run on to further pages.

use super::page::{Figure, MM, Page, Paper};
use crate::drawing::Drawing;
use crate::font;
use crate::geometry::{Point, point};
use crate::shape::{Anchor, Shape, Text};

/// What fills one slot.
pub(super) struct Block<'a> {
    /// The puzzle's number.
    pub(super) label: String,
    pub(super) caption: &'a str,
    pub(super) drawing: Option<Drawing>,
}

/// The size of each slot of a page, and of what it holds.
#[derive(Clone, Copy)]
struct Slots {
    across: i32,
    size: Point,
    /// The space between two slots.
    gap: i32,
    /// The size of the heading's type.
    heading: i32,
}

impl Slots {
    /// Of the ways to cut the page into `count` slots, the one with the largest drawings.
    fn new(paper: Paper, count: i32) -> Self {
        let (body, scale) = (paper.body().1, count.isqrt());
        let (gap, heading) =
            (20 * MM / (scale + 1), (11 * MM / (scale + 1)).clamp(3 * MM, 9 * MM / 2));
        let with = |across: i32| {
            let down = (count + across - 1) / across;
            let size = point((body.x + gap) / across - gap, (body.y + gap / 2) / down - gap / 2);
            Self { across, size, gap, heading }
        };
        (1..=count).rev().map(with).max_by_key(|slots| slots.largest_side()).unwrap_or(with(1))
    }

    fn corner(self, paper: Paper, index: i32) -> Point {
        let (column, row) = (index % self.across, index / self.across);
        paper.body().0
            + point(column * (self.size.x + self.gap), row * (self.size.y + self.gap / 2))
    }

    fn heading_height(self) -> i32 {
        self.heading * 5 / 4
    }

    fn note_size(self) -> i32 {
        self.heading * 3 / 4
    }

    fn line_height(self) -> i32 {
        self.note_size() * 13 / 10
    }

    fn largest_side(self) -> i32 {
        self.size.x.min(self.size.y - self.heading_height())
    }

    fn smallest_side(self) -> i32 {
        self.largest_side() * 3 / 5
    }

    /// The number of lines of notes that fit under a drawing of this side.
    fn lines_under(self, side: i32) -> usize {
        ((self.size.y - self.heading_height() - side - MM).max(0) / self.line_height()) as usize
    }

    /// The largest side that leaves room for all the notes of each of `blocks`.
    fn side_for(self, blocks: &[Block<'_>]) -> Option<i32> {
        let fits = |block, side| self.notes(block, side).nth(self.lines_under(side)).is_none();
        let mut sides = (self.smallest_side()..=self.largest_side()).rev().step_by(MM as usize);
        sides.find(|&side| blocks.iter().all(|block| fits(block, side)))
    }

    fn caption_fits(self, block: &Block<'_>, side: i32) -> bool {
        let room = side - font::width(&block.label, self.heading) - self.heading;
        font::width(block.caption, self.note_size()) <= room
    }

    /// The lines under a drawing of this side. They start with a caption too long for the heading.
    fn notes<'a>(self, block: &'a Block<'_>, side: i32) -> impl Iterator<Item = &'a str> {
        let caption = (!self.caption_fits(block, side)).then_some(block.caption);
        let notes = block.drawing.iter().flat_map(Drawing::notes).map(String::as_str);
        caption
            .into_iter()
            .chain(notes)
            .flat_map(move |note| font::wrap(note, self.note_size(), side))
    }

    /// Draws a block in the slot at `corner`. It returns the lines of notes that do not fit.
    fn fill(self, page: &mut Page, corner: Point, block: Block<'_>, side: i32) -> Vec<String> {
        let corner = corner + point((self.size.x - side) / 2, self.heading_height());
        let baseline = corner - point(0, self.heading * 2 / 5);
        let label = Text::new(&block.label, baseline, Anchor::Start, self.heading).bold();
        page.shapes.push(Shape::Text(label));
        if !block.caption.is_empty() && self.caption_fits(&block, side) {
            let caption =
                Text::new(block.caption, baseline + point(side, 0), Anchor::End, self.note_size());
            page.shapes.push(Shape::Text(caption));
        }
        let mut lines: Vec<String> = self.notes(&block, side).map(String::from).collect();
        let rest = lines.split_off(lines.len().min(self.lines_under(side)));
        self.write(page, corner + point(0, side + MM), &lines);
        page.figures.extend(block.drawing.map(|drawing| Figure { drawing, corner, side }));
        rest
    }

    fn write(self, page: &mut Page, corner: Point, lines: &[String]) {
        for (number, line) in (1..).zip(lines) {
            let at = corner + point(0, number * self.line_height());
            page.shapes.push(Shape::Text(Text::new(line, at, Anchor::Start, self.note_size())));
        }
    }
}

/// Sets out `blocks` in order, `per_page` to a page, and hands over each page as it is finished.
pub(super) fn arrange(
    paper: Paper,
    per_page: i32,
    blocks: &mut dyn Iterator<Item = Block<'_>>,
    finished: &mut dyn FnMut(Page),
) {
    let (slots, mut waiting) = (Slots::new(paper, per_page), Vec::new());
    for block in blocks {
        waiting.push(block);
        if waiting.len() > per_page as usize || slots.side_for(&waiting).is_none() {
            let next = waiting.split_off(waiting.len() - 1);
            fill_page(paper, slots, std::mem::replace(&mut waiting, next), finished);
        }
    }
    fill_page(paper, slots, waiting, finished);
}

/// Draws the blocks of one page, all at one size. Only a lone block may be too large for its slot.
fn fill_page(paper: Paper, slots: Slots, blocks: Vec<Block<'_>>, finished: &mut dyn FnMut(Page)) {
    if blocks.is_empty() {
        return;
    }
    let slots = if slots.side_for(&blocks).is_some() { slots } else { Slots::new(paper, 1) };
    let side = slots.side_for(&blocks).unwrap_or(slots.largest_side());
    let (mut page, mut left_over) = (Page::default(), Vec::new());
    for (index, block) in (0..).zip(blocks) {
        left_over = slots.fill(&mut page, slots.corner(paper, index), block, side);
    }
    finished(page);
    for lines in left_over.chunks(slots.lines_under(0)) {
        let mut page = Page::default();
        slots.write(&mut page, slots.corner(paper, 0), lines);
        finished(page);
    }
}
