//! The statements that nogoods and reasons are made of.

/// That all of these values of a variable are eliminated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fact {
    pub(super) variable: u16,
    pub(super) values: u32,
}

impl Fact {
    pub(super) fn new(variable: usize, values: u32) -> Self {
        Self { variable: variable as u16, values }
    }

    pub(super) fn variable(self) -> usize {
        self.variable.into()
    }
}
