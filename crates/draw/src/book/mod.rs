//! Numbered puzzles on pages, with a title, captions and solutions.

mod arrange;
mod image;
mod page;

use std::fmt;

use ninefold_core::Puzzle;
use ninefold_core::text::Symbols;

use self::arrange::{Block, arrange};
pub use self::page::Paper;
use self::page::{MM, Page};
use crate::drawing::Drawing;
use crate::font::{self, Unprintable};
use crate::geometry::point;
use crate::shape::{Anchor, Colour, Shape, Stroke, Text};

/// One puzzle of a [`Book`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BookPuzzle {
    puzzle: Puzzle,
    symbols: Symbols,
    caption: String,
    solution: Option<Puzzle>,
}

impl BookPuzzle {
    /// A puzzle to be printed in these symbols, with no caption and no solution.
    pub fn new(puzzle: Puzzle, symbols: Symbols) -> Self {
        Self { puzzle, symbols, caption: String::new(), solution: None }
    }

    /// Sets the words that stand beside the puzzle's number.
    ///
    /// # Errors
    ///
    /// If the font lacks one of the characters. The caption is then unchanged.
    pub fn set_caption(&mut self, caption: &str) -> Result<(), Unprintable> {
        self.caption = font::printable(caption)?;
        Ok(())
    }

    /// Gives the puzzle a place among the solutions at the end of the book.
    pub fn set_solution(&mut self, solution: Puzzle) {
        self.solution = Some(solution);
    }

    /// How many such puzzles can be read on one page.
    fn usual_per_page(&self) -> i32 {
        let has_marks = self.puzzle.rules().iter().any(|rule| !rule.cells().is_empty());
        match self.puzzle.layout().size() {
            13.. => 1,
            _ if self.puzzle.has_pencilmarks() => 1,
            10.. if has_marks => 1,
            _ if has_marks => 2,
            _ => 6,
        }
    }

    fn solutions_per_page(&self) -> i32 {
        match self.puzzle.layout().size() {
            ..=9 => 20,
            10..=12 => 12,
            13..=16 => 6,
            _ => 2,
        }
    }
}

/// Puzzles numbered from 1 and set out on pages, and then the solutions of those that have one.
///
/// ```
/// use ninefold_core::{Layout, Puzzle, text::Symbols};
/// use ninefold_draw::{Book, BookPuzzle, Paper};
///
/// let mut item = BookPuzzle::new(Puzzle::empty(Layout::standard(6)?), Symbols::Standard);
/// item.set_caption("Make your own")?;
/// let mut book = Book::default().paper(Paper::Letter).title("Rainy days")?;
/// book.push(item);
///
/// assert!(book.to_svg().contains(">Make your own<"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    title: String,
    paper: Paper,
    per_page: Option<u8>,
    /// Each puzzle, or the word for why its place is empty.
    places: Vec<Result<BookPuzzle, &'static str>>,
}

impl Book {
    /// The most puzzles that go on a page.
    pub const MAX_PER_PAGE: u8 = 24;

    /// Prints `title` at the top of every page. A long one is set smaller, to fit on its line.
    ///
    /// # Errors
    ///
    /// If the font lacks one of the characters.
    pub fn title(self, title: &str) -> Result<Self, Unprintable> {
        Ok(Self { title: font::printable(title)?, ..self })
    }

    /// Uses this paper, in place of A4.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Puts this many puzzles on a page, from 1 to [`MAX_PER_PAGE`](Self::MAX_PER_PAGE). With
    /// `None`, the default, that is six, or fewer if a puzzle is large or has marks to read.
    #[must_use]
    pub fn per_page(self, count: Option<u8>) -> Self {
        Self { per_page: count.map(|count| count.clamp(1, Self::MAX_PER_PAGE)), ..self }
    }

    /// Adds a puzzle.
    pub fn push(&mut self, item: BookPuzzle) {
        self.places.push(Ok(item));
    }

    /// Leaves a place empty but for one word that says why, so that later puzzles keep their numbers.
    pub fn skip(&mut self, why: &'static str) {
        self.places.push(Err(why));
    }

    /// Whether it has no puzzle.
    pub fn is_empty(&self) -> bool {
        self.items().next().is_none()
    }

    /// The book as a PDF file, with numbered pages. The same book gives the same bytes.
    #[cfg(feature = "pdf")]
    pub fn to_pdf(&self) -> Vec<u8> {
        let size = self.paper.size();
        let (mut file, mut number) = (crate::pdf::File::new(size, MM), 0);
        self.each_page(&mut |Page { mut shapes, figures }| {
            number += 1;
            let foot = point(size.x / 2, size.y - 12 * MM);
            shapes.push(Shape::Text(Text::new(number.to_string(), foot, Anchor::Middle, 3 * MM)));
            file.start_page();
            file.draw(point(0, 0), 1.0, &mut shapes.iter());
            for figure in &figures {
                let (origin, scale) = figure.origin_and_scale();
                file.draw(origin, scale, &mut figure.drawing.shapes());
            }
            file.end_page();
        });
        file.finish(&self.title)
    }

    /// The book as one SVG image, with its pages one below the other. A browser prints each on a
    /// sheet of its own.
    pub fn to_svg(&self) -> String {
        let mut pages = Vec::new();
        self.each_page(&mut |page| pages.push(page));
        fmt::from_fn(|f| image::write(f, self.paper, &pages)).to_string()
    }

    fn items(&self) -> impl Iterator<Item = &BookPuzzle> {
        self.places.iter().flatten()
    }

    /// Makes the pages in order. There is at least one.
    fn each_page(&self, finished: &mut dyn FnMut(Page)) {
        if self.places.is_empty() {
            return finished(self.with_head(Page::default(), ""));
        }
        let numbered = || (1_u64..).zip(&self.places);
        let mut puzzles = numbered().map(|(number, place)| match place {
            Ok(BookPuzzle { puzzle, symbols, caption, .. }) => Block {
                label: number.to_string(),
                caption,
                drawing: Some(Drawing::new(puzzle, *symbols)),
            },
            Err(why) => Block { label: format!("{number} ({why})"), caption: "", drawing: None },
        });
        let usual =
            self.items().map(BookPuzzle::usual_per_page).min().filter(|_| self.places.len() > 1);
        let per_page = self.per_page.map(i32::from).or(usual).unwrap_or(1);
        arrange(self.paper, per_page, &mut puzzles, &mut |page| finished(self.with_head(page, "")));

        let mut solutions = numbered().filter_map(|(number, place)| {
            let BookPuzzle { puzzle, symbols, solution, .. } = place.as_ref().ok()?;
            let drawing = Some(Drawing::small_solution(puzzle, solution.as_ref()?, *symbols));
            Some(Block { label: number.to_string(), caption: "", drawing })
        });
        let per_page = self.items().map(BookPuzzle::solutions_per_page).min().unwrap_or(1);
        let finished = &mut |page| finished(self.with_head(page, "Solutions"));
        arrange(self.paper, per_page, &mut solutions, finished);
    }

    /// Adds the title at the left and the section's name at the right, over a ruling.
    fn with_head(&self, mut page: Page, section: &str) -> Page {
        let (corner, body) = self.paper.body();
        let (left, right) = (point(corner.x, 16 * MM), point(corner.x + body.x, 16 * MM));
        let size = 9 * MM / 2;
        let room = body.x - font::width(section, size) - size;
        let title_size = size.min(size * room / font::width(&self.title, size).max(1));
        let texts = [
            Text::new(&self.title, left, Anchor::Start, title_size.max(1)),
            Text::new(section, right, Anchor::End, size),
        ];
        if texts.iter().any(|it| !it.text.is_empty()) {
            let ends = [left, right].map(|end| end + point(0, 2 * MM));
            page.shapes.push(Shape::line(ends, Stroke::square(Colour::INK, MM / 5)));
        }
        page.shapes.extend(texts.into_iter().filter(|it| !it.text.is_empty()).map(Shape::Text));
        page
    }
}
