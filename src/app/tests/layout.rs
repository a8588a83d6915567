//! Nothing is clipped: every text lies within everything that holds it, on every screen.

use super::harness::{CONTROL, User};
use crate::app::board::Side;
use crate::app::document::Load;
use crate::app::modes::compare::Rival;
use crate::app::playback::Transport;
use crate::app::ui::dialog::Dialog;
use crate::app::ui::element::{Pane, Role};
use crate::app::ui::targets::Targets;
use crate::app::{Action, Launch};
use crate::lesson::mistake::Mistake;
use crate::messages::Language;
use crate::rooms::builtin::Lesson;
use KeyCode::*;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

#[track_caller]
pub fn assert_fits(user: &User) {
    let world = user.app.world();
    let holds = |outer: Rect, inner: Rect| outer.inflate(2.0).union(inner) == outer.inflate(2.0);
    for (text, words) in user.texts().into_iter().filter(|(_, words)| !words.is_empty()) {
        let corner = user.area(text).min;
        let glyphs = &world.get::<TextLayoutInfo>(text).unwrap().glyphs;
        assert!(!glyphs.is_empty() || words.trim().is_empty(), "{words:?} was not laid out");
        let ink = glyphs.iter().fold(user.area(text), |ink, glyph| ink.union_point(corner + glyph.position));
        for holder in std::iter::successors(Some(text), |entity| Some(world.get::<ChildOf>(*entity)?.0)) {
            assert!(holds(user.area(holder), ink), "{words:?} at {ink:?} is outside {:?}", user.area(holder));
            // A report may scroll.
            if world
                .get::<ChildOf>(holder)
                .is_some_and(|parent| matches!(user.get::<Targets>().role(parent.0), Some(Role::Scroller(Pane::Body))))
            {
                break;
            }
        }
    }
    if let Some(((shown, _), area)) =
        user.board(Side::First).zip(user.target(|role| matches!(role, Role::Board(Side::First))))
    {
        assert!(holds(
            area,
            Rect::from_corners(shown.corner, shown.corner + UVec2::from(shown.viewport.size()).as_vec2())
        ));
    }
}

fn tour(width: u32, height: u32, scale_factor: f32, text_size: u16) {
    for language in Language::ALL {
        let mut user =
            User::launching(Launch { paused: true, language: Some(language), speed: Some(1e5), ..default() }, None);
        user.resize(width, height, scale_factor);
        (100..text_size).step_by(25).for_each(|_| user.chord(&[CONTROL, Equal]));
        assert_eq!(user.get::<UiScale>().0, f32::from(text_size) / 100.0);
        let mut visit = |action: Action, keys: &[KeyCode]| {
            user.act(action);
            assert_fits(&user);
            for key in keys {
                user.press(&[*key]);
                assert_fits(&user);
            }
        };
        for lesson in Lesson::ALL {
            visit(Load::lesson(lesson).into(), &[]);
        }
        visit(
            Transport::Seek(8).into(),
            &[BracketRight, End, KeyW, Home, PageDown, PageDown, PageDown, Digit2, Digit5, Digit4],
        );
        visit(Load::lesson(Lesson::SAMPLE_2).into(), &[]);
        for mistake in [Mistake::TurnsWhenReversing, Mistake::FixedOrder, Mistake::OneBased] {
            visit(Rival::Mistake(mistake).into(), &[BracketRight]);
        }
        visit(Load::lesson(Lesson::SAMPLE_1).into(), &[Digit3, KeyB]);
        visit(Load::lesson(Lesson::SAMPLE_2).into(), &[ArrowLeft, ArrowUp]);
        for dialog in [
            Dialog::Keys,
            Dialog::File,
            Dialog::View,
            Dialog::Rooms { page: 0 },
            Dialog::Mistakes,
            Dialog::Explanation(Mistake::NeverReverses),
        ] {
            visit(dialog.into(), &[]);
        }
    }
}

#[test]
fn the_smallest_window_at_scale_factor_2() {
    tour(1920, 1200, 2.0, 100);
}

#[test]
fn the_usual_window() {
    tour(1280, 720, 1.0, 100);
}

#[test]
fn a_projector_at_200_per_cent() {
    tour(1920, 1080, 1.0, 200);
}

#[test]
fn an_old_laptop_at_125_per_cent() {
    tour(1366, 768, 1.0, 125);
}

#[test]
fn a_window_minimised_to_nothing_comes_back() {
    let mut user = User::new();
    for key in [Digit1, Digit2, Digit3, Digit4, Digit5] {
        user.press(&[key]);
        user.resize(0, 0, 1.0);
        user.resize(1280, 720, 1.0);
        assert_fits(&user);
    }
}
