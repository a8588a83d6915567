//! What Linux and macOS share. A run is a process group.

use process_wrap::std::{CommandWrap, ProcessGroup};
use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

#[cfg(target_os = "linux")]
pub use super::linux::{end_strays, resident_bytes, restrain};
#[cfg(target_os = "macos")]
pub use super::macos::resident_bytes;

/// Makes ending the process end its children too.
pub fn contain(command: &mut CommandWrap) {
    command.wrap(ProcessGroup::leader());
}

/// Ends the runs that are under way if robovac is killed outright.
///
/// It is a shell that is told their groups through a pipe. The system closes that pipe however robovac ends.
pub struct Watchdog {
    shell: Child,
    groups: Vec<u32>,
}

impl Watchdog {
    pub fn start() -> io::Result<Self> {
        const SCRIPT: &str = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";
        let mut shell = Command::new("/bin/sh");
        // A group of its own keeps it from a signal that is sent to robovac's.
        shell.args(["-c", SCRIPT]).process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self { shell: shell.spawn()?, groups: Vec::new() })
    }

    pub fn set(&mut self, group: u32, is_running: bool) {
        self.groups.retain(|other| *other != group);
        self.groups.extend(is_running.then_some(group));
        let line: String = self.groups.iter().map(|group| format!("-{group} ")).chain(["\n".into()]).collect();
        // If someone has ended the shell, the check can do without it.
        let _ = self.shell.stdin.as_mut().map(|pipe| pipe.write_all(line.as_bytes()));
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // Waiting closes the pipe first.
        let _ = self.shell.wait();
    }
}

/// Exits without the libraries' own clean-up, which would crash a thread that is still drawing.
pub fn exit_at_once(code: i32) -> ! {
    // SAFETY: `_exit` takes no pointer, and runs no more of this process.
    unsafe { libc::_exit(code) }
}

pub fn signal_of(status: ExitStatus) -> Option<i32> {
    status.signal()
}

/// The path as programs will report it. On macOS the temporary folder is behind a link.
pub fn as_programs_see(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

pub fn leave_own_console() {}

pub fn alert_if_no_console(_text: &str) {}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn resident_bytes(_run: &dyn process_wrap::std::ChildWrapper) -> u64 {
    0
}

#[cfg(not(target_os = "linux"))]
pub fn restrain(_id: u32, _time: std::time::Duration) {}

#[cfg(not(target_os = "linux"))]
pub fn end_strays(_tag: &str, _after: u32) {}
