//! The puzzle sets that the benchmarks run on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ninefold_core::{Cell, DigitSet, Grid, Layout, Puzzle, Transform};

/// The root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this package is inside the repository")
}

/// A folder of puzzle sets.
pub struct Corpus {
    folder: PathBuf,
    permute: Option<u64>,
}

/// A well-known single puzzle.
pub struct Case {
    /// What it is known as.
    pub name: String,
    /// The puzzle.
    pub puzzle: Grid,
    /// How many solutions it has.
    pub solutions: u128,
}

impl Corpus {
    /// The sets in `folder`, or else in `data/`. With a seed to `permute` by, every puzzle is
    /// replaced by a random equivalent one as it is read.
    pub fn new(folder: Option<PathBuf>, permute: Option<u64>) -> Self {
        Self { folder: folder.unwrap_or_else(|| root().join("data")), permute }
    }

    /// The name and path of each classic set: the `.txt` files in `bench/`, or in the folder itself
    /// if it has no `bench/`.
    pub fn sets(&self) -> Result<Vec<(String, PathBuf)>> {
        let folder = self.file("bench").unwrap_or_else(|| self.folder.clone());
        let mut sets = Vec::new();
        for entry in fs::read_dir(&folder).with_context(|| folder.display().to_string())? {
            let path = entry?.path();
            if let Some(name) = path.file_name().and_then(|n| n.to_str()?.strip_suffix(".txt")) {
                sets.push((name.to_owned(), path));
            }
        }
        ensure!(!sets.is_empty(), "{}: no .txt file of puzzles", folder.display());
        sets.sort();
        Ok(sets)
    }

    /// The path of a file of the corpus, if it has that file.
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.join(name)).filter(|path| path.exists())
    }

    /// The classic puzzle that starts each line of a file.
    pub fn grids(&self, path: &Path) -> Result<Vec<Grid>> {
        self.read(path, 0, |fields, transform| Ok(transform.apply(&fields[0].parse()?)))
    }

    /// The puzzle and the rating on each line of a file.
    pub fn rated(&self, path: &Path) -> Result<Vec<(Grid, f64)>> {
        self.read(path, 0, |fields, transform| {
            let rating = fields.get(1).context("no rating follows the puzzle")?;
            Ok((transform.apply(&fields[0].parse()?), rating.parse()?))
        })
    }

    /// The 729-character pencilmark puzzle that starts each line of a file.
    pub fn pencilmarks(&self, path: &Path) -> Result<Vec<Puzzle>> {
        self.read(path, 0, |fields, transform| pencilmarks(fields[0], transform))
    }

    /// The puzzles of `data/cases.tsv`.
    pub fn cases(&self) -> Result<Vec<Case>> {
        self.read(&root().join("data/cases.tsv"), 1, |fields, transform| {
            let [name, puzzle, _, solutions, ..] = *fields else { anyhow::bail!("too few fields") };
            let puzzle = transform.apply(&puzzle.parse()?);
            Ok(Case { name: name.to_owned(), puzzle, solutions: solutions.parse()? })
        })
    }

    /// The puzzles of `data/large-counts.tsv`, each with its number of solutions.
    pub fn large_counts(&self) -> Result<Vec<(Grid, u64)>> {
        self.read(&root().join("data/large-counts.tsv"), 1, |fields, transform| {
            let [puzzle, solutions] = *fields else { anyhow::bail!("expected two fields") };
            Ok((transform.apply(&puzzle.parse()?), solutions.parse()?))
        })
    }

    /// The puzzles of `data/slow.tsv`, each with its status. They are slow just as they stand, so
    /// they are never permuted.
    pub fn slow_puzzles(&self) -> Result<Vec<(Puzzle, String)>> {
        self.read(&root().join("data/slow.tsv"), 1, |fields, _| {
            let [puzzle, status] = *fields else { anyhow::bail!("expected two fields") };
            Ok((puzzle.parse()?, status.to_owned()))
        })
    }

    /// Parses the fields of each line after the `header` lines, except empty ones and comments.
    fn read<T>(
        &self,
        path: &Path,
        header: usize,
        parse: impl Fn(&[&str], &Transform) -> Result<T>,
    ) -> Result<Vec<T>> {
        let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
        let mut items = Vec::new();
        for (number, line) in (1..).zip(text.lines()).skip(header) {
            let fields: Vec<&str> = line.split_whitespace().collect();
            if fields.first().is_some_and(|first| !first.starts_with('#')) {
                let transform = self.permute.map(|seed| Transform::random(seed, number));
                let item = parse(&fields, &transform.unwrap_or_default());
                items.push(item.with_context(|| format!("{}:{number}", path.display()))?);
            }
        }
        ensure!(!items.is_empty(), "{}: no puzzles", path.display());
        Ok(items)
    }
}

/// The places left for one digit make a grid, so pencilmarks are transformed a digit at a time.
fn pencilmarks(line: &str, transform: &Transform) -> Result<Puzzle> {
    ensure!(line.len() == 729, "expected 729 characters, found {}", line.len());
    let mut candidates = [DigitSet::EMPTY; 81];
    for digit in 0..9 {
        let marks: [u8; 81] = std::array::from_fn(|cell| line.as_bytes()[cell * 9 + digit]);
        let places = transform.apply(&Grid::from_ascii(&marks).context("not digits and dots")?);
        for (cell, set) in (0..).map(Cell::new).zip(&mut candidates) {
            *set = places.get(cell).map_or(*set, |digit| set.with(digit));
        }
    }
    Ok(Puzzle::from_candidates(Layout::classic(), &candidates)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pencilmarks_are_transformed_as_the_same_clues_would_be() {
        let grid = Corpus::new(None, None).cases().unwrap()[0].puzzle;
        let marks = |value: &u8| -> String {
            let kept = |digit: u8| *value == 0 || *value == digit;
            (1..=9).map(|digit| if kept(digit) { char::from(b'0' + digit) } else { '.' }).collect()
        };
        let line: String = grid.digits().iter().map(marks).collect();
        let transform = Transform::random(1, 2);
        assert_eq!(pencilmarks(&line, &transform).unwrap(), transform.apply(&grid).into());
    }
}
