//! The compiled half of the JavaScript package.
//!
//! The public functions, in `package/`, check the types of their arguments and call these. A result
//! crosses as JSON, in the shape that `package/types.ts` gives it.
#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod game;
mod generate;
mod input;
mod kind;
mod logic;
mod read;
mod search;

use wasm_bindgen::JsError;

/// A result as JSON, or the `Error` to throw.
type Reply = Result<String, JsError>;
