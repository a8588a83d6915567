//! What a mode is, and which one is current.

use crate::app::state::action::{Action, Perform};
use crate::app::state::clock::Clock;
use crate::app::state::document::Loaded;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::state::track::Track;
use crate::app::widgets::{Element, Ui};
use crate::picture::export::Subject;
use crate::rooms::link::Showing;
use crate::rules::Cell;
use crate::simulation::playhead::{self, Jumped, RobotEntity};
use crate::simulation::{Pauses, Playhead};
use crate::words::messages::say;
use bevy::prelude::*;
use std::any::{Any, TypeId};
use std::collections::HashMap;

/// A mode is a unit struct. Its state is in resources of its own, and its systems run while it [`is_in`] use.
///
/// What only one mode offers is a resource beside the code that asks for it, such as `opening::TakesFiles`.
pub trait Mode: Any + Sync {
    /// These two are message ids, for its tab.
    fn name(&self) -> &'static str;
    fn hint(&self) -> &'static str;

    /// A row that fills the window between the bars.
    fn body(&self, ui: &Ui) -> Element;

    /// The bar along the bottom.
    fn bar(&self, _ui: &Ui) -> Option<Element> {
        None
    }

    /// Whether its body has the whole window just now, with no bars.
    fn is_bare(&self, _world: &World) -> bool {
        false
    }

    /// A mode that is about something other than the open room has a button in the place of the room's name. There, a room
    /// is not opened, saved or exported.
    fn subject(&self) -> Option<fn(&Ui) -> Element> {
        None
    }

    /// What the user can play and step through here.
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

    /// What a link to the screen says. Unless a mode has more to tell, that is what its picture would show.
    fn showing(&self, world: &World) -> Showing {
        self.pictures(world).showing()
    }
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
    pub fn showing(&self) -> Showing {
        match &self.still {
            // A link cannot hold a program's own path.
            (Subject::Comparison(both), _) if both.misreading.is_none() => Showing::default(),
            (Subject::Comparison(both), at) => Showing { tick: Some(*at), compare: both.misreading, ..default() },
            (_, tick) => Showing { tick: Some(*tick), ..default() },
        }
    }

    pub fn of_run(world: &World, tick: u64) -> Self {
        let run = Subject::Run(Playhead::of(world).analysis.clone());
        Self { still: (run.clone(), tick), animation: run }
    }

    pub fn of_outcome(world: &World) -> Self {
        let analysis = Playhead::of(world).analysis.clone();
        Self { still: (Subject::Outcome(analysis.clone()), analysis.ticks()), animation: Subject::Run(analysis) }
    }
}

/// In the order of their tabs, and then those that have none. The app opens in the first.
#[derive(Resource, Default)]
pub struct Modes {
    pub all: Vec<&'static dyn Mode>,
    tabs: usize,
    current: usize,
    /// Where each mode left the robot, until another room is opened.
    bookmarks: HashMap<usize, Playhead>,
}

impl Modes {
    /// The robot as a mode has it, or last had it.
    pub fn playhead_in<M: Mode>(world: &World) -> Option<&Playhead> {
        if is_in::<M>(world) {
            return Some(Playhead::of(world));
        }
        let modes = world.resource::<Self>();
        modes.bookmarks.get(&modes.place_of(SwitchMode::to::<M>())?)
    }

    fn place_of(&self, switch: SwitchMode) -> Option<usize> {
        self.all.iter().position(|mode| SwitchMode::from(*mode) == switch)
    }

    pub fn current(&self) -> &'static dyn Mode {
        self.all[self.current]
    }

    pub fn with_tabs(&self) -> &[&'static dyn Mode] {
        &self.all[..self.tabs]
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modes>().add_observer(|_: On<Loaded>, mut modes: ResMut<Modes>| modes.bookmarks.clear());
}

pub fn current(world: &World) -> &'static dyn Mode {
    world.resource::<Modes>().current()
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
        let mut modes = self.world_mut().resource_mut::<Modes>();
        let place = modes.tabs;
        modes.all.insert(place, mode);
        modes.tabs += 1;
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
}

impl Perform for SwitchMode {
    fn perform(&self, world: &mut World) {
        let modes = world.resource_mut::<Modes>().into_inner();
        let place = modes.place_of(*self);
        let Some(place) = place.filter(|place| *place != modes.current) else { return };
        let left = std::mem::replace(&mut modes.current, place);
        modes.all[left].leave(world);
        swap_bookmarks(world, left, place);
        let robot = world.resource::<RobotEntity>().0;
        world.entity_mut(robot).insert(Pauses::default());
        let mode = current(world);
        let mut clock = world.resource_mut::<Clock>();
        clock.is_playing = false;
        clock.give_speed_back();
        clock.track = mode.track();
        world.write_message(Jumped::Far);
        mode.enter(world);
    }
}

/// The modes share one robot, and each finds it where it left it. A room that has been edited since starts afresh.
fn swap_bookmarks(world: &mut World, left: usize, entered: usize) {
    let now = Playhead::of(world).clone();
    let bookmarks = &mut world.resource_mut::<Modes>().into_inner().bookmarks;
    let bookmark = bookmarks.remove(&entered).filter(|bookmark| bookmark.timeline().room() == now.timeline().room());
    let tick = bookmark.map_or(0, |bookmark| bookmark.tick_in(now.timeline()));
    bookmarks.insert(left, now);
    playhead::seek(world, tick);
}
