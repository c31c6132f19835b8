//! The nodes that wait for a lane: a stack of forks, and one more that is still gathering.

use alloc::{boxed::Box, vec::Vec};
use core::mem;

use fearless_simd::prelude::*;

use super::fork::Fork;
use crate::search::wave::choose::Survey;
use crate::search::wave::crew::Crew;

pub(super) struct Stack<S: Simd> {
    gathering: Box<Fork<S>>,
    /// Forks whose guesses are made, the next one last. Taking the newest keeps the stack shallow.
    ready: Vec<Box<Fork<S>>>,
    spare: Vec<Box<Fork<S>>>,
    survey: Survey<S::u16s, 9>,
    /// Whether to look for [mirror images](super::fork).
    pub(super) with_mirrors: bool,
    simd: S,
}

impl<S: Simd> Stack<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let (gathering, survey) = (Fork::new(simd), Survey::new(S::u16s::splat(simd, 0)));
        Self { gathering, ready: Vec::new(), spare: Vec::new(), survey, with_mirrors: false, simd }
    }

    /// The number of forks that are ready to deal.
    #[inline(always)]
    pub(super) fn depth(&self) -> usize {
        self.ready.len()
    }

    /// Takes over the lanes of `crew` that are `stuck`, and those still `changing`.
    #[inline(always)]
    pub(super) fn gather(&mut self, crew: &Crew<S>, stuck: u32, changing: u32) {
        if !self.gathering.has_room_for(stuck | changing) {
            self.close_fork();
        }
        if stuck | changing != 0 {
            self.gathering.gather(crew, stuck, changing);
        }
    }

    /// Deals from the newest fork to the `free` lanes of `crew`, leaving out the nodes whose tags
    /// are `unwanted`. Returns the lanes filled, or `None` if no node is left.
    #[inline(always)]
    pub(super) fn deal(
        &mut self,
        crew: &mut Crew<S>,
        free: u32,
        unwanted: Option<impl Fn(u16) -> bool>,
    ) -> Option<u32> {
        if self.ready.is_empty() && !self.gathering.is_empty() {
            self.close_fork();
        }
        let fork = self.ready.last_mut()?;
        if let Some(unwanted) = unwanted {
            fork.discard(unwanted);
        }
        let filled = if fork.is_empty() { 0 } else { fork.deal(crew, free) };
        if fork.is_empty() {
            self.spare.extend(self.ready.pop());
        }
        Some(filled)
    }

    #[inline(always)]
    fn close_fork(&mut self) {
        self.gathering.guess(&mut self.survey, self.with_mirrors);
        let next = self.spare.pop().unwrap_or_else(|| Fork::new(self.simd));
        self.ready.push(mem::replace(&mut self.gathering, next));
    }
}
