//! The crate's behaviour, through its public API.

mod analysis;
mod chains;
mod checker;
mod corpus;
mod explaining;
mod game;
mod grading;
mod names;
mod nested;
mod properties;
mod rating;
mod support;
mod techniques;
