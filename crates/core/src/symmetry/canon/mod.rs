//! The minlex form: the least grid, read as text, among all that are equivalent to one.
//!
//! The form is built in reading order, a mini-row (three cells of a box) at a time. A [`Prefix`]
//! is a partly chosen transform. Each step extends every prefix in every way, and keeps only those
//! that write the least mini-row. Two things keep their number small: the order of a stack's
//! columns is left open until a clue decides it, and most first rows are ruled out at a glance.

mod opening;
mod prefix;
mod view;

use alloc::vec::Vec;
use core::mem;

use self::prefix::Prefix;
use self::view::View;
use super::Transform;
use crate::Grid;

impl Grid {
    /// The grid's minlex form, and a transform that leads to it.
    ///
    /// That is the first in dictionary order of all equivalent grids, blanks coming lowest. So two
    /// grids are equivalent exactly when their forms are equal. Nothing is solved, and any clues
    /// will do: they may have many solutions, or clash.
    ///
    /// ```
    /// use ninefold_core::{Grid, Transform};
    ///
    /// let puzzle: Grid =
    ///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
    /// let (form, transform) = puzzle.canon();
    ///
    /// assert!(form.to_string().starts_with("........1.....2.3...4.5.6.."));
    /// assert_eq!(transform.apply(&puzzle), form);
    /// assert_eq!(Transform::random(1, 0).apply(&puzzle).canon().0, form);
    /// # Ok::<(), ninefold_core::GridError>(())
    /// ```
    pub fn canon(&self) -> (Self, Transform) {
        let views = [View::new(self, false), View::new(self, true)];
        let mut search = Search::new(&views, opening::first_rows(self, &views));
        for row in 0..9 {
            if row > 0 {
                search.choose_row();
            }
            (0..3).for_each(|stack| search.keep_least(stack));
        }
        let transform = search.prefixes.first().map(Prefix::transform).unwrap_or_default();
        (transform.apply(self), transform)
    }
}

/// All the prefixes that write the least text so far.
struct Search<'a> {
    views: &'a [View; 2],
    prefixes: Vec<Prefix>,
    next: Vec<Prefix>,
}

impl<'a> Search<'a> {
    fn new(views: &'a [View; 2], prefixes: Vec<Prefix>) -> Self {
        Self { views, next: Vec::with_capacity(prefixes.capacity()), prefixes }
    }

    /// Extends each prefix by each row that can come next.
    fn choose_row(&mut self) {
        for prefix in &self.prefixes {
            prefix.next_rows(self.views).for_each(|longer| self.next.push(longer));
        }
        self.step();
    }

    /// Writes one mini-row of each prefix in each order still open to it, and keeps the least.
    fn keep_least(&mut self, stack: usize) {
        // Blanks are least in any order, and decide nothing.
        let is_blank = |prefix: &Prefix| *prefix.mini_row(self.views, stack) == [0; 3];
        if self.prefixes.iter().any(is_blank) {
            return self.prefixes.retain(is_blank);
        }
        let mut least = u32::MAX;
        for prefix in &self.prefixes {
            let cells = prefix.mini_row(self.views, stack);
            // Orders that write the same text and name the same digits need not be told apart yet.
            let mut kept_names = None;
            for order in prefix.orders(stack) {
                let (text, names) = prefix.names.write(cells, order);
                if text > least {
                    continue;
                }
                if text < least {
                    (least, kept_names) = (text, None);
                    self.next.clear();
                }
                match self.next.last_mut() {
                    Some(kept) if kept_names == Some(names) => kept.open(stack, order),
                    _ => self.next.push(prefix.with_order(stack, order).with_names(names)),
                }
                kept_names = Some(names);
            }
        }
        self.step();
    }

    fn step(&mut self) {
        mem::swap(&mut self.prefixes, &mut self.next);
        self.next.clear();
    }
}
