//! The items of ISS text that are givens or rules.

use ninefold_core::{Cell, Layout, PairTable, Rule, RuleKind as Kind};

use super::item::{Item, key_bits};
use crate::draft::Draft;
use crate::report::ParseError;

type Read<T = ()> = Result<T, ParseError>;

/// Adds what `item` says to `draft`, with its cells moved by the rows and columns of `shift`.
pub(super) fn read<'a>(item: &Item<'a>, shift: (isize, isize), draft: &mut Draft<'a>) -> Read {
    RuleReader { item, shift, draft }.read()
}

/// Whether the item with this text replaces an earlier one of its kind at the same place.
pub(super) fn is_replaceable(text: &str) -> bool {
    let names = ["Quad~", "LittleKiller~", "Sandwich~", "XSum~", "Skyscraper~"];
    names.iter().any(|name| text.starts_with(name))
}

struct RuleReader<'r, 'a> {
    item: &'r Item<'a>,
    shift: (isize, isize),
    draft: &'r mut Draft<'a>,
}

impl RuleReader<'_, '_> {
    fn read(&mut self) -> Read {
        let item = self.item;
        let first = item.args.first().copied().unwrap_or_default();
        // The kind, and the number of arguments before the cells.
        let (kind, skipped) = match item.name {
            "" | "Given" => return self.givens(),
            "AntiKnight" => (Kind::AntiKnight, 0),
            "AntiKing" => (Kind::AntiKing, 0),
            "AntiConsecutive" => (Kind::NonConsecutive, 0),
            "DisjointSets" => return self.disjoint_sets(),
            "StrictKropki" => {
                self.add(Kind::NegativeDifference, Vec::new())?;
                (Kind::NegativeRatio, 0)
            }
            "StrictXV" => (Kind::NegativeXv, 0),
            "AllDifferent" => (Kind::Distinct, 0),
            "Cage" if first.is_empty() => (Kind::Cage(None), 1),
            "Cage" => (Kind::Cage(Some(item.number(first)?).filter(|&total| total != 0)), 1),
            "Sum" => (self.sum(first)?, 1),
            "EqualSum" => return self.equal_sums(),
            "Arrow" => (Kind::Arrow { bulb: 1 }, 0),
            "PillArrow" => return self.pill(item.number(first)?),
            "DoubleArrow" => (Kind::DoubleArrow, 0),
            "Thermo" => (Kind::Thermo, 0),
            "Whisper" if first.starts_with(['R', 'r']) => (Kind::Whisper(5), 0),
            "Whisper" => (Kind::Whisper(item.number(first)?), 1),
            "Renban" => (Kind::Renban, 0),
            "RegionSumLine" => (Kind::RegionSum, 0),
            "Palindrome" => (Kind::Palindrome, 0),
            "Between" => (Kind::Between, 0),
            "Lockout" => (Kind::Lockout(item.number(first)?), 1),
            "Entropic" => (Kind::Entropic, 0),
            "Modular" => (Kind::Modular(item.number(first)?), 1),
            "Zipper" => (Kind::Zipper, 0),
            "WhiteDot" => return self.edges(&Kind::Difference(1)),
            "BlackDot" => return self.edges(&Kind::Ratio(2)),
            "X" => return self.edges(&Kind::X),
            "V" => return self.edges(&Kind::V),
            "GreaterThan" => return self.edges(&Kind::GreaterThan),
            "Quad" => return self.quadruple(first),
            "ContainAtLeast" => (Kind::Quadruple(self.digits(first.split('_'))?), 1),
            "SameValues" if first == "2" && item.args.len() == 3 => (Kind::Clone, 1),
            "SameValues" => (Kind::SameDigits(item.number(first)?), 1),
            "LittleKiller" | "Sandwich" | "XSum" | "Skyscraper" => return self.outside_clue(first),
            "Indexing" if first == "R" => (Kind::RowIndex, 1),
            "Indexing" if first == "C" => (Kind::ColumnIndex, 1),
            "Indexing" => return Err(item.error("expected R or C")),
            "Pair" | "PairX" | "Binary" | "BinaryX" => return self.pairs(first),
            _ => return Err(item.unsupported()),
        };
        self.add(kind, self.cells(item.args.get(skipped..).unwrap_or_default())?)
    }

    fn add(&mut self, kind: Kind, cells: Vec<Cell>) -> Read {
        self.draft.add(self.item.text, kind, cells)
    }

    fn cell(&self, arg: &str) -> Read<Cell> {
        self.item.cell(arg, self.shift, self.draft)
    }

    fn cells(&self, args: &[&str]) -> Read<Vec<Cell>> {
        args.iter().map(|arg| self.cell(arg)).collect()
    }

    fn digits<'s, T: FromIterator<ninefold_core::Digit>>(
        &self,
        args: impl Iterator<Item = &'s str>,
    ) -> Read<T> {
        args.map(|arg| self.item.digit(arg, self.draft)).collect()
    }

    fn givens(&mut self) -> Read {
        for given in &self.item.args {
            let (cell, digits) = given.split_once('_').unwrap_or((given, ""));
            self.draft.restrict(self.cell(cell)?, self.digits(digits.split('_'))?);
        }
        Ok(())
    }

    /// The places are those of the standard boxes, even in a grid that has none.
    fn disjoint_sets(&mut self) -> Read {
        let standard = Layout::standard(self.draft.size).map_err(|error| self.item.error(error))?;
        if self.draft.has_boxes {
            return self.add(Kind::DisjointGroups, self.cells(&self.item.args)?);
        }
        let boxes = &standard.units()[2 * standard.size()..];
        (0..standard.size()).try_for_each(|place| {
            self.add(Kind::Distinct, boxes.iter().map(|unit| unit.cells()[place]).collect())
        })
    }

    /// The total, and after `_=_` the weights if there are any.
    fn sum(&self, head: &str) -> Read<Kind> {
        let item = self.item;
        let (total, weights) = match head.split_once("_=_") {
            Some((total, weights)) => {
                (total, weights.split('_').map(|weight| item.number(weight)).collect::<Read<_>>()?)
            }
            None => (head, vec![1; item.args.len().saturating_sub(1)]),
        };
        Ok(Kind::Sum { total: item.number(total)?, weights })
    }

    fn equal_sums(&mut self) -> Read {
        let groups = self.item.args.split(|&arg| arg == "-");
        let cells = self.cells(&groups.clone().collect::<Vec<_>>().concat())?;
        self.add(Kind::EqualSums(groups.map(<[&str]>::len).collect()), cells)
    }

    /// A pill is read in reading order, however it is listed.
    fn pill(&mut self, bulb: usize) -> Read {
        let mut cells = Vec::new();
        for cell in self.cells(&self.item.args[1..])? {
            let is_in_pill = cells.len() < bulb.min(Rule::MAX_CELLS);
            let at = if is_in_pill { cells.partition_point(|&it| it < cell) } else { cells.len() };
            cells.insert(at, cell);
        }
        self.add(Kind::Arrow { bulb }, cells)
    }

    /// A mark between every two adjacent cells of the list, the earlier cell first.
    fn edges(&mut self, kind: &Kind) -> Read {
        let (mut earlier, known) = (Vec::new(), self.draft.rules.len());
        for cell in self.cells(&self.item.args)? {
            if earlier.contains(&cell) {
                continue;
            }
            for &other in &earlier {
                let (a, b) = (self.draft.position(other), self.draft.position(cell));
                if a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1 {
                    self.add(kind.clone(), vec![other, cell])?;
                }
            }
            earlier.push(cell);
        }
        if self.draft.rules.len() == known {
            return Err(self.item.error("no two of its cells are adjacent"));
        }
        Ok(())
    }

    fn quadruple(&mut self, corner: &str) -> Read {
        let (row, column) = self.draft.position(self.cell(corner)?);
        let square = [(0, 0), (0, 1), (1, 0), (1, 1)].iter();
        let cells: Option<Vec<Cell>> =
            square.map(|(down, across)| self.draft.cell(row + down, column + across)).collect();
        let cells = cells.ok_or_else(|| self.item.error("its square leaves the grid"))?;
        self.add(Kind::Quadruple(self.digits(self.item.args[1..].iter().copied())?), cells)
    }

    fn outside_clue(&mut self, first: &str) -> Read {
        let item = self.item;
        if self.shift != (0, 0) {
            return Err(item.error("an outside clue cannot be replicated"));
        }
        if item.args.len() > if matches!(item.name, "XSum" | "Skyscraper") { 3 } else { 2 } {
            return Err(item.error("it has too many arguments"));
        }
        let second = item.arg(1)?;
        match item.name {
            "LittleKiller" => {
                self.add(Kind::LittleKiller(item.number(first)?), self.diagonal(second)?)
            }
            "Sandwich" => self.add(Kind::Sandwich(item.number(first)?), self.line(second)?),
            _ => {
                let mut line = self.line(first)?;
                for &clue in &item.args[1..] {
                    match item.name {
                        _ if clue.is_empty() => {}
                        "XSum" => self.add(Kind::XSum(item.number(clue)?), line.clone())?,
                        _ => self.add(Kind::Skyscraper(item.number(clue)?), line.clone())?,
                    }
                    line.reverse();
                }
                Ok(())
            }
        }
    }

    /// The row `R3` from the left, or the column `C3` from the top.
    fn line(&self, name: &str) -> Read<Vec<Cell>> {
        let index = name.get(1..).and_then(|number| number.parse::<u8>().ok()).map(isize::from);
        let cells = match (name.get(..1), index) {
            (Some("R" | "r"), Some(row)) => self.draft.ray((row - 1, 0), (0, 1)),
            (Some("C" | "c"), Some(column)) => self.draft.ray((0, column - 1), (1, 0)),
            _ => Vec::new(),
        };
        if cells.is_empty() {
            Err(self.item.error("expected a row or column of the grid"))
        } else {
            Ok(cells)
        }
    }

    /// A diagonal is named by its first cell. It runs down-right from the left edge, down-left from
    /// the top, up-left from the right and up-right from the bottom.
    fn diagonal(&self, start: &str) -> Read<Vec<Cell>> {
        let (start, last) = (self.draft.position(self.cell(start)?), self.draft.size as isize - 1);
        let step = match start {
            (row, 0) if row < last => (1, 1),
            (0, _) => (1, -1),
            (row, column) if column == last && row < last => (-1, -1),
            (row, column) if row == last && 0 < column && column < last => (-1, 1),
            _ => return Err(self.item.error("no diagonal starts at that cell")),
        };
        Ok(self.draft.ray(start, step))
    }

    /// A table's key, then lines of cells, each ended by an empty argument or by a `_name`.
    fn pairs(&mut self, key: &str) -> Read {
        let (item, size) = (self.item, self.draft.size);
        // The older `Binary` has the last two letters of its alphabet the other way round.
        let swap = |c| match c {
            '-' if item.name.starts_with("Binary") => '_',
            '_' if item.name.starts_with("Binary") => '-',
            _ => c,
        };
        let key: String = key.chars().map(swap).collect();
        let bits = key_bits(&key).filter(|bits| !bits.iter().skip(size * size).any(|&bit| bit));
        let bits =
            bits.ok_or_else(|| item.error(format!("the key is no table for {size} digits")))?;
        let table = PairTable::from_fn(size, |a, b| {
            bits.get(usize::from(a - 1) * size + usize::from(b - 1)) == Some(&true)
        });
        let kind = if item.name.ends_with('X') { Kind::AllPairs } else { Kind::Pairs };
        let lines = item
            .args
            .get(1..)
            .unwrap_or_default()
            .split(|arg| arg.is_empty() || arg.starts_with('_'));
        for line in lines.filter(|line| !line.is_empty()) {
            self.add(kind(table.clone().into()), self.cells(line)?)?;
        }
        Ok(())
    }
}
