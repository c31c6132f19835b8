//! A layout is stored as the recipe that builds it, so no stored layout can break its rules.

use alloc::{format, string::String, vec::Vec};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::by_form;
use crate::{Cell, Layout, LayoutError, UnitName};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Layout", deny_unknown_fields)]
struct Recipe {
    size: usize,
    base: Base,
    #[serde(default)]
    diagonals: bool,
    #[serde(default)]
    windows: bool,
    #[serde(default)]
    units: Vec<Vec<Cell>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Base {
    /// Their height and width.
    Boxes(usize, usize),
    /// Each cell's region.
    Jigsaw(Vec<u8>),
    Latin,
    /// Not even rows and columns.
    None,
}

by_form!(for Layout, Recipe, Recipe::of, Recipe::check);

impl Recipe {
    fn of(layout: &Layout) -> Self {
        let has = |name| layout.units().iter().any(|unit| unit.name() == name);
        let base = match (layout.box_shape(), layout.region_map()) {
            (Some((height, width)), _) => Base::Boxes(height, width),
            (_, Some(map)) => Base::Jigsaw(map),
            _ if has(UnitName::Row(0)) => Base::Latin,
            _ => Base::None,
        };
        let custom =
            layout.units().iter().filter(|unit| matches!(unit.name(), UnitName::Custom(_)));
        Self {
            size: layout.size(),
            base,
            diagonals: has(UnitName::Diagonal(0)),
            windows: has(UnitName::Window(0)),
            units: custom.map(|unit| unit.cells().into()).collect(),
        }
    }

    fn check(self) -> Result<Layout, String> {
        let stated = self.size;
        let layout = self.build().map_err(|error| format!("{error}"))?;
        match layout.size() {
            size if size == stated => Ok(layout),
            size => Err(format!("the size is {stated}, but the base has size {size}")),
        }
    }

    fn build(self) -> Result<Layout, LayoutError> {
        let mut layout = match self.base {
            Base::Boxes(height, width) => Layout::boxed(height, width),
            Base::Jigsaw(map) => Layout::jigsaw(&map),
            Base::Latin => Layout::latin(self.size),
            Base::None => Layout::from_units(self.size, Vec::<Vec<Cell>>::new()),
        }?;
        if self.diagonals {
            layout = layout.with_diagonals();
        }
        if self.windows {
            layout = layout.with_windows()?;
        }
        if self.units.is_empty() { Ok(layout) } else { layout.with_units(self.units) }
    }
}
