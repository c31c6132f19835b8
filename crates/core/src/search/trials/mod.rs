//! Trial and error with singles: one position in every lane, and a different assumption in each.
//!
//! It is bit-sliced, like the [search for batches](super::sliced). But all lanes start from one
//! position, in which most of the 729 candidates are gone, so only those that are left get planes.
//! [`groups`] lists them, [`singles`] sweeps the lists, and [`rounds`] makes the assumptions.

mod groups;
mod rounds;
mod singles;

use alloc::{boxed::Box, vec::Vec};
use core::fmt;
use core::panic::AssertUnwindSafe;

use self::singles::Lanes;
use super::sliced::{Plane, with_plane};
use crate::{Cell, Digit, DigitSet, SimdLevel};

/// The candidates of each cell of a classic grid, in reading order. A filled cell has one.
type Position = [DigitSet; 81];

/// Where naked and hidden singles lead from an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trial {
    /// They fill the grid.
    Solved,
    /// They break the rules.
    Failed,
    /// They run dry.
    Open,
}

/// Tries hundreds of assumptions on one classic position at once, with naked and hidden singles as
/// the only rules. Trial depth and backdoors are defined in those terms.
///
/// A position is each cell's candidates in reading order, as [`Puzzle::candidates`] gives them.
///
/// ```
/// use ninefold_core::{Cell, Digit, Puzzle, Trial, Trials};
///
/// let puzzle = Puzzle::from(
///     "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
///         .parse::<ninefold_core::Grid>()?,
/// );
/// let position = puzzle.candidates().try_into()?;
///
/// // The first row has a 4 already.
/// let assumption = [(Cell::new(1), Digit::new(4).unwrap())];
/// assert_eq!(Trials::new().try_each(position, &[assumption]), [Trial::Failed]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Puzzle::candidates`]: crate::Puzzle::candidates
pub struct Trials(AssertUnwindSafe<Box<dyn AnyWidth>>);

impl Trials {
    /// Uses the fastest SIMD level. It keeps its working memory, so use one for many positions.
    pub fn new() -> Self {
        Self::with_simd(SimdLevel::best())
    }

    /// Uses this SIMD level if the processor has it. Results are the same at every level.
    pub fn with_simd(level: SimdLevel) -> Self {
        let (_, level) = SimdLevel::resolve(Some(level));
        Self(AssertUnwindSafe(with_plane!(level, |P, simd| Box::new(Lanes::<P<_>>::new(simd)))))
    }

    /// Places the `N` digits of each assumption in `position`, and follows the singles. A cell or a
    /// digit that is not in a classic grid makes its trial fail.
    pub fn try_each<const N: usize>(
        &mut self,
        position: &[DigitSet; 81],
        assumptions: &[[(Cell, Digit); N]],
    ) -> Vec<Trial> {
        let mut assumptions = assumptions.iter().map(|placements| placements.as_slice());
        self.0.try_each(position, &mut assumptions)
    }

    /// Eliminates each candidate whose trial fails, and follows the singles, until every candidate
    /// that is left passes. It is `None` if that breaks the rules.
    pub fn eliminate_failures(&mut self, position: &[DigitSet; 81]) -> Option<[DigitSet; 81]> {
        self.0.eliminate_failures(position)
    }
}

impl Default for Trials {
    fn default() -> Self {
        Self::new()
    }
}

impl Clone for Trials {
    fn clone(&self) -> Self {
        Self(AssertUnwindSafe(self.0.fresh()))
    }
}

impl fmt::Debug for Trials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trials").finish_non_exhaustive()
    }
}

type Assumptions<'a, 'b> = &'a mut dyn Iterator<Item = &'b [(Cell, Digit)]>;

/// [`Lanes`] with the type of its planes left out.
trait AnyWidth: Send + Sync {
    fn fresh(&self) -> Box<dyn AnyWidth>;
    fn try_each(&mut self, position: &Position, assumptions: Assumptions<'_, '_>) -> Vec<Trial>;
    fn eliminate_failures(&mut self, position: &Position) -> Option<Position>;
}

impl<P: Plane> AnyWidth for Lanes<P> {
    fn fresh(&self) -> Box<dyn AnyWidth> {
        Box::new(Self::new(self.level))
    }

    fn try_each(&mut self, position: &Position, assumptions: Assumptions<'_, '_>) -> Vec<Trial> {
        self.try_assumptions(position, assumptions)
    }

    fn eliminate_failures(&mut self, position: &Position) -> Option<Position> {
        self.try_all_candidates(position)
    }
}
