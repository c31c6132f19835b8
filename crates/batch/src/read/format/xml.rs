//! The XML of the `OpenSudoku` app: a record is a `game` tag, and its fields are the attributes.

use quick_xml::errors::Error;
use quick_xml::events::Event;

use super::columns::Columns;
use super::{Dialect, Parts};
use crate::read::cut::{Cut, Open};
use crate::read::{Field, InputFormat, Malformed, ReadErrorKind};

#[derive(Debug)]
pub(in crate::read) struct Xml(pub(in crate::read) Columns);

/// Moves over whole tags, and notes those that are games.
pub(in crate::read) fn cut(cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
    while cut.wants_more() {
        let tag = memchr::memchr(b'<', &cut.text[cut.at..]);
        cut.skip_to(tag.map_or(cut.text.len(), |length| cut.at + length));
        let mut reader = quick_xml::Reader::from_reader(&cut.text[cut.at..]);
        reader.config_mut().allow_unmatched_ends = true;
        let event = reader.read_event();
        let end = cut.at + reader.buffer_position() as usize;
        match &event {
            Ok(Event::Eof) | Err(Error::Syntax(_)) => break,
            Err(error) => {
                return Err(ReadErrorKind::Syntax(format!(
                    "the XML is broken: {}",
                    error.to_string().escape_debug()
                )));
            }
            Ok(Event::DocType(declared)) if declared.contains(&b'[') => {
                return Err(ReadErrorKind::Limit("XML that declares entities is not read".into()));
            }
            Ok(Event::Start(_)) => cut.enter(Open::default())?,
            Ok(Event::End(_)) => drop(cut.progress.open.pop()),
            Ok(_) => {}
        }
        match event {
            Ok(Event::Start(tag) | Event::Empty(tag))
                if tag.local_name().as_ref().eq_ignore_ascii_case(b"game") =>
            {
                cut.take(cut.at..end, None);
            }
            // An unclosed quote has run on over other tags, which may be games.
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.contains(&b'<') => {
                return Err(ReadErrorKind::Syntax("the XML is broken: a tag is not closed".into()));
            }
            _ => cut.skip_to(end),
        }
    }
    Ok(())
}

/// The attributes of a tag.
pub(in crate::read) fn fields_of(tag: &str) -> Result<Vec<Field<'static>>, Malformed> {
    let broken = |cause: &dyn ToString| {
        Malformed::new(format!("not valid XML: {}", cause.to_string().escape_debug()))
    };
    let mut reader = quick_xml::Reader::from_str(tag);
    let (Ok(Event::Start(start) | Event::Empty(start)), 1) =
        (reader.read_event(), tag.matches('<').count())
    else {
        return Err(broken(&"the tag is not closed, and runs into the next"));
    };
    let mut fields = Vec::new();
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute.map_err(|cause| broken(&cause))?;
        let value = attribute
            .decode_and_unescape_value(reader.decoder())
            .map_err(|cause| broken(&cause))?;
        fields
            .push(Field::new(String::from_utf8_lossy(attribute.key.as_ref()), value).into_owned());
    }
    Ok(fields)
}

impl Dialect for Xml {
    fn format(&self) -> InputFormat {
        InputFormat::Xml
    }

    fn cut(&self, cursor: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        cut(cursor)
    }

    fn split<'a>(&self, tag: &'a str) -> Parts<'a> {
        let row = fields_of(tag).and_then(|fields| self.0.arrange(fields));
        row.map_or_else(|cause| Err(cause).into(), |row| self.0.split(&row))
    }

    fn other_grids(&self) -> &[String] {
        &self.0.other_grids
    }

    fn columns(&self) -> &[String] {
        &self.0.carried
    }

    fn is_solution(&self, name: &str) -> bool {
        self.0.is_solution(name)
    }

    fn fields<'a>(&'a self, tag: &'a str) -> Vec<Field<'a>> {
        self.0.carry(fields_of(tag).and_then(|fields| self.0.arrange(fields)).unwrap_or_default())
    }
}
