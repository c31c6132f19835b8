//! Running a command to its end, or to a limit.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::rival::Rival;

/// How often a running command is held against its limits.
const CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// How many bytes of a failed command's standard error are searched for its message.
const MESSAGE_BYTES: u64 = 300;

/// When a command is stopped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    pub(super) time: Option<Duration>,
    /// The most bytes that it may print, so that one in an endless loop cannot fill the disk.
    pub(super) output: u64,
}

/// A run that ended within its limits.
pub(super) struct Ended {
    /// From its start to its exit.
    pub(super) seconds: f64,
    status: ExitStatus,
    stdout: File,
    stderr: File,
}

/// Runs `rival` on `file`. What it prints goes to temporary files, so that it never waits for us.
pub(super) fn run(rival: &Rival, file: &Path, limits: Limits) -> io::Result<Ended> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut command = rival.command(file)?;
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let start = Instant::now();
    let child = command.spawn();
    let child = child.map_err(|error| io::Error::other(format!("cannot start it: {error}")))?;
    let check = |time: Duration| {
        let printed = stdout.metadata()?.len() + stderr.metadata()?.len();
        limits.check(time, printed)
    };
    let (status, time) = wait(child, start, check)?;
    check(time)?;
    Ok(Ended { seconds: time.as_secs_f64(), status, stdout, stderr })
}

/// Waits for `child` to exit, and kills it if `check` fails before then. A thread of its own does
/// the waiting, so that the clock is read as soon as the child exits.
fn wait(
    mut child: Child,
    start: Instant,
    check: impl Fn(Duration) -> io::Result<()>,
) -> io::Result<(ExitStatus, Duration)> {
    let (pid, (sender, exit)) = (Pid::from_u32(child.id()), mpsc::channel());
    let waiter = move || sender.send(child.wait().map(|status| (status, start.elapsed())));
    thread::Builder::new().spawn(waiter).inspect_err(|_| kill_tree(pid))?;
    loop {
        match exit.recv_timeout(CHECK_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => {
                check(start.elapsed()).inspect_err(|_| kill_tree(pid))?;
            }
            ended => return ended.map_err(io::Error::other)?,
        }
    }
}

/// Kills a process with those that it started, which would slow the commands timed after it. They
/// have no process group of their own, because Ctrl-C would then not reach them.
fn kill_tree(root: Pid) {
    let (mut system, details) = (System::new(), ProcessRefreshKind::nothing().without_tasks());
    system.refresh_processes_specifics(ProcessesToUpdate::All, false, details);
    let mut tree = Vec::from_iter(system.process(root));
    while let Some(process) = tree.pop() {
        process.kill();
        tree.extend(system.processes().values().filter(|it| it.parent() == Some(process.pid())));
    }
}

impl Limits {
    fn check(&self, time: Duration, printed: u64) -> io::Result<()> {
        Err(io::Error::other(match self.time {
            Some(limit) if time > limit => format!("it ran past the time limit of {limit:?}"),
            _ if printed > self.output => {
                format!("it printed over {} MB, far more than the answers", self.output / 1_000_000)
            }
            _ => return Ok(()),
        }))
    }
}

impl Ended {
    /// Its standard output, or why it failed if its exit code is above `worst_code`.
    pub(super) fn output(self, worst_code: i32) -> io::Result<Vec<u8>> {
        if self.status.code().is_some_and(|code| (0..=worst_code).contains(&code)) {
            return read_start(self.stdout, u64::MAX);
        }
        let start = read_start(self.stderr, MESSAGE_BYTES)?;
        let text = String::from_utf8_lossy(&start);
        Err(io::Error::other(match text.lines().map(str::trim).find(|line| !line.is_empty()) {
            Some(message) => format!("{}: {message}", self.status),
            None => self.status.to_string(),
        }))
    }
}

fn read_start(mut file: File, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
