//! Settling an input's format, size and symbols from its start.
//!
//! Detection stops at the first point where the text leaves no doubt, so a pipe gets its answer.
//! That point depends on the text alone, never on how much of it has arrived.

mod by_columns;
mod json;
mod lines;
mod plain;
mod poll;
mod survey;
mod table;

use ninefold_core::text::framing::{Rest, excerpt, has_digit, is_comment, trim};

use self::poll::{Detected, Poll};
use super::cut::{Cut, Progress};
use super::format::{Framing, xml::Xml};
use super::layouts::{self, Layouts};
use super::options::{InputFormat, ReadOptions};
use super::window::{Window, utf8};
use super::{columns::Columns, error::ReadErrorKind, input, names, source::Source};

/// What the input holds, and where in the window its records begin.
pub(super) fn source(
    name: &str,
    window: &mut Window,
    options: &ReadOptions,
) -> Result<(Source, usize), ReadErrorKind> {
    let poll = Poll::new(options, layouts::sizes(options)?);
    let detected = detect(window, &poll).and_then(|it| it.ok_or_else(|| no_puzzle(window, &poll)));
    let Detected { format, framing, mut columns, start } =
        detected.map_err(|error| match error {
            ReadErrorKind::NoPuzzle(_) => window.take_failure().map_or(error, Into::into),
            _ => error,
        })?;
    if matches!(format, InputFormat::Json | InputFormat::Xml) {
        add_later_keys(window, start, &*framing, &mut columns);
    }
    if let Some(name) =
        options.solution_column.as_ref().filter(|_| columns.roles.solution.is_none())
    {
        names::find(&columns.carried, name)?;
    }
    let layouts = Layouts::new(columns.notation.size(), options)?;
    Ok((
        Source {
            name: name.into(),
            format,
            rule_format: options.rule_format,
            framing,
            columns,
            layouts,
        },
        start,
    ))
}

fn detect(window: &mut Window, poll: &Poll<'_>) -> Result<Option<Detected>, ReadErrorKind> {
    let start = content_start(window);
    let first_line = window.text().split(|&byte| byte == b'\n').next().unwrap_or_default();
    if let Some(kind) = input::foreign_kind(first_line) {
        return Err(ReadErrorKind::NoPuzzle(format!("this is {kind}")));
    }
    match (poll.options.format, window.text().get(start)) {
        (Some(InputFormat::Xml), _) | (None, Some(b'<')) => xml(window, poll.clone()).map(Some),
        (Some(InputFormat::Json), _) => json::detect(window, start, poll),
        // Brackets also open the rows of a drawn grid, source code and the sections of a saved game.
        (None, Some(b'[' | b'{')) => match json::detect(window, start, poll)? {
            None if !is_object(&window.text()[start..]) => plain::detect(window, poll),
            found => Ok(found),
        },
        _ => plain::detect(window, poll),
    }
}

/// Whether `text` opens an object of JSON, and not an array of C.
fn is_object(text: &[u8]) -> bool {
    text.strip_prefix(b"{").is_some_and(|inside| !inside.trim_ascii_start().starts_with(b"{"))
        && text.iter().take(256).any(|&byte| byte == b'"')
}

/// The place of the first character that is not space or in a comment.
fn content_start(window: &mut Window) -> usize {
    let mut at = 0;
    while let Some(line) = window.await_line(at) {
        let content = utf8(&window.text()[line.bytes]);
        if !trim(content).is_empty() && !is_comment(content) {
            break;
        }
        at = line.next;
    }
    at + window.text()[at..].iter().take_while(|byte| byte.is_ascii_whitespace()).count()
}

/// Takes the columns from the first whole game.
fn xml(window: &mut Window, mut poll: Poll<'_>) -> Result<Detected, ReadErrorKind> {
    let (mut progress, mut at, mut game) = (Progress::default(), 0, None);
    loop {
        let text = utf8(window.text());
        let mut cut = Cut { text, rest: window.rest(), at, progress: &mut progress };
        let result = Xml.cut(&mut cut);
        at = cut.at;
        while let Some(span) = progress.spans.pop_front().filter(|_| !poll.is_over()) {
            let is_whole = Xml
                .split(&text[span.bytes.clone()])
                .fields
                .iter()
                .any(|it| poll.vote_field(&it.text));
            game = game.filter(|_| !is_whole || poll.total() > 1).or(Some(span.bytes));
        }
        match result {
            Err(error) if game.is_none() => return Err(error),
            Ok(()) if !poll.is_over() && window.fill() => {}
            _ => break,
        }
    }
    let cause = "this is XML or HTML without the <game> tags of an OpenSudoku file";
    let game = game.ok_or(ReadErrorKind::NoPuzzle(cause.into()))?;
    let fields = Xml.split(utf8(&window.text()[game])).fields;
    let names = fields.iter().map(|field| field.name.to_string()).collect();
    let columns = Columns::of(names, &[fields], poll.outcome()?, poll.options)?;
    Ok(Detected { format: InputFormat::Xml, framing: Box::new(Xml), columns, start: 0 })
}

/// Gives a column to each key in the records that can be seen without waiting.
fn add_later_keys(window: &mut Window, at: usize, framing: &dyn Framing, columns: &mut Columns) {
    const MAX_RECORDS: usize = 1000;
    while window.is_file && window.fill() {}
    let (text, mut progress) = (utf8(window.text()), Progress::default());
    // Damage is reported when the records are read.
    framing.cut(&mut Cut { text, rest: window.rest(), at, progress: &mut progress }).ok();
    for span in progress.spans.into_iter().take(MAX_RECORDS) {
        framing.split(&text[span.bytes]).fields.iter().for_each(|it| columns.extend(&it.name));
    }
}

/// Says what the input holds instead of puzzles.
fn no_puzzle(window: &mut Window, poll: &Poll<'_>) -> ReadErrorKind {
    let (start, notation) = (content_start(window), poll.presumed());
    if window.is_full() && window.await_line(start).is_none() {
        return ReadErrorKind::too_long();
    }
    let read_as = poll.options.format.map(|it| format!("read as {it}, ")).unwrap_or_default();
    let (is_whole, text) = (window.rest() == Rest::Nothing, utf8(window.text()));
    // Lines as long as a row or a puzzle show which of their marks is not a cell.
    let misread = |count: usize| {
        let lines = text.lines().filter(move |it| has_digit(it) && notation.tally(it).1 == count);
        lines.filter_map(move |line| Some((line, notation.sequence(line, count).err()?)))
    };
    let size = notation.size();
    let example =
        misread(size).nth(size / 2).and(misread(size).next()).or(misread(size * size).next());
    ReadErrorKind::NoPuzzle(match (example, text[start..].lines().next()) {
        (Some((line, cause)), _) => format!("{read_as}in {}, {cause}", excerpt(line)),
        (_, None) if text.trim_ascii().is_empty() && is_whole => "the input is empty".into(),
        (_, None) => "there are only comments and empty lines".into(),
        (_, Some(line)) => format!(
            "{read_as}the input starts with {}; a puzzle is its cells on one line or a row to a \
             line, with . 0 _ - * or x for each blank",
            excerpt(line)
        ),
    })
}
