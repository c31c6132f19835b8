//! The libraries' errors and warnings as Python's.

use std::fmt::Display;

use ninefold_core::{ReviewError, Status};
use ninefold_logic::{NotRatable, NotUnique};
use pyo3::exceptions::PyValueError;
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(ninefold._errors, MalformedError);
import_exception!(ninefold._errors, NotUniqueError);

pub(crate) fn malformed(cause: impl Display) -> PyErr {
    MalformedError::new_err(cause.to_string())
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
    py.import("ninefold._errors")?.call_method1("warn", (doubt.to_string(),)).map(drop)
}
