//! The libraries' errors as Python's.

use std::fmt::Display;

use ninefold_logic::NotUnique;
use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, import_exception};

import_exception!(ninefold._errors, MalformedError);
import_exception!(ninefold._errors, NotUniqueError);

pub(crate) fn malformed(cause: impl Display) -> PyErr {
    MalformedError::new_err(cause.to_string())
}

pub(crate) fn not_unique(error: NotUnique) -> PyErr {
    NotUniqueError::new_err((error.to_string(), error.status().name()))
}

pub(crate) fn wrong_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
