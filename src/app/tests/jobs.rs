//! Jobs in the background: what a panic does, and how a lane drops stale work.

use super::harness::User;
use crate::app::platform::jobs::{Jobs, Lane};
use crate::app::state::status::{tell, tell_message};
use bevy::prelude::KeyCode::*;
use std::sync::mpsc::channel;

#[test]
fn a_job_that_panics_ends_with_an_error_and_holds_up_no_other() {
    let mut user = User::new();
    let jobs = user.get::<Jobs>().clone();
    jobs.spawn_or(async { panic!("the {} fault", "first") }, |(), _| {}, |world| tell(world, "given up".into()));
    user.settle();
    user.sees("a fault in robovac itself");
    user.sees("the first fault");
    user.sees("given up");
    user.press(&[Escape]);

    jobs.store(async { panic!("the second fault") }, |(), _| {});
    jobs.store(async {}, |(), world| tell_message(world, "copied"));
    user.settle();
    user.sees("the second fault");
    user.sees("on the clipboard");
}

#[test]
fn a_lane_skips_to_its_latest_job() {
    let mut user = User::new();
    let jobs = user.get::<Jobs>().clone();
    let lane = Lane::default();
    let (begins, begun) = channel();
    let (release, gate) = channel();
    // The first job runs until it is released, so that the others have to wait in the lane.
    let first = begins.clone();
    let slow = async move {
        first.send(0).unwrap();
        gate.recv().unwrap()
    };
    jobs.replace(&lane, slow, |(), _| panic!("its result is stale"));
    assert_eq!(begun.recv(), Ok(0));
    for number in 1..=10 {
        let begins = begins.clone();
        jobs.replace(&lane, async move { begins.send(number) }, move |_, world| tell(world, format!("job {number}")));
    }
    release.send(()).unwrap();
    user.settle();
    assert_eq!(begun.try_iter().collect::<Vec<_>>(), [10]);
    user.sees("job 10");
}
