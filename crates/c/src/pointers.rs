//! Reading from and writing to the caller's memory.

use std::ffi::{CStr, c_char};

use ninefold_core::Count;

/// A copy of `string`, which must be null or a string. It may be one that the solver has handed
/// out, and that the call is about to replace.
pub(crate) unsafe fn text(string: *const c_char) -> Option<String> {
    // SAFETY: it is a string.
    (!string.is_null()).then(|| unsafe { CStr::from_ptr(string) }.to_string_lossy().into_owned())
}

/// Stores `value` in `place`, which must be null or have room for it.
pub(crate) unsafe fn write<T>(place: *mut T, value: T) {
    if !place.is_null() {
        // SAFETY: it has room.
        unsafe { place.write(value) }
    }
}

/// Stores a count's number and whether it is exact. Each place must be null or have room.
pub(crate) unsafe fn write_count(count: Count, found: *mut u64, exact: *mut bool) {
    // SAFETY: each is null or has room.
    unsafe {
        write(found, count.found());
        write(exact, matches!(count, Count::Exactly(_)));
    }
}
