//! Reading a whole input into memory, and giving it to other programs as a file.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_batch::{Entry, InputFormat, ReadError, ReadOptions, Source, Symbols};
use ninefold_core::{Grid, Layout, Puzzle};
use tempfile::TempPath;

use super::set::Subject;
use crate::args::Input;

/// Everything in one input.
pub(super) struct Loaded {
    pub(super) origin: Origin,
    pub(super) puzzles: Puzzles,
    /// The line that each puzzle starts on.
    pub(super) lines: Vec<u64>,
    /// A diagnostic for each record that holds no puzzle.
    pub(super) malformed: Vec<String>,
}

/// An input's puzzles: grids if all are classic.
pub(super) enum Puzzles {
    Grids(Vec<Grid>),
    Others(Vec<Puzzle>),
}

/// Where some puzzles came from.
pub(super) struct Origin {
    source: Arc<Source>,
    /// The input, if it is a file that holds just these puzzles and can be read again.
    path: Option<PathBuf>,
    box_shape: Option<(usize, usize)>,
    has_pencilmarks: bool,
}

/// A file of the puzzles.
pub(super) enum PuzzleFile {
    Original(PathBuf),
    /// A puzzle on each line. It is removed when this is dropped.
    Temporary(TempPath),
}

pub(super) fn load(input: &Input, options: &ReadOptions) -> Result<Loaded, ReadError> {
    let mut reader = input.open(options)?;
    let source = reader.source().clone();
    let (mut puzzles, mut lines, mut malformed) =
        (Puzzles::Grids(Vec::new()), Vec::new(), Vec::new());
    while let Some(chunk) = reader.next_chunk(4096)? {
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
    let is_whole = malformed.is_empty() && options.clone().column(None) == *options;
    let path = match input {
        Input::File(path) if is_whole && path.is_file() => Some(path.clone()),
        _ => None,
    };
    let others = match &puzzles {
        Puzzles::Grids(_) => &[][..],
        Puzzles::Others(others) => others,
    };
    let box_shape = others.first().map_or(&Layout::classic(), Puzzle::layout).box_shape();
    let has_pencilmarks = others.iter().any(Puzzle::has_pencilmarks);
    Ok(Loaded {
        origin: Origin { source, path, box_shape, has_pencilmarks },
        puzzles,
        lines,
        malformed,
    })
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
    pub(super) fn name(&self) -> &str {
        self.source.name()
    }

    /// The size and the rules, as in `9×9 jigsaw diagonal`.
    pub(super) fn kind(&self) -> String {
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

    /// The input itself if that will do, and otherwise a new file of `puzzles`.
    pub(super) fn file(
        &self,
        puzzles: &[impl Subject],
        are_changed: bool,
    ) -> io::Result<PuzzleFile> {
        if let Some(path) = self.path.clone().filter(|_| !are_changed) {
            return Ok(PuzzleFile::Original(path));
        }
        let file = tempfile::Builder::new().prefix("ninefold-").suffix(".txt").tempfile()?;
        let mut writer = BufWriter::new(file);
        puzzles.iter().try_for_each(|puzzle| writeln!(writer, "{}", puzzle.line()))?;
        Ok(PuzzleFile::Temporary(writer.into_inner()?.into_temp_path()))
    }

    /// The flags that make `ninefold` read the same puzzles from `file`.
    pub(super) fn flags(&self, file: &PuzzleFile) -> Vec<String> {
        let (format, symbols) = match file {
            PuzzleFile::Original(_) => (self.source.format(), self.source.symbols()),
            PuzzleFile::Temporary(_) => (InputFormat::Line, Symbols::Standard),
        };
        let variants = Vec::from_iter(["classic"].into_iter().chain(self.variants())).join(",");
        let shape = match self.box_shape {
            Some((rows, columns)) => format!("--box={rows}x{columns}"),
            None => format!("--size={}", self.source.size()),
        };
        vec![
            format!("--from={format}"),
            format!("--symbols={symbols}"),
            format!("--variant={variants}"),
            shape,
        ]
    }
}

impl PuzzleFile {
    pub(super) fn path(&self) -> &Path {
        match self {
            Self::Original(path) => path,
            Self::Temporary(path) => path,
        }
    }
}
