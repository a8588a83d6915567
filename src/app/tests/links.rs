//! Links: copying one, and opening one by a paste or at launch.

use super::harness::User;
use crate::app::modes::explore::changes::runs::Comparing;
use crate::app::modes::explore::changes::state::Experiment;
use crate::app::modes::explore::on_show::Activity;
use crate::app::state::clock::Clock;
use crate::app::state::document::Load;
use crate::app::state::settings::Settings;
use crate::app::{Launch, Opening};
use crate::lesson::misreading::Misreading;
use crate::rooms::dice::Dice;
use crate::rooms::generate::scattered;
use crate::rooms::link::Showing;
use crate::rooms::opening::RoomSource;
use crate::rules::Wording;
use crate::words::messages::{Language, say};
use bevy::prelude::KeyCode::*;

fn copied_link(user: &mut User) -> String {
    user.press(&[KeyK]);
    user.desktop.clipboard.lock().unwrap().take().unwrap()
}

fn launch(link: &str, flags: Launch) -> User {
    let source = RoomSource::from_argument(link.as_ref());
    let opening = Opening::new(source.name().as_str().into(), source.open());
    User::launching(Launch { opening: Some(opening), ..flags }, None)
}

#[test]
fn a_copied_link_opens_the_same_moment_when_pasted_or_given_at_launch() {
    // The larger room's comparison is worked out in the background.
    for side in [9, 70] {
        let room = scattered(side, side, 0.02, &mut Dice::new(1));
        let mut teacher = User::new();
        teacher.act(Load::named("mine", room.clone()));
        teacher.compare(Misreading::FloodFill);
        teacher.press(&[KeyW, ArrowRight, ArrowRight, ArrowRight]);
        let link = copied_link(&mut teacher);
        let mut learner = User::new();
        learner.paste(&format!("Look at {link}!"));
        for user in [learner, launch(&link, Launch::default())] {
            assert!(user.is_at(Activity::Compare) && user.room() == room && !user.get::<Clock>().is_playing);
            assert_eq!(
                (user.get::<Experiment>().changes, user.get::<Comparing>().at),
                (Misreading::FloodFill.into(), 3)
            );
            assert_eq!(user.get::<Settings>().wording, Wording::Revised);
        }
    }
}

#[test]
fn a_flag_wins_over_a_link_and_a_link_with_no_tick_plays() {
    let showing = Showing { tick: Some(5), language: Some(Language::English), ..Showing::default() };
    let flags = Launch { showing, ..Launch::default() };
    let user = launch("index.html#room=spiral&tick=111&lang=ko", flags);
    assert_eq!((user.robot().tick(), user.get::<Clock>().is_playing), (5, false));
    user.sees("Explore");

    let mut user = User::new();
    user.press(&[KeyE]);
    user.paste("https://example.org/#room=spiral&lang=ko");
    assert!(
        user.is_at(Activity::Watch) && user.get::<Clock>().is_playing && user.title().contains("spiral · 청소한 칸")
    );
}

#[test]
fn a_name_that_the_app_gives_follows_the_language() {
    let mut user = launch("index.html#room=v1.AwQBAgP58Nr5cH8", Launch::default());
    let is_called = |user: &mut User, names: [&str; 2]| {
        for name in names {
            assert!(user.title().starts_with(&format!("robovac · {name} · ")), "{}", user.title());
            user.sees(name);
            user.press(&[KeyL]);
        }
    };
    is_called(&mut user, ["linked room", "링크 속 방"]);
    user.paste("3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n");
    is_called(&mut user, ["pasted", "붙여 넣은 방"]);
    user.compare(Misreading::FloodFill);
    user.click(&say!(Language::English, "room-that-shows-it"));
    is_called(&mut user, ["counterexample", "반례"]);
}

#[test]
fn a_bad_link_is_explained_and_a_room_that_is_too_large_gets_none() {
    let folder = tempfile::tempdir().unwrap();
    let opening = Some(Opening::new("link".into(), RoomSource::from_argument("#rom=spiral&lang=ko".as_ref()).open()));
    User::launching(Launch { opening, ..Launch::default() }, Some(folder.path())).sees("“rom=spiral” 부분이 손상");

    let mut user = launch("index.html#room=v1.AwQBAg", Launch::default());
    user.sees("The room in the link is damaged");
    assert!(user.title().contains("sample-2"));
    user.press(&[Escape]);
    user.paste("index.html#room=v7.AwQBAg");
    user.sees("made by a newer robovac");
    user.press(&[Escape]);
    user.paste("index.html#tick=soon");
    user.sees("“soon”, but it must be the number of a tick");
    user.press(&[KeyL]);
    user.sees("틱 번호여야 합니다");
    user.press(&[KeyL, Escape]);
    user.act(Load::named("wide", scattered(3, 201, 0.0, &mut Dice::new(1))));
    user.press(&[KeyK]);
    user.sees("A link holds a room of up to 200 × 200");
}

#[test]
fn a_link_keeps_a_misreading_that_cannot_start_and_its_board_says_why() {
    let mut user = launch("index.html#room=backing-up&compare=swaps-row-column", Launch::default());
    user.sees("It cannot start.");
    assert!(copied_link(&mut user).ends_with("#room=backing-up&tick=0&wording=classic&compare=swaps-row-column"));
    for (width, height) in [(360, 640), (667, 320), (960, 600)] {
        user.resize(width, height, 1.0);
        for _ in Language::ALL {
            super::layout::assert_fits(&user);
            user.press(&[KeyL]);
        }
    }
}

#[test]
fn a_link_keeps_the_explanation_of_a_dirty_cell() {
    const TITLE: &str = "Why (6, 6) stays dirty";
    let mut teacher = User::new();
    teacher.drag(&[teacher.place(6, 6)]);
    let link = copied_link(&mut teacher);
    assert!(link.ends_with("&why=6,6"), "{link}");
    let mut learner = User::new();
    learner.paste(&format!("See {link}, please"));
    for user in [learner, launch(&link, Launch::default()), launch("index.html#why=6,6", Launch::default())] {
        user.sees(TITLE);
        assert_eq!(user.robot().tick(), teacher.robot().tick());
    }
    assert!(!launch("index.html#why=99,99", Launch::default()).screen().contains("stays dirty"));
    teacher.press(&[ArrowRight]);
    assert!(!copied_link(&mut teacher).contains("why"));
}
