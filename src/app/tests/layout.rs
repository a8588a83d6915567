//! Nothing is clipped: every text lies within everything that holds it, on every screen.

use super::check::clockwise;
use super::harness::{CONTROL, User};
use crate::app::Launch;
use crate::app::board::framing::BoardArea;
use crate::app::modes::check::checker;
use crate::app::modes::check::outcome::CheckOutcome;
use crate::app::modes::explore::changes::actions::{ChangeRules, CompareWith, PutRulesBack};
use crate::app::modes::explore::changes::dialogs::{ChangeList, Explanation};
use crate::app::modes::explore::flowchart::menu::BoxMenu;
use crate::app::shell::dialog::{Open, Overlay, Toggle};
use crate::app::shell::help::{AllKeys, KeyList};
use crate::app::shell::menus::{FileMenu, ViewMenu};
use crate::app::shell::rooms::RoomPicker;
use crate::app::state::action::Action;
use crate::app::state::document::Load;
use crate::app::state::settings::Settings;
use crate::app::state::transport::Transport;
use crate::app::widgets::element::Content;
use crate::app::widgets::paragraph;
use crate::app::widgets::scroller::Scroller;
use crate::judge::here::Judge;
use crate::judge::source::SourceLanguage;
use crate::judge::{Report, Submission};
use crate::lesson::misreading::{Misreading, RulePart};
use crate::picture::palette::Rgb;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::Rule;
use crate::simulation::Side;
use crate::sweep::sample;
use crate::words::messages::{Language, say};
use KeyCode::*;
use bevy::prelude::*;
use bevy::text::{FontAtlasSet, TextLayoutInfo};
use futures_lite::future::block_on;
use std::sync::LazyLock;

/// Asserts that no text is clipped. A report may scroll, but a dialog should not need to.
#[track_caller]
pub fn assert_fits(user: &User) {
    assert_texts_fit(user, !user.get::<Overlay>().is_open());
}

#[track_caller]
pub fn assert_fits_unless_scrolled(user: &User) {
    assert_texts_fit(user, true);
}

#[track_caller]
fn assert_texts_fit(user: &User, may_scroll: bool) {
    let world = user.app.world();
    let holds = |outer: Rect, inner: Rect| outer.inflate(2.0).union(inner) == outer.inflate(2.0);
    for (text, words) in user.texts().into_iter().filter(|(_, words)| !words.is_empty()) {
        let corner = user.area(text).min;
        let glyphs = &world.get::<TextLayoutInfo>(text).unwrap().glyphs;
        assert!(!glyphs.is_empty() || words.trim().is_empty(), "{words:?} was not laid out");
        let ink = glyphs.iter().fold(user.area(text), |ink, glyph| ink.union_point(corner + glyph.position));
        for holder in user.lineage(text) {
            assert!(holds(user.area(holder), ink), "{words:?} at {ink:?} is outside {:?}", user.area(holder));
            let scrolls = world.get::<ChildOf>(holder).is_some_and(|parent| world.get::<Scroller>(parent.0).is_some());
            if scrolls && may_scroll {
                break;
            }
        }
    }
    let mut areas = user.reachable::<BoardArea>().into_iter();
    let first_area = areas.find(|area| world.get(*area) == Some(&BoardArea(Side::First))).map(|area| user.area(area));
    if let Some(((shown, _), area)) = user.board(Side::First).zip(first_area) {
        assert!(holds(
            area,
            Rect::from_corners(shown.corner, shown.corner + UVec2::from(shown.viewport.size()).as_vec2())
        ));
    }
}

/// Visits every screen and dialog in a window of this size, in each of `languages`.
fn tour(width: u32, height: u32, scale_factor: f32, text_size: u16, zoom: f32, languages: &[Language]) {
    for &language in languages {
        let home = home_with_a_draft();
        let launch = Launch { paused: true, speed: Some(1e5), ..Launch::in_language(Some(language)) };
        let mut user = User::launching(launch, Some(home.path()));
        user.resize(width, height, scale_factor);
        (100..text_size).step_by(25).for_each(|_| user.chord(&[CONTROL, Equal]));
        assert_eq!(user.get::<UiScale>().0, zoom);
        assert_dialog_fits(&mut user);
        let mut visit = |action: Action, keys: &[KeyCode]| {
            user.act(action);
            assert_fits(&user);
            for key in keys {
                user.press(&[*key]);
                assert_fits(&user);
            }
        };
        for built_in in BuiltInRoom::ALL {
            visit(Load::built_in(built_in).into(), &[]);
        }
        visit(
            Transport::Seek(8).into(),
            &[BracketRight, End, KeyW, Home, PageDown, PageDown, PageDown, KeyE, Digit3, Digit1, KeyE],
        );
        visit(Load::built_in(BuiltInRoom::SAMPLE_2).into(), &[]);
        for misreading in [Misreading::TurnsWhenReversing, Misreading::FixedOrder, Misreading::OneBased] {
            visit(CompareWith(misreading.into()).into(), &[BracketRight, KeyS, KeyC, KeyC, KeyE, KeyE]);
        }
        for misreading in sample(3, Misreading::ALL) {
            visit(ChangeRules(misreading.into()).into(), &[BracketRight]);
        }
        visit(PutRulesBack.into(), &[]);
        visit(Load::built_in(BuiltInRoom::SAMPLE_1).into(), &[KeyP, KeyB]);
        visit(Load::built_in(BuiltInRoom::SAMPLE_2).into(), &[ArrowLeft, ArrowUp, KeyP]);
        visit_bare_and_unfolded(&mut user);
        visit_dialogs(&mut user);
        visit_reports(&mut user);
    }
}

fn visit_bare_and_unfolded(user: &mut User) {
    let look_after = |user: &mut User, keys: &[KeyCode]| {
        for key in keys {
            user.press(&[*key]);
            assert_fits(user);
        }
    };
    user.press(&[Digit1, KeyW]);
    user.press(&[KeyC]);
    for language in ["C++", "Java", "Python"] {
        user.click(language);
        for tick in [2, 63, 252] {
            user.act(Transport::Seek(tick));
            look_after(user, &[KeyW]);
        }
    }
    user.press(&[KeyC]);
    for _ in ["with the controls", "without"] {
        for built_in in BuiltInRoom::ALL {
            user.act(Load::built_in(built_in));
            look_after(user, &[Home, End]);
        }
        user.act(Load::built_in(BuiltInRoom::SAMPLE_2));
        user.drag(&[user.place(6, 6)]);
        assert_fits(user);
        look_after(user, &[PageDown, KeyW, PageDown, KeyW, KeyB]);
    }
    user.press(&[KeyZ]);
    assert_fits(user);
    user.click(&say!(user.get::<Settings>().language, "legend"));
    look_after(user, &[Digit0, KeyP, KeyE]);
    user.click(&say!(user.get::<Settings>().language, "more-tools"));
    assert_fits(user);
    user.compare(Misreading::FloodFill);
    assert_fits(user);
    user.act(PutRulesBack);
}

fn home_with_a_draft() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("drafts")).unwrap();
    let draft = super::drafts::VERSION_1.replace("mine", &"긴 이름".repeat(30));
    std::fs::write(home.path().join("drafts/1.json"), draft).unwrap();
    home
}

#[track_caller]
fn assert_dialog_fits(user: &mut User) {
    assert!(user.get::<Overlay>().is_open());
    assert_fits(user);
    user.press(&[Escape]);
}

fn visit_dialogs(user: &mut User) {
    // At the start of the run, the story behind the dialogs is too short to scroll.
    user.press(&[Home]);
    user.act(Open(AllKeys));
    assert_fits_unless_scrolled(user);
    let dialogs: [Action; 5] = [
        Toggle(KeyList).into(),
        Open(FileMenu).into(),
        Open(ViewMenu).into(),
        Open(RoomPicker).into(),
        Open(ChangeList).into(),
    ];
    let menus = sample(2, RulePart::ALL).map(|part| Open(BoxMenu { part, rule: Some(Rule::Turn) }).into());
    let explanations = sample(2, Misreading::ALL).map(|each| Open(Explanation(each.into())).into());
    for dialog in dialogs.into_iter().chain(menus).chain(explanations) {
        user.act(dialog);
        assert_dialog_fits(user);
    }
    let room = "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n";
    let long_row = format!("3 3\n1 1 0\n1 1 1\n{}\n1 1 1\n", "1 0 ".repeat(60));
    for text in [room.repeat(12), long_row, "111\n101\n111".into()] {
        user.paste(&text);
        assert_dialog_fits(user);
    }
    user.press(&[KeyE, Space, KeyN]);
    assert_dialog_fits(user);
}

static REPORTS: LazyLock<[Report; 3]> = LazyLock::new(|| {
    [clockwise(), "fn main() { let n: i32 = \"no\"; }".into(), "fn main() { [0][..0].first().unwrap(); }".into()].map(
        |text| {
            let submission = Submission::Pasted { text, language: SourceLanguage::Rust };
            block_on(Judge::new(super::check::ample_time()).check(&submission, |_| {})).unwrap()
        },
    )
});

fn visit_reports(user: &mut User) {
    user.press(&[Digit3]);
    assert_fits(user);
    user.paste(&clockwise());
    assert_fits(user);
    for report in &*REPORTS {
        checker::show(user.app.world_mut(), Ok(CheckOutcome::new(report.clone())));
        user.settle();
        assert!(user.target::<Scroller>().is_some());
        assert_fits(user);
    }
}

#[test]
#[ignore = "tours every screen"]
fn the_smallest_window_at_scale_factor_2_in_english() {
    tour(1920, 1200, 2.0, 100, 1.0, &[Language::English]);
}

#[test]
#[ignore = "tours every screen again"]
fn the_smallest_window_at_scale_factor_2_in_korean() {
    tour(1920, 1200, 2.0, 100, 1.0, &[Language::Korean]);
}

#[test]
#[ignore = "tours every screen again, in both languages"]
fn sweep_the_usual_window() {
    tour(1280, 720, 1.0, 100, 1.0, &Language::ALL);
}

#[test]
#[ignore = "tours every screen again, in both languages"]
fn sweep_a_projector_at_200_per_cent() {
    tour(1920, 1080, 1.0, 200, 2.0, &Language::ALL);
}

#[test]
fn a_large_window_is_the_usual_one_grown() {
    let board = |width, height| {
        let mut user = User::new();
        user.resize(width, height, 1.0);
        assert_fits(&user);
        user.target::<BoardArea>().unwrap().size()
    };
    assert!(board(1920, 1080).abs_diff_eq(1.5 * board(1280, 720), 4.0));
}

#[test]
#[ignore = "tours every screen again, in both languages"]
fn sweep_an_old_laptop_at_125_per_cent() {
    tour(1366, 768, 1.0, 125, 1.25, &Language::ALL);
}

#[test]
fn a_window_minimised_to_nothing_comes_back() {
    let mut user = User::new();
    for key in [Digit1, KeyP, KeyE, Digit2, Digit3] {
        user.press(&[key]);
        user.resize(0, 0, 1.0);
        user.resize(1280, 720, 1.0);
        assert_fits(&user);
    }
}

#[test]
fn dragging_a_corner_with_large_text_keeps_no_old_glyphs() {
    let mut user = User::new();
    (0..4).for_each(|_| user.chord(&[CONTROL, Equal]));
    let glyph_bytes = |user: &User| user.get::<FontAtlasSet>().total_bytes(user.get());
    let at_first = glyph_bytes(&user);
    for step in sample(6, 0..30).chain([0]) {
        user.resize(1280 + 17 * step, 720 + 11 * step, 1.0);
    }
    assert!(glyph_bytes(&user) <= at_first);
    assert_fits(&user);
}

#[test]
fn the_text_size_is_what_it_says() {
    let mut user = User::new();
    user.resize(1024, 768, 1.0);
    let grow = |user: &mut User| (0..3).for_each(|_| user.chord(&[CONTROL, Equal]));
    grow(&mut user);
    user.sees("Text size: 106%, the most that fits.");
    assert_eq!(user.get::<UiScale>().0, 1.0625);

    user.press(&[KeyB]);
    grow(&mut user);
    user.sees("Text size: 175%");
    assert_eq!(user.get::<UiScale>().0, 1.75);
    for _ in Language::ALL {
        for tick in [0, 2, 63, 111, 252] {
            user.act(Transport::Seek(tick));
            assert_fits(&user);
        }
        user.press(&[KeyL]);
    }
    user.press(&[F1]);
    assert_fits(&user);
}

#[test]
fn a_coordinate_never_breaks_across_lines() {
    let mut user = User::new();
    for width in 20..120 {
        let Content::Text { text, .. } = paragraph("at (10,\u{a0}7) now", 16.0, Rgb::WHITE).content else { panic!() };
        let font =
            user.texts().into_iter().find_map(|(text, _)| user.app.world().get::<TextFont>(text).cloned()).unwrap();
        let font = TextFont { font_size: FontSize::Px(16.0), ..font };
        let layout = TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() };
        let node = Node { width: px(width + 40), position_type: PositionType::Absolute, ..default() };
        user.app.world_mut().spawn((Text::new(text), font, layout, node, Name::new("sample")));
    }
    user.frames(2);
    let world = user.app.world_mut();
    for (info, _) in world.query::<(&TextLayoutInfo, &Name)>().iter(world) {
        // The glyphs are those of "at", "(10,", "7)" and "now", and perhaps their spaces.
        let seven = info.glyphs.len() - if info.glyphs.len() == 11 { 5 } else { 6 };
        assert_eq!(info.glyphs[3].line_index, info.glyphs[seven].line_index);
    }
}
