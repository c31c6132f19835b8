//! Standard error: diagnostics, the progress bar and the summary.

use std::io::{self, IsTerminal, Write};

use ninefold_batch::printable;

use super::progress::Progress;

pub(super) struct Console {
    is_quiet: bool,
    progress: Option<Progress>,
}

impl Console {
    /// When results go into a pipe there is no bar: the program at the other end may write to the
    /// terminal at any time, and would push pieces of the bar up the screen.
    pub(super) fn new(is_quiet: bool, is_piped: bool) -> Self {
        let has_bar = !is_quiet && !is_piped && io::stderr().is_terminal();
        Self { is_quiet, progress: has_bar.then(Progress::start) }
    }

    /// A person is about to type. A bar would draw over that.
    pub(super) fn await_typing(&mut self) {
        self.progress = None;
        if !self.is_quiet && io::stderr().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            say(&format!("Type or paste puzzles; {end} ends.\n"));
        }
    }

    /// Starts the bar afresh for an input, whose length may be unknown.
    pub(super) fn begin(&self, name: &str, length: Option<u64>) {
        self.progress.iter().for_each(|progress| progress.begin(&printable(name), length));
    }

    pub(super) fn advance(&self, position: u64, records: u64) {
        self.progress.iter().for_each(|progress| progress.advance(position, records));
    }

    pub(super) fn bar(&self) -> Option<indicatif::ProgressBar> {
        self.progress.as_ref().map(|progress| progress.bar.clone())
    }

    /// Takes the bar off the screen while `write` runs.
    pub(super) fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.progress {
            Some(progress) => progress.bar.suspend(write),
            None => write(),
        }
    }

    /// Shows diagnostics, each with whether it is an error. A quiet run shows only those.
    pub(super) fn show<'a>(&self, diagnostics: impl IntoIterator<Item = (&'a str, bool)>) {
        let shown = diagnostics.into_iter().filter(|&(_, is_error)| is_error || !self.is_quiet);
        let lines: String = shown.map(|(text, _)| format!("{}\n", printable(text))).collect();
        if !lines.is_empty() {
            self.suspend(|| say(&lines));
        }
    }

    pub(super) fn close(self, notes: &[String]) {
        drop(self.progress);
        for note in notes.iter().filter(|_| !self.is_quiet) {
            say(&format!("{}\n", note.trim_end()));
        }
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub(crate) fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
