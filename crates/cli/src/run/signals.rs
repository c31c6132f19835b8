//! Removing the output's temporary file when a signal ends the process.

use std::io;
use std::path::Path;

use ninefold_batch::Output;

/// Opens the output, and sees to it that Ctrl-C, `kill` or a hang-up removes its temporary file.
#[cfg(unix)]
pub(super) fn open_output(path: Option<&Path>) -> io::Result<Output> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    if path.is_none_or(|path| path.exists() && !path.is_file()) {
        return Output::open(path);
    }
    // A signal that the caller has us ignore, as `nohup` does, must not be caught. Linux tells safe
    // code which those are; elsewhere a hang-up is taken to be one.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    let is_caught = |&signal: &i32| mask.map_or(signal != SIGHUP, |it| it >> (signal - 1) & 1 == 0);
    let caught = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(is_caught);
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    let output = Output::open(path)?;
    let temporary = output.temporary_path().map(Path::to_owned);
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _ = temporary.as_ref().map(std::fs::remove_file);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(output)
}

#[cfg(not(unix))]
pub(super) fn open_output(path: Option<&Path>) -> io::Result<Output> {
    Output::open(path)
}
