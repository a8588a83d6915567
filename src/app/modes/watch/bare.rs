//! The layout with no controls, for a projector and for the demo: the board, the counter, the lit rule and a caption.

use super::story::{Story, chips};
use super::{Watch, demo};
use crate::app::board::framing::board_area;
use crate::app::shell::hud;
use crate::app::shell::mode::is_in;
use crate::app::shell::screen::HidesBars;
use crate::app::simulation::{Playhead, Side};
use crate::app::state::action::Perform;
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::state::keys::{AddKeys, Menu, Reach};
use crate::app::state::status::Status;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row, spacer};
use crate::messages::say;
use crate::sentences::lesson;
use crate::system::IS_BROWSER;
use bevy::prelude::*;

const UPRIGHT_HEADING: f32 = 160.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bare>().insert_resource(HidesBars(|world| is_in::<Watch>(world) && is_on(world)));
    // In Predict, B is an answer.
    let mut keys = app.keys("mode-watch", Reach::PastMenus);
    keys.when(is_in::<Watch>).add("bare-layout", [(KeyCode::KeyB, ToggleBare)]).in_menu(Menu::View);
    let mut keys = app.keys("mode-watch", Reach::Screen);
    keys.when(|world| world.resource::<Bare>().0 && is_in::<Watch>(world));
    keys.add("bare-layout", [(KeyCode::Escape, ToggleBare)]);
}

#[derive(Resource, Default)]
pub struct Bare(pub bool);

pub fn is_on(world: &World) -> bool {
    world.resource::<Bare>().0 || demo::is_on(world)
}

#[derive(PartialEq)]
struct ToggleBare;

impl Perform for ToggleBare {
    fn perform(&self, world: &mut World) {
        world.resource_mut::<Bare>().0 ^= true;
    }
}

pub fn body(ui: &Ui) -> Element {
    let margin = (0.04 * ui.screen.size.x).floor();
    if ui.screen.is_upright {
        let heading = heading(ui).height(px(UPRIGHT_HEADING));
        let figures = row(ui.space.gap).child(counter(ui, 150.0)).child(spacer()).child(way_out(ui));
        let rest = [board_area(Side::First), figures, rule_chips(ui), footnote(ui)];
        return column(ui.space.gap).child(heading).children(rest);
    }
    let width = ui.fit(320.0, 400.0);
    let words = column(ui.space.gap)
        .width(px(width))
        .style(|node| node.margin = UiRect::new(px(margin), px(ui.space.wide), px(margin), px(ui.space.wide)))
        .child(heading(ui).grow())
        .child(counter(ui, width))
        .child(rule_chips(ui).style(|node| node.margin = UiRect::vertical(px(ui.space.wide))))
        .child(row(ui.space.snug).child(footnote(ui).grow()).child(way_out(ui).filter(|_| IS_BROWSER)));
    row(0.0).child(words).child(column(0.0).grow().pad(ui.space.snug, ui.space.snug).child(board_area(Side::First)))
}

fn heading(ui: &Ui) -> Element {
    let title = abridged(&ui.get::<Document>().title(ui.language), 34);
    column(ui.space.snug)
        .child(paragraph(title, ui.text.figure, ui.palette.text).bold())
        .child(paragraph(caption(ui), ui.text.heading, ui.palette.muted).spoken(ui.say("why-label")))
}

/// The room's own caption while it plays, and what there is to explain when it has stopped or is paused.
fn caption(ui: &Ui) -> String {
    let story = Story::now(ui);
    let is_paused_in_run = !ui.get::<Clock>().is_playing && Playhead::of(ui.world).tick() > 0;
    if is_paused_in_run || !matches!(story, Story::Tick) {
        return story.sentence(ui);
    }
    match ui.get::<Document>().unedited_lesson() {
        Some(current) => lesson::caption(ui.language, current),
        None => ui.say("any-room-caption"),
    }
}

fn counter(ui: &Ui, width: f32) -> Element {
    let Playhead { analysis, moment, .. } = Playhead::of(ui.world);
    let (id, ink) = match moment.robot.has_stopped() {
        true => ("is-the-answer", ui.palette.good),
        false => ("of-floor-cleaned", ui.palette.muted),
    };
    let of_floor = label(say!(ui.language, id, floor = analysis.floor), ui.text.heading, ink);
    column(0.0).child(hud::figure(ui, width, ui.text.giant).spoken(ui.say("cleaned-label"))).child(of_floor)
}

fn rule_chips(ui: &Ui) -> Element {
    let chips = chips(ui, ui.text.body, false).map(|chip| chip.width(percent(31)));
    row(ui.space.snug).wrapping().children(chips)
}

/// For a screen that may have no keys. Any touch ends the demo.
fn way_out(ui: &Ui) -> Option<Element> {
    (!demo::is_on(ui.world)).then(|| ui.press("show-controls", ToggleBare).build())
}

fn footnote(ui: &Ui) -> Element {
    let key = ui.key_for(&ToggleBare.into()).unwrap_or_default();
    let text = match ui.get::<Status>() {
        Status(news) if !news.is_empty() => news.clone(),
        _ if demo::is_on(ui.world) => ui.say("press-any-key"),
        _ if ui.screen.is_upright => String::new(),
        _ => say!(ui.language, "bare-keys", key = key),
    };
    column(0.0).child(spacer()).child(ui.small_print(text))
}
