//! The five modes. Each folder holds a mode's state and systems, and a `panel` that describes its screen.

pub mod check;
pub mod compare;
pub mod edit;
pub mod predict;
pub mod watch;

use super::board::Side;
use super::playback::Playback;
use super::ui::element::{Element, Role, column, row};
use super::ui::{Ui, gutter, status};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mode>().add_observer(switch);
    app.add_plugins((watch::plugin, edit::plugin, predict::plugin, compare::plugin, check::plugin));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Watch,
    Edit,
    Predict,
    Compare,
    Check,
}

impl Mode {
    pub const ALL: [Self; 5] = [Self::Watch, Self::Edit, Self::Predict, Self::Compare, Self::Check];

    pub fn message(self) -> &'static str {
        ["mode-watch", "mode-edit", "mode-predict", "mode-compare", "mode-check"][self as usize]
    }
}

#[derive(Event, Clone, Copy, Debug)]
pub struct SwitchMode(pub Mode);

/// The mode has changed to this one.
#[derive(Event)]
struct Entered(Mode);

fn switch(switch: On<SwitchMode>, mut mode: ResMut<Mode>, mut playback: ResMut<Playback>, mut commands: Commands) {
    if mode.set_if_neq(switch.0) {
        playback.playing = false;
        commands.trigger(Entered(switch.0));
    }
}

pub fn body(ui: &Ui) -> Element {
    let body = match *ui.mode {
        Mode::Watch => beside_board(ui, watch::banner(ui), watch::panel(ui)),
        Mode::Edit => beside_board(ui, None, edit::panel(ui)),
        Mode::Predict => beside_board(ui, None, predict::panel(ui)),
        Mode::Compare => compare::panel(ui),
        Mode::Check => check::panel(ui),
    };
    body.stretch().pad(ui.gap(), ui.gap())
}

fn beside_board(ui: &Ui, banner: Option<Element>, panel: Element) -> Element {
    let middle = row(ui.gap())
        .stretch()
        .grow()
        .child(gutter::gutter(ui))
        .child(column(4.0).grow().child(banner).child(board_area(Side::First)));
    let width = (0.36 * ui.size().x).clamp(ui.fit(376.0, 460.0), 540.0);
    row(ui.gap()).child(column(2.0).grow().child(middle).child(status::line(ui))).child(panel.width(px(width)))
}

/// The space that a board fills.
fn board_area(side: Side) -> Element {
    Element::default().grow().role(Role::Board(side))
}
