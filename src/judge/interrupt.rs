//! Stopping a check early, by its Cancel button or by a signal, without leaving anything behind.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

/// The shell's convention for a program ended by Ctrl-C.
const INTERRUPTED_EXIT: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static RUNNING: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, SeqCst);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(SeqCst) || INTERRUPTED.load(SeqCst)
    }
}

/// Makes Ctrl-C, a hang-up or a termination wait until the running checks have cleaned up.
pub fn catch_signals() {
    // It fails only when it has been called before.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, SeqCst);
        if RUNNING.load(SeqCst) == 0 {
            std::process::exit(INTERRUPTED_EXIT);
        }
    });
}

/// Waits for the checks on other threads, which have been cancelled, to clean up.
pub fn wait_for_checks() {
    while RUNNING.load(SeqCst) > 0 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

/// Held for as long as a check has processes or files.
pub(super) struct Running(());

impl Running {
    pub fn begin() -> Self {
        RUNNING.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if RUNNING.fetch_sub(1, SeqCst) == 1 && INTERRUPTED.load(SeqCst) {
            std::process::exit(INTERRUPTED_EXIT);
        }
    }
}
