//! Columns of numbers and words: lists, or NumPy arrays if the puzzles came as an array.

use numpy::{Element, PyArray1, PyReadwriteArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyList};

use crate::results::Object;

/// Makes the columns that have one number or word for each puzzle.
#[derive(Clone, Copy)]
pub(super) struct Output<'py> {
    pub(super) py: Python<'py>,
    pub(super) as_arrays: bool,
}

impl<'py> Output<'py> {
    pub(super) fn column<T: Element + IntoPyObject<'py>>(self, items: Vec<T>) -> Object<'py> {
        match self.as_arrays {
            true => Ok(PyArray1::from_vec(self.py, items).into_any()),
            false => PyList::new(self.py, items).map(Bound::into_any),
        }
    }

    /// `count` times the same value. Most columns are mostly one value, and this is the fastest way
    /// to make them: the other items are then set one by one.
    pub(super) fn filled(self, value: impl IntoPyObject<'py>, count: usize) -> Object<'py> {
        let value = value.into_bound_py_any(self.py)?;
        if !self.as_arrays {
            return PyList::new(self.py, [value])?.mul(count);
        }
        let kind = match &value {
            float if float.is_instance_of::<PyFloat>() => "float64",
            integer if integer.is_instance_of::<PyInt>() => "uint64",
            _ => "object",
        };
        let array = self.py.import("numpy")?.call_method1("empty", (count, kind))?;
        if !value.is_none() {
            array.call_method1("fill", (value,))?;
        }
        Ok(array)
    }

    /// Sets some items of a [`filled`](Self::filled) column, faster than Python's `column[i] = x`.
    pub(super) fn set<T: Element + IntoPyObject<'py>>(
        self,
        column: &Bound<'py, PyAny>,
        mut items: impl Iterator<Item = (usize, T)>,
    ) -> PyResult<()> {
        if let Ok(list) = column.cast::<PyList>() {
            return items.try_for_each(|(index, item)| list.set_item(index, item));
        }
        let mut array = column.extract::<PyReadwriteArray1<'py, T>>()?;
        let places = array.as_slice_mut()?;
        items.for_each(|(index, item)| places[index] = item);
        Ok(())
    }

    /// The `label` of each key, which is not a number if the column is an array. There are few
    /// distinct keys, and equal ones share one object.
    pub(super) fn labels<K: PartialEq, L: IntoPyObject<'py>>(
        self,
        mut keys: impl ExactSizeIterator<Item = K>,
        label: impl Fn(&K) -> L,
    ) -> Object<'py> {
        let count = keys.len();
        let Some(first) = keys.next() else { return self.filled(self.py.None(), 0) };
        let (mut known, mut others) = (Vec::new(), Vec::new());
        for (index, key) in (1usize..).zip(keys).filter(|(_, key)| *key != first) {
            let place = known.iter().position(|(other, _)| *other == key).unwrap_or(known.len());
            if place == known.len() {
                let object = label(&key).into_py_any(self.py)?;
                known.push((key, object));
            }
            others.push((index, known[place].1.clone_ref(self.py)));
        }
        let column = self.filled(label(&first), count)?;
        self.set(&column, others.into_iter())?;
        Ok(column)
    }

    /// NaN stands for a missing number, and becomes `None` in a list.
    pub(super) fn floats(self, numbers: Vec<f64>) -> Object<'py> {
        if self.as_arrays {
            return self.column(numbers);
        }
        self.labels(numbers.into_iter().map(|it| (!it.is_nan()).then_some(it)), |&it| it)
    }
}
