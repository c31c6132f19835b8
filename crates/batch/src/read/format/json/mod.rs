//! JSON and JSON Lines. The containers around the records are entered, never held whole.

pub(in crate::read) mod scan;

use serde_json::value::RawValue;

pub(in crate::read) use self::scan::cells_text;
use self::scan::{Unended, key_end, members, skip_filler, unquote, value_end};
use super::columns::Columns;
use super::names::{names_a_puzzle, names_a_solution, unnamed};
use super::{Dialect, Parts};
use crate::read::cells::Notation;
use crate::read::cut::{Cut, Open};
use crate::read::input::Rest;
use crate::read::{Field, InputFormat, MAX_DEPTH, Malformed, ReadErrorKind, text};

/// The keys that lead to a value, with `None` for each array on the way.
pub(in crate::read) type Path = Vec<Option<String>>;

#[derive(Debug)]
pub(in crate::read) struct Json {
    pub(in crate::read) notation: Notation,
    /// The way to the first record; `None` if each line is a record.
    pub(in crate::read) path: Option<Path>,
    /// The keys of the objects that lead from a record to the one that holds its puzzle.
    pub(in crate::read) nesting: Vec<String>,
    /// `None` if a record is a puzzle and nothing else.
    pub(in crate::read) columns: Option<Columns>,
}

/// The fields of a record, with those of the objects along `nesting` named `outer.inner`.
pub(in crate::read) fn fields_of<'a>(record: &'a str, nesting: &[String]) -> Vec<Field<'a>> {
    let mut fields = Vec::new();
    for (index, scan::Member { key, value }) in members(record).enumerate() {
        let name = key.unwrap_or_else(|| unnamed(index).into());
        if let Some((_, deeper)) =
            nesting.split_first().filter(|(key, _)| **key == name && value.starts_with('{'))
        {
            let renamed =
                |inner: Field<'a>| Field { name: format!("{name}.{}", inner.name).into(), ..inner };
            fields.extend(fields_of(value, deeper).into_iter().map(renamed));
        } else if value.contains('\n') {
            fields.push(Field {
                name,
                text: value.lines().map(str::trim).collect(),
                is_json: true,
            });
        } else {
            fields.push(Field { name, text: unquote(value), is_json: !value.starts_with('"') });
        }
    }
    fields
}

/// Whether the text of `value`, or of anything inside it, passes `test`.
pub(in crate::read) fn holds(value: &str, test: &dyn Fn(&str) -> bool) -> bool {
    fn within(value: &str, test: &dyn Fn(&str) -> bool, depth: usize) -> bool {
        test(&cells_text(value))
            || depth > 0 && members(value).any(|inner| within(inner.value, test, depth - 1))
    }
    within(value, test, MAX_DEPTH / 8)
}

impl Json {
    /// Moves over one bracket or value, and says whether all of it was in view.
    fn step(&self, cut: &mut Cut<'_>, path: &Path) -> Result<bool, ReadErrorKind> {
        cut.skip_to(skip_filler(cut.text, cut.at));
        let (parent, depth) = (cut.progress.open.last().copied(), cut.progress.open.len());
        let in_object = parent.is_some_and(|open| open.is_object);
        let (key, start) = match cut.text.get(cut.at) {
            None => return Ok(false),
            Some(&closer @ (b']' | b'}')) if parent.is_some() && in_object == (closer == b'}') => {
                cut.progress.open.pop();
                cut.skip_to(cut.at + 1);
                return Ok(true);
            }
            Some(&closer @ (b']' | b'}')) => {
                return Err(broken(&format!("{:?} closes nothing", char::from(closer))));
            }
            Some(b'"') if in_object => match key_end(cut.text, cut.at) {
                Ok((end, start)) => {
                    (Some(unquote(&text::decode(&cut.text[cut.at..end])).into_owned()), start)
                }
                Err(unended) => return stop(unended),
            },
            Some(_) if in_object => return Err(broken("expected a key in double quotes")),
            Some(_) => (None, cut.at),
        };
        let in_path = parent.is_none_or(|open| open.on_path);
        if depth < path.len() && b"[{".contains(&cut.text[start]) {
            let on_path = in_path && depth.checked_sub(1).is_none_or(|level| path[level] == key);
            cut.enter(Open { is_object: cut.text[start] == b'{', on_path })?;
            cut.skip_to(start + 1);
            return Ok(true);
        }
        let end = match value_end(cut.text, start) {
            Ok(end) => end,
            Err(Unended::Cut) if cut.rest == Rest::Nothing && depth == 0 => cut.text.len(),
            Err(unended) => return stop(unended),
        };
        // Among the members of the outermost object there may be a title or a count.
        let is_expected = in_path && depth == path.len() && !(in_object && depth == 1);
        let is_puzzle = |cells: &str| {
            self.notation.resembles_open(cells)
                || in_path
                    && !key.as_deref().is_some_and(names_a_solution)
                    && self.notation.resembles(cells)
        };
        if is_expected || holds(&text::decode(&cut.text[start..end]), &is_puzzle) {
            cut.take(start..end, None);
        }
        cut.skip_to(end);
        Ok(true)
    }
}

fn broken(cause: &str) -> ReadErrorKind {
    ReadErrorKind::Syntax(format!("the JSON is broken: {cause}"))
}

fn stop(unended: Unended) -> Result<bool, ReadErrorKind> {
    match unended {
        Unended::Cut => Ok(false),
        Unended::OpenString => Err(broken("a string is not closed on its line")),
        Unended::TooDeep => Err(ReadErrorKind::too_deep()),
    }
}

fn validate(record: &str) -> Result<&str, Malformed> {
    let record = text::trim(record);
    if value_end(record.as_bytes(), 0) == Err(Unended::TooDeep) {
        return Err(Malformed::new(ReadErrorKind::too_deep()));
    }
    match serde_json::from_str::<&RawValue>(record) {
        Ok(_) => Ok(record),
        Err(error) => Err(Malformed::new(format!("not valid JSON: {error} of the record"))),
    }
}

impl Dialect for Json {
    fn format(&self) -> InputFormat {
        InputFormat::Json
    }

    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        if let Some(path) = &self.path {
            while cut.wants_more() && self.step(cut, path)? {}
            return Ok(());
        }
        while let Some(line) = cut.line(cut.at).filter(|_| cut.wants_more()) {
            let is_filler = |line: &str| text::trim(line).is_empty() || text::is_comment(line);
            let bytes = &cut.text[line.bytes.clone()];
            cut.pass(line, bytes.starts_with(b"{") || !is_filler(&text::decode(bytes)));
        }
        Ok(())
    }

    fn split<'a>(&self, record: &'a str) -> Parts<'a> {
        let split = |record: &'a str| match &self.columns {
            Some(columns) if !record.starts_with('"') => {
                Ok(columns.split(&columns.arrange(fields_of(record, &self.nesting))?))
            }
            _ => {
                let named = members(record)
                    .find(|member| member.key.as_deref().is_some_and(names_a_puzzle));
                match cells_text(named.map_or(record, |member| member.value)) {
                    cells if cells.is_empty() => {
                        Err(Malformed::new(format!("no puzzle in {}", text::excerpt(record))))
                    }
                    cells => Ok(self.notation.read(&cells).into()),
                }
            }
        };
        validate(record).and_then(split).unwrap_or_else(|cause| Err(cause).into())
    }

    fn other_grids(&self) -> &[String] {
        self.columns.as_ref().map_or(&[], |columns| &columns.other_grids)
    }

    fn columns(&self) -> &[String] {
        self.columns.as_ref().map_or(&[], |columns| &columns.carried)
    }

    fn is_solution(&self, name: &str) -> bool {
        self.columns.as_ref().is_some_and(|columns| columns.is_solution(name))
    }

    fn fields<'a>(&'a self, record: &'a str) -> Vec<Field<'a>> {
        let Some(columns) = &self.columns else { return Vec::new() };
        let row =
            validate(record).and_then(|record| columns.arrange(fields_of(record, &self.nesting)));
        columns.carry(row.unwrap_or_default())
    }
}
