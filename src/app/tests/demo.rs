//! Tests the demo, and how a visitor leaves it.

use super::harness::{CONTROL, User, frame_rate};
use super::layout::assert_fits;
use crate::app::Launch;
use crate::app::modes::demo::{Demo, Show, StartDemo};
use crate::app::modes::explore::on_show::Activity;
use crate::app::modes::puzzle::{Game, Puzzle};
use crate::app::shell::cheer::Cheer;
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::state::settings::Preference;
use crate::app::widgets::button::Control;
use crate::app::widgets::element::colour;
use crate::app::widgets::scale::Screen;
use crate::lesson::misreading::Misreading;
use crate::lesson::script::Caption;
use crate::lesson::show::{Episode, Wager};
use crate::picture::mark::{Mark, Mood};
use crate::picture::palette::Theme;
use crate::rooms::built_in::{BuiltInRoom, bundled};
use crate::rooms::generate::walled;
use crate::rules::{Cell, Heading, Pose};
use crate::simulation::Side::First;
use crate::simulation::playhead::seek;
use crate::sweep::sample;
use crate::words::messages::Language;
use KeyCode::*;
use bevy::prelude::*;
use bevy::sprite_render::TilemapChunkMaterial;
use std::sync::Arc;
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
    caption: Option<Caption>,
    lit_rules: usize,
    marks: Vec<(Cell, Mark)>,
}

fn count_lit_rules(user: &User) -> usize {
    let lit = BackgroundColor(colour(Theme::Dark.palette().accent_wash));
    user.reachable::<BackgroundColor>().into_iter().filter(|each| user.app.world().get(*each) == Some(&lit)).count()
}

/// Skips to the end of the episode, and so on to the next.
fn skip_episode(user: &mut User) {
    user.settle();
    user.app.world_mut().resource_mut::<Show>().seconds = 1e3;
    user.frames(1);
}

fn watch_one_room(user: &mut User) -> Vec<Frame> {
    let episode = user.get::<Show>().episode.clone();
    let mut frames = Vec::new();
    while Arc::ptr_eq(&user.get::<Show>().episode.room, &episode.room) {
        let viewport = user.board(First).unwrap().0.viewport;
        frames.push(Frame {
            tick: user.robot().tick(),
            cell_size: viewport.cell_size(),
            shows_robot: viewport.shows(user.robot().pose().cell),
            shows_whole_room: episode.room.cells().all(|cell| viewport.shows(cell)),
            has_confetti: user.app.world().contains_resource::<Cheer>(),
            words: user.screen(),
            caption: user.get::<Show>().cue().and_then(|cue| cue.caption()),
            lit_rules: count_lit_rules(user),
            marks: user.marks(First),
        });
        assert_fits(user);
        user.frames(1);
        assert!(frames.len() <= 60 * FRAMES_A_SECOND, "it takes over a minute");
    }
    frames
}

#[test]
fn it_opens_on_the_great_hall_asks_closes_in_and_tells_only_what_can_be_read() {
    let mut user = playing(Vec::new());
    let frames = watch_one_room(&mut user);
    assert!(frames.iter().all(|frame| frame.words.contains("Dirt on its left: turn left, move there")));
    let asking = &frames[2 * FRAMES_A_SECOND];
    assert!(asking.words.contains("The great hall\nWill it clean everything?\n") && asking.shows_whole_room);
    assert!(asking.words.contains("Furniture counts as wall.") && asking.tick == 0);

    // The hall has 2,124 cells of floor, and the answer is 2,043.
    let answered = frames.iter().position(|frame| frame.words.contains("No!\nIt missed 81 cells.")).unwrap();
    let (run, ending) = frames.split_at(answered);
    assert!(run[1..].iter().all(|frame| frame.shows_robot));
    assert!(run.iter().all(|frame| frame.lit_rules == usize::from(frame.caption.is_some())));
    for words in ["It looks to its own left.", "The numbers count its looks.", "Pink dashes show", "it stops."] {
        assert!(run.iter().any(|frame| frame.words.contains(words) && frame.cell_size > 70.0), "{words}");
    }
    let has_numbers = |frame: &&Frame| frame.marks.iter().any(|(_, mark)| matches!(mark, Mark::Tried(_)));
    assert!(run.iter().find(has_numbers).unwrap().words.contains("The numbers count its looks."));

    let last = ending.last().unwrap();
    assert!(ending.len() >= 4 * FRAMES_A_SECOND && last.shows_whole_room);
    assert_eq!(last.marks, [(Cell::new(1, 1), Mark::Mood(Mood::Sorry))]);
    user.sees("How it decides");
}

#[test]
fn the_explaining_act_marks_the_cell_of_each_caption_and_leaves_time_to_say_it() {
    let mut user = playing(vec![Episode::explainer()]);
    user.act(Preference::OtherWording);
    let frames = watch_one_room(&mut user);
    // The robot starts on (2, 2) facing north, goes west and backs out, and stops on (1, 3) facing west.
    let captions = [
        ("It cleans the cell it is on.", (2, 2)),
        ("It looks to its own left.", (2, 1)),
        ("Dirty? It turns left and moves there.", (2, 1)),
        ("No dirt there? It turns left and looks again.", (3, 1)),
        ("Four looks, no dirt: it backs up one cell, without turning.", (2, 2)),
        ("Four looks, no dirt, and a wall behind: it stops.", (1, 4)),
    ];
    for (words, (row, col)) in captions {
        let has_words = |frame: &&Frame| frame.words.contains(words);
        let telling: Vec<_> = frames.iter().skip_while(|frame| !has_words(frame)).take_while(has_words).collect();
        assert_eq!(telling[0].marks[0], (Cell::new(row, col), Mark::Subject), "{words}");
        // Three words a second is an ordinary speaking pace.
        assert!(3 * (telling.len() + 1) >= FRAMES_A_SECOND * words.split(' ').count(), "{words}");
    }
    assert!(frames.last().unwrap().words.contains("5 cells."));
}

#[test]
fn it_plays_the_rooms_given_with_the_explaining_act_and_then_its_own() {
    let large = walled(120, 120, Pose::new(Cell::new(50, 50), Heading::North), |_| false);
    let mut user = playing(vec![Episode::given(large, "large.txt".into()), Episode::built_in(BuiltInRoom::SAMPLE_1)]);
    for title in ["large.txt", "How it decides"] {
        user.frames(2);
        user.sees(title);
        skip_episode(&mut user);
    }
    let one_cell = watch_one_room(&mut user);
    assert!(one_cell.iter().any(|frame| frame.has_confetti && frame.words.contains("Yes! Spotless.")));
    assert_eq!(one_cell.last().unwrap().marks, [(Cell::new(1, 1), Mark::Mood(Mood::Glad))]);
    user.frames(2 * FRAMES_A_SECOND);
    user.sees("A whole home\nWill it find the coin?");
    assert!(user.marks(First).iter().any(|(_, mark)| *mark == Mark::Coin));
}

#[test]
fn every_caption_fits_a_phone_and_a_small_window_in_both_languages() {
    for (width, height) in sample(1, [(390, 664), (960, 600), (844, 390), (1024, 768)]) {
        let mut user = playing(vec![Episode::explainer()]);
        user.resize(width, height, 1.0);
        for seconds in (1..42).step_by(3) {
            user.app.world_mut().resource_mut::<Show>().seconds = seconds.into();
            user.app.insert_resource(frame_rate(60.0));
            for _ in Language::ALL {
                user.act(Preference::OtherLanguage);
                assert_fits(&user);
            }
        }
    }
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
    for (wager, answer) in cases {
        let mut user = playing(vec![asking(wager)]);
        user.resize(1024, 768, 1.0);
        user.act(Preference::TextSize(175));
        assert_eq!(user.get::<UiScale>().0, 1.75);
        for expected in ["?", answer] {
            user.frames(2);
            user.sees(expected);
            for _ in Language::ALL {
                assert_fits(&user);
                user.act(Preference::OtherLanguage);
            }
            seek(user.app.world_mut(), u64::MAX);
            let mut show = user.app.world_mut().resource_mut::<Show>();
            show.seconds = show.plot.as_ref().unwrap().script.seconds();
        }
    }
}

#[test]
fn two_robots_race_and_the_one_that_cleans_more_is_announced() {
    // In sample 2 the correct robot cleans 57 cells, and one that turns right 28. They part on the first move.
    let race = Episode { wager: Wager::CleansMore(Misreading::Clockwise), ..Episode::built_in(BuiltInRoom::SAMPLE_2) };
    for (width, height) in sample(1, [(960, 600), (390, 664), (844, 390)]) {
        let mut user = playing(vec![race.clone()]);
        user.resize(width, height, 1.0);
        for (seconds, words) in
            [(1.0, "Which cleans more,"), (7.0, "Here they part"), (29.0, "A does!\n57 cells to 28")]
        {
            user.app.world_mut().resource_mut::<Show>().seconds = seconds;
            user.frames(2);
            user.sees(words);
            user.sees("One rule changed: Turns right");
            assert_fits(&user);
        }
        user.sees("A\n57\n");
        user.sees("B\n28\n");
    }
}

#[test]
fn with_reduced_motion_the_camera_is_still_and_there_is_no_confetti() {
    let spotless = bundled("3 12\n1 1 1\n111111111111\n100000000001\n111111111111");
    let mut user = playing(vec![Episode::given(spotless, "corridor".into())]);
    user.act(Preference::ToggleMotion);
    let frames = watch_one_room(&mut user);
    assert!(frames.iter().all(|frame| !frame.has_confetti && frame.shows_whole_room));
    assert!(frames.last().unwrap().words.contains("Yes! Spotless."));
}

#[test]
fn any_key_or_click_offers_a_puzzle_and_does_nothing_else_and_escape_leads_to_the_app() {
    let takeovers: [fn(&mut User); 3] =
        [|user| user.press(&[Enter]), |user| user.press(&[Digit3]), |user| user.drag(&[Vec2::new(800.0, 400.0)])];
    for take_over in takeovers {
        let mut user = User::launching(Launch { demo: Some(Vec::new()), ..default() }, None);
        assert!(user.reachable::<Control>().is_empty());
        take_over(&mut user);
        user.sees("1. Left comes first");
        assert!(
            user.is_in::<Puzzle>() && user.buttons("Explore").is_empty() && user.get::<Game>().help.boxes.is_empty()
        );
        user.press(&[Escape]);
        assert!(user.is_at(Activity::Watch) && user.get::<Clock>().speed == 4.0);
        user.sees("tick 0 / 252");
    }
}

#[test]
fn a_double_tap_on_the_invitation_does_not_answer_the_puzzle() {
    let mut user = User::launching(Launch { demo: Some(Vec::new()), ..default() }, None);
    user.resize(390, 664, 1.0);
    user.press(&[Space]);
    let buttons = ["Go!", "2", "Full app"].map(|text| user.button(text));
    for place in buttons {
        user.press(&[F5]);
        user.taps(&[place, place]);
        user.sees("1. Left comes first");
    }
    wait(&mut user, 1.0);
    user.taps(&[buttons[2]]);
    assert!(user.is_at(Activity::Watch));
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
        assert!(user.is_at(Activity::Watch), "{way_out:?}");
        user.press(&[F5]);
        assert!(user.is_in::<Demo>());
    }
    user.press(&[Escape, Digit4]);
    wait(&mut user, 100.0);
    assert!(user.is_in::<Puzzle>(), "the app's own puzzle is no visitor's");
}

#[test]
fn at_a_kiosk_it_resumes_after_a_minute_alone_and_the_edits_wait() {
    let mut user = User::launching(Launch { demo: Some(Vec::new()), is_kiosk: true, ..default() }, None);
    user.press(&[Escape]);
    user.sees("the demo resumes");
    user.press(&[KeyE, Space, KeyR]);
    let edited = user.room();
    wait(&mut user, 55.0);
    user.point(Vec2::splat(5.0));
    user.settle();
    wait(&mut user, 55.0);
    assert!(user.is_at(Activity::Edit));
    wait(&mut user, 6.0);
    assert!(user.is_in::<Demo>() && user.get::<Document>().has_unsaved_edits());

    user.press(&[Space]);
    wait(&mut user, 61.0);
    assert!(user.is_in::<Demo>(), "from a visitor's puzzle too");
    user.press(&[Space]);
    user.click("Full app");
    assert!(user.is_at(Activity::Edit) && user.room() == edited);
    user.chord(&[CONTROL, KeyZ]);
    assert_eq!(user.room(), BuiltInRoom::SAMPLE_2.room());

    user.click("View");
    user.click("End the demo");
    wait(&mut user, 100.0);
    assert!(user.is_at(Activity::Edit));
}

#[test]
fn closing_the_window_in_the_demo_still_asks_about_edits() {
    let mut user = User::new();
    user.press(&[KeyE, Space, F5]);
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
