//! Choosing among lines, a table, drawn grids, source code and one wrapped puzzle.

use ninefold_core::text::Notation;
use ninefold_core::text::framing::{
    self, Scanner, is_comment, long_fields, range_in, tokens, trim,
};
use ninefold_rules::RuleFormat;

use super::poll::{Detected, Poll};
use super::{survey::Survey, table};
use crate::read::format::line::{Lines, is_filler, is_meant_as_record};
use crate::read::format::{Framing, grid::Grids, grid::Wrapped};
use crate::read::options::{InputFormat, ReadOptions};
use crate::read::window::{Window, utf8};
use crate::read::{columns::Columns, error::ReadErrorKind, names, rules};

pub(super) fn detect(
    window: &mut Window,
    poll: &Poll<'_>,
) -> Result<Option<Detected>, ReadErrorKind> {
    let survey = Survey::of(window, poll);
    let (options, prefix) = (poll.options, utf8(&window.text()[..survey.end]));
    let lines: Vec<&str> = prefix.lines().collect();
    let allows = |format| options.format.is_none_or(|asked| asked == format);
    let may_be_drawn = allows(InputFormat::Grid) && options.column.is_none();
    let drawn = |framing, notation| {
        let columns = Columns::fixed(&[], notation);
        Ok(Some(Detected { format: InputFormat::Grid, framing, columns, start: 0 }))
    };
    if options.format.is_none() && is_one_variant(prefix, &lines, options)? {
        return drawn(Box::new(Wrapped), survey.puzzles.outcome()?);
    }
    // Source code assigns its arrays to names, and may give each cell a line of its own.
    let mut arrays = poll.clone();
    let assigns =
        |line: &&str| !is_comment(line) && [" = ", "=[", "={"].iter().any(|it| line.contains(it));
    if may_be_drawn
        && (lines.iter().any(assigns) || survey.puzzles.total() + survey.rows.count(9) == 0)
    {
        framing::arrays(prefix).take(1000).for_each(|cells| _ = arrays.vote_field(&cells));
    }
    if may_be_drawn
        && arrays.total() == 0
        && is_wrapped(&survey, &lines)
        && framing::unwrapped(prefix).is_ok()
    {
        return drawn(Box::new(Wrapped), poll.presumed());
    }
    let grid_size = arrays.leader().or_else(|| grid_size(&survey, &lines));
    let voters = match grid_size {
        Some(_) if arrays.total() > 0 => &arrays,
        Some(_) => &survey.rows,
        None => &survey.puzzles,
    };
    let notation = grid_size.map_or_else(|| voters.outcome(), |size| voters.notation(size))?;
    if allows(InputFormat::Csv)
        && let Some(table) = table::detect(prefix, notation, options)?
    {
        return Ok(Some(table));
    }
    match grid_size {
        Some(_) if !may_be_drawn => Err(ReadErrorKind::Options(
            "drawn grids have no columns for --column to choose from".into(),
        )),
        Some(_) => {
            let fewest_cells = if arrays.total() > 0 { notation.area() / 2 } else { 0 };
            let mut scanner = Scanner::new(&lines, notation, fewest_cells);
            scanner.is_record = |line| rules::in_line(line).is_some();
            drawn(Box::new(Grids { scanner, jigsaw: options.variant.jigsaw }), notation)
        }
        None if options.format == Some(InputFormat::Grid) => Ok(None),
        None => match one_to_a_line(prefix, &lines, poll, notation)? {
            // The parser of variants says what is wrong with a short link, or with a named format.
            None if options.rule_format.or_else(|| ninefold_rules::detect(prefix)).is_some() => {
                drawn(Box::new(Wrapped), notation)
            }
            found => Ok(found),
        },
    }
}

/// Whether several lines are one variant puzzle: ISS text, or the rows of a killer.
fn is_one_variant(
    prefix: &str,
    lines: &[&str],
    options: &ReadOptions,
) -> Result<bool, ReadErrorKind> {
    let lines: Vec<&str> =
        lines.iter().copied().filter(|it| !trim(it).is_empty() && !is_comment(it)).collect();
    let unclear = "these lines of ISS text may be one puzzle or one each; pass --from iss if they are one, or else --from line";
    match rules::format_of(prefix).filter(|_| lines.len() > 1) {
        Some(RuleFormat::Iss) if lines.iter().all(|it| !it.trim().contains(['\t', ','])) => {
            let is_one = rules::is_one_puzzle(&lines).or(options.rule_format.map(|_| true));
            is_one.ok_or(ReadErrorKind::Ambiguous(unclear.into()))
        }
        format => Ok(format == Some(RuleFormat::Killer) && rules::format_of(lines[0]).is_none()),
    }
}

/// Whether the whole input is lines that are neither puzzles nor the rows of a classic grid.
fn is_wrapped(Survey { is_whole_input, puzzles, rows, .. }: &Survey<'_>, lines: &[&str]) -> bool {
    let filled = lines.iter().filter(|line| !trim(line).is_empty() && !is_comment(line));
    let has_records = rows.count(9) >= 7 || puzzles.count(4) >= 5 || puzzles.count(9) > 0;
    *is_whole_input
        && puzzles.presumed().size() == 9
        && !matches!(filled.count(), 1 | 9)
        && !has_records
}

/// The size of the grids, if their rows have labels or more cells were read as rows than as puzzles.
fn grid_size(
    Survey { rows, puzzles, is_saved_game, .. }: &Survey<'_>,
    lines: &[&str],
) -> Option<usize> {
    let format = rows.options.format;
    let labelled = matches!(format, None | Some(InputFormat::Grid))
        .then(|| framing::labelled_size(lines, &rows.notations));
    if let Some(size) = labelled.flatten() {
        return Some(size);
    }
    let is_asked = *is_saved_game || format == Some(InputFormat::Grid);
    let Some(size) = rows.leader().filter(|&size| 2 * rows.count(size) >= size) else {
        return is_asked.then(|| puzzles.leader().unwrap_or(rows.presumed().size()));
    };
    let in_puzzles = puzzles.leader().map_or(0, |size| puzzles.count(size) * size * size);
    // Sixteen cells with no value above 4 are a 4×4 puzzle, unless they are ruled like rows.
    let is_ruled = lines.iter().any(|line| line.contains("-+-") || line.contains('┼'));
    (is_asked || rows.count(size) * size + usize::from(is_ruled) > in_puzzles).then_some(size)
}

fn one_to_a_line(
    prefix: &str,
    texts: &[&str],
    poll: &Poll<'_>,
    notation: Notation,
) -> Result<Option<Detected>, ReadErrorKind> {
    let texts: Vec<&str> = texts.iter().copied().filter(|it| !is_filler(it, notation)).collect();
    let is_record = |line: &&str| {
        let is_row = line.contains(['.', '_']) && notation.sequence(line, notation.size()).is_ok();
        is_meant_as_record(line, notation)
            || is_row
            || poll.notations.iter().any(|it| it.is_whole(line))
    };
    let Some(first) = texts.iter().position(is_record) else { return Ok(None) };
    let titles: Vec<String> =
        texts[..first].iter().rev().take(table::MAX_TITLES).map(|&it| it.into()).collect();
    // A column is named by a word of the title above the records, or numbered.
    let mut words: Vec<String> =
        titles.iter().take(1).flat_map(|it| tokens(it)).map(String::from).collect();
    words.extend((words.len()..tokens(texts[first]).count()).map(|at| (at + 1).to_string()));
    let token =
        poll.options.column.as_ref().map(|column| names::find(&words, column)).transpose()?;
    let mut lines = Lines {
        notation,
        jigsaw: poll.options.variant.jigsaw,
        token,
        titles,
        solution_first: None,
    };

    // The first good line shows which fields there are, and in which order.
    let is_open = |field: &&str| notation.is_whole(field) && notation.resembles_open(field);
    let good = texts[first..].iter().find(|line| {
        rules::in_line(line).is_some() || long_fields(line, notation, false).iter().any(is_open)
    });
    let good = good.unwrap_or(&texts[first]);
    let [puzzle, _, solution] = lines.grids(good);
    lines.solution_first = solution.zip(puzzle).map(|(one, other)| one.as_ptr() < other.as_ptr());
    let fields = lines.split(good).fields;
    let others: Vec<&str> = fields
        .iter()
        .map(|it| &*it.name)
        .filter(|it| !["puzzle", "regions"].contains(it))
        .collect();
    let (columns, start) =
        (Columns::fixed(&others, notation), range_in(prefix, texts[first]).start);
    Ok(Some(Detected { format: InputFormat::Line, framing: Box::new(lines), columns, start }))
}
