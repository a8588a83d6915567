//! Tests two robots side by side.

use super::harness::User;
use crate::app::Launch;
use crate::app::modes::explore::changes::actions::CompareWith;
use crate::app::modes::explore::changes::runs::Comparing;
use crate::app::platform::jobs::Jobs;
use crate::app::state::action::PerformActions;
use crate::app::state::clock::Clock;
use crate::app::state::document::Load;
use crate::lesson::misreading::Misreading;
use crate::picture::mark::Judgement::{Right, Wrong};
use crate::picture::mark::Mark;
use crate::picture::tile::Surface;
use crate::rooms::generate::walled;
use crate::rooms::link::Showing;
use crate::rules::{Cell, Heading, Pose};
use crate::simulation::Side::{First, Second};
use KeyCode::*;
use bevy::prelude::*;

fn against(misreading: Misreading) -> User {
    let showing = Showing { compare: Some(misreading.into()), ..default() };
    User::launching(Launch { showing, speed: Some(1e5), ..default() }, None)
}

#[test]
fn it_pauses_where_they_part_and_marks_both_choices() {
    let mut user = against(Misreading::Clockwise);
    assert!(user.get::<Comparing>().at == 1 && !user.get::<Clock>().is_playing);
    user.sees(
        "On move 1 the correct robot moves west onto (7, 3), but the other moves east onto (7, 5). Its mistake: It looks right",
    );
    let (west, east) = (Cell::new(7, 3), Cell::new(7, 5));
    let own_and_ghost = |own, judgement, ghost| [(own, Mark::Framed(judgement)), ghost, (own, Mark::Judged(judgement))];
    assert_eq!(user.marks(First), own_and_ghost(west, Right, (east, Mark::Ghost(Heading::East, Wrong))));
    assert_eq!(user.marks(Second), own_and_ghost(east, Wrong, (west, Mark::Ghost(Heading::West, Right))));
    user.press(&[Space]);
    assert_eq!([First, Second].map(|side| user.count(side, Surface::Clean)), [57, 28]);
    user.sees("57\nCorrect robot\nstopped\n28\nTurns right\nstopped");
    user.click("Where they part");
    assert_eq!(user.get::<Comparing>().at, 1);
}

#[test]
fn robots_can_part_in_count_alone() {
    let mut user = against(Misreading::CountsRevisits);
    user.sees("the correct count is 20 and the other's is 21");
    user.press(&[End]);
    user.sees("68\nCounts cells again");
}

#[test]
fn a_looping_robot_goes_on_looping() {
    let mut user = against(Misreading::TurnsWhenReversing);
    let cell = |user: &User| user.board(Second).unwrap().0.scene.robot.cell;
    user.press(&[End]);
    user.sees("loops for ever");
    let last = cell(&user);
    user.press(&[ArrowLeft]);
    assert_ne!(cell(&user), last);
}

#[test]
fn where_they_agree_or_it_is_undefined_another_room_is_offered() {
    let mut user = against(Misreading::IgnoresHeading);
    user.sees("agree on every move");
    user.click("A room that shows it");
    user.sees("From the outset");
    user.press(&[KeyN, KeyU]);
    user.click("Numbers cells from 1");
    user.sees("would start on a wall");
    assert!(user.board(Second).is_none());
    user.click("A room that shows it");
    user.press(&[End]);
    assert_ne!(user.count(First, Surface::Clean), user.count(Second, Surface::Clean));
}

#[test]
fn choosing_misreadings_in_a_large_room_piles_up_no_work() {
    let mut user = User::new();
    user.act(Load::named("large", walled(200, 200, Pose::new(Cell::new(90, 90), Heading::North), |_| false)));
    for misreading in Misreading::ALL.into_iter().chain([Misreading::Clockwise]) {
        user.app.world_mut().perform(CompareWith(misreading.into()));
    }
    // One job runs and one waits, and a few more may have finished meanwhile.
    assert!(user.get::<Jobs>().unfinished() < Misreading::ALL.len() / 2);
    user.settle();
    user.sees("Turns right");
}
