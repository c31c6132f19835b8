//! Counting a classic puzzle's solutions without visiting them.
//!
//! The three bands constrain each other only through their columns, and then only by *which* three
//! digits each band has in a column, not by their order. So:
//!
//! 1. List the ways to fill each box, and note how each splits the nine digits among the box's rows
//!    and among its columns ([`fillings`], [`partition`]).
//! 2. For each band, tally its completions by the column partitions of its three boxes.
//! 3. [`Join`] the tallies: add up their products over all the choices in which, in every stack, the
//!    three bands put different digits in each column.
//!
//! A term of that sum takes a fraction of a nanosecond, and may stand for many solutions, where a
//! search takes tens of nanoseconds for each.

mod fillings;
mod join;
mod partition;

pub(crate) use self::join::{Join, Plan};
