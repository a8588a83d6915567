//! Stopping work early, by a button, a signal or the closing of the window, without leaving anything behind.

use crate::system::exit_at_once;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

/// The shell's convention for a program ended by Ctrl-C.
const INTERRUPTED_EXIT: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static WINDING_UP: AtomicBool = AtomicBool::new(false);
static UNFINISHED: AtomicUsize = AtomicUsize::new(0);

#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, SeqCst);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(SeqCst) || INTERRUPTED.load(SeqCst) || WINDING_UP.load(SeqCst)
    }
}

/// Cancels its work when it is dropped.
pub struct CancelOnDrop(pub Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Makes Ctrl-C, a hang-up or a termination cancel everything, and wait for what is [`Unfinished`].
#[cfg(not(target_family = "wasm"))]
pub fn catch_signals() {
    // It fails only when it has been called before.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, SeqCst);
        if UNFINISHED.load(SeqCst) == 0 {
            exit_at_once(INTERRUPTED_EXIT);
        }
    });
}

/// Cancels everything, and waits for what is [`Unfinished`] on other threads.
pub fn wind_up() {
    WINDING_UP.store(true, SeqCst);
    while UNFINISHED.load(SeqCst) > 0 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

/// Held while there are processes to end, or files to remove or to finish writing.
pub struct Unfinished(());

impl Unfinished {
    pub fn begin() -> Self {
        UNFINISHED.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        if UNFINISHED.fetch_sub(1, SeqCst) == 1 && INTERRUPTED.load(SeqCst) {
            exit_at_once(INTERRUPTED_EXIT);
        }
    }
}
