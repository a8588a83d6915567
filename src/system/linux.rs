//! What Linux lets us know and do about a run's processes.

use super::RUN_VARIABLE;
use process_wrap::std::ChildWrapper;
use std::fs;
use std::time::Duration;

fn processes() -> impl Iterator<Item = u32> {
    fs::read_dir("/proc").into_iter().flatten().filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok())
}

/// The memory that a process group really uses. A limit on address space would refuse Java and
/// Node, which reserve far more.
pub fn resident_bytes(run: &dyn ChildWrapper) -> u64 {
    let group = run.id();
    let pages = processes().filter_map(|id| {
        let stat = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let fields: Vec<_> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        fields.get(21)?.parse::<u64>().ok().filter(|_| fields[2].parse() == Ok(group))
    });
    // SAFETY: `sysconf` takes no pointer and changes nothing.
    pages.sum::<u64>() * unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64
}

/// Forbids core dumps, and bounds the processor time of any process that leaves the group and outlives robovac.
pub fn restrain(id: u32, time: Duration) {
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    for (resource, limit) in [(libc::RLIMIT_CORE, 0), (libc::RLIMIT_CPU, (time.as_secs() + 2) * cores)] {
        let limit = libc::rlimit { rlim_cur: limit as _, rlim_max: limit as _ };
        // SAFETY: the new limit is a valid reference, and the old one is not asked for.
        unsafe { libc::prlimit(id as i32, resource, &limit, std::ptr::null_mut()) };
    }
}

/// Kills the processes above `after` whose [`RUN_VARIABLE`] starts with `tag`.
pub fn end_strays(tag: &str, after: u32) {
    let mark = format!("{RUN_VARIABLE}={tag}");
    let is_marked = |id: &u32| {
        let environment = fs::read(format!("/proc/{id}/environ")).unwrap_or_default();
        environment.split(|byte| *byte == 0).any(|entry| entry.starts_with(mark.as_bytes()))
    };
    // One may fork while the list is being read.
    for _ in 0..100 {
        // SAFETY: `kill` takes no pointer, and the id is positive, so it names one process.
        let kill = |id: &u32| unsafe { libc::kill(*id as i32, libc::SIGKILL) } == 0;
        if processes().filter(|id| *id > after).filter(is_marked).filter(kill).count() == 0 {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}
