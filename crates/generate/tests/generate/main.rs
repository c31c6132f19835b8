//! What the crate makes, checked by the plain `Board`.

mod generator;
mod kinds;
mod miner;
mod minimizer;
mod neighbors;
mod oracle;
mod patterns;
