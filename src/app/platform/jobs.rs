//! Work in the background, so that the window stays live. A job is a future, and what the app then does with its result.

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
    // It fails only when the window has closed.
    let wake = move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    let shared = Shared { inbox: default(), token: default(), storing: default(), wake: Box::new(wake) };
    app.insert_resource(Jobs(Arc::new(shared))).add_systems(First, deliver);
}

type Job = Pin<Box<dyn Future<Output = ()> + Send>>;
type Delivery = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub struct Jobs(Arc<Shared>);

struct Shared {
    inbox: Mutex<Vec<Delivery>>,
    /// Each job holds a copy until it has been delivered or dropped.
    token: Arc<()>,
    storing: Lane,
    wake: Box<dyn Fn() + Send + Sync>,
}

/// A job ended with this panic, and has no result.
#[derive(Event)]
pub struct JobPanicked(pub String);

impl Jobs {
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl ConditionalSendFuture<Output = T> + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        self.spawn_or(work, finish, |_| {});
    }

    /// If the work panics, `give_up` runs in place of `finish`.
    pub fn spawn_or<T: Send + 'static>(
        &self,
        work: impl ConditionalSendFuture<Output = T> + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
        give_up: impl FnOnce(&mut World) + Send + 'static,
    ) {
        AsyncComputeTaskPool::get().spawn(self.job(work, finish, give_up)).detach();
    }

    /// For work on the storage. It follows all such work before it, and the process does not end until it has.
    pub fn store<T: Send + 'static>(
        &self,
        work: impl ConditionalSendFuture<Output = T> + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        self.0.storing.push(self.job(before_exit(work), finish, |_| {}));
    }

    /// For work of which only the latest matters. It abandons all else in the lane.
    pub fn replace<T: Send + 'static>(
        &self,
        lane: &Lane,
        work: impl ConditionalSendFuture<Output = T> + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        lane.abandon();
        let turn = lane.state().turn;
        let same_lane = lane.clone();
        let finish_if_latest = move |result, world: &mut World| {
            let is_latest = same_lane.state().turn == turn;
            if is_latest {
                finish(result, world);
            }
        };
        lane.push(self.job(work, finish_if_latest, |_| {}));
    }

    /// Runs `delivery` in the app, from anywhere, waking a resting window.
    pub fn post(&self, delivery: impl FnOnce(&mut World) + Send + 'static) {
        locked(&self.0.inbox).push(Box::new(delivery));
        (self.0.wake)();
    }

    /// The same, for news of work that may have been cancelled by the time that it arrives.
    pub fn post_unless(&self, cancel: &Cancel, delivery: impl FnOnce(&mut World) + Send + 'static) {
        let cancel = cancel.clone();
        self.post(move |world| {
            if !cancel.is_cancelled() {
                delivery(world);
            }
        });
    }

    #[cfg(test)]
    pub fn unfinished(&self) -> usize {
        Arc::strong_count(&self.0.token) - 1
    }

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
    /// Counts the abandonings.
    turn: u64,
}

impl Lane {
    /// Drops the jobs that wait, and the result of the one that runs.
    pub fn abandon(&self) {
        let mut state = self.state();
        state.turn += 1;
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

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn message_of(panic: &(dyn Any + Send)) -> String {
    let literal = panic.downcast_ref::<&str>().map(ToString::to_string);
    literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default()
}

fn deliver(world: &mut World) {
    let deliveries = std::mem::take(&mut *locked(&world.resource::<Jobs>().0.inbox));
    for delivery in deliveries {
        delivery(world);
        world.flush();
        world.resource_mut::<Pacing>().keep_drawing();
    }
}
