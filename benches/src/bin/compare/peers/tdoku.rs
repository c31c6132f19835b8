//! tdoku, through its C interface.

use std::marker::PhantomData;
use std::path::Path;

use anyhow::Result;
use ninefold_core::Puzzle;

use super::Counter;

/// Takes the puzzle, a limit, a configuration, and room for a solution and a number of guesses.
type Solve = unsafe extern "C" fn(*const u8, usize, u32, *mut [u8; 81], *mut usize) -> usize;

/// With this configuration and a limit above 1, tdoku only counts, which is its fastest.
const COUNT_ONLY: u32 = 0;

pub struct Tdoku {
    solve: Solve,
    /// tdoku has global state, so this type stays on one thread.
    one_thread: PhantomData<*const ()>,
}

impl Tdoku {
    pub fn load(path: &Path) -> Result<Self> {
        // SAFETY: `Solve` is the function's signature in `tdoku.h`.
        let solve = *unsafe { super::open(path)?.get(b"TdokuSolverDpllTriadSimd") }?;
        Ok(Self { solve, one_thread: PhantomData })
    }

    /// Counts solutions up to `limit`. The puzzles are 9×9, as clues or as pencilmarks.
    pub fn counter<P: Clone + Into<Puzzle>>(&self, puzzles: &[P], limit: u64) -> Counter<'_> {
        let lines: Vec<String> =
            puzzles.iter().map(|p| format!("{}\0", p.clone().into())).collect();
        assert!(lines.iter().all(|line| matches!(line.len(), 82 | 730)), "tdoku is for 9×9");
        Box::new(move |index| {
            let (line, mut solution, mut guesses) = (lines[index].as_ptr(), [0; 81], 0);
            // SAFETY: the line is 81 or 729 digits and dots and then a NUL, as `tdoku.h` asks.
            unsafe {
                (self.solve)(line, limit as usize, COUNT_ONLY, &mut solution, &mut guesses) as u64
            }
        })
    }
}
