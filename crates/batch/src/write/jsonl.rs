//! JSON Lines: an object for each row.

use ninefold_core::text::Writer;

use super::value::Value;

pub(super) fn object<'a>(
    out: &mut Vec<u8>,
    members: impl Iterator<Item = (impl AsRef<str>, Value<'a>)>,
    writer: Writer,
) {
    out.push(b'{');
    members.enumerate().for_each(|(index, (name, value))| {
        out.extend_from_slice(if index == 0 { b"" } else { b"," });
        string(out, name.as_ref());
        out.push(b':');
        json(out, value, writer);
    });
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
