//! Reads any bytes, and checks that reading them in dribbles gives the same as reading them whole.
//! Variant puzzles are among what is read, and one choice of last byte tries the core's parsers.

#![no_main]

use std::io::{self, Cursor, Read};

use libfuzzer_sys::fuzz_target;
use ninefold_batch::{Entry, InputFormat, ReadOptions, Reader, Symbols};
use ninefold_core::Puzzle;

/// Enough records to reach every path, and few enough that a compressed input ends quickly.
const MAX_RECORDS: usize = 500;

fuzz_target!(|input: &[u8]| {
    let choice = input.last().copied().unwrap_or(0);
    if choice == 0x90 {
        let text = String::from_utf8_lossy(&input[..input.len() - 1]);
        text.parse::<Puzzle>().err().map(|cause| printable(cause.to_string()));
        return;
    }
    let options = options(choice);
    let whole = read(Cursor::new(input.to_vec()), &options, 100);
    // A reading takes most of the time, so one input in eight gets the second.
    if input.iter().fold(0, |sum, byte| sum ^ byte) % 8 != 0 {
        return;
    }
    let dribbled = read(Dribble(Cursor::new(input.to_vec()), 1 + input.len() / 5), &options, 2);
    // A damaged archive may fail before or after its last text, depending on the reads.
    let is_packed = matches!(input, [0x1f, 0x8b, ..] | [0x28, 0xb5, ..] | [_, 0x2a, 0x4d, ..]);
    assert!(whole == dribbled || is_packed, "{whole:#?}\n{dribbled:#?}");
});

/// The last byte picks the options, so that any ordinary file is a seed for the default ones.
fn options(choice: u8) -> ReadOptions {
    let options = ReadOptions::default();
    match choice {
        0x80 => options.format(InputFormat::Line),
        0x81 => options.format(InputFormat::Grid),
        0x82 => options.format(InputFormat::Csv),
        0x83 => options.format(InputFormat::Json),
        0x84 => options.format(InputFormat::Xml),
        0x85 => options.column("2".to_owned()),
        0x86 => options.column("puzzle".to_owned()),
        0x87 => options.symbols(Symbols::Hex),
        0x88 => options.symbols(Symbols::Numbers),
        0x89 => options.variant("jigsaw,diagonal".parse().unwrap()),
        0x8a => options.variant("windoku".parse().unwrap()),
        0x8b => options.format(InputFormat::Iss),
        0x8c => options.format(InputFormat::FPuzzles),
        0x8d => options.format(InputFormat::Killer),
        0x8e => options.variant("latin,anti-knight".parse().unwrap()),
        0x8f => options.encoding("shift_jis".to_owned()),
        0xa0..=0xbf => options.size(usize::from(choice - 0xa0)),
        _ => options,
    }
}

/// Everything that the reader says about an input.
fn read(input: impl Read + Send + 'static, options: &ReadOptions, chunk: usize) -> Vec<String> {
    let mut reader = match Reader::new("input", input, options) {
        Ok(reader) => reader,
        Err(error) => return vec![printable(error.to_string())],
    };
    let mut said = Vec::new();
    while said.len() < MAX_RECORDS {
        let records = match reader.next_chunk(chunk) {
            Ok(Some(chunk)) => chunk.parse(),
            Ok(None) => break,
            Err(error) => {
                said.push(printable(error.to_string()));
                break;
            }
        };
        for record in records.iter() {
            assert_eq!(record.number(), said.len() as u64 + 1);
            let entry = match record.entry() {
                Entry::Grid(grid) => grid.to_string(),
                Entry::Puzzle(puzzle) => puzzle.to_string(),
                Entry::Malformed(cause) => printable(cause.to_string()),
            };
            let (fields, columns) = (record.fields(), record.source().columns());
            assert!(fields.iter().map(|field| &*field.name).take(columns.len()).eq(columns));
            let stated = record.solution().map(|stated| stated.text);
            let (line, text, warning) = (record.line(), record.text(), record.warning());
            // Which later keys get a column depends on how much has arrived, but no text may be lost.
            let carried = fields.iter().filter(|it| !it.is_null() && !it.text.is_empty()).count();
            let rules = record.rule_format();
            said.push(format!("{line} {text} {entry} {stated:?} {warning:?} {rules:?} {carried}"));
        }
    }
    assert!(!said.is_empty(), "an input was read as no puzzles, with no error");
    said.truncate(MAX_RECORDS);
    said
}

fn printable(message: String) -> String {
    assert!(!message.contains(char::is_control), "{message:?}");
    message
}

/// Gives at most so many bytes to each read, as a pipe does.
struct Dribble(Cursor<Vec<u8>>, usize);

impl Read for Dribble {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}
