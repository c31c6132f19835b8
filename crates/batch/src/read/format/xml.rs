//! The XML of the `OpenSudoku` app: a record is a `game` tag, and its fields are the attributes.

use ninefold_core::text::{Malformed, framing::Rest};
use quick_xml::errors::Error;
use quick_xml::events::{Event, attributes::Attribute};

use super::{Framing, Row};
use crate::read::cut::{Cut, Open};
use crate::read::{error::ReadErrorKind, field::Field};

#[derive(Debug)]
pub(in crate::read) struct Xml;

/// Whether some text or tag has a game's data, although it may have lost the game's name.
fn is_game(text: &str) -> bool {
    text.contains("data=") && text.matches(|c: char| c.is_ascii_digit() || c == '.').count() >= 81
}

impl Framing for Xml {
    fn cut(&self, cut: &mut Cut<'_>) -> Result<(), ReadErrorKind> {
        let broken = |cause: &str| {
            ReadErrorKind::Syntax(format!("the XML is broken: {}", cause.escape_debug()))
        };
        loop {
            let text = &cut.text[cut.at..];
            let Some(length) = text.find('<').or((cut.rest != Rest::Unread).then_some(text.len()))
            else {
                return Ok(());
            };
            if is_game(&text[..length]) {
                cut.take(cut.at..cut.at + length, None);
            }
            cut.skip_to(cut.text.len() - text.len() + length);
            let mut reader = quick_xml::Reader::from_str(&cut.text[cut.at..]);
            reader.config_mut().allow_unmatched_ends = true;
            let (event, end) = (reader.read_event(), cut.at + reader.buffer_position() as usize);
            match &event {
                Ok(Event::Eof) | Err(Error::Syntax(_)) => return Ok(()),
                Err(error) => return Err(broken(&error.to_string())),
                Ok(Event::DocType(declared)) if declared.contains(&b'[') => {
                    return Err(ReadErrorKind::Limit(
                        "XML that declares entities is not read".into(),
                    ));
                }
                Ok(Event::Start(_)) => cut.enter(Open::default())?,
                Ok(Event::End(_)) => drop(cut.progress.open.pop()),
                Ok(_) => {}
            }
            if let Ok(Event::Start(tag) | Event::Empty(tag)) = event {
                if tag.local_name().as_ref().eq_ignore_ascii_case(b"game")
                    || is_game(&cut.text[cut.at..end])
                {
                    cut.take(cut.at..end, None);
                } else if tag.contains(&b'<') {
                    // An unclosed quote has run on over other tags, which may be games.
                    return Err(broken("a tag is not closed"));
                }
            }
            cut.skip_to(end);
        }
    }

    fn split<'a>(&self, tag: &'a str) -> Row<'a> {
        let broken =
            |cause: &str| Malformed::new(format!("not valid XML: {}", cause.escape_debug())).into();
        let mut reader = quick_xml::Reader::from_str(tag);
        let (Ok(Event::Start(start) | Event::Empty(start)), 1) =
            (reader.read_event(), tag.matches('<').count())
        else {
            return broken("the tag is not opened, or runs into the next");
        };
        let field = |attribute: Attribute<'_>| {
            let name = String::from_utf8_lossy(attribute.key.as_ref()).into_owned();
            Ok(Field::new(
                name,
                attribute.decode_and_unescape_value(reader.decoder())?.into_owned(),
            ))
        };
        match start
            .attributes()
            .with_checks(false)
            .map(|it| field(it?))
            .collect::<Result<_, Error>>()
        {
            Ok(fields) => Row { fields, cells: None },
            Err(cause) => broken(&cause.to_string()),
        }
    }
}
