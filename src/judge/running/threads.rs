//! Several pieces of work at once.

use crate::judge::Error;
use std::{panic, thread};

/// How many programs run at once. There is a most, since each of them may be filling memory.
pub fn workers() -> usize {
    thread::available_parallelism().map_or(1, usize::from).min(8)
}

/// Each item gets a thread. The results are in the items' order.
pub fn at_once<T: Send, U: Send>(
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> Result<U, Error> + Sync,
) -> Result<Vec<U>, Error> {
    thread::scope(|scope| {
        let workers: Vec<_> = items.map(|item| scope.spawn(|| work(item))).collect();
        workers.into_iter().map(|worker| worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))).collect()
    })
}
