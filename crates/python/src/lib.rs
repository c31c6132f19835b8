//! The compiled half of the Python package. The other half, in `python/ninefold`, holds the public
//! signatures, their documentation and the result types.

mod command;
mod errors;
mod game;
mod generate;
mod kind;
mod many;
mod puzzle;
mod rating;
mod read;
mod results;
mod value;
mod workers;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::command::run_command;
    #[pymodule_export]
    use crate::game::{check, hint};
    #[pymodule_export]
    use crate::generate::{Request, generate};
    #[pymodule_export]
    use crate::kind::Kind;
    #[pymodule_export]
    use crate::many::{
        check::check_many,
        curate::{canon_many, dedupe},
        job::Puzzles,
        rate::rate_many,
        search::{count_many, solve_many},
        shuffle::shuffle_many,
    };
    #[pymodule_export]
    use crate::puzzle::{canon, count, explain, minimize, rate, shuffle, solve};
    #[pymodule_export]
    use crate::read::read;

    #[pymodule_export]
    #[expect(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
