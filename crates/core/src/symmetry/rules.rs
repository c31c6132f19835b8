//! Which symmetries a puzzle's rules allow, and what becomes of a rule under one.

use crate::{Cell, Digit, Puzzle, Rule, RuleKind as Kind};

/// How the digits may be renamed. Each allows those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Renaming {
    None,
    /// The lowest becomes the highest, and so on. That keeps every difference.
    Reversal,
    Any,
}

/// The renamings that all the puzzle's rules allow.
pub(super) fn renaming(puzzle: &Puzzle) -> Renaming {
    let size = puzzle.layout().size();
    let allowed = |rule: &Rule| match rule.kind {
        Kind::AntiKnight | Kind::AntiKing | Kind::DisjointGroups => Renaming::Any,
        Kind::Distinct | Kind::Diagonal | Kind::Cage(None) => Renaming::Any,
        Kind::Palindrome | Kind::Clone | Kind::SameDigits(_) => Renaming::Any,
        Kind::NonConsecutive | Kind::NegativeDifference | Kind::Difference(_) => Renaming::Reversal,
        Kind::Whisper(_) | Kind::Renban | Kind::Nabner | Kind::Between => Renaming::Reversal,
        Kind::Lockout(_) | Kind::Entropic | Kind::Modular(_) => Renaming::Reversal,
        Kind::Cage(Some(total)) if total < pair_totals(rule, size) => Renaming::Reversal,
        _ => Renaming::None,
    };
    puzzle.rules().iter().map(allowed).min().unwrap_or(Renaming::Any)
}

/// Whether the rule survives turning the grid. An indexer counts from the top left, and a bulb of
/// several cells is drawn to be read rightwards or downwards.
pub(super) fn can_turn(rule: &Rule) -> bool {
    !matches!(
        rule.kind,
        Kind::RowIndex | Kind::ColumnIndex | Kind::BoxIndex | Kind::Arrow { bulb: 2.. }
    )
}

/// The rule once each cell has gone to its place in `targets`, and each digit has its new name.
pub(super) fn moved(rule: &Rule, targets: &[Cell], names: &[Digit]) -> Rule {
    let mut moved = Rule::new(rule.kind.clone(), rule.cells.iter().map(|it| targets[it.index()]));
    if let Kind::Cage(total) = &mut moved.kind {
        moved.cells.sort_unstable();
        let is_reversed = names[0].index() != 0;
        *total = total.map(|it| if is_reversed { pair_totals(rule, names.len()) - it } else { it });
    }
    moved
}

/// What a cage's digits and their reversals add up to together.
fn pair_totals(cage: &Rule, size: usize) -> u32 {
    (cage.cells.len() * (size + 1)) as u32
}
