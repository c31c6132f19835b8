//! One classic puzzle that has been broken over lines, as mail and editors do.

use alloc::string::String;

use super::chars::{is_comment, is_space};
use super::malformed::Malformed;
use super::notation::{Cells, Notation};

/// The cells of a text that is 81 cells in all, broken over lines anywhere.
///
/// # Errors
///
/// If it is any other text.
pub fn unwrapped(text: &str) -> Result<Cells, Malformed> {
    let lines = text.lines().filter(|line| !is_comment(line));
    let joined: String = lines.flat_map(str::chars).filter(|&c| !is_space(c)).collect();
    Notation::default().sequence(&joined, 81)
}
