//! What a call returns.

use std::ffi::{CStr, c_char};

use ninefold_core::Status;

use self::ninefold_status::*;

/// What became of a call or a puzzle. The errors are negative.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ninefold_status {
    /// A fault in the library. The solver can still be used.
    NINEFOLD_INTERNAL = -3,
    /// A null pointer, a number out of range, or an unknown kind of puzzle.
    NINEFOLD_MISUSE = -2,
    /// The text is not a puzzle.
    NINEFOLD_MALFORMED = -1,
    /// The call did its work.
    NINEFOLD_OK = 0,
    /// Exactly one solution, proven.
    NINEFOLD_UNIQUE = 1,
    /// Two or more solutions; one is given.
    NINEFOLD_MULTIPLE = 2,
    /// A solution, when asked to stop at the first.
    NINEFOLD_SOLVED = 3,
    /// No solution, though no two givens clash.
    NINEFOLD_UNSOLVABLE = 4,
    /// Two givens clash.
    NINEFOLD_INVALID = 5,
    /// The guess budget ran out.
    NINEFOLD_UNDECIDED = 6,
}

const NAMES: [(ninefold_status, &CStr); 10] = [
    (NINEFOLD_INTERNAL, c"internal"),
    (NINEFOLD_MISUSE, c"misuse"),
    (NINEFOLD_MALFORMED, c"malformed"),
    (NINEFOLD_OK, c"ok"),
    (NINEFOLD_UNIQUE, c"unique"),
    (NINEFOLD_MULTIPLE, c"multiple"),
    (NINEFOLD_SOLVED, c"solved"),
    (NINEFOLD_UNSOLVABLE, c"unsolvable"),
    (NINEFOLD_INVALID, c"invalid"),
    (NINEFOLD_UNDECIDED, c"undecided"),
];

/// A status's name, such as "unique", or "unknown" for any other number. Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_status_name(status: i32) -> *const c_char {
    let known = NAMES.iter().find(|(known, _)| *known as i32 == status);
    known.map_or(c"unknown", |(_, name)| name).as_ptr()
}

impl From<Status> for ninefold_status {
    fn from(status: Status) -> Self {
        match status {
            Status::Unique => NINEFOLD_UNIQUE,
            Status::Multiple => NINEFOLD_MULTIPLE,
            Status::Solved => NINEFOLD_SOLVED,
            Status::Unsolvable => NINEFOLD_UNSOLVABLE,
            Status::Invalid => NINEFOLD_INVALID,
            Status::Undecided => NINEFOLD_UNDECIDED,
            _ => NINEFOLD_INTERNAL,
        }
    }
}
