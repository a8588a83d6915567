//! The strip beside the board: compass, zoom, overlays and legend.

use super::Ui;
use super::element::{Element, column, label, picture, row, spacer};
use super::widgets::button;
use crate::app::board::view::ViewAction;
use crate::picture::art::Art;
use crate::picture::palette::Rgb;
use crate::picture::tile::{Look, Outline, Surface};
use crate::rules::Heading;
use bevy::prelude::*;

pub fn gutter(ui: &Ui) -> Element {
    let zoomed = ui.view.framing.zoom > 0;
    let zoom = row(4.0)
        .child(button(ViewAction::ZoomOut).text("−").enabled(zoomed).build(ui).hint(ui.say("zoom-out-hint")))
        .child(
            button(ViewAction::ZoomIn(None)).text("+").enabled(ui.can_zoom_in()).build(ui).hint(ui.say("zoom-in-hint")),
        )
        .child(ui.press("fit", ViewAction::Fit).enabled(zoomed).build(ui).grow().hint(ui.say("fit-hint")));
    let switches = [
        ("follow", ui.view.follow, ViewAction::ToggleFollow),
        ("order", ui.view.overlays.order, ViewAction::ToggleOrder),
        ("trail", ui.view.overlays.trail, ViewAction::ToggleTrail),
    ]
    .map(|(id, on, action)| {
        ui.switch(id, on, action).build_line(ui).height(px(28)).hint(ui.say(&format!("{id}-hint")))
    });
    let gutter = column(ui.gap()).width(px(ui.fit(116.0, 128.0)));
    gutter.child(compass(ui)).child(zoom).child(column(0.0).children(switches)).child(spacer()).child(legend(ui))
}

fn compass(ui: &Ui) -> Element {
    let facing = ui.scene().map_or(Heading::North, |scene| scene.robot.heading);
    let point = |heading: Heading| {
        let text = format!(
            "{} {}",
            ui.say(["compass-north", "compass-east", "compass-south", "compass-west"][heading as usize]),
            heading.d()
        );
        let lit = heading == facing;
        let text =
            if lit { label(text, 14.0, ui.palette().accent).bold() } else { label(text, 14.0, ui.palette().muted) };
        row(0.0).centred().width(px(36)).child(text)
    };
    let middle = row(2.0)
        .child(point(Heading::West))
        .child(picture(Art::Robot(facing), 38.0, Rgb::WHITE))
        .child(point(Heading::East));
    column(3.0).centred().child(point(Heading::North)).child(middle).child(point(Heading::South))
}

fn legend(ui: &Ui) -> Element {
    let (clean, across) = (Look::plain(Surface::Clean), [false, true, false, true]);
    let entries = [
        ("legend-wall", Look::plain(Surface::Wall)),
        ("legend-dirty", Look::plain(Surface::Dirty(0))),
        ("legend-clean", clean),
        ("legend-missed", Look::plain(Surface::Missed)),
        ("legend-looked-at", Look { outline: Some(Outline::LookedAt), ..clean }),
        ("legend-forward", Look { forward: across, ..clean }),
        ("legend-backward", Look { backward: across, ..clean }),
    ];
    column(ui.fit(2.0, 5.0)).pad(6.0, 0.0).children(entries.map(|(id, look)| {
        let swatch = picture(Art::Tile(look, ui.settings.theme), ui.fit(20.0, 24.0), Rgb::WHITE);
        row(8.0).child(swatch).child(label(ui.say(id), ui.fit(13.0, 14.0), ui.palette().muted))
    }))
}
