//! Slow work on other threads, so that the window stays live.

use super::pacing::Pacing;
use crate::interrupt::Unfinished;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    // It fails only when the window has closed.
    let wake = move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    let (queue, queued) = mpsc::channel::<Work>();
    std::thread::spawn(move || queued.into_iter().for_each(|work| work()));
    app.insert_resource(Jobs { queue, inbox: default(), unfinished: default(), wake: Arc::new(wake) })
        .add_systems(First, deliver);
}

type Work = Box<dyn FnOnce() + Send>;
type Delivery = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub struct Jobs {
    queue: mpsc::Sender<Work>,
    inbox: Arc<Mutex<Vec<Delivery>>>,
    unfinished: Arc<AtomicUsize>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Jobs {
    /// Runs `work` on a thread of its own, and then `finish` in the app.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        std::thread::spawn(self.package(work, finish));
    }

    /// Runs `work` after all that was queued before it. The process does not end until it has.
    pub fn queue<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) {
        let unfinished = Unfinished::begin();
        let work = move || {
            let _unfinished = unfinished;
            work()
        };
        let _ = self.queue.send(self.package(work, finish));
    }

    fn package<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) -> Work {
        let jobs = self.clone();
        jobs.unfinished.fetch_add(1, Ordering::SeqCst);
        Box::new(move || {
            let (result, unfinished) = (work(), jobs.unfinished.clone());
            jobs.post(move |world| {
                finish(result, world);
                unfinished.fetch_sub(1, Ordering::SeqCst);
            });
        })
    }

    /// Runs `delivery` in the app from any thread, waking a resting window.
    pub fn post(&self, delivery: impl FnOnce(&mut World) + Send + 'static) {
        self.inbox.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(delivery));
        (self.wake)();
    }

    #[cfg(test)]
    pub fn is_idle(&self) -> bool {
        self.unfinished.load(Ordering::SeqCst) == 0
    }
}

fn deliver(world: &mut World) {
    let deliveries =
        std::mem::take(&mut *world.resource::<Jobs>().inbox.lock().unwrap_or_else(PoisonError::into_inner));
    for delivery in deliveries {
        delivery(world);
        world.flush();
        world.resource_mut::<Pacing>().keep_drawing();
    }
}
