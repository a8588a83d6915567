//! The gutter: the strip beside the board. It shows the compass, or once unfolded, the legend, the overlays' switches
//! and the zoom.

use super::board_view::current_view;
use super::dialog::{Dialog, Open, close_button, framed};
use crate::app::board::Shown;
use crate::app::board::view::{View, ViewAction};
use crate::app::state::action::Perform;
use crate::app::widgets::code::code;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, row, spacer};
use crate::picture::art::Art;
use crate::picture::icon::Icon;
use crate::picture::mark::Mark;
use crate::picture::palette::{Rgb, ramp};
use crate::picture::tile::array::ArrayCell;
use crate::picture::tile::floor::{Cover, RAMP_STEPS};
use crate::picture::tile::furniture::{Piece, Portion};
use crate::picture::tile::wall::Wall;
use crate::picture::tile::{Look, Motif};
use crate::picture::vacuum::VacuumPart;
use crate::rooms::view::BoardView;
use crate::rules::{Gait, Heading, Pose, Room};
use crate::simulation::Side;
use crate::words::sentences::rules;
use bevy::prelude::*;

/// Whether the gutter shows its legend and tools in place of the compass.
#[derive(Resource, Default)]
pub struct Unfolded(pub bool);

#[derive(PartialEq)]
struct ToggleFold;

impl Perform for ToggleFold {
    fn perform(&self, world: &mut World) {
        let mut unfolded = world.resource_mut::<Unfolded>();
        unfolded.0 = !unfolded.0;
    }
}

/// Returns the gutter's width.
pub fn width(ui: &Ui) -> f32 {
    ui.fit(132.0, 156.0)
}

/// Describes the gutter, with `counter` at its top.
pub fn gutter(ui: &Ui, counter: Option<Element>) -> Element {
    let Unfolded(is_unfolded) = *ui.get();
    let scene = Shown::on(Side::First, ui.world).map(|shown| &shown.scene);
    let content = if is_unfolded {
        Some(tools(ui))
    } else {
        scene.map(|scene| compass(ui, scene.robot, scene.robot.heading.d().into()))
    };
    let array = scene.filter(|scene| scene.view == BoardView::Array && !is_unfolded);
    let is_zoomed = ViewAction::Fit.is_possible(ui.world);
    let fit = (is_zoomed && !is_unfolded).then(|| ui.press("fit", ViewAction::Fit).with_key().hint("fit-hint").build());
    column(ui.space.tight)
        .width(px(width(ui)))
        .pad(ui.space.hair, 0.0)
        .child(array.map(|scene| input_header(ui, &scene.room)))
        .child((!is_unfolded).then(spacer))
        .child(counter)
        .child(spacer())
        .child(content)
        .child((!is_unfolded).then(spacer))
        .child(fit)
        .child(fold_button(ui))
}

/// Describes the two lines that come before the array in the room's input.
fn input_header(ui: &Ui, room: &Room) -> Element {
    let Pose { cell, heading } = room.start();
    let line = |numbers: String, names: &str| {
        let numbers = code([(numbers, ui.palette.text)], ui.text.caption);
        row(0.0).child(numbers).child(spacer()).child(code([(names.into(), ui.palette.muted)], ui.text.caption - 1.0))
    };
    let lines = ui
        .quotation()
        .pad(ui.space.tight, ui.space.hair)
        .child(line(format!("{} {}", room.rows(), room.cols()), "N M"))
        .child(line(format!("{} {} {}", cell.row, cell.col, heading.d()), "r c d"));
    column(ui.space.hair).child(ui.caption("input-label")).child(lines)
}

/// Returns the button that folds and unfolds the gutter.
pub fn fold_button(ui: &Ui) -> Element {
    let way = if ui.get::<Unfolded>().0 { Heading::South } else { Heading::North };
    ui.press("legend", ToggleFold).icon(Icon::Chevron(way)).hint("legend-hint").build()
}

/// Describes the robot between the four headings and their numbers, with its position and heading in words.
/// `d` is the number that its program holds for the heading.
pub fn compass(ui: &Ui, pose: Pose, d: i32) -> Element {
    let point = |heading: Heading, id| {
        let is_lit = heading == pose.heading;
        let ink = if is_lit { ui.palette.accent } else { ui.palette.muted };
        let text = label(format!("{} {}", ui.say(id), heading.d()), ui.text.control, ink).bold_if(is_lit);
        row(0.0).centred().width(px(36)).child(text)
    };
    let side = ui.fit(54.0, 70.0);
    let robot = picture(Art::Vacuum(VacuumPart::Whole(pose.heading)), 0.84 * side, Rgb::WHITE);
    let robot = row(0.0).centred().square(side).round(side / 2.0).fill(ramp(0.4)).child(robot);
    let middle =
        row(0.0).child(point(Heading::West, "compass-west")).child(robot).child(point(Heading::East, "compass-east"));
    let position = label(rules::position(ui.language, pose), ui.text.small, ui.palette.text);
    column(ui.space.hair)
        .centred()
        .child(point(Heading::North, "compass-north"))
        .child(middle)
        .child(point(Heading::South, "compass-south"))
        .child(position.style(|node| node.margin.top = px(ui.space.snug)))
        .child(label(rules::facing(ui.language, pose.heading, d), ui.text.small, ui.palette.muted))
}

pub fn zoom_buttons(ui: &Ui) -> Element {
    row(ui.space.hair)
        .child(ui.button(ViewAction::ZoomOut).text("−").hint("zoom-out-hint").build())
        .child(ui.button(ViewAction::ZoomIn(None)).text("+").hint("zoom-in-hint").build())
        .child(ui.press("fit", ViewAction::Fit).hint("fit-hint").build().style(|node| node.flex_grow = 1.0))
}

/// Describes the unfolded gutter's content.
fn tools(ui: &Ui) -> Element {
    let view = ui.get::<View>();
    let is_home = current_view(ui.world) == BoardView::Home;
    let switches = [
        ui.switch("follow", view.follow, ViewAction::ToggleFollow).hint("follow-hint"),
        ui.switch("order", view.overlays.order, ViewAction::ToggleOrder).hint("order-hint").enabled(is_home),
        ui.switch("trail", view.overlays.trail, ViewAction::ToggleTrail).hint("trail-hint").enabled(is_home),
    ];
    let switches = switches.map(|switch| switch.build_line().height(px(ui.space.control - 6.0)));
    column(ui.space.tight).child(legend(ui)).child(column(0.0).children(switches)).child(zoom_buttons(ui))
}

/// Returns a button that opens the legend as a dialog, for a screen that has no gutter.
pub fn legend_button(ui: &Ui) -> Element {
    ui.press("legend-title", Open(Legend)).build()
}

#[derive(Clone, PartialEq)]
struct Legend;

impl Dialog for Legend {
    fn sheet(&self, ui: &Ui) -> Element {
        framed(ui, ui.say("legend-title"), 260.0, legend(ui), vec![close_button(ui, "close")])
    }
}

fn legend(ui: &Ui) -> Element {
    let tile = |look: Look| Art::Tile(look, ui.theme);
    let number = |cell: ArrayCell| tile(Motif::Array(cell).into());
    let armchair = Portion { piece: Piece::Armchair, across: 0, forward: 0 };
    let entries = match current_view(ui.world) {
        BoardView::Home => vec![
            ("legend-wall", tile(Motif::Wall(Wall::Partition).into())),
            ("legend-furniture", tile(Motif::Furniture(armchair).into())),
            ("legend-dirty", tile(Cover::Dust(0).into())),
            ("legend-clean-early", tile(Cover::Clean(0).into())),
            ("legend-clean-late", tile(Cover::Clean(RAMP_STEPS - 1).into())),
            ("legend-missed", tile(Cover::Missed.into())),
            ("legend-looked-at", Art::Mark(Mark::LookedAt)),
            ("legend-forward", Art::Trail(Gait::Forward)),
            ("legend-backward", Art::Trail(Gait::Backward)),
        ],
        BoardView::Array => vec![
            ("legend-dirty", number(ArrayCell::DIRTY)),
            ("legend-wall", number(ArrayCell::WALL)),
            ("legend-clean", number(ArrayCell { number: 2, cover: Some(Cover::Clean(0)) })),
            ("legend-looked-at", Art::Mark(Mark::LookedAt)),
            ("legend-read", Art::Mark(Mark::Read { is_pointed_at: false })),
        ],
    };
    column(ui.fit(0.0, ui.space.hair)).pad(ui.space.snug, 0.0).children(entries.into_iter().map(|(id, art)| {
        let swatch = picture(art, ui.space.wide + 1.0, Rgb::WHITE);
        row(ui.space.snug).child(swatch).child(label(ui.say(id), ui.text.caption, ui.palette.muted))
    }))
}
