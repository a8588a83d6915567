//! Chooses between the home and the array for the boards, and says when the robot's sides are named.

use super::mode;
use crate::app::board::Shown;
use crate::app::state::action::Perform;
use crate::app::state::clock::Clock;
use crate::app::state::settings::Settings;
use crate::app::widgets::{Element, Ui};
use crate::picture::scene::FASTEST_WITH_NAMES;
use crate::rooms::view::BoardView;
use crate::simulation::{Phase, Scenes, Side};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ChosenViews { usual: BoardView::Home, beside_code: BoardView::Array })
        .add_systems(Update, current_view.pipe(dress_scenes).after(Phase::Scenes).before(Phase::Frame));
}

/// The user's two choices of view. Switching one leaves the other as it was.
#[derive(Resource)]
pub struct ChosenViews {
    usual: BoardView,
    /// The view for a screen that has code beside the board.
    beside_code: BoardView,
}

impl ChosenViews {
    /// Chooses one view for every screen, as a flag or a link does.
    pub fn everywhere(view: BoardView) -> Self {
        Self { usual: view, beside_code: view }
    }
}

/// Returns the view of the screen that is open.
pub fn current_view(world: &World) -> BoardView {
    let chosen = world.resource::<ChosenViews>();
    if mode::current(world).shows_code(world) { chosen.beside_code } else { chosen.usual }
}

/// Returns the view for a link to this screen. The home is left unsaid, since a link opens on it anyway.
pub fn view_to_link(world: &World) -> Option<BoardView> {
    Some(current_view(world)).filter(|view| *view == BoardView::Array)
}

/// The action that switches the open screen between the home and the array.
#[derive(PartialEq)]
pub struct SwitchView;

impl Perform for SwitchView {
    fn perform(&self, world: &mut World) {
        let other = current_view(world).other();
        let shows_code = mode::current(world).shows_code(world);
        let mut chosen = world.resource_mut::<ChosenViews>();
        if shows_code {
            chosen.beside_code = other;
        } else {
            chosen.usual = other;
        }
    }

    fn is_possible(&self, world: &World) -> bool {
        Shown::on(Side::First, world).is_some()
    }
}

/// Returns the top bar's button, which is outlined while the array is shown.
pub fn view_button(ui: &Ui) -> Element {
    let is_array = current_view(ui.world) == BoardView::Array;
    let text = if ui.screen.is_a_phone() { "012".into() } else { ui.say("array-view") };
    ui.button(SwitchView).text(text).chosen(is_array).hint("array-view-hint").build()
}

/// Gives each scene its view, and names the robot's sides while play is paused or slow.
fn dress_scenes(In(view): In<BoardView>, mut scenes: ResMut<Scenes>, clock: Res<Clock>, settings: Res<Settings>) {
    let is_slow = !clock.is_playing || clock.speed <= FASTEST_WITH_NAMES;
    let Scenes { first, second } = &mut *scenes;
    for scene in [first, second].into_iter().flatten() {
        scene.set_view(view);
        if is_slow {
            scene.sides_named_in = Some(settings.language);
        }
    }
}
