//! A progress bar that appears once work has lasted a second.

use std::fmt::Write;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{
    HumanCount, HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle,
};

const DELAY: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(100);

/// A bar, and the thread that sleeps between drawings of it until the sender is dropped.
pub(super) struct Progress {
    pub(super) bar: ProgressBar,
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub(super) fn start() -> Self {
        let bar = ProgressBar::hidden().with_message("0 done");
        bar.set_style(ProgressStyle::default_spinner());
        let ((sender, receiver), shown) = (mpsc::channel(), bar.clone());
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

    pub(super) fn begin(&self, name: &str, length: Option<u64>) {
        let template = match length {
            Some(_) => "{prefix}{wide_bar} {percent:>3}%  {msg}  {elapsed}{left}",
            None => "{spinner} {prefix}{msg}  {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        self.bar.set_style(style.with_key("left", time_left));
        self.bar.set_prefix(if name.is_empty() { String::new() } else { format!("{name}  ") });
        self.bar.set_length(length.unwrap_or(0));
        self.bar.reset();
    }

    pub(super) fn advance(&self, position: u64, records: u64) {
        self.bar.set_position(position);
        self.bar.set_message(format!("{} done", HumanCount(records)));
    }
}

/// An estimate from the average rate so far, so it grows while the work is stuck. There is none
/// until something is done, or in the last second.
fn time_left(state: &ProgressState, out: &mut dyn Write) {
    let done = f64::from(state.fraction());
    let left = Duration::try_from_secs_f64(state.elapsed().as_secs_f64() * (1.0 - done) / done);
    if let Some(left) = left.ok().filter(|left| left.as_secs() > 0) {
        let _ = write!(out, ", {:#} left", HumanDuration(left));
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
