//! Measures, limits and kills a run's processes on Linux.

use super::{RUN_VARIABLE, cores};
use process_wrap::std::ChildWrapper;
use std::fs::{self, File};
use std::io;
use std::os::fd::FromRawFd;
use std::time::Duration;

/// Makes a file for one of a run's streams. It is in memory, since making one on a disk takes as long as a short run.
pub fn stream_file() -> io::Result<File> {
    // SAFETY: the name ends in a zero.
    let descriptor = unsafe { libc::memfd_create(c"robovac".as_ptr(), libc::MFD_CLOEXEC) };
    // SAFETY: the descriptor is open, and nothing else owns it.
    if descriptor < 0 { Err(io::Error::last_os_error()) } else { Ok(unsafe { File::from_raw_fd(descriptor) }) }
}

/// Lists the id of every process on the machine.
fn process_ids() -> impl Iterator<Item = u32> {
    let entries = fs::read_dir("/proc").into_iter().flatten();
    entries.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

/// Returns the memory that a run's process group really uses.
///
/// Memory is measured because a limit on address space would refuse Java and Node, which reserve far more than they use.
pub fn resident_bytes(run: &dyn ChildWrapper) -> u64 {
    let group = run.id();
    let pages: u64 = process_ids().filter_map(|id| resident_pages(id, group)).sum();
    // SAFETY: `sysconf` takes no pointer and changes nothing.
    pages * unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64
}

/// Returns how many pages a process has in memory, or `None` if it has ended or is not in `group`.
fn resident_pages(id: u32, group: u32) -> Option<u64> {
    // These count the fields of `/proc/ID/stat` from the one after the process's name, which is in brackets.
    const GROUP_FIELD: usize = 2;
    const RESIDENT_PAGES_FIELD: usize = 21;
    let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
    let (_, after_name) = stat.rsplit_once(')')?;
    let fields: Vec<_> = after_name.split_whitespace().collect();
    if fields.get(GROUP_FIELD)?.parse() != Ok(group) {
        return None;
    }
    fields.get(RESIDENT_PAGES_FIELD)?.parse().ok()
}

/// Forbids core dumps, and limits processor time, so that even a stray that outlives robovac comes to an end.
pub fn limit_resources(id: u32, time: Duration) {
    const SPARE_SECONDS: u64 = 2;
    let processor_seconds = (time.as_secs() + SPARE_SECONDS) * cores() as u64;
    for (resource, limit) in [(libc::RLIMIT_CORE, 0), (libc::RLIMIT_CPU, processor_seconds)] {
        let limit = libc::rlimit { rlim_cur: limit as _, rlim_max: limit as _ };
        // SAFETY: the new limit is a valid reference, and the old one is not asked for.
        unsafe { libc::prlimit(id as i32, resource, &limit, std::ptr::null_mut()) };
    }
}

/// Kills each process whose id is above `after` and whose [`RUN_VARIABLE`] starts with `tag`.
pub fn kill_strays(tag: &str, after: u32) {
    const MOST_PASSES: usize = 100;
    let tagged_entry = format!("{RUN_VARIABLE}={tag}");
    // A stray may fork while the list is being read, so go on until a pass kills nothing.
    for _ in 0..MOST_PASSES {
        let mut has_killed = false;
        for id in process_ids() {
            if id > after && has_environment_entry(id, &tagged_entry) {
                // SAFETY: `kill` takes no pointer, and the id is positive, so it names one process.
                has_killed |= unsafe { libc::kill(id as i32, libc::SIGKILL) } == 0;
            }
        }
        if !has_killed {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Tests whether any `NAME=value` in a process's environment starts with `prefix`.
fn has_environment_entry(id: u32, prefix: &str) -> bool {
    let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
    environment.split(|byte| *byte == 0).any(|entry| entry.starts_with(prefix.as_bytes()))
}
