//! The crate's behaviour, through its public API.

mod analysis;
mod chains;
mod checker;
mod corpus;
mod explaining;
mod grading;
mod hints;
mod names;
mod nested;
mod properties;
mod rating;
mod support;
mod techniques;
