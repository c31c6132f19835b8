//! The text of the Interactive Sudoku Solver: a run of items such as `.Cage~3~R1C1~R1C2`.
//!
//! This file reads the items that shape the grid or group others. [`rule`] reads the rest.

mod item;
mod jigsaw;
mod rule;

use ninefold_core::{Cell, Rule, RuleKind};

use self::item::{Item, key_bits};
use crate::draft::Draft;
use crate::link;
use crate::report::{MAX_LENGTH, ParseError, Parsed, excerpt};

/// How deep groups may nest.
const MAX_DEPTH: usize = 8;

pub(crate) fn is_likely(text: &str) -> bool {
    let Some(first) = lines(text).next() else { return false };
    if jigsaw::split_short_form(text).is_some() {
        return true;
    }
    if !first.starts_with('.') {
        return link::is_link(text) && text.contains("?q=");
    }
    // A plain grid may start with a dot and a capital too, but has no tilde and no words.
    let is_word = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_uppercase())
            && name.bytes().all(|byte| byte.is_ascii_alphabetic())
            && name.bytes().filter(u8::is_ascii_lowercase).count() >= 2
    };
    let mut items = lines(text).flat_map(|line| line.split('.')).filter(|item| !item.is_empty());
    let Some(first) = items.next() else { return false };
    match first.split_once('~') {
        Some(("", cell)) => cell.starts_with(['R', 'r']),
        Some((name, _)) => name.bytes().all(|byte| byte.is_ascii_alphabetic()),
        None => {
            first == "Or"
                || is_word(first) && items.all(|o| o.contains('~') || is_word(o) || o == "Or")
        }
    }
}

/// The lines that are neither blank nor comments.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

pub(crate) fn parse(text: &str) -> Result<Parsed, ParseError> {
    let query = link::after(text, "?q=").filter(|_| link::is_link(text));
    let text: String =
        lines(query.as_deref().unwrap_or(text)).flat_map(str::split_whitespace).collect();
    if let Some((givens, labels)) = jigsaw::split_short_form(&text) {
        return jigsaw::parse_short_form(givens, labels);
    }
    let Some(body) = text.strip_prefix('.') else {
        let place = if text.is_empty() { "the text" } else { &text };
        return Err(ParseError::malformed(place, "ISS text starts with a dot"));
    };
    let items: Vec<Item<'_>> = body.split('.').map(Item::new).collect();
    let mut reader = Reader { draft: Draft::new(size(&items)?)?, length: 0 };
    reader.draft.has_boxes = !items.iter().any(|item| item.name == "NoBoxes");
    reader.read_group(&items, Scope::default())?;
    reader.draft.finish()
}

/// The size in the `Shape` items, or 9 if there is none.
fn size(items: &[Item<'_>]) -> Result<usize, ParseError> {
    let mut found = None;
    for item in items.iter().filter(|item| item.name == "Shape") {
        let shape = item.args.first().copied().unwrap_or("9x9");
        let (rows, columns) = shape.split_once('x').ok_or_else(|| item.error("expected RxC"))?;
        let size: usize = item.number(rows)?;
        let refuse = |what| ParseError::Unsupported(format!("{what} (`{}`)", excerpt(item.text)));
        if size != item.number::<usize>(columns)? {
            return Err(refuse("a non-square grid"));
        }
        let is_usual = |&digits: &&str| ["", rows, &format!("1-{rows}")].contains(&digits);
        if !item.args.iter().skip(1).all(is_usual) {
            return Err(refuse("a grid with other digits than 1 to its size"));
        }
        if found.replace(size).is_some_and(|earlier| earlier != size) {
            return Err(item.error("an earlier Shape has another size"));
        }
    }
    Ok(found.unwrap_or(9))
}

/// Where in the nest of groups an item stands.
#[derive(Clone, Copy, Default)]
struct Scope {
    depth: usize,
    /// The rows and columns by which `Replicate` moves its cells.
    shift: (isize, isize),
}

struct Reader<'a> {
    draft: Draft<'a>,
    /// The text read so far, counting each copy that `Replicate` makes.
    length: usize,
}

impl<'a> Reader<'a> {
    fn read_group(&mut self, mut items: &[Item<'a>], scope: Scope) -> Result<(), ParseError> {
        // The clues of this group that a later one at the same place would replace.
        let mut clues: Vec<usize> = Vec::new();
        while let [item, rest @ ..] = items {
            self.length += item.text.len() + 1;
            if self.length > MAX_LENGTH {
                return Err(ParseError::TooLong);
            }
            items = rest;
            if item.opens_group() {
                let (inner, after) = rest.split_at(end_of_group(item, rest)?);
                self.read_nested(item, inner, scope)?;
                items = &after[1..];
            } else if !self.read_layout(item)? {
                let known = self.draft.rules.len();
                rule::read(item, scope.shift, &mut self.draft)?;
                self.replace_clues(known, &mut clues);
            }
        }
        Ok(())
    }

    fn read_nested(
        &mut self,
        head: &Item<'a>,
        inner: &[Item<'a>],
        scope: Scope,
    ) -> Result<(), ParseError> {
        let Scope { depth, shift } = scope;
        match head.name {
            "Or" => Err(head.unsupported()),
            _ if depth == MAX_DEPTH => Err(head.error("groups are nested more than 8 deep")),
            "And" => self.read_group(inner, Scope { depth: depth + 1, shift }),
            _ => {
                let origin = head.cell(head.args.get(1).unwrap_or(&"R1C1"), (0, 0), &self.draft)?;
                let targets = key_bits(head.arg(0)?).ok_or_else(|| head.error("bad cell set"))?;
                for offset in (0..targets.len()).filter(|&offset| targets[offset]) {
                    let target = origin.index() + offset;
                    if target >= self.draft.candidates.len() {
                        return Err(head.error("a copy is outside the grid"));
                    }
                    let from = self.draft.position(origin);
                    let to = self.draft.position(Cell::new(target as u16));
                    let shift = (shift.0 + to.0 - from.0, shift.1 + to.1 - from.1);
                    self.read_group(inner, Scope { depth: depth + 1, shift })?;
                }
                Ok(())
            }
        }
    }

    /// Lets the rules from `known` on replace the earlier clues of their kinds at the same places.
    fn replace_clues(&mut self, known: usize, clues: &mut Vec<usize>) {
        let rules = &mut self.draft.rules;
        for (rule, place) in rules.split_off(known) {
            let is_same =
                |old: &Rule| old.kind().name() == rule.kind().name() && old.cells() == rule.cells();
            if !rule::is_replaceable(place) {
                rules.push((rule, place));
            } else if let Some(&old) = clues.iter().find(|&&old| is_same(&rules[old].0)) {
                rules[old] = (rule, place);
            } else {
                clues.push(rules.len());
                rules.push((rule, place));
            }
        }
    }

    /// Reads an item if it is about the grid's units, and says whether it was.
    fn read_layout(&mut self, item: &Item<'a>) -> Result<bool, ParseError> {
        let draft = &mut self.draft;
        match (item.name, &item.args[..]) {
            ("Shape" | "SearchPriority", _) => {}
            ("End", _) => return Err(item.error("no group is open")),
            ("NoBoxes", []) => {}
            ("Windoku", []) => draft.has_windows = true,
            ("Diagonal", ["-1"]) => draft.diagonals[0] = true,
            ("Diagonal", ["1"]) => draft.diagonals[1] = true,
            ("Diagonal", _) => return Err(item.error("expected 1 or -1")),
            ("NoBoxes" | "Windoku", _) => return Err(item.error("it takes no arguments")),
            ("RegionSize", [size]) if size.parse() == Ok(draft.size) => {}
            ("Jigsaw", _) => self.read_jigsaw(item)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// One label may have the wrong number of cells: those that are in no region.
    fn read_jigsaw(&mut self, item: &Item<'a>) -> Result<(), ParseError> {
        let (size, labels) = (self.draft.size, item.args.last().unwrap_or(&""));
        let (expected, found) = (size * size, labels.chars().count());
        if found != expected {
            return Err(item.error(format!("expected {expected} labels, found {found}")));
        }
        let regions = jigsaw::regions(labels);
        if regions.iter().filter(|region| region.len() != size).count() > 1 {
            return Err(item.error(format!("the regions do not each have {size} cells")));
        }
        let is_first = self.draft.regions.is_empty();
        for region in regions.into_iter().filter(|region| region.len() == size) {
            match is_first {
                true => self.draft.regions.push(region),
                false => self.draft.add(item.text, RuleKind::Distinct, region)?,
            }
        }
        Ok(())
    }
}

/// Where among the items after `head` its `End` is.
fn end_of_group(head: &Item<'_>, items: &[Item<'_>]) -> Result<usize, ParseError> {
    let mut open = 1;
    let closes = |item: &Item<'_>| {
        open += i32::from(item.opens_group()) - i32::from(item.name == "End");
        open == 0
    };
    items.iter().position(closes).ok_or_else(|| head.error("the group has no End"))
}
