//! Finding the first whole game in XML, whose attributes are the columns.

use super::detected::{Detection, found};
use super::{allowed::Allowed, votes::Votes};
use crate::read::cut::{Cut, Progress};
use crate::read::format::{Framing, xml::Xml};
use crate::read::window::{Window, utf8};
use crate::read::{columns::Columns, error::ReadErrorKind, options::InputFormat};

pub(super) fn detect(window: &mut Window, allowed: &Allowed<'_>) -> Detection {
    let mut votes = Votes::new(allowed);
    let (mut progress, mut at) = (Progress::default(), 0);
    // Where the first game with a whole puzzle lies, or until there is one the first game.
    let mut model = None;
    loop {
        let text = utf8(window.text());
        let mut cut = Cut { text, rest: window.rest(), at, progress: &mut progress };
        let result = Xml.cut(&mut cut);
        at = cut.at;
        while !votes.are_enough()
            && let Some(game) = progress.spans.pop_front()
        {
            let fields = Xml.split(&text[game.bytes.clone()]).fields;
            let is_whole = fields.iter().any(|field| votes.cast_for_field(&field.text));
            if model.is_none() || is_whole && votes.total() == 1 {
                model = Some(game.bytes);
            }
        }
        match result {
            Err(error) if model.is_none() => return Err(error),
            Ok(()) if !votes.are_enough() && window.fill() => {}
            _ => break,
        }
    }
    let Some(model) = model else {
        let cause = "this is XML or HTML without the <game> tags of an OpenSudoku file";
        return Err(ReadErrorKind::NoPuzzle(cause.into()));
    };
    let fields = Xml.split(utf8(&window.text()[model])).fields;
    let columns = Columns::of_record(fields, votes.outcome()?, allowed.options)?;
    found(InputFormat::Xml, Box::new(Xml), columns, 0)
}
