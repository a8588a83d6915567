//! Measures a run's memory on macOS.

use process_wrap::std::ChildWrapper;
use std::mem::MaybeUninit;

/// How many of a run's processes are measured.
const MOST_PROCESSES: usize = 256;

/// Returns the memory that a run really uses, compressed pages included.
pub fn resident_bytes(run: &dyn ChildWrapper) -> u64 {
    let mut ids: [libc::pid_t; MOST_PROCESSES] = [0; MOST_PROCESSES];
    // SAFETY: the buffer is as many bytes long as is stated.
    unsafe { libc::proc_listpgrppids(run.id() as libc::pid_t, ids.as_mut_ptr().cast(), size_of_val(&ids) as i32) };
    ids.into_iter().take_while(|id| *id > 0).filter_map(footprint).sum()
}

/// Returns one process's memory in bytes, or `None` if macOS will not say.
fn footprint(id: libc::pid_t) -> Option<u64> {
    let mut usage = MaybeUninit::<libc::rusage_info_v0>::uninit();
    // SAFETY: the buffer is of the version that is asked for, and is read only once it has been filled.
    unsafe {
        let is_filled = libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V0, usage.as_mut_ptr().cast()) == 0;
        if is_filled { Some(usage.assume_init().ri_phys_footprint) } else { None }
    }
}
