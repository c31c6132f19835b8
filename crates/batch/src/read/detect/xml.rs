//! Finding the first whole game in XML, whose attributes are the columns.

use super::detected::{Detection, found};
use super::votes::Votes;
use crate::read::cut::{Cut, Progress};
use crate::read::format::{Framing, xml::Xml};
use crate::read::window::{Window, utf8};
use crate::read::{columns::Columns, error::ReadErrorKind, options::InputFormat};

pub(super) fn detect(window: &mut Window, no_votes: &Votes<'_>) -> Detection {
    let (mut votes, mut progress, mut at, mut game) =
        (no_votes.clone(), Progress::default(), 0, None);
    loop {
        let text = utf8(window.text());
        let mut cut = Cut { text, rest: window.rest(), at, progress: &mut progress };
        let result = Xml.cut(&mut cut);
        at = cut.at;
        while let Some(span) = progress.spans.pop_front().filter(|_| !votes.are_enough()) {
            let fields = Xml.split(&text[span.bytes.clone()]).fields;
            let is_whole = fields.iter().any(|field| votes.cast_for_field(&field.text));
            if game.is_none() || is_whole && votes.total() == 1 {
                game = Some(span.bytes);
            }
        }
        match result {
            Err(error) if game.is_none() => return Err(error),
            Ok(()) if !votes.are_enough() && window.fill() => {}
            _ => break,
        }
    }
    let cause = "this is XML or HTML without the <game> tags of an OpenSudoku file";
    let game = game.ok_or(ReadErrorKind::NoPuzzle(cause.into()))?;
    let fields = Xml.split(utf8(&window.text()[game])).fields;
    found(InputFormat::Xml, Xml, Columns::of_record(fields, votes.outcome()?, votes.options)?, 0)
}
