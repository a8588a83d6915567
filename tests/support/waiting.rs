//! Waits that end in a failure, and never in a hang.

use std::process::Child;
use std::time::{Duration, Instant};

/// Waits for something to become true. The deadline only keeps a failure from hanging.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// Waits for a process to end, and gives its exit code, or `None` if a signal killed it.
#[track_caller]
pub fn exit_code(process: &mut Child) -> Option<i32> {
    eventually("the process to end", || process.try_wait().unwrap().is_some());
    process.wait().unwrap().code()
}
