//! `ninefold shuffle`: random puzzles that are equivalent to those given.

use anyhow::Result;
use clap::{Args, value_parser};
use ninefold_batch::{AnyPuzzle, OutputFormat, Reporter, Table, Value};
use ninefold_core::{Puzzle, Transform};

use crate::args::{BatchArgs, SeedArgs};
use crate::run::{Exit, Run};

/// Write a random equivalent of each puzzle
///
/// Digits are renamed; bands, stacks, and the rows and columns within them are reordered; and half
/// the time the grid is transposed. The logic and the number of solutions stay the same. A variant
/// changes only in ways that keep its rules. In csv and
/// jsonl, a record's solution is transformed with its puzzle and moves to the `solution` column. The
/// input's other columns follow as they came.
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  ninefold shuffle puzzles.txt --seed 1
  ninefold shuffle train.csv --copies 100 --format csv -o augmented.csv")]
pub(crate) struct Shuffle {
    /// How many equivalents to write for each puzzle
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    copies: u64,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    batch: BatchArgs,
}

impl Shuffle {
    pub(crate) fn run(self) -> Result<Exit> {
        let mut run = Run::start(&self.batch.output, &self.batch.threads, &["solution"])?;
        let seed = run.seed(&self.seed);
        run.adjust_table(Table::omit_stated_solution);
        run.records(&self.batch.input, |out| out.each(|it, out| self.copy(it, seed, out)))?;
        run.finish()
    }

    fn copy(&self, puzzle: AnyPuzzle<'_>, seed: u64, out: &mut Reporter<'_>) {
        let (stated, first) = (stated_solution(out), (out.number() - 1).wrapping_mul(self.copies));
        let solution = stated.as_ref().and_then(|it| it.as_ref().ok());
        let as_it_came =
            if let Some(Err(text)) = &stated { Value::Text(text) } else { Value::Absent };
        let solution_grid = solution.and_then(Puzzle::to_grid);
        out.count("shuffled");
        for index in (0..self.copies).map(|copy| first.wrapping_add(copy)) {
            match puzzle {
                AnyPuzzle::Grid(grid) => {
                    let transform = Transform::random(seed, index);
                    let (grid, solution) =
                        (&transform.apply(grid), solution_grid.map(|it| transform.apply(&it)));
                    out.row_for(
                        grid.into(),
                        &[grid.into()],
                        &[solution.as_ref().map_or(as_it_came, Value::Grid)],
                    );
                }
                AnyPuzzle::Puzzle(it) => match solution
                    .and_then(|grid| it.shuffled_with(grid, seed, index))
                {
                    Some((it, solution)) => out.row_for_changed(&it, &[Value::Puzzle(&solution)]),
                    None => out.row_for_changed(&it.shuffled(seed, index), &[as_it_came]),
                },
            }
            if out.is_stopped() {
                break;
            }
        }
    }
}

/// The record's own solution, if it has one and the format has a place for it. One that is no grid
/// is kept as its text.
fn stated_solution(out: &mut Reporter<'_>) -> Option<Result<Puzzle, String>> {
    let has_columns = matches!(out.format(), OutputFormat::Csv | OutputFormat::Jsonl);
    let stated = has_columns.then(|| out.record().solution())??;
    let cause = match stated.cells {
        Ok(cells) if !cells.has_pencilmarks() => return Some(Ok(cells)),
        Ok(_) => "it has pencilmarks".into(),
        Err(cause) => cause.to_string(),
    };
    out.warn(format_args!("the solution is written as it came, not transformed: {cause}"));
    Some(Err(stated.text))
}
