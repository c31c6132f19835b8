//! Choosing among lines, a table, drawn grids and one wrapped puzzle.

use super::survey::Survey;
use super::{Detected, Poll, table};
use crate::read::cells::Notation;
use crate::read::format::grid::{Grids, Wrapped};
use crate::read::format::line::{self, Lines};
use crate::read::format::names;
use crate::read::input::Window;
use crate::read::{InputFormat, ReadErrorKind, text};

pub(super) fn detect(
    window: &mut Window,
    poll: Poll<'_>,
) -> Result<Option<Detected>, ReadErrorKind> {
    let survey = Survey::of(window, poll);
    let (options, prefix) = (survey.puzzles.options, &window.text()[..survey.end]);
    let allows = |format| options.format.is_none_or(|asked| asked == format);
    let is_drawn = allows(InputFormat::Grid) && options.column.is_none();
    if is_drawn && is_wrapped(&survey, &text::decode(prefix)) {
        return Ok(Some(Detected {
            dialect: Box::new(Wrapped),
            notation: Notation::new(9, None),
            start: 0,
        }));
    }
    let grid_size = grid_size(&survey);
    let poll = if grid_size.is_some() { &survey.rows } else { &survey.puzzles };
    let notation = poll.notation(grid_size.or(poll.leader()).unwrap_or(poll.presumed().size))?;
    if allows(InputFormat::Csv)
        && let Some(table) = table::detect(prefix, notation, options)?
    {
        return Ok(Some(table));
    }
    match grid_size {
        Some(_) if !is_drawn => Err(ReadErrorKind::Options(
            "drawn grids have no columns for --column to choose from".into(),
        )),
        Some(_) => {
            let grids = Grids::of(&survey.texts(), notation, options.variant.jigsaw);
            Ok(Some(Detected { dialect: Box::new(grids), notation, start: 0 }))
        }
        None if options.format == Some(InputFormat::Grid) => Ok(None),
        None => lines(&survey, notation),
    }
}

/// Whether the whole input is 81 cells on lines that are not puzzles or the rows of a grid.
fn is_wrapped(survey: &Survey<'_>, input: &str) -> bool {
    let filled = survey
        .texts()
        .into_iter()
        .filter(|line| !text::trim(line).is_empty() && !text::is_comment(line));
    survey.is_whole_input
        && survey.puzzles.presumed().size == 9
        && !matches!(filled.count(), 1 | 9)
        && survey.rows.count(9) < 7
        && survey.puzzles.count(4) < 5
        && survey.puzzles.count(9) == 0
        && Wrapped::read(input).is_ok()
}

/// The size of the grids, if more cells were read as rows than as puzzles.
fn grid_size(survey: &Survey<'_>) -> Option<usize> {
    let Survey { rows, puzzles, .. } = survey;
    let is_asked = survey.is_saved_game || rows.options.format == Some(InputFormat::Grid);
    let fallback = is_asked.then(|| puzzles.leader().unwrap_or(rows.presumed().size));
    let Some(size) = rows.leader().filter(|&size| 2 * rows.count(size) >= size) else {
        return fallback;
    };
    let in_puzzles = puzzles.leader().map_or(0, |size| puzzles.count(size) * size * size);
    // Sixteen cells with no value above 4 are a 4×4 puzzle, unless they are ruled like rows.
    let is_ruled = survey.lines.iter().any(|(_, line)| line.contains("-+-") || line.contains('┼'));
    (is_asked || rows.count(size) * size + usize::from(is_ruled) > in_puzzles).then_some(size)
}

fn lines(survey: &Survey<'_>, notation: Notation) -> Result<Option<Detected>, ReadErrorKind> {
    let (options, texts) = (survey.puzzles.options, survey.texts());
    let is_content = |line: &str| !line::is_filler(line, notation);
    let is_other_shape = |line: &str| {
        let is_row = line.contains(['.', '_']) && notation.sequence(line, notation.size).is_ok();
        is_row || survey.puzzles.notations().any(|other| other.is_puzzle(line))
    };
    let is_record = |line: &&str| {
        is_content(line) && (line::is_damaged(line, notation) || is_other_shape(line))
    };
    let Some(first) = texts.iter().position(is_record) else { return Ok(None) };
    let titles = texts[..first].iter().filter(|line| is_content(line));
    let titles: Vec<String> =
        titles.rev().take(table::MAX_TITLES).map(|&title| title.into()).collect();
    let token = options
        .column
        .as_deref()
        .map(|column| token(column, titles.first(), texts[first]))
        .transpose()?;
    let jigsaw = options.variant.jigsaw;
    let mut lines =
        Lines { notation, jigsaw, token, titles, columns: Vec::new(), solution_first: false };
    let is_good = |line: &&&str| {
        let is_open = |field: &str| notation.is_puzzle(field) && notation.resembles_open(field);
        is_content(line)
            && line::long_fields(line, notation, false)
                .into_iter()
                .any(|field| is_open(&line[field]))
    };
    lines.learn(texts[first..].iter().find(is_good).unwrap_or(&texts[first]));
    Ok(Some(Detected { dialect: Box::new(lines), notation, start: survey.lines[first].0 }))
}

/// The index of the token that `column` numbers, or names in the title above the records.
fn token(column: &str, title: Option<&String>, record: &str) -> Result<usize, ReadErrorKind> {
    let words =
        |line: &str| text::tokens(line).map(|token| line[token].to_owned()).collect::<Vec<_>>();
    let mut names = title.map(|title| words(title)).unwrap_or_default();
    names.extend((names.len()..text::tokens(record).count()).map(|index| (index + 1).to_string()));
    names::find(&names, column)
}
