//! Plain text, which is tried in turn as one puzzle over several lines, a table, drawn grids or
//! source code, and lines of puzzles.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{self, Scanner, is_comment, trim};
use ninefold_rules::RuleFormat;

use super::detected::{Detection, found};
use super::iss::{self, Reading};
use super::{lines, survey::Survey, table, votes::Votes};
use crate::read::format::grid::{Grids, Wrapped};
use crate::read::window::{Window, utf8};
use crate::read::{columns::Columns, error::ReadErrorKind, names, options::InputFormat, rules};

pub(super) fn detect(window: &mut Window, no_votes: &Votes<'_>) -> Detection {
    let survey = Survey::of(window, no_votes);
    let (options, prefix) = (no_votes.options, utf8(&window.text()[..survey.end]));
    let lines: Vec<&str> = prefix.lines().collect();
    let filled: Vec<&str> =
        prefix.lines().filter(|it| !trim(it).is_empty() && !is_comment(it)).collect();
    let allows = |format| options.format.is_none_or(|asked| asked == format);
    let may_be_drawn = allows(InputFormat::Grid) && options.column.is_none();

    if let Some(variant) = one_variant_puzzle(&survey, prefix, &filled)? {
        return Ok(Some(variant));
    }
    let code = may_be_drawn.then(|| source_code(&survey, prefix, &filled, no_votes)).flatten();
    if may_be_drawn && code.is_none() && is_wrapped(&survey, prefix, filled.len()) {
        return one_puzzle(no_votes.presumed(), None);
    }

    let grid_size = code.as_ref().map_or_else(|| drawn_size(&survey, &lines), Votes::leader);
    let notation = match grid_size {
        Some(size) => code.as_ref().unwrap_or(&survey.rows).notation(size)?,
        None => survey.puzzles.outcome()?,
    };
    // The commas of a list in source code make no table.
    let is_list = code.is_some() && filled.iter().any(assigns_array);
    if allows(InputFormat::Csv)
        && !is_list
        && let Some(table) = table::detect(prefix, notation, options)?
    {
        return Ok(Some(table));
    }

    if grid_size.is_some() {
        if !may_be_drawn {
            let cause = "drawn grids have no columns for --column to choose from";
            return Err(ReadErrorKind::Options(cause.into()));
        }
        let mut scanner = Scanner::new(&lines, notation, code.map_or(0, |_| notation.area() / 2));
        scanner.is_record = |line| rules::in_line(line).is_some();
        let grids = Grids { scanner, jigsaw: options.variant.jigsaw };
        let columns = Columns::fixed(&[], notation).with_labels(names::first_words(&filled));
        return found(InputFormat::Grid, grids, columns, 0);
    }
    match lines::detect(prefix, notation, no_votes)? {
        _ if options.format == Some(InputFormat::Grid) => Ok(None),
        // The parser of variants says what is wrong with a short link, or with a named format.
        None if options.rule_format.or_else(|| ninefold_rules::detect(prefix)).is_some() => {
            one_puzzle(notation, None)
        }
        lines => Ok(lines),
    }
}

/// The detection of an input that is all one record.
fn one_puzzle(notation: Notation, doubt: Option<String>) -> Detection {
    found(InputFormat::Grid, Wrapped, Columns::fixed(&[], notation).with_doubt(doubt), 0)
}

/// Detects `lines` that are together one variant puzzle: the rows of a killer, or ISS text.
fn one_variant_puzzle(survey: &Survey<'_>, prefix: &str, lines: &[&str]) -> Detection {
    let votes = &survey.puzzles;
    if lines.len() < 2 || votes.options.format.is_some() || votes.has_plain_puzzles() {
        return Ok(None);
    }
    match rules::format_of(prefix) {
        Some(RuleFormat::Killer) if rules::format_of(lines[0]).is_none() => {
            one_puzzle(votes.outcome()?, None)
        }
        Some(RuleFormat::Iss) => match iss::reading(lines, votes.options)? {
            Reading::OnePuzzle { doubt } => one_puzzle(votes.outcome()?, doubt),
            Reading::PuzzleOnEachLine => Ok(None),
        },
        _ => Ok(None),
    }
}

/// Whether a line of code assigns an array to a name.
fn assigns_array(line: &&str) -> bool {
    let (name, value) = line.split_once('=').unwrap_or_default();
    !name.contains([',', '"', '\t']) && name.len() < 80 && value.contains(['[', '{'])
}

/// The votes of the arrays in `prefix`, or else of the strings that they list, if it is source
/// code. Code may give each cell a line of its own, and then no line has voted.
fn source_code<'a>(
    survey: &Survey<'a>,
    prefix: &str,
    lines: &[&str],
    no_votes: &Votes<'a>,
) -> Option<Votes<'a>> {
    let (assigns, mut arrays) = (lines.iter().any(assigns_array), no_votes.clone());
    if assigns || survey.puzzles.total() + survey.rows.count(9) == 0 {
        framing::arrays(prefix).take(1000).for_each(|cells| _ = arrays.cast_for_field(&cells));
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

/// The size of the drawn grids, if that is what the text holds: their rows have labels, or more
/// cells were read as rows than as whole puzzles.
fn drawn_size(survey: &Survey<'_>, lines: &[&str]) -> Option<usize> {
    let (Survey { rows, puzzles, .. }, format) = (survey, survey.rows.options.format);
    if matches!(format, None | Some(InputFormat::Grid))
        && let Some(size) = framing::labelled_size(lines, &rows.notations)
        // Numbered 4×4 puzzles are no labelled rows of a 16×16 grid, which would have larger values.
        && !(size == 16 && 2 * puzzles.count(4) >= size)
    {
        return Some(size);
    }
    let must_be_drawn = survey.is_saved_game || format == Some(InputFormat::Grid);
    let Some(size) = survey.size_of_half_a_grid() else {
        return must_be_drawn.then(|| puzzles.leader().unwrap_or(rows.presumed().size()));
    };
    let cells_in_rows = rows.count(size) * size;
    let cells_in_puzzles = puzzles.leader().map_or(0, |size| puzzles.count(size) * size * size);
    // Sixteen cells with no value above 4 count as both. Rulings break that tie.
    let is_ruled = lines.iter().any(|line| line.contains("-+-") || line.contains('┼'));
    (must_be_drawn || cells_in_rows + usize::from(is_ruled) > cells_in_puzzles).then_some(size)
}
