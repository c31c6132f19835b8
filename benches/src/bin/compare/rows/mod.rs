//! The rows that a corpus has.

mod curating;
mod process;
mod solving;

use std::fmt::Display;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use ninefold_benches::Corpus;
use ninefold_core::{Grid, Options, SimdLevel, Solver};

use crate::peers::Peers;
use crate::program::Program;
use crate::race::{Entrant, Times, Who, race_sample};
use crate::table::{Figures, Ours};
use crate::targets::target;

/// What every row has to work with.
pub struct Bench {
    pub corpus: Corpus,
    pub peers: Peers,
    pub program: Program,
    /// The SIMD levels to run, the best first.
    pub levels: Vec<SimdLevel>,
    /// The time to spend on a row.
    pub time: Duration,
    /// The length of the files for the binary.
    pub lines: usize,
}

/// One measurement, named `work/puzzles`.
pub struct Row {
    pub name: String,
    /// Whether a single round takes a long time.
    pub slow: bool,
    measure: Measure,
}

type Measure = Box<dyn Fn(&Bench) -> Result<Figures>>;
type OnSet = fn(&Bench, &[Grid]) -> Result<Figures>;

/// The work that is done on classic sets. Batches are solved on every set, and the rest is done on
/// each set that has a target for it, or on the first if none has.
const ON_SETS: &[(&str, OnSet)] = &[
    ("batch", solving::batch),
    ("count-to-2", solving::count_to::<2>),
    ("count-to-5", solving::count_to::<5>),
    ("count-to-10", solving::count_to::<10>),
    ("count-to-30", solving::count_to::<30>),
    ("count-to-200", solving::count_to::<200>),
    ("count-to-1000", solving::count_to::<1000>),
    ("single", solving::single),
    ("slowest", solving::slowest),
    ("canon", curating::canon),
    ("file", process::file_to_file),
    ("threads", process::two_threads),
    ("csv", process::csv),
];

/// A count above this is a large one.
const LARGE: u64 = 5_000_000;

/// Every row that the corpus has the puzzles for.
pub fn all(corpus: &Corpus) -> Result<Vec<Row>> {
    let (sets, mut rows) = (corpus.sets()?, Vec::new());
    for &(work, measure) in ON_SETS {
        let chosen = sets_for(work, &sets);
        rows.extend(chosen.into_iter().map(|set| Row::on_set(work, set, measure)));
    }
    let first = sets_for("file", &sets)[0];
    rows.push(Row::on_set("memory-file", first, process::memory_from_file));
    rows.push(Row::on_set("memory-pipe", first, process::memory_from_pipe));
    rows.push(Row::new("slowest/cases", solving::slowest_case));
    for (name, slow) in [("sixteen-clues", false), ("norvig-hard1", true)] {
        rows.push(Row {
            slow,
            ..Row::new(format!("count/{name}"), move |b| solving::count(b, name))
        });
    }
    for size in [9, 25] {
        rows.push(Row::new(format!("slowest/{size}x{size}"), move |b| {
            solving::slowest_known(b, size)
        }));
    }
    for (puzzle, solutions) in corpus.large_counts()?.into_iter().filter(|it| it.1 > LARGE) {
        let measure = move |b: &Bench| solving::count_large(b, puzzle, solutions);
        rows.push(Row::new(format!("count-large/{solutions}"), measure).slow());
    }
    rows.push(Row::new("count-threads/norvig-hard1", process::count_on_all_threads).slow());
    if let Some(path) = corpus.file("pencilmark/hard.txt") {
        rows.push(Row::new("pencilmark/hard", move |b| solving::pencilmarks(b, &path)).slow());
    }
    if let Some(path) = corpus.file("rated/se-1.2.1.txt") {
        rows.push(Row::new("rate/se-1.2.1", move |b| curating::rate(b, &path)));
    }
    for depth in [2, 3] {
        if let Some(path) = corpus.file(&format!("rated/trial-depth-{depth}.txt")) {
            let measure = move |b: &Bench| curating::trial_depth(b, &path, depth);
            rows.push(Row::new(format!("trial-depth/{depth}"), measure));
        }
    }
    rows.push(Row::new("generate/minimal", curating::generate));
    Ok(rows)
}

fn sets_for<'a>(work: &str, sets: &'a [(String, PathBuf)]) -> Vec<&'a (String, PathBuf)> {
    let has_target = |name: &str| target(&format!("{work}/{name}"), SimdLevel::Avx512).is_some();
    let chosen = Vec::from_iter(sets.iter().filter(|set| work == "batch" || has_target(&set.0)));
    if chosen.is_empty() { sets.iter().take(1).collect() } else { chosen }
}

/// The number of threads that can run at once.
pub fn threads() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

impl Row {
    fn new(name: impl Into<String>, measure: impl Fn(&Bench) -> Result<Figures> + 'static) -> Self {
        Self { name: name.into(), slow: false, measure: Box::new(measure) }
    }

    fn on_set(work: &str, (name, path): &(String, PathBuf), measure: OnSet) -> Self {
        let path = path.clone();
        Self::new(format!("{work}/{name}"), move |bench| {
            measure(bench, &bench.corpus.grids(&path)?)
        })
    }

    fn slow(self) -> Self {
        Self { slow: true, ..self }
    }

    pub fn measure(&self, bench: &Bench) -> Result<Figures> {
        (self.measure)(bench).with_context(|| self.name.clone())
    }
}

impl Bench {
    /// A solver for each level.
    fn solvers(&self) -> impl Iterator<Item = (Who, Solver)> {
        self.levels.iter().map(|&level| (Who::Ninefold(level), solver(level)))
    }

    /// The time per item, on as many of `items` as the row has time for.
    fn per_item<T: Clone>(
        &self,
        items: &[T],
        race_on: impl Fn(&[T], Duration) -> Result<Times>,
    ) -> Result<Figures> {
        let (times, used) = race_sample(items, self.time, race_on)?;
        let of_all =
            if used < items.len() { format!(" of {}", items.len()) } else { String::new() };
        let each = |who| Some(times.total(who)? / used as f64);
        Ok(self.figures(format!("{used}{of_all}"), &times, each))
    }

    fn figures(
        &self,
        puzzles: String,
        times: &Times,
        seconds: impl Fn(Who) -> Option<f64>,
    ) -> Figures {
        let ours = self.levels.iter().map_while(|&level| ours(level, &seconds)).collect();
        let (tdoku, sudoku) = (seconds(Who::Tdoku), seconds(Who::Sudoku));
        Figures::Library { puzzles, ours, tdoku, sudoku, dropped: times.dropped.clone() }
    }

    /// The last release doing this work at each level, unless it is left out.
    fn release<'a>(
        &'a self,
        work: (&str, u64),
        puzzles: &'a [impl Display],
        expected: Option<&'a [u64]>,
    ) -> Result<Vec<Entrant<'a>>> {
        let Some(release) = &self.peers.release else { return Ok(Vec::new()) };
        self.levels.iter().map(|&level| release.entrant(work, level, puzzles, expected)).collect()
    }

    /// The puzzle of this name in `data/cases.tsv`, and its number of solutions.
    fn case(&self, name: &str) -> Result<(Grid, u64)> {
        let case = self.corpus.cases()?.into_iter().find(|case| case.name == name);
        let case = case.with_context(|| format!("data/cases.tsv has no {name}"))?;
        Ok((case.puzzle, case.solutions.try_into()?))
    }
}

fn ours(level: SimdLevel, seconds: impl Fn(Who) -> Option<f64>) -> Option<Ours> {
    Some(Ours { today: seconds(Who::Ninefold(level))?, release: seconds(Who::Release(level)) })
}

fn solver(level: SimdLevel) -> Solver {
    Solver::with_options(Options::default().simd(level))
}
