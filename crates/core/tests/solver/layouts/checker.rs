//! The rules again, from geometry alone. It shares no code with the layouts or the searches.

use ninefold_core::{Cell, DigitSet, Layout, Puzzle};

/// A layout as a description.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shape {
    pub(crate) size: usize,
    pub(crate) boxes: Option<(usize, usize)>,
    pub(crate) regions: Option<Vec<u8>>,
    pub(crate) diagonals: bool,
    pub(crate) windows: bool,
    pub(crate) extra: Vec<Vec<usize>>,
}

impl Shape {
    pub(crate) fn boxed(height: usize, width: usize) -> Self {
        Self { size: height * width, boxes: Some((height, width)), ..Self::default() }
    }

    /// The layout that this describes, by the library's constructors.
    pub(crate) fn layout(&self) -> Layout {
        let base = match (self.boxes, &self.regions) {
            (_, Some(map)) => Layout::jigsaw(map),
            (Some((height, width)), None) => Layout::boxed(height, width),
            (None, None) => Layout::latin(self.size),
        };
        let mut layout = base.unwrap();
        if self.diagonals {
            layout = layout.with_diagonals();
        }
        if self.windows {
            layout = layout.with_windows().unwrap();
        }
        let cells = |unit: &Vec<usize>| unit.iter().map(|&i| Cell::new(i as u16)).collect();
        layout.with_units::<Vec<Cell>>(self.extra.iter().map(cells)).unwrap()
    }

    /// Whether two different cells may not hold the same digit.
    pub(crate) fn are_peers(&self, a: usize, b: usize) -> bool {
        let n = self.size;
        let ((r1, c1), (r2, c2)) = ((a / n, a % n), (b / n, b % n));
        let same_area = match (self.boxes, &self.regions) {
            (_, Some(map)) => map[a] == map[b],
            (Some((height, width)), None) => (r1 / height, c1 / width) == (r2 / height, c2 / width),
            (None, None) => false,
        };
        let same_diagonal = (r1 == c1 && r2 == c2) || (r1 + c1 == n - 1 && r2 + c2 == n - 1);
        let step = n.isqrt() + 1;
        let same_window = [r1, c1, r2, c2].iter().all(|line| line % step != 0)
            && (r1 / step, c1 / step) == (r2 / step, c2 / step);
        r1 == r2
            || c1 == c2
            || same_area
            || (self.diagonals && same_diagonal)
            || (self.windows && same_window)
            || self.extra.iter().any(|unit| unit.contains(&a) && unit.contains(&b))
    }

    pub(crate) fn assert_solves(&self, solution: &Puzzle, puzzle: &Puzzle) {
        let digits = solution.candidates();
        assert_eq!(digits.len(), self.size * self.size);
        for (a, &digit) in digits.iter().enumerate() {
            assert_eq!(digit.len(), 1, "cell {a} of {solution} is open");
            assert_eq!(digit & puzzle.candidates()[a], digit, "cell {a} of {solution} is changed");
            let twin = (0..a).find(|&b| digits[b] == digit && self.are_peers(a, b));
            assert_eq!(twin, None, "cell {a} of {solution} clashes");
        }
    }

    /// Counts the ways to finish `filled`, by trying each candidate of each cell in reading order.
    pub(crate) fn count(&self, candidates: &[DigitSet], filled: &mut Vec<DigitSet>) -> usize {
        let cell = filled.len();
        let Some(choices) = candidates.get(cell) else { return 1 };
        let mut found = 0;
        for digit in choices.iter().map(DigitSet::from) {
            let holds = |other: usize| *filled.get(other).unwrap_or(&candidates[other]) == digit;
            let mut others = (0..candidates.len()).filter(|&other| other != cell);
            if !others.any(|other| holds(other) && self.are_peers(cell, other)) {
                filled.push(digit);
                found += self.count(candidates, filled);
                filled.pop();
            }
        }
        found
    }
}
