//! The bare layout, which has no controls, for a projector. One robot's has the flowchart or the live code, large,
//! beside the board. With neither, it is a billboard with the counter, the lit rule and a caption.

use super::changes::card;
use super::flowchart::{RuleBoxes, flowchart};
use super::lit::lit_step;
use super::on_show::{Activity, OnShow, is_watching};
use super::state::{BareLayout, Explore, NAME};
use super::watch::code::LiveCode;
use super::watch::code_panel;
use super::watch::story::{ChipStyle, Story, chips};
use crate::app::board::framing::board_area;
use crate::app::shell::billboard::{self, billboard};
use crate::app::shell::hud;
use crate::app::shell::mode::{self, is_in};
use crate::app::state::action::Perform;
use crate::app::state::clock::Clock;
use crate::app::state::document::Document;
use crate::app::state::keys::{AddKeys, Menu, Reach};
use crate::app::state::status::Status;
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, column, label, paragraph, row};
use crate::picture::palette::Rgb;
use crate::simulation::{Playhead, Side};
use crate::system::IS_BROWSER;
use crate::words::messages::say;
use crate::words::sentences::lesson;
use bevy::prelude::*;

/// The heading's height on an upright screen. It is fixed, so that the board under it stays still.
pub const UPRIGHT_HEADING: f32 = 160.0;
/// The flowchart or the code takes this share of the window's width.
const SHARE_OF_WIDTH: f32 = 0.56;
/// In a narrower column than this, the flowchart's words do not fit their boxes.
const LEAST_CHART_WIDTH: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BareLayout>();
    let mut keys = app.keys("keys-board", Reach::PastMenus);
    keys.when(|world| is_in::<Explore>(world) && Activity::of(world) != Activity::Edit);
    keys.add("bare-layout", [(KeyCode::KeyH, ToggleBare)]).in_menu(Menu::View).chief();
    // In Predict, B is an answer.
    keys.when(|world| is_watching(world) || Activity::Compare.is_on(world));
    keys.add("bare-layout", [(KeyCode::KeyB, ToggleBare)]);
    let is_showing = |world: &World| world.resource::<BareLayout>().is_on && mode::current(world).is_bare(world);
    app.keys("keys-board", Reach::Screen).when(is_showing).add("bare-layout", [(KeyCode::Escape, ToggleBare)]);
    app.keys(NAME, Reach::Screen)
        .when(|world| is_watching(world) && world.resource::<BareLayout>().is_on)
        .add("key-chart", [(KeyCode::KeyG, ToggleChart)])
        .chief();
}

#[derive(PartialEq)]
struct ToggleBare;

impl Perform for ToggleBare {
    fn perform(&self, world: &mut World) {
        let mut layout = world.resource_mut::<BareLayout>();
        layout.is_on = !layout.is_on;
    }
}

/// Shows the flowchart in place of the code or the billboard, or hides it.
#[derive(PartialEq)]
struct ToggleChart;

impl Perform for ToggleChart {
    fn perform(&self, world: &mut World) {
        let had_code = std::mem::take(&mut world.resource_mut::<LiveCode>().is_open);
        let mut layout = world.resource_mut::<BareLayout>();
        layout.hides_chart = !layout.hides_chart && !had_code;
    }
}

pub fn body(ui: &Ui) -> Element {
    let width = (SHARE_OF_WIDTH * ui.screen.size.x).floor();
    let large = &ui.filling(width);
    if ui.screen.is_a_phone() {
        as_billboard(ui)
    } else if ui.get::<LiveCode>().is_open {
        beside_board(ui, code_panel::pane(large, None).width(px(width)))
    } else if !ui.get::<BareLayout>().hides_chart && width >= LEAST_CHART_WIDTH {
        beside_board(ui, chart_and_caption(large).width(px(width)))
    } else {
        as_billboard(ui)
    }
}

/// Lays out the counter over the board, and `panel` beside them.
fn beside_board(ui: &Ui, panel: Element) -> Element {
    let count = hud::figure(ui, f32::MAX, ui.text.display).spoken(ui.say("cleaned-label"));
    let (id, ink) = counter_remark(ui);
    let of_floor = say!(ui.language, id, floor = Playhead::of(ui.world).analysis.floor);
    let counter =
        row(ui.space.gap).centred().wrapping().gap(0.0).child(count).child(label(of_floor, ui.text.heading, ink));
    let left = column(ui.space.tight).grow().child(counter).child(board_area(Side::First));
    let both = row(ui.space.gap)
        .stretch()
        .grow()
        .child(left)
        .child(panel.style(|node| node.flex_grow = 0.0).style(|node| node.flex_basis = Val::Auto));
    column(ui.space.tight).child(both).child(foot(ui, "bare-watch-keys"))
}

fn chart_and_caption(ui: &Ui) -> Element {
    let height = (0.66 * ui.screen.size.y).floor();
    let caption = paragraph(caption(ui), ui.text.lead, ui.palette.text).spoken(ui.say("why-label"));
    let caption = column(0.0).grow().pad(ui.space.snug, 0.0).child(ui.scroller(caption));
    column(ui.space.inset)
        .pad(ui.space.tight, ui.space.tight)
        .child(flowchart(ui, height, RuleBoxes::Plain))
        .child(caption)
}

/// Returns the id of the message that goes with the count, and its colour.
fn counter_remark(ui: &Ui) -> (&'static str, Rgb) {
    if !OnShow::of(ui.world).changes.is_empty() {
        ("by-changed-rules", ui.palette.bad)
    } else if Playhead::of(ui.world).moment.robot.has_stopped() {
        ("is-the-answer", ui.palette.good)
    } else {
        ("of-floor-cleaned", ui.palette.muted)
    }
}

fn as_billboard(ui: &Ui) -> Element {
    let heading = if ui.screen.is_upright { heading(ui).height(px(UPRIGHT_HEADING)) } else { heading(ui) };
    let (id, ink) = counter_remark(ui);
    let counter = billboard::counter(ui, id, ink);
    let chips = chips(ui, ui.text.body, ChipStyle::Numbered, lit_step(ui).map(|step| step.rule))
        .map(|chip| chip.pad(ui.space.snug, 0.0).style(|node| node.flex_grow = 1.0));
    let chips = row(ui.space.snug).wrapping().children(chips);
    let gap = if ui.screen.is_low() { ui.space.snug } else { ui.space.inset };
    billboard(ui, heading, board_area(Side::First), column(gap).children([counter, chips, foot(ui, "bare-watch-keys")]))
}

fn heading(ui: &Ui) -> Element {
    let document = ui.get::<Document>();
    let title = abridged(&document.title(ui.language), 34) + document.star();
    let title = paragraph(title, billboard::title_size(ui), ui.palette.text).bold();
    let caption_size = if ui.screen.is_sideways { ui.text.body } else { ui.text.heading };
    let caption = paragraph(caption(ui), caption_size, ui.palette.muted).spoken(ui.say("why-label"));
    column(ui.space.snug).child(title).child(caption)
}

/// Returns the room's caption during play, and the story once the robot has stopped or is paused.
fn caption(ui: &Ui) -> String {
    if !OnShow::of(ui.world).changes.is_empty() {
        return card::story(ui).0;
    }
    let story = Story::now(ui);
    let is_paused_in_run = !ui.get::<Clock>().is_playing && Playhead::of(ui.world).tick() > 0;
    if is_paused_in_run || !matches!(story, Story::Tick) {
        return story.sentence(ui);
    }
    match ui.get::<Document>().unedited_built_in() {
        Some(built_in) => lesson::caption(ui.language, built_in),
        None => ui.say("any-room-caption"),
    }
}

/// Lays out the bottom line: the latest status, or else the message `keys`. A screen that may have no keyboard also
/// gets a button that leaves the bare layout.
pub fn foot(ui: &Ui, keys: &str) -> Element {
    let key = ui.key_for(&ToggleBare.into()).unwrap_or_default();
    let Status(news) = ui.get::<Status>();
    let text = if !news.is_empty() {
        news.clone()
    } else if ui.screen.is_a_phone() {
        String::new()
    } else {
        say!(ui.language, keys, key = key)
    };
    let way_out = (IS_BROWSER || ui.screen.is_a_phone()).then(|| ui.press("show-controls", ToggleBare).build());
    row(ui.space.snug).child(ui.small_print(text).grow()).child(way_out)
}
