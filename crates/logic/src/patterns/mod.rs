//! The techniques that look for a fixed shape, a file for each family.
//!
//! A search returns the first finding in reading order or, where ratings differ, the easiest.

pub(crate) mod aligned;
pub(crate) mod bivalue_universal_grave;
mod deadly;
pub(crate) mod fish;
pub(crate) mod intersections;
mod locked_sets;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod unique_loops;
pub(crate) mod wings;
