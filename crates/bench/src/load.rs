//! Reading a whole input into memory.

use std::sync::Arc;

use ninefold_batch::{Entry, ReadError, Reader, Source, Symbols};
use ninefold_core::{Grid, Layout, Puzzle, Solver};

use crate::set::Timed;

/// Everything in one input.
pub(crate) struct Loaded {
    pub(crate) origin: Origin,
    pub(crate) puzzles: Puzzles,
    /// The line that each puzzle starts on.
    pub(crate) lines: Vec<u64>,
    /// A diagnostic for each record that holds no puzzle.
    pub(crate) malformed: Vec<String>,
}

/// An input's puzzles: grids if all are classic.
pub(crate) enum Puzzles {
    Grids(Vec<Grid>),
    Others(Vec<Puzzle>),
}

/// Where some puzzles came from.
pub(crate) struct Origin {
    source: Arc<Source>,
    box_shape: Option<(usize, usize)>,
    has_pencilmarks: bool,
}

pub(crate) fn load(mut reader: Reader) -> Result<Loaded, ReadError> {
    let source = reader.source().clone();
    let (mut puzzles, mut lines, mut malformed) =
        (Puzzles::Grids(Vec::new()), Vec::new(), Vec::new());
    while let Some(chunk) = reader.next_chunk(Solver::BATCH_SIZE)? {
        for record in chunk.parse().iter() {
            match record.entry() {
                Entry::Grid(grid) => puzzles.push_grid(*grid),
                Entry::Puzzle(puzzle) => puzzles.push(puzzle.clone()),
                Entry::Malformed(cause) => {
                    malformed.push(format!("{}:{}: {cause}", source.name(), record.line()));
                    continue;
                }
            }
            lines.push(record.line());
        }
    }
    let others = match &puzzles {
        Puzzles::Grids(_) => &[][..],
        Puzzles::Others(others) => others,
    };
    let box_shape = others.first().map_or(&Layout::classic(), Puzzle::layout).box_shape();
    let has_pencilmarks = others.iter().any(Puzzle::has_pencilmarks);
    Ok(Loaded { origin: Origin { source, box_shape, has_pencilmarks }, puzzles, lines, malformed })
}

impl Puzzles {
    fn push_grid(&mut self, grid: Grid) {
        match self {
            Self::Grids(grids) => grids.push(grid),
            Self::Others(others) => others.push(grid.into()),
        }
    }

    fn push(&mut self, puzzle: Puzzle) {
        match self {
            Self::Grids(grids) => {
                *self = Self::Others(grids.drain(..).map(Puzzle::from).chain([puzzle]).collect());
            }
            Self::Others(others) => others.push(puzzle),
        }
    }
}

impl Origin {
    pub(crate) fn name(&self) -> &str {
        self.source.name()
    }

    /// The size and the rules, as in `9×9 jigsaw diagonal`.
    pub(crate) fn kind(&self) -> String {
        let size = self.source.size();
        let mut words = vec![format!("{size}×{size}")];
        words.extend(self.variants().map(String::from));
        words.extend(self.has_pencilmarks.then(|| "pencilmarks".into()));
        let oblong = self.box_shape.filter(|(rows, columns)| rows != columns);
        words.extend(oblong.map(|(rows, columns)| format!("with {rows}×{columns} boxes")));
        words.join(" ")
    }

    fn variants(&self) -> impl Iterator<Item = &'static str> {
        let variant = self.source.variant();
        let all = [
            (variant.jigsaw, "jigsaw"),
            (variant.diagonal, "diagonal"),
            (variant.windoku, "windoku"),
        ];
        all.into_iter().filter_map(|(applies, name)| applies.then_some(name))
    }

    pub(crate) fn has_rules(&self) -> bool {
        false
    }

    /// One of the puzzles, as a line of the file that commands are given.
    pub(crate) fn line(&self, puzzle: &impl Timed) -> String {
        puzzle.line()
    }

    /// The flags that make `ninefold` read the same puzzles from those lines.
    pub(crate) fn flags(&self) -> Vec<String> {
        let variants = Vec::from_iter(["classic"].into_iter().chain(self.variants())).join(",");
        let shape = match self.box_shape {
            Some((rows, columns)) => format!("--box={rows}x{columns}"),
            None => format!("--size={}", self.source.size()),
        };
        vec![
            "--from=line".into(),
            format!("--symbols={}", Symbols::Standard),
            format!("--variant={variants}"),
            shape,
        ]
    }
}
