//! Running the `ninefold` binary as a user would.

use std::cell::OnceCell;
use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ninefold_benches::root;
use ninefold_core::SimdLevel;

use crate::cargo;
use crate::race::timed;

/// With this variable set, `compare` does nothing but [`watch`].
pub const WATCH: &str = "NINEFOLD_COMPARE_WATCH";

/// The binary that the user named, or else that of a source tree, built when it is first needed.
pub struct Program {
    tree: PathBuf,
    path: OnceCell<PathBuf>,
}

impl Program {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { tree: root().into(), path: path.map(OnceCell::from).unwrap_or_default() }
    }

    pub fn of_tree(tree: PathBuf) -> Self {
        Self { tree, path: OnceCell::new() }
    }

    pub fn path(&self) -> Result<&Path> {
        if let Some(path) = self.path.get() {
            return Ok(path);
        }
        let folder = cargo::build(&self.tree.join("crates/cli"), &self.tree.join("target"), "")?;
        Ok(self.path.get_or_init(|| folder.join("ninefold")))
    }

    /// A quiet command whose output is discarded.
    pub fn command(&self, name: &str, level: SimdLevel, threads: usize) -> Result<Command> {
        let mut command = Command::new(self.path()?);
        command.args([name, "--quiet", "--simd", level.name(), "--threads", &threads.to_string()]);
        command.stdin(Stdio::null()).stdout(Stdio::null());
        Ok(command)
    }
}

/// Runs a command that must succeed, and returns its output, if that is piped, and its time.
pub fn run(command: &mut Command) -> Result<(Vec<u8>, Duration)> {
    let (output, time) = timed(|| command.stderr(Stdio::inherit()).output());
    let output = output.with_context(|| format!("{command:?}"))?;
    ensure!(output.status.success(), "{command:?}: {}", output.status);
    Ok((output.stdout, time))
}

/// The most bytes that `command` holds in memory, given `input` this many `times` through a pipe.
///
/// A child's peak starts from its parent's, and ours is large. So a fresh copy of this program
/// stands between the two.
pub fn peak_memory(command: &Command, input: &[u8], times: usize) -> Result<f64> {
    let mut watcher = Command::new(env::current_exe()?);
    watcher.env(WATCH, "").arg(command.get_program()).args(command.get_args());
    let mut watcher = watcher.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut pipe = watcher.stdin.take().context("no pipe")?;
    let fed: io::Result<()> = (0..times).try_for_each(|_| pipe.write_all(input));
    drop(pipe);
    let output = watcher.wait_with_output()?;
    ensure!(output.status.success() && fed.is_ok(), "{command:?} failed");
    Ok(str::from_utf8(&output.stdout)?.trim().parse()?)
}

/// Runs the command in our arguments, and prints its peak resident size in bytes.
pub fn watch() -> Result<()> {
    let mut words = env::args_os().skip(1);
    let mut command = Command::new(words.next().context("no command to watch")?);
    run(command.args(words).stdin(Stdio::inherit()).stdout(Stdio::null()))?;
    println!("{}", peak_of_children()?);
    Ok(())
}

#[cfg(unix)]
fn peak_of_children() -> Result<std::ffi::c_long> {
    use nix::sys::resource::{UsageWho, getrusage};
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok(getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() * unit)
}

#[cfg(not(unix))]
fn peak_of_children() -> Result<u64> {
    anyhow::bail!("peak memory is measured only on Unix")
}
