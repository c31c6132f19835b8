//! Norvig's search, written with `assign` and `eliminate`: `cargo run --example step`.

use std::error::Error;

use ninefold_core::{Board, Contradiction, Grid, Puzzle, Rules};

const PUZZLE: &str =
    "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", solve(PUZZLE)?);
    Ok(())
}

fn solve(text: &str) -> Result<Puzzle, Box<dyn Error>> {
    let board = Board::from_puzzle(&text.parse::<Grid>()?.into(), Rules::default())?;
    Ok(search(board, 0)?.to_puzzle())
}

/// Tries a digit in the cell with the fewest. If that leads nowhere, the digit can be eliminated.
fn search(mut board: Board, depth: usize) -> Result<Board, Contradiction> {
    while let Some(cell) = board.most_constrained() {
        let (candidates, name) = (board.candidates(cell), cell.name(board.layout().size()));
        let digit = candidates.first().expect("an open cell has candidates");
        println!("{:depth$}{name} is one of {candidates}: try {digit}", "");

        let mut trial = board.clone();
        match trial.assign(cell, digit).and_then(|()| search(trial, depth + 1)) {
            Ok(solved) => return Ok(solved),
            Err(_) => board.eliminate(cell, digit)?,
        }
    }
    Ok(board)
}

#[test]
fn the_search_finds_the_solution() {
    let solution =
        "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
    assert_eq!(solve(PUZZLE).unwrap().to_string(), solution);
}
