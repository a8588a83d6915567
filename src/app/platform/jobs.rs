//! Runs work in the background, so that the window stays live.
//!
//! A *job* is a future, `work`, with a function, `finish`, that takes its result into the world. A *delivery* is any
//! function that another thread posts to be run on the world at the start of the next frame.
//! A [`Lane`] runs its jobs one at a time.

use super::pacing::Pacing;
use crate::system::interrupt::{Cancel, Unfinished};
use bevy::prelude::*;
use bevy::tasks::futures_lite::FutureExt;
use bevy::tasks::{AsyncComputeTaskPool, ConditionalSendFuture};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use std::any::Any;
use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    let wake = move || {
        if let Some(proxy) = &proxy {
            // Sending fails only when the window has closed.
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    };
    let shared = Shared { inbox: default(), token: default(), storing: default(), wake: Box::new(wake) };
    app.insert_resource(Jobs(Arc::new(shared))).add_systems(First, deliver);
}

type Job = Pin<Box<dyn Future<Output = ()> + Send>>;
type Delivery = Box<dyn FnOnce(&mut World) + Send>;

/// Starts jobs and posts deliveries. A clone can be sent to another thread.
#[derive(Resource, Clone)]
pub struct Jobs(Arc<Shared>);

struct Shared {
    /// The deliveries that wait for the next frame.
    inbox: Mutex<Vec<Delivery>>,
    /// Each job holds a clone until it has been delivered or dropped, so that tests can count the unfinished jobs.
    token: Arc<()>,
    /// The lane of all work on the storage.
    storing: Lane,
    /// Makes a resting window draw a frame.
    wake: Box<dyn Fn() + Send + Sync>,
}

/// Announces that a job panicked, and so has no result. It holds the panic's message.
#[derive(Event)]
pub struct JobPanicked(pub String);

impl Jobs {
    /// Runs `work` in the background, and then `finish` with its result.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl ConditionalSendFuture<Output = T> + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        self.spawn_or(work, finish, |_| {});
    }

    /// Does the same as [`Self::spawn`], but runs `give_up` in place of `finish` if the work panics.
    pub fn spawn_or<T: Send + 'static>(
        &self,
        work: impl ConditionalSendFuture<Output = T> + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
        give_up: impl FnOnce(&mut World) + Send + 'static,
    ) {
        AsyncComputeTaskPool::get().spawn(self.job(work, finish, give_up)).detach();
    }

    /// Runs work on the storage, after all earlier work on the storage.
    /// The process does not exit until the work is done.
    pub fn store<T: Send + 'static>(
        &self,
        work: impl ConditionalSendFuture<Output = T> + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        self.0.storing.push(self.job(before_exit(work), finish, |_| {}));
    }

    /// Abandons the lane's jobs and runs this job in their place.
    /// It suits work of which only the latest result matters.
    pub fn replace<T: Send + 'static>(
        &self,
        lane: &Lane,
        work: impl ConditionalSendFuture<Output = T> + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        lane.abandon();
        let generation = lane.state().generation;
        let same_lane = lane.clone();
        let finish_if_latest = move |result, world: &mut World| {
            let is_latest = same_lane.state().generation == generation;
            if is_latest {
                finish(result, world);
            }
        };
        lane.push(self.job(work, finish_if_latest, |_| {}));
    }

    /// Posts `delivery` from any thread, to run on the world in the next frame. It wakes a resting window.
    pub fn post(&self, delivery: impl FnOnce(&mut World) + Send + 'static) {
        locked(&self.0.inbox).push(Box::new(delivery));
        (self.0.wake)();
    }

    /// Does the same as [`Self::post`], but drops the delivery if `cancel` has been cancelled by the time that it
    /// arrives.
    pub fn post_unless(&self, cancel: &Cancel, delivery: impl FnOnce(&mut World) + Send + 'static) {
        let cancel = cancel.clone();
        self.post(move |world| {
            if !cancel.is_cancelled() {
                delivery(world);
            }
        });
    }

    /// Counts the jobs that have been started, and neither delivered nor dropped.
    #[cfg(test)]
    pub fn unfinished(&self) -> usize {
        Arc::strong_count(&self.0.token) - 1
    }

    /// Makes the future that runs the work, catches any panic, and posts the result.
    fn job<T: Send + 'static>(
        &self,
        work: impl ConditionalSendFuture<Output = T> + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
        give_up: impl FnOnce(&mut World) + Send + 'static,
    ) -> Job {
        let jobs = self.clone();
        let token = self.0.token.clone();
        // A browser's futures are not `Send`, and it has no other thread to send them to.
        #[cfg(target_family = "wasm")]
        let work = send_wrapper::SendWrapper::new(work);
        Box::pin(async move {
            let outcome = AssertUnwindSafe(work).catch_unwind().await;
            jobs.post(move |world| {
                match outcome {
                    Ok(result) => finish(result, world),
                    Err(panic) => {
                        give_up(world);
                        world.trigger(JobPanicked(message_of(&*panic)));
                    }
                }
                drop(token);
            });
        })
    }
}

/// Keeps the process from ending until the work is done or dropped.
pub fn before_exit<T>(work: impl ConditionalSendFuture<Output = T>) -> impl ConditionalSendFuture<Output = T> {
    let unfinished = Unfinished::begin();
    async move {
        let _unfinished = unfinished;
        work.await
    }
}

/// Runs its jobs one at a time, in order.
#[derive(Clone, Default)]
pub struct Lane(Arc<Mutex<LaneState>>);

#[derive(Default)]
struct LaneState {
    waiting: VecDeque<Job>,
    is_running: bool,
    /// Goes up each time that the lane is abandoned, so that a job can tell whether its result is stale.
    generation: u64,
}

impl Lane {
    /// Drops the waiting jobs. A job that is running goes on, but its result is ignored.
    pub fn abandon(&self) {
        let mut state = self.state();
        state.generation += 1;
        state.waiting.clear();
    }

    fn push(&self, job: Job) {
        let mut state = self.state();
        state.waiting.push_back(job);
        if !state.is_running {
            state.is_running = true;
            AsyncComputeTaskPool::get().spawn(self.clone().run()).detach();
        }
    }

    async fn run(self) {
        while let Some(job) = self.next_job() {
            job.await;
        }
    }

    fn next_job(&self) -> Option<Job> {
        let mut state = self.state();
        let job = state.waiting.pop_front();
        state.is_running = job.is_some();
        job
    }

    fn state(&self) -> MutexGuard<'_, LaneState> {
        locked(&self.0)
    }
}

/// Locks the mutex, even if a thread has panicked while holding it.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns a panic's message, or an empty string if the panic carries no text.
fn message_of(panic: &(dyn Any + Send)) -> String {
    if let Some(literal) = panic.downcast_ref::<&str>() {
        return literal.to_string();
    }
    panic.downcast_ref::<String>().cloned().unwrap_or_default()
}

/// Runs the deliveries that have been posted since the last frame, in order.
fn deliver(world: &mut World) {
    let deliveries = std::mem::take(&mut *locked(&world.resource::<Jobs>().0.inbox));
    for delivery in deliveries {
        delivery(world);
        world.flush();
        world.resource_mut::<Pacing>().keep_drawing();
    }
}
