//! CSV that is safe to open in a spreadsheet.

use ninefold_core::text::Writer;

use super::value::Value;

/// Appends a line. `fields` appends its fields.
pub(super) fn line(out: &mut Vec<u8>, fields: impl FnOnce(&mut Vec<u8>)) {
    let start = out.len();
    fields(out);
    // The line's end takes the place of its last comma.
    out.truncate(out.len().saturating_sub(1).max(start));
    // Readers skip an empty line, so a lone empty field is quoted.
    out.extend_from_slice(if out.len() == start { b"\"\"\n" } else { b"\n" });
}

/// Appends a value and a comma.
pub(super) fn field(out: &mut Vec<u8>, value: Value<'_>, writer: Writer) {
    match value {
        Value::Text(value) => text(out, value),
        Value::Absent | Value::Number(_) => value.write(out, writer),
        _ if !value.is_cells() => text(out, &value.to_text(writer)),
        _ => {
            let start = out.len();
            value.write(out, writer);
            // With dashes for blanks, a puzzle is a formula too.
            if out.get(start) == Some(&b'-') {
                out.insert(start, b'\'');
            }
        }
    }
    out.push(b',');
}

/// Appends text. It is also quoted for the separators that other locales' spreadsheets split at.
fn text(out: &mut Vec<u8>, text: &str) {
    let guard: &[u8] = if is_formula(text) { b"'" } else { b"" };
    if text.bytes().any(|byte| matches!(byte, b',' | b'"' | b'\n' | b'\r' | b';' | b'\t')) {
        out.push(b'"');
        out.extend_from_slice(guard);
        let start = out.len();
        out.resize(start + 2 * text.len(), 0);
        let (_, _, written) = csv_core::quote(text.as_bytes(), &mut out[start..], b'"', b'"', true);
        out.truncate(start + written);
        out.push(b'"');
    } else {
        out.extend_from_slice(guard);
        out.extend_from_slice(text.as_bytes());
    }
}

/// Whether a spreadsheet might run `text`. A signed number it would only read.
fn is_formula(text: &str) -> bool {
    let trimmed = text.trim_start();
    let is_number = || trimmed.parse::<f64>().is_ok_and(f64::is_finite);
    text.starts_with(['\t', '\r'])
        || trimmed.starts_with(['=', '+', '-', '@']) && trimmed.len() > 1 && !is_number()
}
