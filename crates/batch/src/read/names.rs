//! The names of columns: the ones people use, and the ones we make up.

use std::collections::HashMap;

use ninefold_core::text::framing::{excerpt, is_space};

use super::error::ReadErrorKind;

pub(super) const PUZZLE: &[&str] = &[
    "puzzle", "quiz", "quizze", "question", "sudoku", "board", "grid", "problem", "mission",
    "input", "unsolved", "task", "value",
];
pub(super) const PROMPT: &[&str] = &["prompt", "message", "conversation", "instruction", "text"];
pub(super) const SOLUTION: &[&str] = &["solution", "answer", "solved", "output", "target", "label"];
pub(super) const REGIONS: &[&str] = &["region", "regionmap", "jigsaw"];

/// The name of a field that goes in the puzzle's column, whatever that is called.
pub(super) const THE_PUZZLE: &str = "\0puzzle";

/// Whether `name` is one of `names`, give or take case, punctuation, a plural and a parent key.
pub(super) fn is_among(name: &str, names: &[&str]) -> bool {
    let own = name.rsplit('.').next().unwrap_or(name);
    let plain: String = own.chars().filter(char::is_ascii_alphanumeric).collect();
    let singular = plain.strip_suffix(['s', 'S']).unwrap_or(&plain);
    names.iter().any(|known| known.eq_ignore_ascii_case(singular))
}

/// Whether a column of this name is expected to hold the puzzle, bare or among words.
pub(super) fn suggests_puzzle(name: &str) -> bool {
    is_among(name, PUZZLE) || is_among(name, PROMPT)
}

/// Whether a column of this name is expected to hold an answer, right or wrong.
pub(super) fn suggests_answer(name: &str) -> bool {
    const STEMS: [&str; 11] = [
        "answer",
        "solution",
        "response",
        "completion",
        "predict",
        "truth",
        "gold",
        "expected",
        "reference",
        "result",
        "reply",
    ];
    let lower = name.to_ascii_lowercase();
    let has_stem = STEMS.iter().any(|stem| lower.contains(stem)) || lower.starts_with("solved");
    is_among(name, SOLUTION) || has_stem && !suggests_puzzle(name)
}

/// Whether a key lies inside one that is named for an answer, as in `answer.grid`.
pub(super) fn is_inside_answer(name: &str) -> bool {
    name.rsplit('.').skip(1).any(suggests_answer)
}

/// The words near the start of `lines`, one of which may say what their first grid is.
pub(super) fn first_words<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut words = Vec::new();
    for line in lines.iter().take(32) {
        words.extend(line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 3));
    }
    words
}

pub(super) fn unnamed(index: usize) -> String {
    format!("column_{}", index + 1)
}

/// The names, with a number added to each that repeats and one made up for each that is empty.
pub(super) fn distinct(mut names: Vec<String>) -> Vec<String> {
    let mut uses = HashMap::<String, usize>::new();
    for (at, name) in names.iter_mut().enumerate() {
        if name.is_empty() {
            *name = unnamed(at);
        }
        loop {
            let count = uses.get(name).map_or(1, |count| count + 1);
            uses.insert(name.clone(), count);
            if count == 1 {
                break;
            }
            *name = format!("{name}_{count}");
        }
    }
    names
}

/// The index of the column that the caller named or numbered.
pub(super) fn find(names: &[String], column: &str) -> Result<usize, ReadErrorKind> {
    let exact = names.iter().position(|name| name == column);
    let named = exact.or_else(|| names.iter().position(|name| name.eq_ignore_ascii_case(column)));
    let numbered = column.parse::<usize>().ok().filter(|place| (1..=names.len()).contains(place));
    named.or(numbered.map(|place| place - 1)).ok_or_else(|| {
        let known: Vec<_> = names.iter().take(20).map(|name| excerpt(name)).collect();
        ReadErrorKind::Options(format!("no column {column:?} among {}", known.join(", ")))
    })
}

/// Whether `line` repeats `title`, give or take its numbers, quotes and case.
pub(super) fn repeats(line: &str, title: &str) -> bool {
    fn gist(text: &str) -> impl Iterator<Item = char> {
        let is_kept = |&c: &char| !c.is_ascii_digit() && !is_space(c) && c != '"';
        text.chars().filter(is_kept).map(|c| c.to_ascii_lowercase())
    }
    title.contains(char::is_alphabetic) && gist(line).eq(gist(title))
}
