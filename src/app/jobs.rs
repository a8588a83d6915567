//! Slow work on other threads, so that the window stays live.

use super::pacing::Pacing;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    // It fails only when the window has closed.
    let wake = move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    app.insert_resource(Jobs { inbox: default(), unfinished: default(), wake: Arc::new(wake) })
        .add_systems(First, deliver);
}

type Delivery = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub struct Jobs {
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
        let jobs = self.clone();
        jobs.unfinished.fetch_add(1, Ordering::SeqCst);
        std::thread::spawn(move || {
            let (result, unfinished) = (work(), jobs.unfinished.clone());
            jobs.post(move |world| {
                finish(result, world);
                unfinished.fetch_sub(1, Ordering::SeqCst);
            });
        });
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
