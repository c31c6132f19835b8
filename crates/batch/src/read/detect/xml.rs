//! Finding the first games in XML.

use super::{Detected, Poll};
use crate::read::cut::{Cut, Progress};
use crate::read::format::columns::Columns;
use crate::read::format::xml::{self, Xml};
use crate::read::input::Window;
use crate::read::{ReadErrorKind, text};

pub(super) fn detect(
    window: &mut Window,
    mut poll: Poll<'_>,
) -> Result<Option<Detected>, ReadErrorKind> {
    let (mut progress, mut at, mut games) = (Progress::default(), 0, Vec::new());
    while !poll.is_settled() && !poll.has_quorum() {
        let (text, rest) = (window.text(), window.rest());
        let mut cut = Cut { text, rest, at, wanted: 1, progress: &mut progress };
        match xml::cut(&mut cut) {
            Err(error) if games.is_empty() => return Err(error),
            Err(_) => break,
            Ok(()) => at = cut.at,
        }
        if let Some(span) = progress.spans.pop_front() {
            let fields = xml::fields_of(&text::decode(&text[span.bytes])).unwrap_or_default();
            let is_whole = fields.iter().any(|field| poll.vote_puzzle(&field.text));
            if games.is_empty() || is_whole && poll.total() == 1 {
                games = vec![fields];
            }
        } else if !window.fill() {
            break;
        }
    }
    let Some(game) = games.first() else {
        let cause = "this is XML or HTML without the <game> tags of an OpenSudoku file";
        return Err(ReadErrorKind::NoPuzzle(cause.into()));
    };
    let (notation, names) = (poll.outcome()?, game.iter().map(|field| field.name.to_string()));
    let columns = Columns::assign(names.collect(), &games, notation, poll.options)?;
    Ok(Some(Detected { dialect: Box::new(Xml(columns)), notation, start: 0 }))
}
