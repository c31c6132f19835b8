//! The `sudoku` crate, through the library in `sudoku-peer/`.

use anyhow::Result;
use ninefold_benches::root;
use ninefold_core::Grid;

use super::Counter;
use crate::cargo;

pub struct Sudoku {
    count: extern "C" fn(&[u8; 81], usize) -> usize,
    generate: extern "C" fn(&mut [u8; 81]),
    canon: extern "C" fn(&[u8; 81], &mut [u8; 81]),
}

impl Sudoku {
    /// Builds the library with `rustflags`, in a target folder of this `name`, and loads it.
    pub fn build(name: &str, rustflags: &str) -> Result<Self> {
        let package = root().join("benches/sudoku-peer");
        let folder = cargo::build(&package, &package.join("target").join(name), rustflags)?;
        let library = super::open(&folder.join(libloading::library_filename("sudoku_peer")))?;
        // SAFETY: the fields have the signatures in `sudoku-peer/src/lib.rs`.
        unsafe {
            Ok(Self {
                count: *library.get(b"count")?,
                generate: *library.get(b"generate")?,
                canon: *library.get(b"canon")?,
            })
        }
    }

    /// Counts solutions up to `limit`.
    pub fn counter<'a>(&'a self, grids: &'a [Grid], limit: u64) -> Counter<'a> {
        Box::new(move |index| (self.count)(grids[index].digits(), limit as usize) as u64)
    }

    /// A new minimal puzzle.
    pub fn generate(&self) -> Grid {
        written(|digits| (self.generate)(digits))
    }

    /// The crate's canonical form of a unique puzzle.
    pub fn canon(&self, grid: &Grid) -> Grid {
        written(|digits| (self.canon)(grid.digits(), digits))
    }
}

fn written(write: impl FnOnce(&mut [u8; 81])) -> Grid {
    let mut digits = [0; 81];
    write(&mut digits);
    Grid::from_digits(digits).unwrap_or_default()
}
