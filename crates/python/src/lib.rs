//! The compiled half of the Python package. The other half, in `python/ninefold`, holds the public
//! signatures, their documentation and the result types.

mod batch;
mod errors;
mod generate;
mod input;
mod puzzle;
mod results;
mod workers;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::generate::{Request, generate};
    #[pymodule_export]
    use crate::puzzle::{canon, count, explain, rate, solve};

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const DEFAULT_MAX_ATTEMPTS: u64 = ninefold_generate::Request::DEFAULT_MAX_ATTEMPTS;
}
