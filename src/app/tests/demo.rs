use super::harness::{User, frame_rate};
use super::layout::assert_fits;
use crate::app::modes::watch::Watch;
use crate::app::modes::watch::demo::StartDemo;
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::widgets::button::Control;
use crate::app::{Launch, Load};
use crate::messages::Language::English;
use crate::rooms::builtin::Lesson;
use crate::rooms::generate::walled;
use crate::rules::{Cell, Heading, Pose, solve};
use KeyCode::*;
use bevy::prelude::*;
use bevy::sprite_render::TilemapChunkMaterial;

/// At the lowest frame rate at which Bevy's clock keeps up.
fn playing(rooms: Vec<Load>) -> User {
    let mut user = User::new();
    user.act(StartDemo { rooms, seed: 1 });
    user.app.insert_resource(frame_rate(4.0));
    user
}

/// Returns the room's name.
#[track_caller]
fn watch_one_room(user: &mut User) -> String {
    let name = user.get::<Document>().name.text(English);
    let answer = solve(&user.room());
    let mut robots = Vec::new();
    while user.get::<Document>().name.text(English) == name {
        robots.push(user.robot());
        user.frames(1);
        assert!(robots.len() <= 4 * 30, "{name} takes over 30 seconds");
    }
    assert!(robots.len() >= 4 * 10, "{name} takes under 10 seconds");
    assert!(robots[4 * 2].tick() <= 6, "{name} does not start slowly");
    assert!(robots[robots.len() - 4 * 2].has_stopped() && robots[robots.len() - 1].cleaned() == answer);
    name
}

#[test]
fn it_plays_every_built_in_room_and_then_generated_ones_each_for_10_to_30_seconds() {
    let mut user = playing(Vec::new());
    let names = [(); 12].map(|()| watch_one_room(&mut user));
    assert!(Lesson::ALL.iter().all(|lesson| names[..10].iter().any(|name| name == lesson.id)));
    assert_eq!(names[10..], ["Random room 1", "Random room 2"]);
    assert_fits(&user);
}

#[test]
fn it_plays_the_rooms_given_in_their_place() {
    let large = walled(200, 200, Pose::new(Cell::new(90, 90), Heading::North), |_| false);
    let mut user = playing(vec![Load::named("large", large), Load::lesson(Lesson::SAMPLE_1)]);
    assert!(user.title().starts_with("robovac · large · "));
    assert_eq!([(); 3].map(|()| watch_one_room(&mut user)), ["large", "sample-1", "Random room 1"]);
}

#[test]
fn any_key_or_click_takes_over_where_it_is_and_does_nothing_else() {
    let takeovers: [fn(&mut User); 3] =
        [|user| user.press(&[End]), |user| user.press(&[Digit3]), |user| user.drag(&[user.place(6, 6)])];
    for take_over in takeovers {
        let mut user = User::launching(Launch { demo: Some(vec![Load::lesson(Lesson::SAMPLE_2)]), ..default() }, None);
        user.frames(90);
        user.sees("Press any key or tap to take over");
        assert!(user.reachable::<Control>().is_empty());
        take_over(&mut user);
        user.frames(60);
        assert!(user.is_in::<Watch>() && user.robot().tick() == 3 && user.get::<Clock>().speed == 4.0);
        user.sees("tick 3 / 252");
    }
}

#[test]
fn the_view_menu_starts_it_but_not_over_unsaved_edits() {
    let mut user = User::new();
    user.press(&[Digit2, Space]);
    user.click("View");
    user.click("Play the demo");
    user.click("Discard them");
    user.sees("A spiral\nNo rule mentions one.");
}

#[test]
#[ignore = "takes minutes without optimisation"]
fn over_an_hour_nothing_grows() {
    let mut user = playing(Vec::new());
    let most_in_twenty_minutes = |user: &mut User| {
        let mut most = [0; 5];
        for _ in 0..4 * 60 * 20 {
            user.frames(1);
            let counts = [
                user.app.world().entity_count() as usize,
                user.get::<Assets<Image>>().len(),
                user.get::<Assets<Mesh>>().len(),
                user.get::<Assets<ColorMaterial>>().len(),
                user.get::<Assets<TilemapChunkMaterial>>().len(),
            ];
            most = std::array::from_fn(|kind| most[kind].max(counts[kind]));
        }
        most
    };
    let [first, _, last] = [(); 3].map(|()| most_in_twenty_minutes(&mut user));
    println!("entities, images, meshes and two kinds of material: {first:?}, then {last:?}");
    assert!(first.iter().zip(last).all(|(first, last)| last <= first + first / 20), "{first:?} grew to {last:?}");
}
