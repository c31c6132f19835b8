//! Times the solver on collections of puzzles, races it against other solvers' commands, and
//! reports the figures. Every answer is judged while the clock is stopped.
//!
//! ```
//! use ninefold_batch::{ReadOptions, Reader};
//! use ninefold_bench::{Benchmark, Settings};
//!
//! let text = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
//! let mut benchmark = Benchmark::new(Settings::default())?;
//! let input = Reader::new("example", text.as_bytes(), &ReadOptions::default());
//! benchmark.time(input, &mut |_event| ())?;
//! assert!(benchmark.finish().to_text().contains("example: 1 puzzle, 9×9: 1 unique"));
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | `load`, `origin`, `set` | Read an input into memory, and tell what kind of puzzles it holds |
//! | `engines` | Time our searches in this process. The timed code itself is in `ninefold-batch` |
//! | `against` | Time whole processes, ours and the [`Rival`]s' |
//! | `report` | The figures, which are also the JSON format, and comparing them with a [`Baseline`] |
//! | `show` | The figures as tables, for a terminal and as an HTML page |

mod against;
mod benchmark;
mod engines;
mod load;
mod origin;
mod report;
mod rival;
mod set;
mod settings;
mod show;
mod timed;

pub use benchmark::{Benchmark, Event, Problem};
pub use report::{Baseline, BaselineError, Report};
pub use rival::{Rival, RivalError};
pub use settings::Settings;
