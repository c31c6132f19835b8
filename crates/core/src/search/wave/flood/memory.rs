//! The flood's waves, kept from one job to the next. Making them would cost a lone puzzle more than
//! a dozen guesses do.

use alloc::boxed::Box;
use core::any::Any;
use core::panic::AssertUnwindSafe;

use fearless_simd::prelude::*;

use super::stack::Stack;
use crate::search::wave::crew::Crew;

pub(super) struct Waves<S: Simd> {
    pub(super) crew: Crew<S>,
    pub(super) stack: Stack<S>,
}

/// Holds [`Waves`] with no node in them. Their type depends on the SIMD level, which a solver's
/// does not.
#[derive(Debug, Default)]
pub(in crate::search::wave) struct Memory(AssertUnwindSafe<Option<Box<dyn Any + Send + Sync>>>);

impl Memory {
    #[inline(never)]
    pub(super) fn take<S: Simd>(&mut self, simd: S) -> Box<Waves<S>> {
        match self.0.take().map(|waves| waves.downcast()) {
            Some(Ok(waves)) => waves,
            _ => Waves::new(simd),
        }
    }

    pub(super) fn keep<S: Simd>(&mut self, waves: Box<Waves<S>>) {
        *self.0 = Some(waves);
    }
}

impl Clone for Memory {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<S: Simd> Waves<S> {
    #[cold]
    #[inline(never)]
    fn new(simd: S) -> Box<Self> {
        Box::new(Self { crew: Crew::new(simd), stack: Stack::new(simd) })
    }
}
