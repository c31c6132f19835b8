//! Serde for the core's types. Reading goes through the same checks as making one by hand.

mod answers;
mod layout;
mod puzzle;

use alloc::{format, string::String, vec::Vec};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Digit, DigitSet, Grid};

/// Serialises `$type` as a `$form`. The first closure makes the form, and the second checks it.
macro_rules! by_form {
    (for $type:ty, $form:ty, $write:expr, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $form = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Result<Self, _> = $read;
                read(<$form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}
use by_form;

by_form!(for Cell, u16, |cell| cell.index() as u16, |index| Ok::<_, &str>(Cell::new(index)));

by_form!(for Digit, u8, |digit| digit.get(), |value| {
    Digit::new(value).ok_or_else(|| format!("{value} is not a digit from 1 to {}", Digit::MAX))
});

by_form!(for DigitSet, Vec<Digit>, |set| set.iter().collect(), |digits| {
    Ok::<_, &str>(digits.into_iter().collect())
});

by_form!(for Grid, String, |grid| format!("{grid}"), |text| text.parse::<Grid>());
