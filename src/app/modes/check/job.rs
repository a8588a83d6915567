//! The judge's work in the background. A check, a search, a recording,
//! a tryout and a class's check are each a [`JudgeJob`].

use crate::app::platform::jobs::Jobs;
use crate::judge::here::Judge;
use crate::judge::{CheckOptions, Progress, Stage};
use crate::system::interrupt::{Cancel, CancelOnDrop};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::tasks::ConditionalSendFuture;
use std::cell::Cell;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// Progress is not shown before this time, by which most checks are over.
const BEFORE_FIRST_PROGRESS: Duration = Duration::from_millis(2000);
/// Each update of the progress costs frames, which without a GPU take their time from the check.
const BETWEEN_PROGRESS: Duration = Duration::from_millis(800);

/// The handle of a job that is under way. Dropping it cancels the job,
/// and nothing more from that job reaches the world.
pub struct JudgeJob {
    _cancel: CancelOnDrop,
    progress: Arc<Mutex<Progress>>,
}

impl JudgeJob {
    /// Runs `work` in the background, with a judge of its own. The job shows `first_stage` until it reports progress.
    ///
    /// Unless the job has been cancelled, `finish` then gets the result, or `None` if the work panicked.
    pub fn start<T, Work>(
        jobs: &Jobs,
        settings: CheckOptions,
        first_stage: Stage,
        work: impl FnOnce(Judge, Messenger) -> Work,
        finish: impl FnOnce(&mut World, Option<T>) + Clone + Send + 'static,
    ) -> Self
    where
        T: Send + 'static,
        Work: ConditionalSendFuture<Output = T> + 'static,
    {
        let cancel = Cancel::default();
        let progress = Arc::new(Mutex::new(Progress { stage: first_stage, done: 0, of: 0 }));
        let handle = Self { _cancel: CancelOnDrop(cancel.clone()), progress: progress.clone() };
        let judge = Judge::with_cancel(settings, cancel.clone());
        let messenger = Messenger { jobs: jobs.clone(), cancel: cancel.clone(), progress };

        let end = move |world: &mut World, result: Option<T>| {
            if !cancel.is_cancelled() {
                finish(world, result);
            }
        };
        let end_after_panic = end.clone();
        jobs.spawn_or(
            work(judge, messenger),
            move |result, world| end(world, Some(result)),
            move |world| end_after_panic(world, None),
        );
        handle
    }

    /// Returns the latest progress that has reached the window.
    pub fn progress(&self) -> Progress {
        *self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Carries news from a job's work to the window, for as long as the job has not been cancelled.
pub struct Messenger {
    jobs: Jobs,
    cancel: Cancel,
    progress: Arc<Mutex<Progress>>,
}

impl Messenger {
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Runs `delivery` on the world in the next frame, unless the job has been cancelled by then.
    pub fn post(&self, delivery: impl FnOnce(&mut World) + Send + 'static) {
        self.jobs.post_unless(&self.cancel, delivery);
    }

    /// Posts a delivery together with the job's progress.
    pub fn post_with_progress(&self, progress: Progress, delivery: impl FnOnce(&mut World) + Send + 'static) {
        let shown = self.progress.clone();
        self.post(move |world| {
            *shown.lock().unwrap_or_else(PoisonError::into_inner) = progress;
            delivery(world);
        });
    }

    /// Returns a function that passes the judge's progress to the job's handle, but only now and then.
    ///
    /// A retry after a timeout is a long wait, so its start and its end are always passed on.
    pub fn progress_reporter(&self) -> impl Fn(Progress) {
        let due_at = Cell::new(Instant::now() + BEFORE_FIRST_PROGRESS);
        let last_was_a_retry = Cell::new(false);
        move |progress: Progress| {
            let is_a_retry = progress.stage == Stage::Retrying;
            let follows_a_retry = last_was_a_retry.replace(is_a_retry);
            if is_a_retry || follows_a_retry || Instant::now() >= due_at.get() {
                due_at.set(Instant::now() + BETWEEN_PROGRESS);
                self.post_with_progress(progress, |_| {});
            }
        }
    }
}
