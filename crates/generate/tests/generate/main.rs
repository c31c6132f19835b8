//! What the crate makes, checked by the plain `Board`.

mod generator;
mod miner;
mod minimizer;
mod neighbors;
mod oracle;
