//! Layouts other than the classic one, and the search that solves them.

mod building;
mod checker;
mod corpus;
mod hall;
mod known;
mod random;
