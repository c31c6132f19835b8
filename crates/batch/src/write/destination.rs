//! A file that is replaced whole or not at all.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

/// An output file that takes its name only when [`commit`](Self::commit) is called.
///
/// Until then the bytes go to a temporary file beside it, which is removed on drop, so a failure
/// leaves an older file whole. A symbolic link is followed, and the owner, group and permissions
/// are kept. Where the system will not give a new file that owner and group, the finished bytes are
/// copied into the older file. What is not a regular file, such as a pipe or a device, is written
/// directly.
#[derive(Debug)]
pub struct OutputFile {
    file: File,
    rename: Option<(TempPath, PathBuf)>,
    /// Whether a rename would change the owner or the group.
    must_copy: bool,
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
                return Ok(Self { file, rename: None, must_copy: false });
            }
            Ok(file) => Some(file.metadata()?),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let target = follow_links(path);
        let folder = target.parent().unwrap_or(Path::new(""));
        let create = |path: &Path| File::create_new(path);
        let temporary = tempfile::Builder::new().prefix(".ninefold-").make_in(folder, create)?;
        let (file, temporary) = temporary.into_parts();
        let must_copy = old.as_ref().is_some_and(|old| take_owner(&file, old).is_err());
        // A change of owner clears some permissions, so they come second.
        old.map_or(Ok(()), |old| file.set_permissions(old.permissions()))?;
        Ok(Self { file, rename: Some((temporary, target)), must_copy })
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
    /// If it cannot be renamed; an older file is then as it was. If it cannot be copied, the
    /// temporary file is kept and the error names it.
    pub fn commit(self) -> io::Result<()> {
        drop(self.file);
        let Some((temporary, target)) = self.rename else { return Ok(()) };
        if !self.must_copy {
            return temporary.persist(target).map_err(|failure| failure.error);
        }
        // It is the only whole copy for a while, so it takes a name that nothing else removes.
        let whole = temporary.with_added_extension("whole");
        temporary.persist(&whole)?;
        copy_into(&whole, &target).map_err(|error| {
            io::Error::new(error.kind(), format!("{error}; the results are in {}", whole.display()))
        })?;
        fs::remove_file(whole)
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

#[cfg(unix)]
fn take_owner(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let new = file.metadata()?;
    if (new.uid(), new.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(file, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
fn take_owner(_: &File, _: &Metadata) -> io::Result<()> {
    Ok(())
}

/// Unlike [`fs::copy`], this does not set permissions, which only the owner may do.
fn copy_into(source: &Path, target: &Path) -> io::Result<()> {
    let mut source = File::open(source)?;
    let mut target = OpenOptions::new().write(true).truncate(true).open(target)?;
    io::copy(&mut source, &mut target)?;
    target.sync_all()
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
