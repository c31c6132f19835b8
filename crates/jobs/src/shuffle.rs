//! Random puzzles that are equivalent to those given.

use ninefold_batch::{AnyPuzzle, Value};
use ninefold_core::{Puzzle, Transform};

use crate::report::{Job, Reporter, Worker};

/// The job of `shuffle`.
#[derive(Debug)]
pub struct Shuffle {
    /// What names the sequence of transforms.
    pub seed: u64,
    /// How many equivalents to write for each puzzle.
    pub copies: u64,
}

impl Job for Shuffle {
    fn worker(&self) -> Worker<'_> {
        Box::new(|out| out.each(&mut |puzzle, out| self.copy(puzzle, out)))
    }
}

impl Shuffle {
    /// Its columns.
    pub const FIELDS: &[&str] = &["solution"];

    fn copy(&self, puzzle: AnyPuzzle<'_>, out: &mut Reporter<'_>) {
        let seed = self.seed;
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
    let stated = out.has_columns().then(|| out.record().solution())??;
    let cause = match stated.cells {
        Ok(cells) if !cells.has_pencilmarks() => return Some(Ok(cells)),
        Ok(_) => "it has pencilmarks".into(),
        Err(cause) => cause.to_string(),
    };
    out.warn(format_args!("the solution is written as it came, not transformed: {cause}"));
    Some(Err(stated.text))
}
