//! A file that is replaced whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// An output file that takes its name only when [`commit`](Self::commit) is called.
///
/// Until then the bytes go to a temporary file beside it, which is removed on drop, so a failure
/// leaves an older file whole. A symbolic link is followed and permissions are kept. What is not a
/// regular file, such as a pipe or a device, is written directly.
#[derive(Debug)]
pub struct OutputFile {
    file: File,
    rename: Option<(TempPath, PathBuf)>,
}

impl OutputFile {
    /// Prepares to write `path`.
    ///
    /// # Errors
    ///
    /// If it, or the folder that it is in, cannot be written.
    pub fn create(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        let old = match OpenOptions::new().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() || names_a_descriptor(path) => {
                return Ok(Self { file, rename: None });
            }
            Ok(file) => Some(file.metadata()?.permissions()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = follow_links(path);
        let folder = target.parent().unwrap_or(Path::new(""));
        let create = |path: &Path| File::create_new(path);
        let temporary = tempfile::Builder::new().prefix(".ninefold-").make_in(folder, create)?;
        let (file, temporary) = temporary.into_parts();
        if let Some(permissions) = old {
            file.set_permissions(permissions)?;
        }
        Ok(Self { file, rename: Some((temporary, target)) })
    }

    /// The temporary file, for a program that must remove it when a signal ends the process.
    pub fn temporary_path(&self) -> Option<&Path> {
        self.rename.as_ref().map(|(temporary, _)| &**temporary)
    }

    /// Waits until the bytes are on the disk. Do so before replacing the only copy of something.
    ///
    /// # Errors
    ///
    /// If they could not be stored.
    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_all()
    }

    /// Gives the file its name.
    ///
    /// # Errors
    ///
    /// If it cannot be renamed. An older file is then as it was.
    pub fn commit(self) -> io::Result<()> {
        drop(self.file);
        let Some((temporary, target)) = self.rename else { return Ok(()) };
        temporary.persist(target).map_err(|failure| failure.error)
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// `/dev/stdout` may lead to a regular file, but whoever opened that expects it to stay in place.
fn names_a_descriptor(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|name| path.starts_with(name))
}

/// Where `path` leads, whether or not a file is there yet. Opening it has ruled out a cycle.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(link) = fs::read_link(&path) {
        path.pop();
        path.push(link);
    }
    path
}
