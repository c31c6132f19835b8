//! The other solvers. Each is a shared library, so that it has compiler settings of its own.

mod release;
mod sudoku;
mod tdoku;

use std::env;
use std::path::Path;

use anyhow::{Context, Result};
use libloading::Library;
use ninefold_core::{Engine, Grid, Options, Order, Rules, Solver};

pub use self::release::Release;
pub use self::sudoku::Sudoku;
pub use self::tdoku::Tdoku;
use crate::race::Who;

/// Counts the solutions of the puzzle with this index.
pub type Counter<'a> = Box<dyn Fn(usize) -> u64 + 'a>;

pub struct Peers {
    pub release: Option<Release>,
    pub tdoku: Option<Tdoku>,
    /// Built for this processor and for any. Either may be the faster, so both run.
    pub sudoku: [Sudoku; 2],
}

impl Peers {
    pub fn load(with_release: bool) -> Result<Self> {
        let tdoku = env::var_os("NINEFOLD_TDOKU").map(|path| Tdoku::load(path.as_ref()));
        let release = with_release.then(Release::build).transpose();
        Ok(Self {
            release: release.context("cannot build the release; --no-release leaves it out")?,
            tdoku: tdoku.transpose().context("NINEFOLD_TDOKU")?,
            sudoku: [Sudoku::build("native", "-Ctarget-cpu=native")?, Sudoku::build("any", "")?],
        })
    }

    /// Every peer, with `grids` already in the form that it reads.
    pub fn counters<'a>(&'a self, grids: &'a [Grid], limit: u64) -> Vec<(Who, Counter<'a>)> {
        let tdoku = self.tdoku.iter().map(|tdoku| (Who::Tdoku, tdoku.counter(grids, limit)));
        let sudoku = self.sudoku.iter().map(|sudoku| (Who::Sudoku, sudoku.counter(grids, limit)));
        tdoku.chain(sudoku).collect()
    }

    /// Each puzzle's number of solutions up to `limit`, for everyone's answers to be checked against.
    /// Where we and the `sudoku` crate differ, Norvig's plain method decides.
    pub fn expected(&self, grids: &[Grid], limit: u64) -> Vec<u64> {
        let plain = Options::default().engine(Engine::Norvig(Rules::default(), Order::default()));
        let (theirs, mut arbiter) =
            (self.sudoku[0].counter(grids, limit), Solver::with_options(plain));
        let ours = Solver::new().count_batch(grids, limit).into_iter().map(|count| count.found());
        let agreed = |(index, ours): (usize, u64)| {
            if theirs(index) == ours { ours } else { arbiter.count(&grids[index], limit).found() }
        };
        ours.enumerate().map(agreed).collect()
    }
}

/// Loads a library and never unloads it, so that pointers to its functions stay valid.
fn open(path: &Path) -> Result<&'static Library> {
    // SAFETY: the library is a solver that we built or the user named; its set-up needs nothing.
    let library = unsafe { Library::new(path) }.with_context(|| path.display().to_string())?;
    Ok(Box::leak(Box::new(library)))
}
