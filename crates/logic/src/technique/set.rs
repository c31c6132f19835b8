//! Sets of techniques, and the lists that name them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use super::table::Technique;
use crate::rating::Rating;
use crate::words;

/// The techniques that an explanation may use.
///
/// It parses from a list of names with commas between. A name is that of a technique, of a
/// [family](Technique::family), or `all` for [`Techniques::ALL`].
///
/// ```
/// use ninefold_logic::{Technique, Techniques};
///
/// let allowed: Techniques = "singles,x-wing".parse()?;
/// assert!(allowed.contains(Technique::NakedSingle));
/// assert_eq!(allowed.to_string(), "hidden-single,naked-single,x-wing");
/// # Ok::<(), ninefold_logic::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Techniques(u64);

impl Techniques {
    /// Every technique but the [nested](Self::NESTED) ones.
    pub const ALL: Self = Self(Self::of(Technique::ALL).0 & !Self::NESTED.0);

    /// The nested chains, which rate 9.5 and more. One step of theirs can take seconds to find.
    pub const NESTED: Self = Self::of(&[
        Technique::NestedForcingChains,
        Technique::NestedMultipleChains,
        Technique::NestedDynamicChains,
        Technique::DoublyNestedChains,
    ]);

    /// Those that hold only for a puzzle with one solution.
    pub(crate) const UNIQUENESS: Self = Self::of(&[
        Technique::UniqueRectangle,
        Technique::UniqueLoop,
        Technique::BivalueUniversalGrave,
    ]);

    const fn of(techniques: &[Technique]) -> Self {
        match techniques {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    /// Whether `technique` is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 == 1
    }

    /// The members, easiest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(move |&technique| self.contains(technique))
    }

    /// The members whose easiest form rates no more than `ceiling`.
    pub(crate) fn up_to(self, ceiling: Rating) -> Self {
        let count = Technique::ALL.partition_point(|technique| technique.rating() <= ceiling);
        Self(self.0 & ((1 << count) - 1))
    }

    /// The easiest member.
    pub(crate) fn first(self) -> Option<Technique> {
        Technique::ALL.get(self.0.trailing_zeros() as usize).copied()
    }

    /// The techniques that are sought together with `technique`. The lowest rating among them wins.
    pub(crate) fn tier_of(technique: Technique) -> Self {
        use Technique::*;
        const SHARED: [Techniques; 3] = [
            Techniques::of(&[UniqueRectangle, UniqueLoop]),
            Techniques::of(&[XCycle, YCycle, XChain, MixedCycle, ForcingChain]),
            Techniques::of(&[CellForcingChains, UnitForcingChains]),
        ];
        SHARED.into_iter().find(|tier| tier.contains(technique)).unwrap_or(technique.into())
    }

    fn named(name: &str) -> Result<Self, UnknownTechnique> {
        if name.eq_ignore_ascii_case("all") {
            return Ok(Self::ALL);
        }
        let is_named = |technique: &Technique| {
            let names = [technique.name(), technique.family()];
            names.iter().any(|known| known.eq_ignore_ascii_case(name))
        };
        let set: Self = Technique::ALL.iter().copied().filter(is_named).collect();
        if set.0 == 0 { Err(UnknownTechnique(name.to_owned())) } else { Ok(set) }
    }
}

impl Default for Techniques {
    fn default() -> Self {
        Self::ALL
    }
}

impl From<Technique> for Techniques {
    fn from(technique: Technique) -> Self {
        Self(1 << technique as u8)
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().map(Self::from).fold(Self(0), Self::bitor)
    }
}

impl BitAnd for Techniques {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Techniques {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Techniques {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromStr for Techniques {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Self, UnknownTechnique> {
        list.split(',').try_fold(Self(0), |set, name| Ok(set | Self::named(name.trim())?))
    }
}

impl fmt::Display for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&words::join(self.iter().map(|it| it.name().to_owned()), ","))
    }
}

impl fmt::Debug for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// A name in a list of [`Techniques`] that means nothing. Its message lists those that do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a technique: expected all, a family ({families}) or any of {names}",
    families = distinct(Technique::family), names = distinct(Technique::name))]
pub struct UnknownTechnique(String);

fn distinct(name_of: fn(Technique) -> &'static str) -> String {
    let mut names = Vec::new();
    for name in Technique::ALL.iter().copied().map(name_of) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    words::join(names.into_iter().map(str::to_owned), ", ")
}
