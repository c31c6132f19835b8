//! Writing: results as lines, drawn grids, CSV or JSON Lines, appended to a buffer.

mod columns;
mod csv;
mod destination;
mod jsonl;
mod output;
mod plain;
mod printable;
mod row;
mod select;
mod svg;
mod table;
mod value;

pub use self::destination::OutputFile;
pub use self::output::{Completeness, Output};
pub use self::printable::printable;
pub use self::row::Row;
pub use self::select::UnknownColumn;
pub use self::svg::Svg;
pub use self::table::{OutputFormat, Table};
pub use self::value::Value;
