//! The last release of Ninefold, built from git history with the library in `release-peer/`.

use std::ffi::{CString, c_char};
use std::fmt::{Display, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::ptr::NonNull;
use std::time::Duration;
use std::{fs, ptr};

use anyhow::{Context, Result};
use ninefold_benches::root;
use ninefold_core::SimdLevel;

use crate::program::{Program, run};
use crate::race::{Entrant, Who};
use crate::{cargo, check};

/// The commit of version 0.1.0.
const COMMIT: &str = "3b5a26f";

/// Receives a count, or with `true` the nanoseconds of a lap.
type Take = extern "C" fn(*mut (), bool, u64);

pub struct Release {
    pub program: Program,
    prepare: unsafe extern "C" fn(*const c_char) -> *mut (),
    run: unsafe extern "C" fn(NonNull<()>, *mut (), Take),
    finish: unsafe extern "C" fn(NonNull<()>),
}

/// Work that the release has prepared.
struct Work<'a>(&'a Release, NonNull<()>);

#[derive(Default)]
struct Turn {
    counts: Vec<u64>,
    laps: Vec<Duration>,
}

impl Release {
    /// Builds the release's libraries as it shipped them, and loads them.
    pub fn build() -> Result<Self> {
        let tree = check_out()?;
        let package = tree.join("benches/release-peer");
        fs::create_dir_all(package.join("src"))?;
        for file in ["Cargo.toml", "src/lib.rs"] {
            copy_if_changed(&root().join("benches/release-peer").join(file), &package.join(file))?;
        }
        // Cargo drops from this what the package does not need, and keeps the release's versions.
        if !package.join("Cargo.lock").exists() {
            fs::copy(tree.join("Cargo.lock"), package.join("Cargo.lock"))?;
            run(cargo::command().args(["update", "--workspace", "--quiet"]).current_dir(&package))?;
        }
        let folder = cargo::build(&package, &tree.join("target"), "")?;
        let library = super::open(&folder.join(libloading::library_filename("release_peer")))?;
        // SAFETY: the fields have the signatures in `release-peer/src/lib.rs`.
        unsafe {
            Ok(Self {
                program: Program::of_tree(tree),
                prepare: *library.get(b"prepare")?,
                run: *library.get(b"run")?,
                finish: *library.get(b"finish")?,
            })
        }
    }

    /// The release doing the work of this `name`, as `release-peer` knows it. Where that finds
    /// counts, they must be the ones `expected`.
    pub fn entrant<'a>(
        &'a self,
        (name, limit): (&str, u64),
        level: SimdLevel,
        puzzles: &'a [impl Display],
        expected: Option<&'a [u64]>,
    ) -> Result<Entrant<'a>> {
        let mut request = format!("{name} {level} {limit}\n");
        puzzles.iter().try_for_each(|puzzle| writeln!(request, "{puzzle}"))?;
        // SAFETY: a `CString` ends with a NUL.
        let work = unsafe { (self.prepare)(CString::new(request)?.as_ptr()) };
        let work =
            Work(self, NonNull::new(work).with_context(|| format!("the release cannot {name}"))?);
        Ok(Entrant::new(Who::Release(level), move || {
            let Turn { counts, laps } = work.take_turn();
            expected.map_or(Ok(()), |expected| check::counts(puzzles, &counts, expected))?;
            Ok(laps)
        }))
    }
}

impl Work<'_> {
    fn take_turn(&self) -> Turn {
        extern "C" fn take(turn: *mut (), is_lap: bool, value: u64) {
            // SAFETY: `run` passes on the pointer that it is given below.
            let turn = unsafe { &mut *turn.cast::<Turn>() };
            if is_lap {
                turn.laps.push(Duration::from_nanos(value))
            } else {
                turn.counts.push(value)
            }
        }
        let mut turn = Turn::default();
        // SAFETY: the work came from `prepare`, and only `drop` frees it.
        unsafe { (self.0.run)(self.1, ptr::from_mut(&mut turn).cast(), take) };
        turn
    }
}

impl Drop for Work<'_> {
    fn drop(&mut self) {
        // SAFETY: the work came from `prepare`, and is not used again.
        unsafe { (self.0.finish)(self.1) }
    }
}

/// The release's files, in a folder of `target/`.
fn check_out() -> Result<PathBuf> {
    let tree = root().join("benches/target").join(COMMIT);
    if !tree.join("Cargo.toml").exists() {
        fs::create_dir_all(&tree)?;
        let archive = tree.with_extension("tar");
        run(Command::new("git").args(["archive", COMMIT, "-o"]).arg(&archive).current_dir(root()))?;
        run(Command::new("tar").arg("-xf").arg(&archive).current_dir(&tree))?;
    }
    Ok(tree)
}

/// A needless copy would make cargo build again.
fn copy_if_changed(from: &Path, to: &Path) -> Result<()> {
    let text = fs::read(from)?;
    if fs::read(to).ok().as_ref() != Some(&text) {
        fs::write(to, text)?;
    }
    Ok(())
}
