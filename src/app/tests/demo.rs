//! Tests the demo, and how a visitor leaves it.

use super::harness::{CONTROL, User, frame_rate};
use super::layout::assert_fits;
use crate::app::Launch;
use crate::app::modes::demo::{Demo, Show, StartDemo};
use crate::app::modes::edit::Edit;
use crate::app::modes::puzzle::{Game, Puzzle};
use crate::app::modes::watch::Watch;
use crate::app::shell::cheer::Cheer;
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::state::settings::Preference;
use crate::app::widgets::button::Control;
use crate::app::widgets::scale::Screen;
use crate::lesson::show::{Episode, Wager};
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::generate::walled;
use crate::rules::{Cell, Heading, Pose};
use crate::simulation::Side::First;
use crate::simulation::playhead::seek;
use crate::words::messages::Language;
use KeyCode::*;
use bevy::prelude::*;
use bevy::sprite_render::TilemapChunkMaterial;
use std::time::Duration;

/// The lowest frame rate at which Bevy's clock keeps up with real time.
const FRAMES_A_SECOND: usize = 4;

fn playing(opening: Vec<Episode>) -> User {
    let mut user = User::new();
    user.act(StartDemo(opening));
    user.app.insert_resource(frame_rate(FRAMES_A_SECOND as f64));
    user
}

struct Frame {
    tick: u64,
    cell_size: f32,
    shows_robot: bool,
    shows_whole_room: bool,
    has_confetti: bool,
    words: String,
}

fn watch_one_room(user: &mut User) -> Vec<Frame> {
    let episode = user.get::<Show>().episode.clone();
    let mut frames = Vec::new();
    while user.get::<Show>().episode == episode {
        let viewport = user.board(First).unwrap().0.viewport;
        frames.push(Frame {
            tick: user.robot().tick(),
            cell_size: viewport.cell_size(),
            shows_robot: viewport.shows(user.robot().pose().cell),
            shows_whole_room: episode.room.cells().all(|cell| viewport.shows(cell)),
            has_confetti: user.app.world().contains_resource::<Cheer>(),
            words: user.screen(),
        });
        assert_fits(user);
        user.frames(1);
        assert!(frames.len() <= 40 * FRAMES_A_SECOND, "it takes over 40 seconds");
    }
    frames
}

#[test]
fn it_opens_close_on_the_great_hall_pulls_back_and_answers_its_question_with_time_to_read() {
    let frames = watch_one_room(&mut playing(Vec::new()));
    assert!(frames.iter().all(|frame| frame.words.contains("A robot vacuum with five rules\nClean\nAdvance\n")));
    let early = &frames[3 * FRAMES_A_SECOND];
    assert!(early.words.contains("The great hall\nWill it clean everything?\n"));
    assert!(early.tick <= 10 && early.cell_size > 80.0, "the rules can be read in its movement");

    // The hall has 2,124 cells of floor, and the answer is 2,043.
    let answered = frames.iter().position(|frame| frame.words.contains("No!\nIt missed 81 cells.")).unwrap();
    let (run, ending) = frames.split_at(answered);
    assert!(run[1..].iter().all(|frame| frame.shows_robot) && ending[0].shows_whole_room);
    assert!(ending[0].tick - run[run.len() - FRAMES_A_SECOND].tick <= 5, "it slows for its last moves");
    assert!(ending.len() >= 7 * FRAMES_A_SECOND && ending[ending.len() - 1].cell_size > 40.0);
}

#[test]
fn it_plays_the_rooms_given_and_then_its_own() {
    let large = walled(120, 120, Pose::new(Cell::new(50, 50), Heading::North), |_| false);
    let mut user = playing(vec![Episode::given(large, "large.txt".into()), Episode::built_in(BuiltInRoom::SAMPLE_1)]);
    assert!(watch_one_room(&mut user)[1].words.contains("large.txt"));
    let one_cell = watch_one_room(&mut user);
    assert!(one_cell.iter().any(|frame| frame.has_confetti && frame.words.contains("Yes! Spotless.")));
    user.sees("A whole home\nWill it find the coin?");
}

#[test]
fn each_kind_of_question_is_answered_in_both_languages_with_large_text_on_a_small_projector() {
    // Sample 2 stops on (1, 1). It cleans (1, 2) last, and passes (6, 6) by.
    let asking = |wager| Episode { wager, ..Episode::built_in(BuiltInRoom::SAMPLE_2) };
    let places = [Cell::new(9, 8), Cell::new(1, 1), Cell::new(5, 5)];
    let cases = [
        (Wager::FindsCoin(Cell::new(1, 2)), "Yes! Found it.\nIt cleaned 57 cells to get there."),
        (Wager::FindsCoin(Cell::new(6, 6)), "No. So close!"),
        (Wager::StopsOn(places), "At B!"),
        (Wager::CleansEverything, "It missed 2 cells."),
    ];
    let mut user = playing(cases.map(|(wager, _)| asking(wager)).into());
    user.resize(1024, 768, 1.0);
    user.act(Preference::TextSize(175));
    assert_eq!(user.get::<UiScale>().0, 1.75);
    for (_, answer) in cases {
        for expected in ["?", answer] {
            user.frames(2);
            user.sees(expected);
            for _ in Language::ALL {
                assert_fits(&user);
                user.act(Preference::OtherLanguage);
            }
            seek(user.app.world_mut(), u64::MAX);
        }
        user.app.world_mut().resource_mut::<Show>().seconds_since_stop = 60.0;
        user.frames(1);
    }
}

#[test]
fn with_reduced_motion_the_camera_is_still_and_there_is_no_confetti() {
    let mut user = playing(vec![Episode::built_in(BuiltInRoom::SAMPLE_1), Episode::built_in(BuiltInRoom::SAMPLE_2)]);
    user.act(Preference::ToggleMotion);
    assert!(watch_one_room(&mut user).iter().all(|frame| !frame.has_confetti));
    assert!(watch_one_room(&mut user).iter().all(|frame| frame.shows_whole_room));
}

#[test]
fn any_key_or_click_offers_a_puzzle_and_does_nothing_else_and_escape_leads_to_the_app() {
    let takeovers: [fn(&mut User); 3] =
        [|user| user.press(&[Enter]), |user| user.press(&[Digit3]), |user| user.drag(&[Vec2::new(800.0, 400.0)])];
    for take_over in takeovers {
        let mut user = User::launching(Launch { demo: Some(Vec::new()), ..default() }, None);
        assert!(user.reachable::<Control>().is_empty());
        take_over(&mut user);
        user.sees("Help it clean more!");
        assert!(user.is_in::<Puzzle>() && user.buttons("Watch").is_empty() && user.get::<Game>().help.boxes.is_empty());
        user.press(&[Escape]);
        assert!(user.is_in::<Watch>() && user.get::<Clock>().speed == 4.0);
        user.sees("tick 0 / 252");
    }
}

#[test]
fn a_double_tap_on_the_invitation_does_not_answer_the_puzzle() {
    let mut user = User::launching(Launch { demo: Some(Vec::new()), ..default() }, None);
    user.resize(390, 664, 1.0);
    user.press(&[Space]);
    let buttons = ["Go!", "Show the best", "Full app"].map(|text| user.button(text));
    for place in buttons {
        user.press(&[F5]);
        user.taps(&[place, place]);
        user.sees("Help it clean more!");
    }
    wait(&mut user, 1.0);
    user.taps(&[buttons[2]]);
    assert!(user.is_in::<Watch>());
}

#[test]
fn full_screen_does_not_end_it() {
    let mut user = User::launching(Launch { demo: Some(Vec::new()), is_full_screen: true, ..default() }, None);
    assert!(user.get::<Screen>().is_full);
    user.chord(if cfg!(target_os = "macos") { &[CONTROL, KeyF] } else { &[F11] });
    assert!(user.is_in::<Demo>() && !user.get::<Screen>().is_full);
}

fn wait(user: &mut User, seconds: f64) {
    user.app.insert_resource(frame_rate(seconds.recip()));
    user.frames(1);
    user.app.insert_resource(frame_rate(60.0));
    user.frames(2);
}

#[test]
fn once_left_it_stays_away_but_a_visitors_puzzle_gives_way_to_it() {
    let mut user = User::launching(Launch { demo: Some(Vec::new()), ..default() }, None);
    user.press(&[Space]);
    wait(&mut user, 61.0);
    assert!(user.is_in::<Demo>());
    for way_out in [&[Escape][..], &[Space, Escape], &[Space, Digit1]] {
        user.press(way_out);
        assert!(!user.screen().contains("resumes"));
        wait(&mut user, 100.0);
        assert!(user.is_in::<Watch>(), "{way_out:?}");
        user.press(&[F5]);
        assert!(user.is_in::<Demo>());
    }
    user.press(&[Escape, Digit7]);
    wait(&mut user, 100.0);
    assert!(user.is_in::<Puzzle>(), "the app's own puzzle is no visitor's");
}

#[test]
fn at_a_kiosk_it_resumes_after_a_minute_alone_and_the_edits_wait() {
    let mut user = User::launching(Launch { demo: Some(Vec::new()), is_kiosk: true, ..default() }, None);
    user.press(&[Escape]);
    user.sees("the demo resumes");
    user.press(&[Digit2, Space, KeyR]);
    let edited = user.room();
    wait(&mut user, 55.0);
    user.point(Vec2::splat(5.0));
    user.settle();
    wait(&mut user, 55.0);
    assert!(user.is_in::<Edit>());
    wait(&mut user, 6.0);
    assert!(user.is_in::<Demo>() && user.get::<Document>().has_unsaved_edits());

    user.press(&[Space]);
    wait(&mut user, 61.0);
    assert!(user.is_in::<Demo>(), "from a visitor's puzzle too");
    user.press(&[Space]);
    user.click("Full app");
    assert!(user.is_in::<Edit>() && user.room() == edited);
    user.chord(&[CONTROL, KeyZ]);
    assert_eq!(user.room(), BuiltInRoom::SAMPLE_2.room());

    user.click("View");
    user.click("End the demo");
    wait(&mut user, 100.0);
    assert!(user.is_in::<Edit>());
}

#[test]
fn closing_the_window_in_the_demo_still_asks_about_edits() {
    let mut user = User::new();
    user.press(&[Digit2, Space, F5]);
    user.send(bevy::window::WindowCloseRequested { window: user.window });
    user.settle();
    user.click("Cancel");
    assert!(user.is_in::<Demo>() && !user.has_quit());
}

#[test]
#[ignore = "takes minutes without optimisation"]
fn sweep_over_an_hour_nothing_grows() {
    let mut user = playing(Vec::new());
    // One frame a second is enough, since an hour has as many rooms at that rate.
    user.app.insert_resource(frame_rate(1.0));
    user.app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::from_secs(1));
    let most_in_twenty_minutes = |user: &mut User| {
        let mut most = [0; 5];
        for _ in 0..60 * 20 {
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
    assert!(first.iter().zip(last).all(|(first, last)| last <= first + first / 20 + 1), "{first:?} grew to {last:?}");
}
