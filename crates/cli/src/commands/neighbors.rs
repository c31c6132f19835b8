//! `ninefold neighbors`: the unique puzzles that are a few clues away from those given.

use std::collections::BTreeSet;
use std::sync::Mutex;

use anyhow::Result;
use clap::Args;
use indicatif::HumanCount;
use ninefold_batch::{Reporter, Table, Value};
use ninefold_core::Grid;
use ninefold_generate::{Class, NeighborBatch, Neighborhood};
use rayon::prelude::*;

use crate::args::BatchArgs;
use crate::run::{Exit, Run};

/// A thread that is ahead of the output holds up to about this many neighbours, and then waits.
const MOST_HELD: usize = 100_000;

/// Write every unique puzzle reached by removing N clues and adding M, one of each class
///
/// A clue may be added in any blank cell, and may be one that was removed, so with N = M a unique
/// puzzle is among its own neighbours. No two puzzles written are equivalent, even if they come from
/// different inputs. In csv and jsonl, `record` is the first input that led to the puzzle.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold neighbors 18-clue.txt --drop 2 --add 1
  ninefold neighbors hard.txt --drop 1 --add 1 | ninefold dedupe --exclude hard.txt | ninefold rate")]
pub(crate) struct Neighbors {
    /// How many clues to remove
    #[arg(long, value_name = "N", default_value_t = 1)]
    drop: usize,
    /// How many clues to add. Each one more takes about a hundred times as long
    #[arg(long, value_name = "M", default_value_t = 1)]
    add: usize,
    #[command(flatten)]
    batch: BatchArgs,
}

impl Neighbors {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &[])?;
        run.adjust_table(Table::omit_stated_solution);
        let (threads, cancel, seen) = (run.threads(), run.cancel_token(), Mutex::default());
        let search = |it: &mut _| search(it, threads).filter(|_| !cancel.is_cancelled());
        run.records(&self.batch.input, |out| self.write_new(&search, &seen, out))?;
        let written = seen.lock().map_or(0, |seen| seen.len() as u64);
        run.note(format_args!("{} neighbours, no two of them equivalent", HumanCount(written)));
        run.finish()
    }

    /// Which of a class comes first must not depend on the threads, so a chunk's neighbours are held
    /// until its turn has come. From then on they are written as they are found.
    fn write_new(
        &self,
        search: &impl Fn(&mut Neighborhood) -> Option<Vec<(Class, Grid)>>,
        seen: &Mutex<BTreeSet<Class>>,
        out: &mut Reporter<'_>,
    ) {
        let (mut searches, mut held) = (Vec::new(), 0);
        for grid in out.records().grids() {
            let (mut found, mut rest) = (Vec::new(), Neighborhood::new(grid, self.drop, self.add));
            while !out.has_turn()
                && held + found.len() < MOST_HELD
                && let Some(more) = search(&mut rest)
            {
                found.extend(more);
            }
            held += found.len();
            searches.push((found, rest));
        }
        out.wait_turn();
        let mut seen = seen.lock().expect("inserting does not panic");
        out.each_grid_with(searches, |_, (found, mut rest), out| {
            out.count("searched");
            for found in [found].into_iter().chain(std::iter::from_fn(|| search(&mut rest))) {
                for (_, grid) in found.iter().filter(|(class, _)| seen.insert(*class)) {
                    out.row_for(Value::Grid(grid), &[Value::Grid(grid)], &[]);
                }
                out.flush();
            }
        });
    }
}

/// The neighbours in the next few batches, if any are left. Threads with no puzzle of their own help.
fn search(neighborhood: &mut Neighborhood, threads: usize) -> Option<Vec<(Class, Grid)>> {
    let batches = Vec::from_iter(neighborhood.take(8 * threads));
    let search = |batch: NeighborBatch| batch.search().into_iter().map(|it| (Class::of(&it), it));
    match threads {
        _ if batches.is_empty() => None,
        1 => Some(batches.into_iter().flat_map(search).collect()),
        _ => Some(batches.into_par_iter().flat_map_iter(search).collect()),
    }
}
