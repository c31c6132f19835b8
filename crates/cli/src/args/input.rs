//! Where puzzles come from, and the flags that override what is detected about them.

use std::path::PathBuf;

use clap::{Arg, Args, ValueHint, value_parser};
use ninefold_batch::{BoxShape, Input, InputFormat, ReadOptions, Symbols, Variant};

/// The flag for each option that the reader's messages may advise.
const FLAGS: &[(&str, &str)] = &[
    ("format", "--from"),
    ("column", "--column"),
    ("size", "--size"),
    ("box", "--box"),
    ("symbols", "--symbols"),
    ("variant", "--variant"),
];

#[derive(Debug, Args)]
pub(crate) struct InputArgs {
    /// A file, a puzzle typed out, or - for standard input [default: -]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    inputs: Vec<PathBuf>,

    /// Read the input as line, grid, csv, json, xml, iss, fpuzzles or killer [default: detected]
    #[arg(long, value_name = "FORMAT", help_heading = "Input")]
    from: Option<InputFormat>,

    /// The column or JSON key that holds the puzzle: its name, or its position from 1
    #[arg(long, help_heading = "Input")]
    column: Option<String>,

    /// The number of rows in each puzzle, from 4 to 25 [default: detected]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(4..=25))]
    #[arg(help_heading = "Input")]
    size: Option<u8>,

    /// The rows and columns of a box, such as 3x2 [default: as square as can be, and wide]
    #[arg(long = "box", value_name = "RxC", help_heading = "Input")]
    box_shape: Option<BoxShape>,

    /// How cells are written: 1-9A-P, 0-F or numbers [default: detected]
    #[arg(long, help_heading = "Input")]
    symbols: Option<Symbols>,

    /// The input's encoding, such as latin2 or shift-jis [default: UTF-8, or its byte-order mark]
    #[arg(long, value_name = "LABEL", help_heading = "Input")]
    encoding: Option<String>,

    /// Further rules, with commas between them: diagonal, windoku, jigsaw, latin, disjoint,
    /// anti-knight, anti-king, non-consecutive
    #[arg(long, value_name = "LIST", help_heading = "Input")]
    variant: Option<Variant>,
}

/// Keeps the flags for other layouts out of a command's help. They are still obeyed, so that such a
/// puzzle is refused rather than taken for a classic one.
pub(crate) fn classic_only(flag: Arg) -> Arg {
    match flag.get_long() {
        Some("size" | "box" | "symbols" | "variant") => flag.hide(true),
        _ => flag,
    }
}

impl InputArgs {
    /// The inputs in order. There is at least one.
    pub(crate) fn inputs(&self) -> Vec<Input> {
        if self.inputs.is_empty() {
            return vec![Input::Stdin];
        }
        self.inputs.iter().map(|argument| Input::from(argument.as_path())).collect()
    }

    pub(crate) fn options(&self) -> ReadOptions {
        ReadOptions::default()
            .flags(FLAGS)
            .format(self.from)
            .column(self.column.clone())
            .size(self.size.map(usize::from))
            .box_shape(self.box_shape)
            .symbols(self.symbols)
            .encoding(self.encoding.clone())
            .variant(self.variant.unwrap_or_default())
    }
}
