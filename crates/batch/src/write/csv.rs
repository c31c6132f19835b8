//! CSV that is safe to open in a spreadsheet.

use super::{Row, Table, Value};

pub(super) fn header(table: &Table, out: &mut Vec<u8>) {
    let start = out.len();
    match &table.selection {
        Some(selection) => selection.names().for_each(|name| field(table, out, Value::Text(name))),
        None => table.names().iter().for_each(|name| field(table, out, Value::Text(name))),
    }
    end_line(out, start);
}

pub(super) fn row(table: &Table, out: &mut Vec<u8>, row: &Row<'_>) -> Option<String> {
    let (start, carried) = (out.len(), table.carried_in(row));
    if let Some(selection) = &table.selection {
        selection.pick(&table.values(row, &carried)).for_each(|value| field(table, out, value));
        end_line(out, start);
        return None;
    }
    table.own(row).for_each(|(_, value)| field(table, out, value));
    let mut carried = carried.iter();
    for _ in table.carried() {
        field(table, out, carried.next().map_or(Value::Absent, Value::from_field));
    }
    end_line(out, start);
    let lost = carried.find(|it| !matches!(Value::from_field(it), Value::Absent | Value::Text("")));
    lost.map(|field| field.name.to_string())
}

/// Appends a value and a comma.
#[inline]
fn field(table: &Table, out: &mut Vec<u8>, value: Value<'_>) {
    match value {
        Value::Text(value) => text(out, value),
        Value::Absent | Value::Number(_) => value.write(out, table.writer),
        _ if !value.is_cells() => text(out, &value.to_text(table.writer)),
        _ => {
            let start = out.len();
            value.write(out, table.writer);
            // With dashes for blanks, a puzzle is a formula too.
            if out.get(start) == Some(&b'-') {
                out.insert(start, b'\'');
            }
        }
    }
    out.push(b',');
}

/// Turns the last field's comma into the end of the line that began at `start`.
fn end_line(out: &mut Vec<u8>, start: usize) {
    out.truncate(out.len().saturating_sub(1).max(start));
    // Readers skip an empty line, so a lone empty field is quoted.
    out.extend_from_slice(if out.len() == start { b"\"\"\n" } else { b"\n" });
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
