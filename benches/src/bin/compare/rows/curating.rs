//! The rows for rating, generating and finding canonical forms, on one thread.

use std::iter;
use std::path::Path;

use anyhow::{Result, ensure};
use ninefold_core::{Grid, Options, Transform};
use ninefold_generate::{Generator, Request};
use ninefold_logic::Rater;

use super::Bench;
use super::solving::counting;
use crate::check;
use crate::race::{Entrant, Who, race};
use crate::table::Figures;

/// The most puzzles that a round of generating makes.
const GENERATED: usize = 8192;

/// The most of them that are checked to be unique and minimal.
const CHECKED: usize = 200;

/// The share of ratings that must be within 0.2 of the file's. The tests hold them to more; this
/// only shows that the work was done, on a sample of any size.
const AGREEMENT: f64 = 0.75;

/// Rating each puzzle. No peer does that, so the `sudoku` crate's time to solve them is the scale.
pub fn rate(bench: &Bench, path: &Path) -> Result<Figures> {
    bench.per_item(&bench.corpus.rated(path)?, |rated, time| {
        let (grids, unique) =
            (&Vec::from_iter(rated.iter().map(|pair| pair.0)), vec![1; rated.len()]);
        let verify = |found: Vec<Option<u8>>| {
            let agrees = |(found, (_, rating)): &(Option<u8>, &(Grid, f64))| {
                found.map_or(*rating >= 9.5, |tenths| {
                    (f64::from(tenths) / 10.0 - rating).abs() < 0.25
                })
            };
            let share = iter::zip(found, rated).filter(agrees).count() as f64 / rated.len() as f64;
            ensure!(share >= AGREEMENT, "only {share:.2} of the ratings agree with the file's");
            Ok(())
        };
        let ours = bench.levels.iter().map(|&level| {
            let mut rater = Rater::with_options(Options::default().simd(level));
            let mut rate = move |grid| Ok(rater.rate(grid)?.rating().tenths());
            let work = move || grids.iter().map(&mut rate).collect::<Result<Vec<_>>>();
            Entrant::verified(Who::Ninefold(level), work, move |found| verify(found?))
        });
        let scale = bench.peers.sudoku.iter().map(|peer| (Who::Sudoku, peer.counter(grids, 2)));
        let ours = ours.chain(bench.release(("rate", 0), grids, None)?);
        race(ours.chain(scale.map(|peer| counting(peer, grids, &unique))).collect(), time)
    })
}

/// Finding the trial depth of each puzzle, all of which have this `depth`. No peer does that.
pub fn trial_depth(bench: &Bench, path: &Path, depth: u64) -> Result<Figures> {
    bench.per_item(&bench.corpus.grids(path)?, |grids, time| {
        let expected = &vec![depth; grids.len()];
        let ours = bench.levels.iter().map(|&level| {
            let mut rater = Rater::with_options(Options::default().simd(level));
            let work = move || {
                Vec::from_iter(grids.iter().flat_map(|grid| rater.trial_depth(grid)).map(u64::from))
            };
            Entrant::verified(Who::Ninefold(level), work, |found| {
                check::counts(grids, &found, expected)
            })
        });
        race(ours.chain(bench.release(("trial-depth", 0), grids, Some(expected))?).collect(), time)
    })
}

/// Making minimal puzzles with no symmetry.
pub fn generate(bench: &Bench) -> Result<Figures> {
    bench.per_item(&[(); GENERATED], |slots, time| {
        let count = slots.len();
        let verify = move |made: Vec<Grid>| {
            ensure!(made.len() == count, "made {} puzzles, not {count}", made.len());
            // Checking takes far longer than making, so it is done on a sample.
            made.iter()
                .step_by(count.div_ceil(CHECKED))
                .try_for_each(|puzzle| ensure_minimal(bench, puzzle))
        };
        let ours = bench.levels.iter().map(|&level| {
            let mut seeds = 0..;
            let work = move || {
                let mut generator =
                    Generator::new(seeds.next()?, Request::default().simd(level)).ok()?;
                let made = generator.attempt_batch(0..count as u64).into_iter().flatten();
                Some(Vec::from_iter(made.map(|made| made.puzzle)))
            };
            Entrant::verified(Who::Ninefold(level), work, move |made| {
                verify(made.unwrap_or_default())
            })
        });
        let theirs = bench.peers.sudoku.iter().map(|peer| {
            Entrant::verified(
                Who::Sudoku,
                move || (0..count).map(|_| peer.generate()).collect(),
                verify,
            )
        });
        let release = bench.release(("generate", count as u64), &[] as &[Grid], None)?;
        race(ours.chain(release).chain(theirs).collect(), time)
    })
}

fn ensure_minimal(bench: &Bench, puzzle: &Grid) -> Result<()> {
    let without = |cell: usize| {
        let mut digits = *puzzle.digits();
        digits[cell] = 0;
        Grid::from_digits(digits)
    };
    let clues = (0..81).filter(|&cell| puzzle.digits()[cell] != 0);
    let lesser: Vec<Grid> = clues.map(without).collect::<Result<_, _>>()?;
    ensure!(bench.peers.expected(&[*puzzle], 2) == [1], "{puzzle} is not unique");
    ensure!(
        bench.peers.expected(&lesser, 2).iter().all(|&count| count == 2),
        "{puzzle} is not minimal"
    );
    Ok(())
}

/// Finding each puzzle's canonical form, which does not depend on the SIMD level. The two sides
/// define it differently, so each must give a shuffled puzzle the form that it gave the original.
pub fn canon(bench: &Bench, grids: &[Grid]) -> Result<Figures> {
    bench.per_item(grids, |grids, time| {
        let ours = finding(Who::Ninefold(bench.levels[0]), grids, |grid| grid.canon().0);
        let theirs =
            bench.peers.sudoku.iter().map(|peer| finding(Who::Sudoku, grids, |g| peer.canon(g)));
        let release = bench.release(("canon", 0), grids, None)?.into_iter().take(1);
        race(iter::once(ours).chain(release).chain(theirs).collect(), time)
    })
}

fn finding<'a>(who: Who, grids: &'a [Grid], canon: impl Fn(&Grid) -> Grid + 'a) -> Entrant<'a> {
    let shuffled = (0..).zip(grids).map(|(index, grid)| Transform::random(0, index).apply(grid));
    let expected = Vec::from_iter(shuffled.map(|grid| canon(&grid)));
    let verify = move |forms: Vec<Grid>| {
        for ((grid, form), expected) in grids.iter().zip(forms).zip(&expected) {
            ensure!(form == *expected && form.clues() == grid.clues(), "wrong form for {grid}");
        }
        Ok(())
    };
    Entrant::verified(who, move || grids.iter().map(&canon).collect(), verify)
}
