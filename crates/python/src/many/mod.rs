//! The functions that take a column of puzzles. The workers read, work and write a piece at a time,
//! so that a puzzle is still in the cache when its result is stored.

pub(crate) mod check;
pub(crate) mod curate;
mod grids;
mod input;
pub(crate) mod job;
mod output;
mod piece;
pub(crate) mod rate;
pub(crate) mod search;
pub(crate) mod shuffle;

use ninefold_core::Solver;

use self::input::ListReader;
use self::job::Sharing;

/// For work that goes through the solver's batch calls, or is as quick as those.
const BATCHES: Sharing =
    Sharing { piece: 64..=Solver::BATCH_SIZE, without_threads: 0, list_reader: ListReader::Caller };

/// The status of an item that is not a puzzle.
const MALFORMED: &str = "malformed";
