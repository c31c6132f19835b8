//! JSON Lines: an object for each row.

use super::{Row, Table, Value};

pub(super) fn row(table: &Table, out: &mut Vec<u8>, row: &Row<'_>) {
    out.push(b'{');
    let mut separator: &[u8] = b"";
    let mut member = |name: &str, value: Value<'_>| {
        out.extend_from_slice(std::mem::replace(&mut separator, b","));
        string(out, name);
        out.push(b':');
        json(table, out, value);
    };
    let carried = table.carried_in(row);
    if let Some(selection) = &table.selection {
        let values = table.values(row, &carried);
        selection.names().zip(selection.pick(&values)).for_each(|(name, it)| member(name, it));
    } else {
        table.own(row).for_each(|(name, value)| member(name, value));
        for field in &carried {
            let name = table.rename(&field.name, carried.iter().map(|field| &*field.name));
            member(&name, Value::from_field(field));
        }
    }
    out.extend_from_slice(b"}\n");
}

fn json(table: &Table, out: &mut Vec<u8>, value: Value<'_>) {
    match value {
        Value::Absent => out.extend_from_slice(b"null"),
        Value::Text(text) => string(out, text),
        Value::Number(_) | Value::Json(_) => value.write(out, table.writer),
        _ if !value.is_cells() => string(out, &value.to_text(table.writer)),
        _ => {
            out.push(b'"');
            value.write(out, table.writer);
            out.push(b'"');
        }
    }
}

fn string(out: &mut Vec<u8>, text: &str) {
    serde_json::to_writer(out, text).expect("a vector takes every write");
}
