//! Reading: every format, and what becomes of damage.

mod grids;
mod kinds;
mod lines;
mod manual;
mod misreads;
mod shapes;
mod sizes;
mod streams;
mod structured;
mod tables;
mod variants;

use std::io::{self, Cursor, Read};

use ninefold_batch::{Entry, ReadOptions, Reader, Record, Records};

const A: &str = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const B: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const SOLVED_A: &str =
    "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
const SOLVED_B: &str =
    "483921657967345821251876493548132976729564138136798245372689514814253769695417382";

/// Gives at most so many bytes to each read.
struct Dribble(Cursor<Vec<u8>>, usize);

impl Read for Dribble {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

/// Each record's puzzle or `line: cause`, and last any error.
fn listing(input: impl Read + Send + 'static, options: &ReadOptions, chunk: usize) -> Vec<String> {
    let mut said = Vec::new();
    let result = Reader::new("in", input, options).and_then(|mut reader| {
        while let Some(chunk) = reader.next_chunk(chunk)? {
            said.extend(chunk.parse().iter().map(|record| match record.entry() {
                Entry::Grid(grid) => grid.to_string(),
                Entry::Puzzle(puzzle) => puzzle.to_string(),
                Entry::Malformed(cause) => format!("{}: {cause}", record.line()),
            }));
        }
        Ok(())
    });
    said.extend(result.err().map(|error| error.to_string()));
    said
}

/// The listing of `input`, which must not depend on how it arrives or is cut.
fn read_with(input: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<String> {
    let bytes = Cursor::new(input.as_ref().to_vec());
    let whole = listing(bytes.clone(), options, 1000);
    assert_eq!(whole, listing(Dribble(bytes, 7), options, 1));
    whole
}

fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    read_with(input, &ReadOptions::default())
}

fn records(input: &str) -> Records {
    let mut reader =
        Reader::new("in", Cursor::new(input.to_owned()), &ReadOptions::default()).unwrap();
    reader.next_chunk(100).unwrap().unwrap().parse()
}

/// The fields of each record, as `name=text`.
fn fields(input: &str) -> Vec<String> {
    let named = |field: &ninefold_batch::Field<'_>| format!("{}={}", field.name, field.text);
    let joined =
        |record: Record<'_>| record.fields().iter().map(named).collect::<Vec<_>>().join(" ");
    records(input).iter().map(joined).collect()
}

/// Each warning as `line: doubt`. They must not depend on how the input is cut.
fn warnings(input: &str) -> Vec<String> {
    let [whole, singly] = [100, 1].map(|most| {
        let input = Cursor::new(input.to_owned());
        let (mut reader, mut said) =
            (Reader::new("in", input, &ReadOptions::default()).unwrap(), Vec::new());
        while let Some(chunk) = reader.next_chunk(most).unwrap() {
            said.extend(
                chunk
                    .parse()
                    .iter()
                    .filter_map(|it| Some(format!("{}: {}", it.line(), it.warning()?))),
            );
        }
        said
    });
    assert_eq!(whole, singly);
    whole
}

/// A classic puzzle as an array of rows.
fn nested(puzzle: &str) -> String {
    let row = |row: &String| format!("[{}]", row.trim().replace('.', "0"));
    format!("[{}]", rows(puzzle, ",").iter().map(row).collect::<Vec<_>>().join(","))
}

/// Asserts that each entry of a listing holds the text expected of it.
#[track_caller]
fn assert_like(said: &[String], expected: &[&str]) {
    let holds = said.iter().zip(expected).all(|(said, expected)| said.contains(expected));
    assert!(holds && said.len() == expected.len(), "{said:#?} is not like {expected:#?}");
}

fn spaced(cells: &str, gap: &str) -> String {
    cells.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

/// The rows of a classic puzzle, with `gap` between the cells.
fn rows(puzzle: &str, gap: &str) -> Vec<String> {
    (0..9).map(|row| spaced(&puzzle[9 * row..][..9], gap) + "\n").collect()
}
