//! The JSON of f-puzzles: an object with a size, a grid of cells, and a key for each kind of rule.

mod grid;
mod rule;

use std::fmt::Display;

use ninefold_core::RuleKind as Kind;
use serde_json::{Map, Value};

use crate::draft::Draft;
use crate::link;
use crate::report::{ParseError, ParseWarning, Parsed, excerpt};

/// How lz-string packs `{"`.
const PACKED: &str = "N4Ig";

/// The keys that say nothing about a solution. Fog only hides clues from the player.
const NOTES: [&str; 12] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "successMessage",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "fogofwar",
    "foglight",
];

const DRAWINGS: [&str; 5] = ["line", "cage", "circle", "rectangle", "text"];

pub(crate) fn is_likely(text: &str) -> bool {
    let prefixes = ["", "fpuz", "fpuzzles", "scl", "ctc"];
    let is_packed =
        |prefix: &&str| text.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(PACKED));
    // Other JSON may have a `grid` too, but not of objects.
    let has_grid = || {
        text.split("\"grid\"")
            .skip(1)
            .any(|rest| rest.chars().filter(|c| !c.is_whitespace()).take(4).eq(":[[{".chars()))
    };
    prefixes.iter().any(is_packed)
        || link::is_link(text)
        || text.starts_with('{') && has_grid() && text.contains("\"size\"")
}

pub(crate) fn parse(text: &str) -> Result<Parsed, ParseError> {
    let unpacked = if text.starts_with('{') { None } else { Some(link::unpack(&payload(text)?)?) };
    let malformed = |cause: &dyn Display| ParseError::malformed("the puzzle's JSON", cause);
    // Through `FromStr`, the parser is the one that `serde_json` has already compiled.
    let puzzle = match unpacked.as_deref().unwrap_or(text).parse::<Value>() {
        Ok(Value::Object(puzzle)) => puzzle,
        Ok(_) => return Err(malformed(&"expected an object")),
        Err(error) => return Err(malformed(&error)),
    };
    let mut draft = grid::read(&puzzle)?;
    for (key, value) in
        puzzle.iter().filter(|(key, value)| !NOTES.contains(&key.as_str()) && is_set(value))
    {
        if let Some(&kind) = DRAWINGS.iter().find(|&kind| kind == key) {
            if list(key, value)?.iter().any(|drawing| !is_explained(drawing, &puzzle)) {
                draft.warn(ParseWarning::Drawing(kind));
            }
        } else if !read_global(key, value, &puzzle, &mut draft)? {
            rule::read(key, value, &mut draft)?;
        }
    }
    let [title, author, ruleset] = ["title", "author", "ruleset"].map(|key| {
        let words = puzzle.get(key)?.as_str()?.trim();
        (!words.is_empty()).then(|| words.into())
    });
    Ok(Parsed { title, author, ruleset, ..draft.finish()? })
}

/// The packed JSON in a link, or in what is left of one.
fn payload(text: &str) -> Result<String, ParseError> {
    let refuse = |what: &str| Err(ParseError::Unsupported(what.into()));
    let start = text.find(PACKED).or_else(|| text.find("load=").map(|at| at + "load=".len()));
    let (before, packed) = text.split_at(start.unwrap_or(text.len()));
    if before.contains("sudokumaker") {
        refuse("the format of Sudoku Maker")
    } else if before.ends_with("scl") || before.ends_with("ctc") {
        refuse("SudokuPad's `scl` or `ctc` format, whose rules are only drawings and prose,")
    } else if start.is_some() {
        Ok(link::after(packed, "").unwrap_or_default())
    } else if link::is_link(text) {
        Err(ParseError::ShortLink)
    } else {
        Err(ParseError::malformed(text, "expected the JSON of f-puzzles, or a link that holds it"))
    }
}

/// Whether a key's value asks for anything.
fn is_set(value: &Value) -> bool {
    !matches!(value, Value::Null | Value::Bool(false))
        && value.as_array().is_none_or(|all| !all.is_empty())
}

fn list<'v>(key: &str, value: &'v Value) -> Result<&'v [Value], ParseError> {
    value.as_array().map(Vec::as_slice).ok_or_else(|| ParseError::malformed(key, "expected a list"))
}

/// Whether a drawing is only the picture of one of the puzzle's rules, or a note such as `title: …`.
fn is_explained(drawing: &Value, puzzle: &Map<String, Value>) -> bool {
    let has_rule =
        |word: &str| puzzle.iter().any(|(key, value)| key.contains(word) && is_set(value));
    let is_note = |text: &str| {
        let names = ["title", "author", "rules", "solution", "msgcorrect", "msgincorrect"];
        text.split_once(':').is_some_and(|(name, _)| names.contains(&name))
    };
    if let Some(rule) = drawing["fromConstraint"].as_str() {
        return rule
            .to_lowercase()
            .split(' ')
            .filter(|&word| word.len() > 1 && word != "line")
            .take(3)
            .any(has_rule);
    }
    drawing["isLLConstraint"] == true && has_rule("lockout")
        || drawing["value"].as_str().is_some_and(is_note)
}

/// Reads a key if it is a rule about the whole grid, and says whether it was.
fn read_global<'a>(
    key: &'a str,
    value: &Value,
    puzzle: &Map<String, Value>,
    draft: &mut Draft<'a>,
) -> Result<bool, ParseError> {
    let has_dots =
        || ["difference", "ratio"].iter().any(|&dots| puzzle.get(dots).is_some_and(is_set));
    let mut add = |kind| draft.add(key, kind, Vec::new());
    match key {
        "antiknight" => add(Kind::AntiKnight)?,
        "antiking" => add(Kind::AntiKing)?,
        "disjointgroups" => add(Kind::DisjointGroups)?,
        "nonconsecutive" if has_dots() => add(Kind::NegativeDifference)?,
        "nonconsecutive" => add(Kind::NonConsecutive)?,
        "diagonal-" => draft.diagonals[0] = true,
        "diagonal+" => draft.diagonals[1] = true,
        "negative" => {
            for name in list(key, value)? {
                add(match name.as_str() {
                    Some("ratio") => Kind::NegativeRatio,
                    Some("xv") => Kind::NegativeXv,
                    Some("foglight") => continue,
                    _ => {
                        let name = excerpt(&name.to_string());
                        return Err(ParseError::Unsupported(format!("the negative rule {name}")));
                    }
                })?;
            }
            return Ok(true);
        }
        _ => return Ok(false),
    }
    if *value == true {
        Ok(true)
    } else {
        Err(ParseError::malformed(key, "expected true or false"))
    }
}
