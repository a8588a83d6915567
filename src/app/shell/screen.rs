//! Describes the whole screen, and sets the window's title.

use super::boards::ShownBoards;
use super::dialog::{self, Overlay};
use super::mode::Modes;
use super::{cheer, mode, top_bar};
use crate::app::state::document::Document;
use crate::app::state::recording::Staged;
use crate::app::state::settings::Settings;
use crate::app::widgets::focus::Root;
use crate::app::widgets::mount::mount;
use crate::app::widgets::scale::HasBareLayout;
use crate::app::widgets::{Element, Ui, column};
use crate::simulation::{Phase, Side};
use crate::words::messages::say;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (describe.pipe(mount), set_title).in_set(Phase::Hud));
    app.add_systems(Update, has_bare_layout.pipe(store_bare_layout).in_set(Phase::Scenes));
}

/// Tests whether the screen has no bars and no dialog. A system that reads the whole `World` cannot write to it, so the
/// answer is piped on.
fn has_bare_layout(world: &World) -> bool {
    mode::current(world).is_bare(world) && !world.resource::<Overlay>().is_open()
}

fn store_bare_layout(In(is_bare): In<bool>, mut has_bare_layout: ResMut<HasBareLayout>) {
    has_bare_layout.0 = is_bare;
}

/// Describes the whole screen: the bars and the mode's body, with any confetti and any dialog over them.
fn describe(world: &World) -> Element {
    let ui = &Ui::new(world);
    let mode = mode::current(world);
    let has_bars = !mode.is_bare(world);
    let top = has_bars.then(|| column(0.0).child(top_bar::top_bar(ui)).child(ui.divider()));
    let body = mode.body(ui).grow().stretch().pad(ui.space.gap, ui.space.gap);
    let bar = if has_bars { mode.bar(ui) } else { None };
    let bottom = bar.map(|bar| column(0.0).child(ui.divider()).child(bar));
    let screen = column(0.0).width(percent(100)).height(percent(100)).role(Root);
    screen.child(top).child(body).child(bottom).child(cheer::confetti(ui)).child(dialog::layer(ui))
}

/// Sets the window's title to the room's name and the count of cleaned cells. A mode's own room takes the mode's name.
fn set_title(
    document: Res<Document>,
    settings: Res<Settings>,
    modes: Res<Modes>,
    staged: Option<Res<Staged>>,
    boards: ShownBoards,
    mut windows: Query<&mut Window>,
) {
    let language = settings.language;
    let name = if staged.is_some() {
        say!(language, modes.current().name())
    } else {
        document.name.text(language) + document.star()
    };
    let count = boards.on(Side::First).map_or(0, |shown| shown.scene.cleaned);
    let title = say!(language, "window-title", name = name, count = count.to_string());
    for mut window in &mut windows {
        if window.title != title {
            window.title.clone_from(&title);
        }
    }
}
