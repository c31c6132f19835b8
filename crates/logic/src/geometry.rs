//! The fixed shape of a 9×9 grid: units and peers.

use ninefold_core::{CellSet, UnitName};

use crate::bits::{Nine, table};

/// A box, column or row. They are numbered in that order, which is the order of search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit(u8);

const fn cell_at(unit: usize, spot: usize) -> usize {
    match (unit / 9, unit % 9) {
        (0, index) => index / 3 * 27 + index % 3 * 3 + spot / 3 * 9 + spot % 3,
        (1, column) => spot * 9 + column,
        (_, row) => row * 9 + spot,
    }
}

static MEMBERS: [[u8; 9]; 27] =
    table!(27, [0; 9], |unit| table!(9, 0, |spot| cell_at(unit, spot) as u8));

static CELLS: [CellSet; 27] = table!(27, CellSet::EMPTY, |unit| {
    let (mut cells, mut spot) = (0, 0);
    while spot < 9 {
        cells |= 1 << cell_at(unit, spot);
        spot += 1;
    }
    CellSet::from_bits(cells)
});

static UNITS_AND_SPOTS: [[(Unit, Nine); 3]; 81] = table!(81, [(Unit(0), Nine::EMPTY); 3], |cell| {
    let (row, column) = (cell / 9, cell % 9);
    [
        (Unit((row / 3 * 3 + column / 3) as u8), Nine::only(row % 3 * 3 + column % 3)),
        (Unit::row(row), Nine::only(column)),
        (Unit::column(column), Nine::only(row)),
    ]
});

/// The box, row and column of `cell`, each with the cell's spot in it.
pub(crate) fn units_and_spots(cell: usize) -> &'static [(Unit, Nine); 3] {
    &UNITS_AND_SPOTS[cell]
}

/// The box, row and column of `cell`.
pub(crate) fn units_of(cell: usize) -> [Unit; 3] {
    let [(a, _), (b, _), (c, _)] = UNITS_AND_SPOTS[cell];
    [a, b, c]
}

/// The cells that are peers of every one of `cells`.
pub(crate) fn common_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |common, cell| common & CellSet::peers(cell))
}

/// The units that hold every one of `cells`. An empty set has none.
pub(crate) fn common_units(cells: CellSet) -> impl Iterator<Item = Unit> {
    let own = cells.first().map(units_of);
    let mut kind = 0;
    std::iter::from_fn(move || {
        while let Some(&unit) = own?.get(kind) {
            kind += 1;
            if (cells - unit.cells()).is_empty() {
                return Some(unit);
            }
        }
        None
    })
}

impl Unit {
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) const fn column(index: usize) -> Self {
        Self::new(9 + index)
    }

    pub(crate) const fn row(index: usize) -> Self {
        Self::new(18 + index)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..27).map(Self)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn is_box(self) -> bool {
        self.0 < 9
    }

    pub(crate) const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The cell at `spot`, counting in reading order within the unit.
    pub(crate) fn cell(self, spot: usize) -> usize {
        MEMBERS[self.index()][spot].into()
    }

    pub(crate) fn cells_at(self, spots: Nine) -> CellSet {
        spots.iter().map(|spot| self.cell(spot)).collect()
    }

    /// The spots of those of `cells` that are in this unit.
    pub(crate) fn spots_of(self, cells: CellSet) -> Nine {
        (0..9).filter(|&spot| cells.contains(self.cell(spot))).collect()
    }

    pub(crate) const fn name(self) -> UnitName {
        match self.0 / 9 {
            0 => UnitName::Box(self.0),
            1 => UnitName::Column(self.0 % 9),
            _ => UnitName::Row(self.0 % 9),
        }
    }
}
