//! The techniques that look for a fixed shape, a file for each family.
//!
//! A search that a chain may use as a link is called `each`: it offers every finding to a visitor,
//! which may stop it. The others return the first finding, or the easiest.

pub(crate) mod aligned;
mod choose;
mod escape;
pub(crate) mod fish;
pub(crate) mod grave;
pub(crate) mod locked;
pub(crate) mod loops;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod wings;

pub(crate) use self::aligned::Aligned;
pub(crate) use self::fish::Fish;
pub(crate) use self::grave::Grave;
pub(crate) use self::locked::Locked;
pub(crate) use self::loops::Loop;
pub(crate) use self::singles::Single;
pub(crate) use self::subsets::Subset;
pub(crate) use self::wings::Wing;
