//! The whole screen, and the window's title.

use super::{dialog, mode, top_bar};
use crate::app::board::Shown;
use crate::app::simulation::{Phase, Side};
use crate::app::state::document::Document;
use crate::app::state::settings::language;
use crate::app::widgets::focus::Root;
use crate::app::widgets::mount::mount;
use crate::app::widgets::{Element, Ui, column};
use crate::messages::say;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (describe.pipe(mount), title.pipe(set_title)).in_set(Phase::Hud));
}

/// Says when a mode's body has the whole window.
#[derive(Resource)]
pub struct HidesBars(pub fn(&World) -> bool);

fn describe(world: &World) -> Element {
    let ui = &Ui::new(world);
    let mode = mode::current(world);
    let has_bars = !world.get_resource().is_some_and(|HidesBars(when)| when(world));
    let top = has_bars.then(|| column(0.0).child(top_bar::top_bar(ui)).child(ui.divider()));
    let body = mode.body(ui).grow().stretch().pad(ui.space.gap, ui.space.gap);
    let bottom = has_bars.then(|| mode.bar(ui)).flatten().map(|bar| column(0.0).child(ui.divider()).child(bar));
    let screen = column(0.0).width(percent(100)).height(percent(100)).role(Root);
    screen.child(top).child(body).child(bottom).child(dialog::layer(ui))
}

fn title(world: &World) -> String {
    let document = world.resource::<Document>();
    let star = if document.has_unsaved_edits() { "*" } else { "" };
    let count = Shown::on(Side::First, world).map_or(0, |shown| shown.scene.cleaned);
    let language = language(world);
    say!(language, "window-title", name = document.name.text(language) + star, count = count.to_string())
}

fn set_title(In(title): In<String>, mut windows: Query<&mut Window>) {
    for mut window in windows.iter_mut().filter(|window| window.title != title) {
        window.title.clone_from(&title);
    }
}
