//! JSON Lines: an object for each row.

use super::{Row, Table, Value};

pub(super) fn row(table: &Table, out: &mut Vec<u8>, row: &Row<'_>) {
    let mut separator = b'{';
    let mut member = |name: &str, value: Value<'_>| {
        out.push(std::mem::replace(&mut separator, b','));
        string(out, name);
        out.push(b':');
        json(table, out, value);
    };
    table.own(row).for_each(|(name, value)| member(name, value));
    let carried = table.carried_in(row);
    for field in &carried {
        let name = table.rename(&field.name, carried.iter().map(|field| &*field.name));
        let text = &field.text;
        member(&name, if field.is_json { Value::Json(text) } else { Value::Text(text) });
    }
    out.extend_from_slice(b"}\n");
}

fn json(table: &Table, out: &mut Vec<u8>, value: Value<'_>) {
    match value {
        Value::Absent => out.extend_from_slice(b"null"),
        Value::Text(text) => string(out, text),
        Value::Shown(value) => string(out, &value.to_string()),
        Value::Number(_) | Value::Json(_) => value.write(out, table.symbols),
        Value::Grid(_) | Value::Puzzle(_) | Value::Regions(_) => {
            out.push(b'"');
            value.write(out, table.symbols);
            out.push(b'"');
        }
    }
}

fn string(out: &mut Vec<u8>, text: &str) {
    serde_json::to_writer(out, text).expect("a vector takes every write");
}
