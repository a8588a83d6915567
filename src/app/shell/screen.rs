//! The whole screen, and the window's title.

use super::dialog::{self, Overlay};
use super::{cheer, mode, top_bar};
use crate::app::board::Shown;
use crate::app::state::document::Document;
use crate::app::state::recording::Staged;
use crate::app::state::settings::language;
use crate::app::widgets::focus::Root;
use crate::app::widgets::mount::mount;
use crate::app::widgets::scale::NeedsLittleSpace;
use crate::app::widgets::{Element, Ui, column};
use crate::simulation::{Phase, Side};
use crate::words::messages::say;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (describe.pipe(mount), title.pipe(set_title)).in_set(Phase::Hud));
    app.add_systems(Update, needs_little_space.pipe(note_need).in_set(Phase::Scenes));
}

fn needs_little_space(world: &World) -> bool {
    mode::current(world).is_bare(world) && !world.resource::<Overlay>().is_open()
}

fn note_need(In(is_little): In<bool>, mut need: ResMut<NeedsLittleSpace>) {
    need.0 = is_little;
}

fn describe(world: &World) -> Element {
    let ui = &Ui::new(world);
    let mode = mode::current(world);
    let has_bars = !mode.is_bare(world);
    let top = has_bars.then(|| column(0.0).child(top_bar::top_bar(ui)).child(ui.divider()));
    let body = mode.body(ui).grow().stretch().pad(ui.space.gap, ui.space.gap);
    let bottom = has_bars.then(|| mode.bar(ui)).flatten().map(|bar| column(0.0).child(ui.divider()).child(bar));
    let screen = column(0.0).width(percent(100)).height(percent(100)).role(Root);
    screen.child(top).child(body).child(bottom).child(cheer::confetti(ui)).child(dialog::layer(ui))
}

fn title(world: &World) -> String {
    let document = world.resource::<Document>();
    let star = document.star();
    let count = Shown::on(Side::First, world).map_or(0, |shown| shown.scene.cleaned);
    let language = language(world);
    let name = match world.contains_resource::<Staged>() {
        true => say!(language, mode::current(world).name()),
        false => document.name.text(language) + star,
    };
    say!(language, "window-title", name = name, count = count.to_string())
}

fn set_title(In(title): In<String>, mut windows: Query<&mut Window>) {
    for mut window in windows.iter_mut().filter(|window| window.title != title) {
        window.title.clone_from(&title);
    }
}
