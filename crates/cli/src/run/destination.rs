//! Standard output, or the file of `-o` and the rules for when it may be replaced.

use std::fs::Metadata;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ninefold_batch::OutputFile;
use same_file::Handle;

use crate::args::Input;

pub(super) enum Destination {
    Stdout { is_terminal: bool },
    File { file: OutputFile, path: PathBuf, is_input: bool, is_empty: bool },
}

impl Destination {
    pub(super) fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Self::Stdout { is_terminal: io::stdout().is_terminal() });
        };
        let file = create(path).with_context(|| cannot_write(path))?;
        Ok(Self::File { file, path: path.into(), is_input: false, is_empty: true })
    }

    /// Whether another program reads the results as they come.
    pub(super) fn is_pipe(&self) -> bool {
        let is_stream = |handle: Handle| handle.as_file().metadata().is_ok_and(is_stream);
        matches!(self, Self::Stdout { is_terminal: false }) && Handle::stdout().is_ok_and(is_stream)
    }

    /// Notes whether `input` is also the output. A file cannot be read while it is appended to.
    pub(super) fn protect(&mut self, input: &Input) -> Result<()> {
        let input = match input {
            Input::Stdin => regular(Handle::stdin()),
            Input::File(path) => regular_at(path),
            Input::Typed(_) => None,
        };
        let is = |output: Option<Handle>| input.is_some() && input == output;
        match self {
            Self::Stdout { .. } => ensure!(
                !is(regular(Handle::stdout())),
                "standard output is also an input; to replace a file with its results, use -o"
            ),
            Self::File { path, is_input, .. } => *is_input |= is(regular_at(path)),
        }
        Ok(())
    }

    /// Writes through at once, so that a program at the other end of a pipe gets its answer.
    pub(super) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let context = |what: &str, e: io::Error| io::Error::new(e.kind(), format!("{what}: {e}"));
        match self {
            Self::Stdout { .. } => {
                let mut stdout = io::stdout().lock();
                let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
                written.map_err(|error| context("cannot write to standard output", error))
            }
            Self::File { file, path, is_empty, .. } => {
                *is_empty &= bytes.is_empty();
                file.write_all(bytes).map_err(|error| context(&cannot_write(path), error))
            }
        }
    }

    /// Gives the file its name, unless that would put something worse in the place of what is there.
    /// `loss` says why the results are no substitute for an input, if they are not.
    pub(super) fn close(self, is_incomplete: bool, loss: Option<&str>) -> Result<()> {
        let Self::File { file, path, is_input, is_empty } = self else { return Ok(()) };
        let (name, replaces) = (path.display(), file.temporary_path().is_some() && path.exists());
        if is_incomplete && replaces {
            bail!("{name} is left as it was, because not all of the input could be done");
        } else if let Some(loss) = loss.filter(|_| is_input) {
            bail!("{name} is left as it was, because it is an input and {loss}");
        } else if is_incomplete && is_empty {
            return Ok(());
        }
        let synced = if is_input { file.sync() } else { Ok(()) };
        synced.and_then(|()| file.commit()).with_context(|| cannot_write(&path))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn regular(handle: io::Result<Handle>) -> Option<Handle> {
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|data| data.is_file()))
}

/// Opening a named pipe just to look at it would disturb its writer.
fn regular_at(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

#[cfg(unix)]
fn is_stream(data: Metadata) -> bool {
    use std::os::unix::fs::FileTypeExt;

    data.file_type().is_fifo() || data.file_type().is_socket()
}

#[cfg(not(unix))]
fn is_stream(data: Metadata) -> bool {
    !data.is_file()
}

/// Creates the file, and sees to it that Ctrl-C, `kill` or a hang-up removes the temporary one.
#[cfg(unix)]
fn create(path: &Path) -> io::Result<OutputFile> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    if path.exists() && !path.is_file() {
        return OutputFile::create(path);
    }
    // A signal that the caller has us ignore, as `nohup` does, must not be caught. Linux tells safe
    // code which those are; elsewhere a hang-up is taken to be one.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    let is_caught = |&signal: &i32| mask.map_or(signal != SIGHUP, |it| it >> (signal - 1) & 1 == 0);
    let caught = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(is_caught);
    let mut signals = signal_hook::iterator::Signals::new(caught)?;
    let file = OutputFile::create(path)?;
    let temporary = file.temporary_path().map(Path::to_owned);
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _ = temporary.as_ref().map(std::fs::remove_file);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(file)
}

#[cfg(not(unix))]
fn create(path: &Path) -> io::Result<OutputFile> {
    OutputFile::create(path)
}
