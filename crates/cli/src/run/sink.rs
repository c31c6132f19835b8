//! The serial end of a run: each chunk's results and diagnostics go out, and its counts add up.

use std::fmt::Display;

use anyhow::Result;
use ninefold_core::CancelToken;

use super::exit::{Exit, Interrupted};
use super::{console::Console, destination::Destination, out::Sheet, tally::Tally};
use crate::args::{Input, OutputArgs};

pub(super) struct Sink {
    pub(super) console: Console,
    pub(super) tally: Tally,
    pub(super) cancel: CancelToken,
    destination: Destination,
    exit: Exit,
    /// Whether some input was not read to its end.
    is_incomplete: bool,
}

impl Sink {
    pub(super) fn open(args: &OutputArgs) -> Result<Self> {
        Ok(Self {
            destination: Destination::open(args.output.as_deref())?,
            console: Console::new(args.quiet),
            tally: Tally::default(),
            cancel: CancelToken::new(),
            exit: Exit::Success,
            is_incomplete: false,
        })
    }

    pub(super) fn protect(&mut self, input: &Input) -> Result<()> {
        self.destination.protect(input)
    }

    /// Writes `sheet` and leaves it empty.
    pub(super) fn write(&mut self, sheet: &mut Sheet) -> Result<()> {
        self.console.diagnostics(sheet.diagnostics.drain(..));
        self.tally.take(&mut sheet.tally);
        self.exit = self.exit.max(std::mem::take(&mut sheet.exit));
        self.put(&sheet.bytes)?;
        sheet.bytes.clear();
        if let Some(advance) = sheet.advance.take() {
            self.console.advance(advance, self.tally.total());
        }
        Ok(())
    }

    pub(super) fn put(&mut self, bytes: &[u8]) -> Result<()> {
        let written = match self.destination.is_terminal() {
            true => self.console.make_way(|| self.destination.write(bytes)),
            false => self.destination.write(bytes),
        };
        written.map_err(|error| {
            self.cancel.cancel();
            Interrupted { error, after: self.exit }.into()
        })
    }

    pub(super) fn abandon(&mut self, cause: impl Display) {
        self.console.error(cause);
        (self.exit, self.is_incomplete) = (Exit::Error, true);
    }

    pub(super) fn close(self, notes: &[String]) -> Result<Exit> {
        let closed = self.destination.close(self.is_incomplete, self.exit == Exit::Error);
        self.console.close(notes);
        closed.map(|()| self.exit)
    }
}
