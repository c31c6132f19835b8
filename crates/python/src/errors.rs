//! The libraries' errors and warnings as Python's.

use std::fmt::Display;

use ninefold_core::{ReviewError, Status};
use ninefold_logic::{NotRatable, NotUnique};
use pyo3::exceptions::PyValueError;
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(ninefold._errors, MalformedError);
import_exception!(ninefold._errors, NotUniqueError);

/// The flags that the readers' messages may name, and the arguments that stand for them.
const FLAGS: [(&str, &str); 8] = [
    ("--answer-column", "solution_column="),
    ("--box", "box="),
    ("--column", "column="),
    ("--encoding", "encoding="),
    ("--from", "format="),
    ("--size", "size="),
    ("--symbols", "symbols="),
    ("--variant", "variant="),
];

/// `message` with Python's arguments in place of the command's flags.
pub(crate) fn in_python(message: impl Display) -> String {
    let rename = |text: String, (flag, argument): (&str, &str)| {
        text.replace(&format!(" {flag}"), &format!(" {argument}"))
    };
    FLAGS.into_iter().fold(message.to_string(), rename)
}

pub(crate) fn malformed(cause: impl Display) -> PyErr {
    MalformedError::new_err(in_python(cause))
}

pub(crate) fn not_unique(error: NotUnique) -> PyErr {
    with_status(error, error.status())
}

pub(crate) fn with_status(cause: impl Display, status: Status) -> PyErr {
    NotUniqueError::new_err((cause.to_string(), status.name()))
}

pub(crate) fn refused(refusal: NotRatable) -> PyErr {
    match refusal {
        NotRatable::NotUnique(error) => not_unique(error),
        _ => wrong_value(refusal),
    }
}

pub(crate) fn unreviewed(error: ReviewError) -> PyErr {
    match error {
        ReviewError::Unsolved(status) => with_status(error, status),
        _ => malformed(error),
    }
}

pub(crate) fn wrong_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Issues a `PuzzleWarning`, which is an error if the caller's filters make it one.
pub(crate) fn warn(py: Python<'_>, doubt: impl Display) -> PyResult<()> {
    py.import("ninefold._errors")?.call_method1("warn", (in_python(doubt),)).map(drop)
}
