//! JSON Lines: an object for each row.

use ninefold_core::text::Writer;

use super::value::Value;

/// Appends a member of an object, and a comma.
pub(super) fn member(out: &mut Vec<u8>, name: &str, value: Value<'_>, writer: Writer) {
    string(out, name);
    out.push(b':');
    json(out, value, writer);
    out.push(b',');
}

/// Appends an object on a line of its own. `members` appends its members.
pub(super) fn object(out: &mut Vec<u8>, members: impl FnOnce(&mut Vec<u8>)) {
    out.push(b'{');
    members(out);
    out.pop_if(|last| *last == b',');
    out.extend_from_slice(b"}\n");
}

fn json(out: &mut Vec<u8>, value: Value<'_>, writer: Writer) {
    match value {
        Value::Absent => out.extend_from_slice(b"null"),
        Value::Text(text) => string(out, text),
        Value::Number(_) | Value::Json(_) => value.write(out, writer),
        _ if !value.is_cells() => string(out, &value.to_text(writer)),
        _ => {
            out.push(b'"');
            value.write(out, writer);
            out.push(b'"');
        }
    }
}

fn string(out: &mut Vec<u8>, text: &str) {
    serde_json::to_writer(out, text).expect("a vector takes every write");
}
