//! Standard error: diagnostics, the progress bar and the summary.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::out::Diagnostic;

/// Work that is over sooner than this shows no bar.
const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// A reader is never further than this ahead of the records that it has handed out.
const READ_AHEAD: u64 = 2 << 20;

/// How far a chunk moves the bar. A small file is read at once, so what has been read says little;
/// the chunk's length says more, but is a guess and knows nothing of compression.
#[derive(Clone, Copy, Debug)]
pub(super) struct Advance {
    pub(super) length: u64,
    pub(super) read: u64,
}

pub(super) struct Console {
    is_quiet: bool,
    progress: Option<Progress>,
}

/// A bar, and the thread that sleeps between drawings of it until the sender is dropped.
struct Progress {
    bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Console {
    pub(super) fn new(is_quiet: bool) -> Self {
        Self { is_quiet, progress: (!is_quiet && io::stderr().is_terminal()).then(Progress::start) }
    }

    /// A person is about to type. A bar would draw over that.
    pub(super) fn await_typing(&mut self) {
        if self.progress.take().is_some() {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            say(&format!("Type or paste puzzles; {end} ends.\n"));
        }
    }

    /// Starts the bar afresh for an input, whose length may be unknown.
    pub(super) fn begin(&self, name: &str, length: Option<u64>) {
        let Some(Progress { bar, .. }) = &self.progress else { return };
        let template = match length {
            Some(_) => "{prefix}{wide_bar} {percent:>3}%  {msg}  {elapsed}, {eta} left",
            None => "{spinner} {prefix}{msg}  {elapsed}",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        bar.set_prefix(if name.is_empty() {
            String::new()
        } else {
            format!("{}  ", printable(name))
        });
        bar.update(|state| {
            state.set_len(length.unwrap_or(0));
            state.set_pos(0);
        });
        bar.reset_eta();
    }

    pub(super) fn advance(&self, Advance { length, read }: Advance, records: u64) {
        if let Some(Progress { bar, .. }) = &self.progress {
            bar.set_position(
                (bar.position() + length).clamp(read.saturating_sub(READ_AHEAD), read),
            );
            bar.set_message(format!("{} done", HumanCount(records)));
        }
    }

    /// Takes the bar off the screen while `write` runs.
    pub(super) fn make_way<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.progress {
            Some(progress) => progress.bar.suspend(write),
            None => write(),
        }
    }

    pub(super) fn diagnostics(&self, diagnostics: impl Iterator<Item = Diagnostic>) {
        let shown = diagnostics.filter(|diagnostic| !(self.is_quiet && diagnostic.is_warning));
        let lines: String =
            shown.map(|diagnostic| format!("{}\n", printable(&diagnostic.text))).collect();
        if !lines.is_empty() {
            self.make_way(|| say(&lines));
        }
    }

    pub(super) fn error(&self, cause: impl Display) {
        self.diagnostics([Diagnostic { text: cause.to_string(), is_warning: false }].into_iter());
    }

    pub(super) fn close(self, notes: &[String]) {
        drop(self.progress);
        for note in notes.iter().filter(|_| !self.is_quiet) {
            say(&format!("{}\n", note.trim_end()));
        }
    }
}

impl Progress {
    fn start() -> Self {
        let bar = ProgressBar::hidden().with_message("0 done");
        bar.set_style(ProgressStyle::default_spinner());
        let (sender, receiver) = mpsc::channel();
        let shown = bar.clone();
        let ticker = thread::spawn(move || {
            let outlasts = |time| receiver.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if outlasts(DELAY) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                while outlasts(REDRAW) {
                    shown.tick();
                }
            }
        });
        Self { bar, ticker: Some((sender, ticker)) }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, ticker)) = self.ticker.take() {
            drop(sender);
            let _ = ticker.join();
        }
        self.bar.finish_and_clear();
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub(crate) fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// `text` with its control characters escaped, so that it cannot steer a terminal.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let escape = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    if text.contains(char::is_control) { text.chars().map(escape).collect() } else { text.into() }
}
