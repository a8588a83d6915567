//! Stops work early, on a button, a signal or the closing of the window, without leaving processes or files behind.

use crate::system::exit_at_once;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

/// The shell's convention for a program ended by Ctrl-C.
const INTERRUPTED_EXIT: i32 = 130;

/// Whether a signal has asked the program to end.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);
/// Whether [`wind_up`] has been called.
static WINDING_UP: AtomicBool = AtomicBool::new(false);
/// How many [`Unfinished`] guards exist.
static UNFINISHED: AtomicUsize = AtomicUsize::new(0);

/// A flag that asks one piece of work to stop. Its clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, SeqCst);
    }

    /// Tests whether this work was cancelled, or the whole program is ending.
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

/// Makes Ctrl-C, SIGHUP and SIGTERM cancel all work. The program then exits as soon as nothing is [`Unfinished`].
#[cfg(not(target_family = "wasm"))]
pub fn catch_signals() {
    // Setting the handler fails only if one is set already.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, SeqCst);
        if UNFINISHED.load(SeqCst) == 0 {
            exit_at_once(INTERRUPTED_EXIT);
        }
    });
}

/// Cancels all work, and waits until other threads have dropped their [`Unfinished`] guards.
pub fn wind_up() {
    WINDING_UP.store(true, SeqCst);
    while UNFINISHED.load(SeqCst) > 0 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
}

/// A guard that delays exiting. Hold one while there are processes to end, or files to remove or to finish writing.
pub struct Unfinished(());

impl Unfinished {
    pub fn begin() -> Self {
        UNFINISHED.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        let was_last = UNFINISHED.fetch_sub(1, SeqCst) == 1;
        if was_last && INTERRUPTED.load(SeqCst) {
            exit_at_once(INTERRUPTED_EXIT);
        }
    }
}
