//! Solves one puzzle, and says what is known about it: `cargo run --example solve [PUZZLE]`.

use std::process::ExitCode;

use ninefold_core::{Grid, GridError, Solver, Status};

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

fn main() -> ExitCode {
    match describe(std::env::args().nth(1).as_deref().unwrap_or(PUZZLE)) {
        Ok(description) => println!("{description}"),
        Err(error) => {
            eprintln!("not a puzzle: {error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

fn describe(text: &str) -> Result<String, GridError> {
    let puzzle: Grid = text.parse()?;
    let mut solver = Solver::new();
    let outcome = solver.solve(&puzzle);

    Ok(match (outcome.status(), outcome.solution(), outcome.clash()) {
        (Status::Unique, Some(solution), _) => format!("The only solution:\n{solution:#}"),
        (_, Some(solution), _) => {
            format!("One of {} solutions:\n{solution:#}", solver.count(&puzzle, 1000))
        }
        (_, _, Some(clash)) => format!("No solution: {clash}."),
        (status, ..) => format!("The puzzle is {status}."),
    })
}

#[test]
fn each_kind_of_puzzle_is_described() {
    assert!(describe(PUZZLE).unwrap().starts_with("The only solution:\n4 1 7 | 3 6 9 | 8 2 5"));
    assert!(describe(&".".repeat(81)).unwrap().starts_with("One of 1000+ solutions"));
    assert!(describe(&"1".repeat(81)).unwrap().contains("r1c1 and r1c2 both hold 1"));
    assert!(describe("123").is_err());
}
