//! CSV that is safe to open in a spreadsheet.

use super::{Row, Table, Value};

pub(super) fn header(table: &Table, out: &mut Vec<u8>) {
    let carried = table.carried();
    let own = table.own(&Row::default()).map(|(name, _)| name.into());
    for name in own.chain(carried.clone().map(|name| table.rename(name, carried.clone()))) {
        text(out, &name);
        out.push(b',');
    }
    end_line(out);
}

pub(super) fn row(table: &Table, out: &mut Vec<u8>, row: &Row<'_>) -> Option<String> {
    for (_, value) in table.own(row) {
        match value {
            Value::Text(value) => text(out, value),
            Value::Shown(value) | Value::Json(value) => text(out, &value.to_string()),
            _ => value.write(out, table.symbols),
        }
        out.push(b',');
    }
    let mut carried = table.carried_in(row).into_iter();
    for _ in table.carried() {
        text(out, &carried.next().map(|field| field.text).unwrap_or_default());
        out.push(b',');
    }
    end_line(out);
    carried.find(|field| !field.text.is_empty()).map(|field| field.name.into_owned())
}

/// Turns the last field's comma into the line's end.
fn end_line(out: &mut Vec<u8>) {
    out.pop();
    out.push(b'\n');
}

/// Appends a field. It is also quoted for the separators that other locales' spreadsheets split at.
fn text(out: &mut Vec<u8>, text: &str) {
    let guard: &[u8] = if is_formula(text) { b"'" } else { b"" };
    if text.bytes().any(|byte| matches!(byte, b',' | b'"' | b'\n' | b'\r' | b';' | b'\t')) {
        out.extend([b"\"", guard, text.replace('"', "\"\"").as_bytes(), b"\""].concat());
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
