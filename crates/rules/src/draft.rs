//! A puzzle being put together from its parts, in whatever order a format gives them.

use ninefold_core::{Cell, Digit, DigitSet, Layout, Puzzle, Rule, RuleError, RuleKind};

use crate::report::{ParseError, ParseWarning, Parsed};

pub(crate) struct Draft<'a> {
    pub(crate) size: usize,
    pub(crate) candidates: Vec<DigitSet>,
    /// Whether the standard boxes are units, if the size has any.
    pub(crate) has_boxes: bool,
    /// Irregular regions. They need not cover the grid.
    pub(crate) regions: Vec<Vec<Cell>>,
    /// The falling diagonal, and the rising one.
    pub(crate) diagonals: [bool; 2],
    pub(crate) has_windows: bool,
    /// Each rule, with the part of the text that it came from.
    pub(crate) rules: Vec<(Rule, &'a str)>,
    warnings: Vec<ParseWarning>,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(size: usize) -> Result<Self, ParseError> {
        if !(4..=16).contains(&size) {
            let what = format!("a {size}×{size} grid, outside the range of 4×4 to 16×16,");
            return Err(ParseError::Unsupported(what));
        }
        Ok(Self {
            size,
            candidates: vec![DigitSet::full(size); size * size],
            has_boxes: true,
            regions: Vec::new(),
            diagonals: [false; 2],
            has_windows: false,
            rules: Vec::new(),
            warnings: Vec::new(),
        })
    }

    /// The cell in this row and column, both from 0, if the grid has one.
    pub(crate) fn cell(&self, row: isize, column: isize) -> Option<Cell> {
        let size = self.size as isize;
        let is_inside = (0..size).contains(&row) && (0..size).contains(&column);
        is_inside.then(|| Cell::new((row * size + column) as u16))
    }

    pub(crate) fn position(&self, cell: Cell) -> (isize, isize) {
        ((cell.index() / self.size) as isize, (cell.index() % self.size) as isize)
    }

    /// The cells from this position to the grid's edge, in steps of these rows and columns.
    pub(crate) fn ray(&self, from: (isize, isize), step: (isize, isize)) -> Vec<Cell> {
        let steps = 0..self.size as isize;
        steps.map_while(|i| self.cell(from.0 + i * step.0, from.1 + i * step.1)).collect()
    }

    /// The digit with this value, if the grid has one.
    pub(crate) fn digit(&self, value: u8) -> Option<Digit> {
        Digit::new(value).filter(|_| usize::from(value) <= self.size)
    }

    /// Leaves `cell` only the candidates that are in `digits`.
    pub(crate) fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        self.candidates[cell.index()] = self.candidates[cell.index()] & digits;
    }

    /// Adds a rule. The limits are checked now, because a short text can ask for very much.
    pub(crate) fn add(
        &mut self,
        place: &'a str,
        kind: RuleKind,
        cells: Vec<Cell>,
    ) -> Result<(), ParseError> {
        if self.rules.len() >= Rule::MAX_RULES {
            return Err(ParseError::malformed(place, RuleError::TooMany));
        }
        if cells.len() > Rule::MAX_CELLS {
            let cause = format!("a rule can have at most {} cells", Rule::MAX_CELLS);
            return Err(ParseError::malformed(place, cause));
        }
        self.rules.push((Rule::new(kind, cells), place));
        Ok(())
    }

    pub(crate) fn warn(&mut self, warning: ParseWarning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub(crate) fn finish(mut self) -> Result<Parsed, ParseError> {
        let layout = self.layout()?;
        let (rules, places): (Vec<Rule>, Vec<&str>) = self.rules.into_iter().unzip();
        let puzzle = Puzzle::from_candidates(layout, &self.candidates)
            .map_err(|error| ParseError::malformed("the givens", error))?;
        let puzzle = puzzle.with_rules(rules).map_err(|error| match error {
            RuleError::Malformed { index, name, cause } => {
                ParseError::malformed(places[index], format!("the {name} {cause}"))
            }
            _ => ParseError::malformed("the rules", error),
        })?;
        Ok(Parsed { puzzle, warnings: self.warnings, title: None, author: None, ruleset: None })
    }

    /// The layout, once the units that no layout has room for have become rules.
    fn layout(&mut self) -> Result<Layout, ParseError> {
        let mut layout = self.base_layout()?;
        let last = self.size as isize - 1;
        match self.diagonals {
            [true, true] => layout = layout.with_diagonals(),
            [true, _] => self.add("the diagonal", RuleKind::Diagonal, self.ray((0, 0), (1, 1)))?,
            [_, true] => {
                self.add("the diagonal", RuleKind::Diagonal, self.ray((0, last), (1, -1)))?;
            }
            _ => {}
        }
        if !self.has_windows {
            return Ok(layout);
        }
        let refuse = |_| ParseError::Unsupported(format!("windoku on a {0}×{0} grid", self.size));
        layout.with_windows().map_err(refuse)
    }

    fn base_layout(&mut self) -> Result<Layout, ParseError> {
        let malformed = |error| ParseError::malformed("the regions", error);
        let boxed = Layout::standard(self.size).ok().filter(|_| self.has_boxes);
        let regions = std::mem::take(&mut self.regions);
        let mut labels = vec![u8::MAX; self.size * self.size];
        for (label, region) in (0..=u8::MAX).zip(&regions) {
            region.iter().for_each(|cell| labels[cell.index()] = label);
        }
        let tile_the_grid = regions.len() == self.size && !labels.contains(&u8::MAX);
        if boxed.is_none() && tile_the_grid {
            return Layout::jigsaw(&labels).map_err(malformed);
        }
        for region in regions {
            self.add("the regions", RuleKind::Distinct, region)?;
        }
        if let Some(layout) = boxed {
            return Ok(layout);
        }
        // A Latin square has no regions for a region sum line to look up, so it is cut up here.
        for (rule, _) in
            self.rules.iter_mut().filter(|(rule, _)| *rule.kind() == RuleKind::RegionSum)
        {
            let visits = rule.cells().chunk_by(|a, b| labels[a.index()] == labels[b.index()]);
            let kind = RuleKind::EqualSums(visits.map(<[Cell]>::len).collect());
            *rule = Rule::new(kind, rule.cells().to_vec());
        }
        Layout::latin(self.size).map_err(malformed)
    }
}
