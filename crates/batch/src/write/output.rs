//! Standard output or a file, and the rules that keep results from harming their inputs.

use std::fs::Metadata;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::destination::OutputFile;
use crate::input::Input;

/// Where the results of some [`Input`]s go. It may be one of them, which is then replaced only by
/// results that are whole. Its errors name it.
#[derive(Debug)]
pub struct Output {
    /// `None` for standard output.
    file: Option<(OutputFile, PathBuf)>,
    is_input: bool,
    is_empty: bool,
}

/// How well some results stand for their inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Completeness<'a> {
    /// They may replace any file.
    Whole,
    /// Something of a record is lost, for this reason. They may replace a file that is no input.
    Lossy(&'a str),
    /// An input was not done to its end. They may only make a new file.
    Partial,
}

impl Output {
    /// Prepares to write the file at `path` as an [`OutputFile`], or with `None` standard output.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn open(path: Option<&Path>) -> io::Result<Self> {
        let create = |path: &Path| match OutputFile::create(path) {
            Ok(file) => Ok((file, path.into())),
            Err(error) => Err(cannot_write(path, &error)),
        };
        Ok(Self { file: path.map(create).transpose()?, is_input: false, is_empty: true })
    }

    /// As for [`OutputFile::temporary_path`].
    pub fn temporary_path(&self) -> Option<&Path> {
        self.file.as_ref()?.0.temporary_path()
    }

    /// Whether this is standard output, and that a terminal.
    pub fn is_terminal(&self) -> bool {
        self.file.is_none() && io::stdout().is_terminal()
    }

    /// Whether this is standard output, and another program reads it as it comes.
    pub fn is_pipe(&self) -> bool {
        let data = || Handle::stdout()?.as_file().metadata();
        self.file.is_none() && !self.is_terminal() && data().is_ok_and(is_stream)
    }

    /// Declares an input, so that the output cannot harm it.
    ///
    /// # Errors
    ///
    /// If standard output is that very file, which cannot be read while it is appended to.
    pub fn protect(&mut self, input: &Input) -> io::Result<()> {
        let input = match input {
            Input::Stdin => regular(Handle::stdin()),
            Input::File(path) => regular_at(path),
            Input::Text(_) => None,
        };
        let is = |output: Option<Handle>| input.is_some() && input == output;
        match &self.file {
            Some((_, path)) => self.is_input |= is(regular_at(path)),
            None if is(regular(Handle::stdout())) => {
                return Err(io::Error::other("standard output is also an input"));
            }
            None => {}
        }
        Ok(())
    }

    /// Writes through at once, so that a program at the other end of a pipe gets its answer.
    ///
    /// # Errors
    ///
    /// If the bytes cannot be written. The error keeps the system's kind.
    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.is_empty &= bytes.is_empty();
        let Some((file, path)) = &mut self.file else {
            let mut stdout = io::stdout().lock();
            let written = stdout.write_all(bytes).and_then(|()| stdout.flush());
            return written.map_err(|error| cannot_write("to standard output".as_ref(), &error));
        };
        file.write_all(bytes).map_err(|error| cannot_write(path, &error))
    }

    /// Gives the file its name, unless that would put something worse in the place of what is there.
    ///
    /// # Errors
    ///
    /// If an older file is left as it was, for that reason or because the system refuses.
    pub fn close(self, results: Completeness<'_>) -> io::Result<()> {
        let Some((file, path)) = self.file else { return Ok(()) };
        let left = |why: &str| format!("{} is left as it was, because {why}", path.display());
        match results {
            Completeness::Partial if file.temporary_path().is_some() && path.exists() => {
                Err(io::Error::other(left("not all of the input could be done")))
            }
            Completeness::Partial if self.is_empty => Ok(()),
            Completeness::Lossy(loss) if self.is_input => {
                Err(io::Error::other(left(&format!("it is an input and {loss}"))))
            }
            _ => {
                let synced = if self.is_input { file.sync() } else { Ok(()) };
                synced.and_then(|()| file.commit()).map_err(|error| cannot_write(&path, &error))
            }
        }
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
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
