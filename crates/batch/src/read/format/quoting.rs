//! One field of a table. `csv-core` undoes its quotes; spaces may stand around them, and text that
//! merely starts with a quote is kept as it is.

use std::borrow::Cow;
use std::cell::RefCell;

use csv_core::{ReadFieldResult, ReaderBuilder};
use memchr::{memchr, memchr2};
use ninefold_core::text::framing::{is_space, trim};

use crate::read::window::count_of;

/// The field that `text` starts with, and its length. The field is `None` if it opens a quote that
/// does not close at its end.
pub(super) fn first_field(text: &str, delimiter: u8) -> (Option<Cow<'_, str>>, usize) {
    let Some(inside) = text.trim_start_matches(' ').strip_prefix('"') else {
        let length = memchr2(delimiter, b'\n', text.as_bytes()).unwrap_or(text.len());
        return (Some(trim(&text[..length]).into()), length);
    };
    let open = text.len() - inside.len() - 1;
    // The usual field has no quote inside, and is borrowed.
    if let Some(close) = memchr(b'"', inside.as_bytes())
        && inside.as_bytes().get(close + 1).is_none_or(|&next| next == delimiter || next == b'\n')
    {
        return (Some(inside[..close].into()), open + close + 2);
    }
    let (unquoted, length) = unquote(&text.as_bytes()[open..], delimiter);
    let (raw, unquoted) = (&text[open..open + length], String::from_utf8_lossy(&unquoted));
    let is_whole =
        trim(raw).ends_with('"') && count_of(b'"', raw) == 2 * count_of(b'"', &*unquoted) + 2;
    let padding = raw.len() - raw.trim_end_matches(is_space).len();
    (is_whole.then(|| unquoted[..unquoted.len() - padding].to_owned().into()), open + length)
}

/// The quoted field that `bytes` starts with, and its length.
fn unquote(bytes: &[u8], delimiter: u8) -> (Vec<u8>, usize) {
    // Building a reader takes longer than reading most rows, so each thread keeps its last.
    thread_local!(static LAST: RefCell<Option<(u8, csv_core::Reader)>> = const { RefCell::new(None) });
    LAST.with_borrow_mut(|last| {
        last.take_if(|(used, _)| *used != delimiter);
        let (_, reader) = last
            .get_or_insert_with(|| (delimiter, ReaderBuilder::new().delimiter(delimiter).build()));
        reader.reset();
        let (mut field, mut block, mut at) = (Vec::new(), [0; 256], 0);
        while at < bytes.len() {
            let (result, read, written) = reader.read_field(&bytes[at..], &mut block);
            field.extend_from_slice(&block[..written]);
            at += read;
            if let ReadFieldResult::Field { .. } = result {
                return (field, at - 1);
            }
        }
        (field, at)
    })
}
