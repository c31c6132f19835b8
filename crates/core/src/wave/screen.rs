//! The first stage: sweep puzzles a wave at a time, with no guessing. Most easy ones end here.

use fearless_simd::prelude::*;

use super::job::{Goal, Keep, Puzzles, Queue, Tally, turned_slot};
use super::node::{ALL, Node};
use super::unroll::per_lane;
use super::wide::{MAX_LANES, Wave, first_lanes, lanes};

/// Sweeps before the first look at a wave, and between later looks.
const FIRST_SWEEPS: u32 = 4;
const MORE_SWEEPS: u32 = 2;

/// A wave is left once no more than one lane in this many is still changing.
const STRAGGLER_SHARE: usize = 8;

/// Settles what the rules alone can, and puts the other puzzles in `open`.
#[inline(always)]
pub(super) fn screen<S: Simd>(
    simd: S,
    puzzles: Puzzles<'_>,
    goal: &Goal<'_>,
    tally: &mut Tally,
    open: &mut Queue,
) {
    let (mut wave, mut nodes) = (Wave::new(simd), [Node::EMPTY; MAX_LANES]);
    for start in (0..puzzles.len()).step_by(Wave::<S>::LANES) {
        let count = Wave::<S>::LANES.min(puzzles.len() - start);
        let live = first_lanes(count);
        load(&mut wave, puzzles, start, count);

        // The last few lanes to settle are not worth a whole wave: the next stage takes them over.
        let mut fates = wave.round(FIRST_SWEEPS, false, live);
        while (live & !fates.settled()).count_ones() as usize > Wave::<S>::LANES / STRAGGLER_SHARE {
            fates = wave.round(MORE_SWEEPS, false, live);
        }

        if fates.solved != 0 && goal.keep != Keep::None {
            wave.store_grids(&mut tally.solutions[start..]);
        }
        for (lane, found) in tally.found[start..][..count].iter_mut().enumerate() {
            *found = u64::from(fates.solved >> lane & 1);
        }
        tally.stats.dead_ends += u64::from(fates.dead.count_ones());
        let unfinished = live & !fates.solved & !fates.dead;
        wave.store_nodes(unfinished, &mut nodes);
        for lane in lanes(unfinished) {
            open.extend(start + lane, &nodes[lane..=lane]);
        }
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
