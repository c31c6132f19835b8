//! The first stage: sweep puzzles a wave at a time, with no guessing. Most easy ones end here.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::prelude::*;

use super::crew::Crew;
use super::job::{Job, Keep, Puzzles, Tally, turned_slot};
use super::node::ALL;
use super::unroll::per_lane;
use super::wide::{Wave, first_lanes, lanes};

/// Sweeps before the first look at a wave, and between later looks.
const FIRST_SWEEPS: u32 = 4;
const MORE_SWEEPS: u32 = 2;

/// A wave is left once no more than one lane in this many is still changing.
const STRAGGLER_SHARE: usize = 8;

/// A stage that can follow the screen.
pub(super) trait Next<S: Simd> {
    /// Takes over the lanes of `crew` that are `stuck`, and those still `changing`.
    fn take(&mut self, crew: &Crew<S>, stuck: u32, changing: u32, tally: &mut Tally);
}

/// Settles what the rules alone can in `part` of a job. The other puzzles are listed in `open`, and
/// handed to `next`.
#[inline(always)]
pub(super) fn screen<S: Simd>(
    simd: S,
    job: &Job<'_>,
    part: Range<usize>,
    tally: &mut Tally,
    open: &mut Vec<usize>,
    next: &mut impl Next<S>,
) {
    let mut crew = Crew::new(simd);
    for start in part.clone().step_by(Wave::<S>::LANES) {
        let (wave, count) = (&mut crew.wave, Wave::<S>::LANES.min(part.end - start));
        let live = first_lanes(count);
        load(wave, job.puzzles, start, count);

        // The last few lanes to settle are not worth a whole wave: the next stage takes them over.
        let mut fates = wave.round(FIRST_SWEEPS, false, live);
        while fates.changing.count_ones() as usize > Wave::<S>::LANES / STRAGGLER_SHARE {
            fates = wave.round(MORE_SWEEPS, false, live);
        }

        if fates.solved != 0 && job.goal.keep != Keep::None {
            wave.store_grids(&mut tally.solutions[start..]);
        }
        for (lane, found) in tally.found[start..][..count].iter_mut().enumerate() {
            *found = u64::from(fates.solved >> lane & 1);
        }
        tally.stats.dead_ends += u64::from(fates.dead.count_ones());
        open.extend(lanes(fates.stuck | fates.changing).map(|lane| start + lane));
        crew.tags = S::u16s::from_fn(simd, |lane| lane as u16) + start as u16;
        next.take(&crew, fates.stuck, fates.changing, tally);
    }
}

/// Fills the first `count` lanes with the puzzles from `start` on.
#[inline(always)]
fn load<S: Simd>(wave: &mut Wave<S>, puzzles: Puzzles<'_>, start: usize, count: usize) {
    let puzzle = |lane: usize| start + lane.min(count - 1);
    match puzzles {
        Puzzles::Grids(grids) => wave.load_grids(&per_lane!(|lane| &grids[puzzle(lane)])),
        Puzzles::Nodes(nodes) => (0..count).for_each(|lane| wave.put(lane, &nodes[start + lane])),
        Puzzles::Alternatives(tests) => {
            wave.load_grids(&per_lane!(|lane| &tests[puzzle(lane)].0));
            for lane in 0..count {
                *wave.cell(turned_slot(tests[start + lane].1), lane) ^= ALL;
            }
        }
    }
    wave.refresh();
}
