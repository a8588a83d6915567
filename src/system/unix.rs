//! The calls that Linux and macOS share. On both, a run is a process group.

use process_wrap::std::{CommandWrap, ProcessGroup};
use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

#[cfg(target_os = "linux")]
pub use super::linux::{kill_strays, limit_resources, resident_bytes, stream_file};
#[cfg(target_os = "macos")]
pub use super::macos::resident_bytes;

/// Gives the command a process group of its own, so that killing it kills its children too.
pub fn contain(command: &mut CommandWrap) {
    command.wrap(ProcessGroup::leader());
}

/// Ends the runs that are under way if robovac is killed outright.
///
/// The watchdog is a shell that reads lists of process groups from a pipe. The system closes that pipe however robovac
/// ends, and the shell then kills the groups of the last list.
pub struct Watchdog {
    shell: Child,
    groups: Vec<u32>,
}

impl Watchdog {
    pub fn start() -> io::Result<Self> {
        const SCRIPT: &str = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";
        let mut shell = Command::new("/bin/sh");
        // In a process group of its own, the shell survives a signal that is sent to robovac's group.
        shell.args(["-c", SCRIPT]).process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self { shell: shell.spawn()?, groups: Vec::new() })
    }

    /// Adds a process group to the watchdog's list, or removes it if it is no longer running.
    pub fn set(&mut self, group: u32, is_running: bool) {
        self.groups.retain(|other| *other != group);
        if is_running {
            self.groups.push(group);
        }
        // To `kill`, a negative number names a group.
        let mut line: String = self.groups.iter().map(|group| format!("-{group} ")).collect();
        line.push('\n');
        if let Some(pipe) = &mut self.shell.stdin {
            // If someone has ended the shell, the check can do without it.
            let _ = pipe.write_all(line.as_bytes());
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // `wait` closes the pipe first, which lets the shell finish.
        let _ = self.shell.wait();
    }
}

/// Exits without the libraries' own clean-up, which would crash a thread that is still drawing.
pub fn exit_at_once(code: i32) -> ! {
    // SAFETY: `_exit` takes no pointer, and runs no more of this process.
    unsafe { libc::_exit(code) }
}

/// Returns the signal that ended a process, if one did.
pub fn signal_of(status: ExitStatus) -> Option<i32> {
    status.signal()
}

/// Returns the path as programs will report it. On macOS the temporary folder is behind a symbolic link.
pub fn as_programs_see(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// Returns the folder in which to make a build's folder.
pub fn folder_for_builds() -> PathBuf {
    std::env::temp_dir()
}

/// Returns `None`, since only Windows leaves it to a program to split its command line.
pub fn unsplit_command_line() -> Option<String> {
    None
}

/// Does nothing, since only Windows opens a console on a double click.
pub fn leave_own_console() {}

/// Does nothing, since only on Windows does robovac close its console.
pub fn alert_if_no_console(_text: &str) {}

// The rest do nothing. They stand in for the functions of `linux` and `macos` on systems that lack them.

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn resident_bytes(_run: &dyn process_wrap::std::ChildWrapper) -> u64 {
    0
}

#[cfg(not(target_os = "linux"))]
pub fn limit_resources(_id: u32, _time: std::time::Duration) {}

#[cfg(not(target_os = "linux"))]
pub fn kill_strays(_tag: &str, _after: u32) {}
