//! Choosing among lines, a table, drawn grids, source code and one puzzle over several lines.

use ninefold_core::text::framing::{self, Scanner, is_comment, trim};

use super::poll::{Detected, Poll};
use super::{lines, survey::Survey, table};
use crate::read::format::grid::{Grids, Wrapped};
use crate::read::window::{Window, utf8};
use crate::read::{columns::Columns, error::ReadErrorKind, options::InputFormat, rules};

pub(super) fn detect(
    window: &mut Window,
    poll: &Poll<'_>,
) -> Result<Option<Detected>, ReadErrorKind> {
    let survey = Survey::of(window, poll);
    let (options, prefix) = (poll.options, utf8(&window.text()[..survey.end]));
    let lines: Vec<&str> = prefix.lines().collect();
    let filled: Vec<&str> =
        prefix.lines().filter(|it| !trim(it).is_empty() && !is_comment(it)).collect();
    let allows = |format| options.format.is_none_or(|asked| asked == format);
    let may_be_drawn = allows(InputFormat::Grid) && options.column.is_none();
    let drawn = |framing, notation| {
        let columns = Columns::fixed(&[], notation);
        Ok(Some(Detected { format: InputFormat::Grid, framing, columns, start: 0 }))
    };
    let has_plain_puzzles = survey.puzzles.samples.iter().flatten().any(|it| !it.is_empty());
    if !has_plain_puzzles && rules::is_one_puzzle(prefix, &filled, options)? {
        return drawn(Box::new(Wrapped), survey.puzzles.outcome()?);
    }
    let code = may_be_drawn.then(|| source_code(&survey, prefix, &filled, poll)).flatten();
    if may_be_drawn && code.is_none() && is_wrapped(&survey, prefix, filled.len()) {
        return drawn(Box::new(Wrapped), poll.presumed());
    }
    let grid_size = code.as_ref().map_or_else(|| grid_size(&survey, &lines), Poll::leader);
    let notation = match grid_size {
        Some(size) => code.as_ref().unwrap_or(&survey.rows).notation(size)?,
        None => survey.puzzles.outcome()?,
    };
    // The commas of a list in source code make no table.
    if allows(InputFormat::Csv)
        && !(code.is_some() && filled.iter().any(opens_array))
        && let Some(table) = table::detect(prefix, notation, options)?
    {
        return Ok(Some(table));
    }
    if grid_size.is_some() && !may_be_drawn {
        let cause = "drawn grids have no columns for --column to choose from";
        return Err(ReadErrorKind::Options(cause.into()));
    } else if grid_size.is_some() {
        let mut scanner = Scanner::new(&lines, notation, code.map_or(0, |_| notation.area() / 2));
        scanner.is_record = |line| rules::in_line(line).is_some();
        return drawn(Box::new(Grids { scanner, jigsaw: options.variant.jigsaw }), notation);
    }
    match lines::detect(prefix, notation, poll)? {
        _ if options.format == Some(InputFormat::Grid) => Ok(None),
        // The parser of variants says what is wrong with a short link, or with a named format.
        None if options.rule_format.or_else(|| ninefold_rules::detect(prefix)).is_some() => {
            drawn(Box::new(Wrapped), notation)
        }
        found => Ok(found),
    }
}

/// Whether a line of code assigns an array to a name.
fn opens_array(line: &&str) -> bool {
    let (name, value) = line.split_once('=').unwrap_or_default();
    !name.contains([',', '"', '\t']) && name.len() < 80 && value.contains(['[', '{'])
}

/// The votes of the arrays in `prefix`, or else of the strings that they list, if it is source
/// code. Code may give each cell a line of its own, and then no line has voted.
fn source_code<'a>(
    survey: &Survey<'a>,
    prefix: &str,
    lines: &[&str],
    blank: &Poll<'a>,
) -> Option<Poll<'a>> {
    let (assigns, mut arrays) = (lines.iter().any(opens_array), blank.clone());
    if assigns || survey.puzzles.total() + survey.rows.count(9) == 0 {
        framing::arrays(prefix).take(1000).for_each(|cells| _ = arrays.vote_field(&cells));
    }
    let strings = (assigns && survey.puzzles.count(9) > 0).then(|| survey.puzzles.clone());
    Some(arrays).filter(|arrays| arrays.total() > 0).or(strings)
}

/// Whether the whole input is 81 cells on lines that are neither puzzles nor the rows of a grid.
fn is_wrapped(survey: &Survey<'_>, input: &str, lines: usize) -> bool {
    let Survey { is_whole_input, puzzles, rows, .. } = survey;
    let has_records = rows.count(9) >= 7 || puzzles.count(4) >= 5 || puzzles.count(9) > 0;
    let may_be = *is_whole_input && puzzles.presumed().size() == 9 && !matches!(lines, 1 | 9);
    may_be && !has_records && framing::unwrapped(input).is_ok()
}

/// The size of the grids, if their rows have labels or more cells were read as rows than as puzzles.
fn grid_size(survey: &Survey<'_>, lines: &[&str]) -> Option<usize> {
    let (Survey { rows, puzzles, .. }, format) = (survey, survey.rows.options.format);
    if matches!(format, None | Some(InputFormat::Grid))
        && let Some(size) = framing::labelled_size(lines, &rows.notations)
        // Numbered 4×4 puzzles are no labelled rows of a 16×16 grid, which would have larger values.
        && !(size == 16 && 2 * puzzles.count(4) >= size)
    {
        return Some(size);
    }
    let is_asked = survey.is_saved_game || format == Some(InputFormat::Grid);
    let Some(size) = rows.leader().filter(|&size| 2 * rows.count(size) >= size) else {
        return is_asked.then(|| puzzles.leader().unwrap_or(rows.presumed().size()));
    };
    let in_puzzles = puzzles.leader().map_or(0, |size| puzzles.count(size) * size * size);
    // Sixteen cells with no value above 4 are a 4×4 puzzle, unless they are ruled like rows.
    let is_ruled = lines.iter().any(|line| line.contains("-+-") || line.contains('┼'));
    (is_asked || rows.count(size) * size + usize::from(is_ruled) > in_puzzles).then_some(size)
}
