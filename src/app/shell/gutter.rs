//! The strip beside the board: compass, zoom, overlays and legend.

use crate::app::board::view::{View, ViewAction};
use crate::app::board::{Shown, Side};
use crate::app::state::settings::Settings;
use crate::app::widgets::element::picture;
use crate::app::widgets::{Element, Ui, column, label, row, spacer};
use crate::picture::art::Art;
use crate::picture::palette::Rgb;
use crate::picture::tile::{Look, Outline, Surface};
use crate::rules::Heading;
use bevy::prelude::*;

pub fn gutter(ui: &Ui) -> Element {
    let view = ui.get::<View>();
    let zoom = row(ui.space.hair)
        .child(ui.button(ViewAction::ZoomOut).text("−").hint("zoom-out-hint").build())
        .child(ui.button(ViewAction::ZoomIn(None)).text("+").hint("zoom-in-hint").build())
        .child(ui.press("fit", ViewAction::Fit).hint("fit-hint").build().grow());
    let switches = [
        ui.switch("follow", view.follow, ViewAction::ToggleFollow).hint("follow-hint"),
        ui.switch("order", view.overlays.order, ViewAction::ToggleOrder).hint("order-hint"),
        ui.switch("trail", view.overlays.trail, ViewAction::ToggleTrail).hint("trail-hint"),
    ];
    column(ui.space.gap)
        .width(px(ui.fit(116.0, 128.0)))
        .child(compass(ui))
        .child(zoom)
        .child(column(0.0).children(switches.map(|switch| switch.build_line().height(px(28)))))
        .child(spacer())
        .child(legend(ui))
}

fn compass(ui: &Ui) -> Element {
    let facing = Shown::on(Side::First, ui.world).map_or(Heading::North, |shown| shown.scene.robot.heading);
    let point = |heading: Heading, id| {
        let is_lit = heading == facing;
        let ink = if is_lit { ui.palette.accent } else { ui.palette.muted };
        let text = label(format!("{} {}", ui.say(id), heading.d()), ui.text.small, ink).bold_if(is_lit);
        row(0.0).centred().width(px(36)).child(text)
    };
    let middle = row(ui.space.hair)
        .child(point(Heading::West, "compass-west"))
        .child(picture(Art::Robot(facing), 38.0, Rgb::WHITE))
        .child(point(Heading::East, "compass-east"));
    column(ui.space.hair)
        .centred()
        .child(point(Heading::North, "compass-north"))
        .child(middle)
        .child(point(Heading::South, "compass-south"))
}

fn legend(ui: &Ui) -> Element {
    let clean = Look::plain(Surface::Clean);
    let across = [false, true, false, true];
    let entries = [
        ("legend-wall", Look::plain(Surface::Wall)),
        ("legend-dirty", Look::plain(Surface::Dirty(0))),
        ("legend-clean", clean),
        ("legend-missed", Look::plain(Surface::Missed)),
        ("legend-looked-at", Look { outline: Some(Outline::LookedAt), ..clean }),
        ("legend-forward", Look { forward: across, ..clean }),
        ("legend-backward", Look { backward: across, ..clean }),
    ];
    let theme = ui.get::<Settings>().theme;
    column(ui.space.tight - 2.0).pad(ui.space.snug, 0.0).children(entries.map(|(id, look)| {
        let swatch = picture(Art::Tile(look, theme), ui.space.wide + 4.0, Rgb::WHITE);
        row(ui.space.snug).child(swatch).child(label(ui.say(id), ui.text.small, ui.palette.muted))
    }))
}
