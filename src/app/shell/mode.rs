//! What a mode is, and which one is current.

use crate::app::board::framing::Scenes;
use crate::app::state::Phase;
use crate::app::state::action::{Action, Perform};
use crate::app::state::clock::{Clock, Track};
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::state::playhead::{Jumped, Playhead};
use crate::app::widgets::{Element, Ui};
use crate::lesson::mistake::Mistake;
use crate::messages::say;
use crate::picture::export::Subject;
use crate::rules::Cell;
use bevy::prelude::*;
use std::any::{Any, TypeId};
use std::path::Path;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modes>().add_systems(Update, set_scenes.in_set(Phase::Scenes));
}

/// A mode is a unit struct. Its state is in resources of its own.
pub trait Mode: Any + Sync {
    /// These two are message ids, for its tab.
    fn name(&self) -> &'static str;
    fn hint(&self) -> &'static str;

    /// A row that fills the window between the bars.
    fn body(&self, ui: &Ui) -> Element;

    fn scenes(&self, world: &World) -> Scenes;

    /// Whether its body has the whole window for now, with no bars.
    fn is_bare(&self, _world: &World) -> bool {
        false
    }

    /// The bar along the bottom.
    fn bar(&self, _ui: &Ui) -> Option<Element> {
        None
    }

    /// What the clock plays here.
    fn track(&self) -> Option<&'static dyn Track> {
        None
    }

    fn enter(&self, _world: &mut World) {}

    fn leave(&self, _world: &mut World) {}

    /// If a press is answered, the mode has the rest of the drag. Otherwise a drag pans.
    fn on_cell(&self, _world: &World, _gesture: Gesture) -> Option<Action> {
        None
    }

    /// What the status line says of the cell under the pointer.
    fn about_cell(&self, ui: &Ui, cell: Cell) -> String {
        say!(ui.language, "position", row = cell.row, col = cell.col)
    }

    /// The message for a status line that has nothing else to say.
    fn idle_hint(&self, _world: &World) -> Option<&'static str> {
        None
    }

    fn pictures(&self, world: &World) -> Pictures {
        Pictures::of_run(world, Playhead::of(world).tick())
    }

    /// If not, the commands that open, save and export a room are not offered.
    fn shows_open_room(&self) -> bool {
        true
    }

    /// Whether a restored draft, or a grid with no header, opens here.
    fn edits_rooms(&self) -> bool {
        false
    }

    /// The top bar's button for what the mode is about, where that is not the open room.
    fn subject(&self, _ui: &Ui) -> Option<Element> {
        None
    }

    /// What to offer for text that was meant to be a room, but is this mode's business.
    fn offer_for(&self, _text: &str) -> Option<Offer> {
        None
    }

    /// How to show a misreading that a link names.
    fn show_mistake(&self, _mistake: Mistake) -> Option<Action> {
        None
    }

    /// What to do with a dropped file that is this mode's business. Any other is opened as a room.
    fn take_file(&self, _name: &Path) -> Option<Action> {
        None
    }
}

#[derive(Clone)]
pub struct Offer {
    /// These three are message ids.
    pub title: &'static str,
    pub text: &'static str,
    pub button: &'static str,
    pub action: Action,
}

/// What the pointer does on the first board.
#[derive(Clone, Copy)]
pub enum Gesture {
    Click(Cell),
    Press(Cell),
    DragTo(Cell),
    Release,
    /// The press has turned out to be the first finger of a pinch.
    Abandon,
}

/// What a mode exports.
pub struct Pictures {
    /// With the tick or the move that is on screen.
    pub still: (Subject, u64),
    pub animation: Subject,
}

impl Pictures {
    pub fn of_run(world: &World, tick: u64) -> Self {
        let run = Subject::Run(Playhead::of(world).analysis.clone());
        Self { still: (run.clone(), tick), animation: run }
    }

    pub fn of_outcome(world: &World) -> Self {
        let analysis = Playhead::of(world).analysis.clone();
        Self { still: (Subject::Outcome(analysis.clone()), analysis.ticks()), animation: Subject::Run(analysis) }
    }
}

/// In the order of their tabs. The app opens in the first.
#[derive(Resource, Default)]
pub struct Modes {
    pub all: Vec<&'static dyn Mode>,
    current: usize,
}

pub fn current(world: &World) -> &'static dyn Mode {
    let modes = world.resource::<Modes>();
    modes.all[modes.current]
}

pub fn is_in<M: Mode>(world: &World) -> bool {
    SwitchMode::from(current(world)) == SwitchMode::to::<M>()
}

pub trait AddMode {
    /// Gives the mode the next tab and the next digit key.
    fn add_mode(&mut self, mode: &'static dyn Mode) -> &mut Self;
}

impl AddMode for App {
    fn add_mode(&mut self, mode: &'static dyn Mode) -> &mut Self {
        use KeyCode::*;
        let digits = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
        let place = self.world().resource::<Modes>().all.len();
        self.world_mut().resource_mut::<Modes>().all.push(mode);
        self.keys("keys-anywhere", Reach::PastMenus).add("key-modes", [(digits[place], SwitchMode::from(mode))]);
        if place == 0 {
            self.world_mut().resource_mut::<Clock>().track = mode.track();
        }
        self
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct SwitchMode(TypeId);

impl From<&dyn Mode> for SwitchMode {
    fn from(mode: &dyn Mode) -> Self {
        Self((mode as &dyn Any).type_id())
    }
}

impl SwitchMode {
    pub fn to<M: Mode>() -> Self {
        Self(TypeId::of::<M>())
    }

    pub fn to_editor(world: &World) -> Self {
        let editor = world.resource::<Modes>().all.iter().copied().find(|mode| mode.edits_rooms());
        editor.unwrap_or(current(world)).into()
    }
}

impl Perform for SwitchMode {
    fn perform(&self, world: &mut World) {
        let modes = world.resource_mut::<Modes>().into_inner();
        let place = modes.all.iter().position(|mode| Self::from(*mode) == *self);
        let Some(place) = place.filter(|place| *place != modes.current) else { return };
        let left = modes.all[std::mem::replace(&mut modes.current, place)];
        left.leave(world);
        let mode = current(world);
        let mut clock = world.resource_mut::<Clock>();
        clock.is_playing = false;
        clock.give_speed_back();
        clock.track = mode.track();
        world.write_message(Jumped::Far);
        mode.enter(world);
    }
}

fn set_scenes(world: &mut World) {
    let scenes = current(world).scenes(world);
    world.insert_resource(scenes);
}
