//! JSON and JSON Lines. The containers around the records are entered, never held whole.

use std::borrow::Cow;

use ninefold_core::text::framing::{Look, Rest, excerpt, is_comment, trim};
use ninefold_core::text::{Malformed, Notation};

use super::{Framing, Row};
use crate::read::cut::{Cut, Open};
use crate::read::json::{Member, Unended, cells_text, holds, key_at, members, skip_filler};
use crate::read::json::{is_one_text, unquote, validate, value_end};
use crate::read::names::{PUZZLE, SOLUTION, THE_PUZZLE, is_among, unnamed};
use crate::read::{error::ReadErrorKind, field::Field, rules};

#[derive(Debug)]
pub(in crate::read) struct Json {
    pub(in crate::read) notation: Notation,
    /// The keys that lead to the first record, empty for each array; `None` if each line is a record.
    pub(in crate::read) path: Option<Vec<String>>,
    /// The keys of the objects that lead from a record to the one that holds its puzzle; `None` if
    /// a record is a puzzle and nothing else.
    pub(in crate::read) nesting: Option<Vec<String>>,
}

/// The fields of a record, with those of the objects along `nesting` named `outer.inner`.
pub(in crate::read) fn fields_of<'a>(record: &'a str, nesting: &[String]) -> Vec<Field<'a>> {
    let mut fields = Vec::new();
    for (index, Member { key, value }) in members(record).enumerate() {
        let name = if key.is_empty() { unnamed(index).into() } else { key };
        if nesting.first().is_some_and(|key| *key == name) && value.starts_with('{') {
            let renamed =
                |it: Field<'a>| Field { name: format!("{name}.{}", it.name).into(), ..it };
            fields.extend(fields_of(value, &nesting[1..]).into_iter().map(renamed));
        } else if value.starts_with('"') {
            fields.push(Field::new(name, unquote(value)));
        } else {
            let is_plain = !value.contains(['\n', 'N', 'I']);
            let text: Cow<'_, str> = if is_plain {
                value.into()
            } else {
                nulled(value).lines().map(str::trim).collect()
            };
            fields.push(Field { is_json: true, ..Field::new(name, text) });
        }
    }
    fields
}

/// `json` with `null` for each `NaN` and `Infinity`, which Python writes although JSON has neither.
fn nulled(json: &str) -> String {
    let (mut nulled, mut rest) = (String::new(), json);
    while !rest.is_empty() {
        let (outside, string) = rest.split_at(rest.find('"').unwrap_or(rest.len()));
        let (string, after) =
            string.split_at(value_end(string.as_bytes(), 0).unwrap_or(string.len()));
        nulled +=
            &outside.replace("-Infinity", "NaN").replace("Infinity", "NaN").replace("NaN", "null");
        nulled += string;
        rest = after;
    }
    nulled
}

fn check_syntax(record: &str) -> Result<(), Malformed> {
    if record.len() > 64 && value_end(record.as_bytes(), 0) == Err(Unended::TooDeep) {
        return Err(Malformed::new(ReadErrorKind::too_deep()));
    }
    let parsed = validate(record).or_else(|_| validate(&nulled(record)));
    parsed.map_err(|error| Malformed::new(format!("not valid JSON: {error} of the record")))
}

impl Json {
    /// Moves over one bracket or value, and says whether all of it was in view.
    fn step(&self, cut: &mut Cut<'_>, path: &[String]) -> Result<bool, ReadErrorKind> {
        cut.skip_to(skip_filler(cut.text, cut.at));
        let (text, bytes) = (cut.text, cut.text.as_bytes());
        let (parent, depth) = (cut.progress.open.last().copied(), cut.progress.open.len());
        let in_object = parent.is_some_and(|open| open.is_object);
        let (key, start) = match bytes.get(cut.at) {
            None => return Ok(false),
            Some(&closer @ (b']' | b'}')) if parent.is_some() && in_object == (closer == b'}') => {
                cut.progress.open.pop();
                cut.skip_to(cut.at + 1);
                return Ok(true);
            }
            Some(b']' | b'}') => return Err(broken("a bracket closes nothing")),
            Some(b'"') if in_object => match key_at(text, cut.at) {
                Ok(found) => found,
                Err(unended) => return stop(unended),
            },
            Some(_) if in_object => return Err(broken("expected a key in double quotes")),
            Some(_) => ("".into(), cut.at),
        };
        let in_path = parent.is_none_or(|open| open.on_path);
        if depth < path.len() && b"[{".contains(&bytes[start]) {
            let on_path = in_path && depth.checked_sub(1).is_none_or(|level| path[level] == key);
            cut.enter(Open { is_object: bytes[start] == b'{', on_path })?;
            cut.skip_to(start + 1);
            return Ok(true);
        }
        let end = match value_end(bytes, start) {
            Ok(end) => end,
            Err(Unended::Cut) if cut.rest == Rest::Nothing && depth == 0 => text.len(),
            Err(unended) => return stop(unended),
        };
        // Among the members of the outermost object there may be a title or a count.
        let is_expected = in_path && depth == path.len() && !(in_object && depth == 1);
        let may_be_full = || in_path && !is_among(key.trim_end_matches(char::is_numeric), SOLUTION);
        let is_puzzle = |cells: &str| match rules::look(cells, self.notation) {
            Look::Full => may_be_full(),
            look => look >= Look::OpenInProse,
        };
        if is_expected || holds(&text[start..end], &is_puzzle) {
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

impl Framing for Json {
    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        match &self.path {
            Some(path) => while self.step(cut, path)? {},
            None => cut.pass_lines(|line| !trim(line).is_empty() && !is_comment(line)),
        }
        Ok(())
    }

    fn split<'a>(&self, record: &'a str) -> Row<'a> {
        let record = trim(record);
        let nesting = self.nesting.as_ref().filter(|_| !record.starts_with('"'));
        // An array of cells may be one of Python or JavaScript.
        let is_cells = nesting.is_none() && record.starts_with('[') && !record.contains('{');
        let fields = match (if is_cells { Ok(()) } else { check_syntax(record) }, nesting) {
            (Err(cause), _) => return cause.into(),
            (_, Some(nesting)) => fields_of(record, nesting),
            (_, None) => {
                let named =
                    members(record).find(|it| is_among(&it.key, PUZZLE) && !is_one_text(record));
                let value = named.map_or(record, |member| member.value);
                if cells_text(value).is_empty() {
                    return Malformed::new(format!("no puzzle in {}", excerpt(record))).into();
                }
                vec![Field { is_json: true, ..Field::new(THE_PUZZLE, value) }]
            }
        };
        Row { fields, cells: None }
    }
}
