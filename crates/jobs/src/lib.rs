//! What each command of `ninefold` does to a chunk of records: call a library, and make rows of its
//! results. It serves the command alone, and is not a stable interface.
//!
//! This code runs for every record, so it must be optimised. The command's own crate holds what runs
//! once, and is not optimised, which makes it quick to build.
//!
//! ```
//! use ninefold_batch::{Batch, OutputFormat, Pool, Table};
//! use ninefold_jobs::{Count, Limit, run};
//!
//! let batch = Batch::new("example", "................\n1..4..1..3..4..\n".as_bytes())?;
//! let job = Count { options: Default::default(), limit: Limit(1000), can_split: false };
//! let (table, mut text) = (Table::new(OutputFormat::Line, Count::FIELDS), Vec::<u8>::new());
//! run(&job, batch, &Pool::new(None)?, &table, 0, &mut |report| Ok(text.extend(&report.bytes)))?;
//! assert_eq!(text, b"288\n-\tmalformed\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analyze;
mod canon;
mod check;
mod convert;
mod count;
mod dedupe;
mod enumerate;
mod explain;
mod minimize;
mod neighbors;
mod print;
mod rate;
mod report;
mod shuffle;
mod solve;

pub use analyze::Analyze;
pub use canon::Canon;
pub use check::Check;
pub use convert::Convert;
pub use count::{Count, Limit};
pub use dedupe::Dedupe;
pub use enumerate::Enumerate;
pub use explain::Explain;
pub use minimize::Minimize;
pub use neighbors::Neighbors;
pub use print::Print;
pub use rate::Rate;
pub use report::{Diagnostic, Job, Report, Reporter, Tally, Worker, run};
pub use shuffle::Shuffle;
pub use solve::Solve;
