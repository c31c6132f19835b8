//! The crate's behaviour, through its public API.

mod analysis;
mod chains;
mod corpus;
mod explaining;
mod names;
mod properties;
mod rating;
mod support;
mod techniques;
