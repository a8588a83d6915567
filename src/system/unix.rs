//! What Linux and macOS share. A run is a process group.

use process_wrap::std::{CommandWrap, ProcessGroup};
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;

#[cfg(target_os = "linux")]
pub use super::linux::{end_strays, resident_bytes, restrain};
#[cfg(target_os = "macos")]
pub use super::macos::resident_bytes;

/// Makes ending the process end its children too.
pub fn contain(command: &mut CommandWrap) {
    command.wrap(ProcessGroup::leader());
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
