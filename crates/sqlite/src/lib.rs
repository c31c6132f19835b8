//! A loadable SQLite extension: `sudoku_solve`, `sudoku_hint` and the other functions of
//! `docs/sqlite.md`.

mod arguments;
mod functions;

use std::ffi::{c_char, c_int};

use rusqlite::{Connection, ffi};

/// Adds the functions to a connection. SQLite looks for this name whatever the file is called.
///
/// # Safety
///
/// The arguments must be those that SQLite passes when it loads an extension.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sqlite3_extension_init(
    db: *mut ffi::sqlite3,
    error: *mut *mut c_char,
    api: *mut ffi::sqlite3_api_routines,
) -> c_int {
    // `false`: the library may be unloaded when the connection closes.
    let register = |db: Connection| functions::register(&db).map(|()| false);
    // SAFETY: the caller has passed SQLite's own arguments.
    unsafe { Connection::extension_init2(db, error, api, register) }
}
