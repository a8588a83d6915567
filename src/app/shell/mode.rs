//! What a mode is, which mode is current, and switching between modes.

use crate::app::state::action::{Action, Perform};
use crate::app::state::clock::Clock;
use crate::app::state::document::Loaded;
use crate::app::state::keys::{AddKeys, Reach};
use crate::app::state::track::Track;
use crate::app::widgets::{Element, Ui};
use crate::lesson::compare::Comparison;
use crate::picture::export::ExportSubject;
use crate::rooms::link::Showing;
use crate::rules::Cell;
use crate::simulation::playhead::{self, Jumped, RobotEntity};
use crate::simulation::{Pauses, Playhead};
use crate::words::messages::say;
use bevy::prelude::*;
use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::Arc;

/// One activity of the app, which fills the window between the bars.
///
/// A mode is a unit struct. Its state is in resources of its own, and its systems run on the condition [`is_in`].
///
/// A service that only one mode offers is not a method here. It is a resource that the mode inserts, defined beside the
/// code that asks for it, such as `opening::TakesFiles`.
pub trait Mode: Any + Sync {
    /// Returns the message id of the text on the mode's tab.
    fn name(&self) -> &'static str;

    /// Returns the message id of the tab's hint.
    fn hint(&self) -> &'static str;

    /// Describes what fills the window between the bars.
    fn body(&self, ui: &Ui) -> Element;

    /// Describes the bar along the bottom, if the mode has one.
    fn bar(&self, _ui: &Ui) -> Option<Element> {
        None
    }

    /// Tests whether the body has the whole window just now, with no bars.
    fn is_bare(&self, _world: &World) -> bool {
        false
    }

    /// Tests whether code stands beside the board just now, in which case the board is an array by default.
    fn shows_code(&self, _world: &World) -> bool {
        false
    }

    /// For a mode that is about something other than the open room, returns a function that describes the button to
    /// show in place of the room's name. In such a mode, a room cannot be opened, saved or exported.
    fn subject(&self) -> Option<fn(&Ui) -> Element> {
        None
    }

    /// Returns what the user can play and step through in this mode.
    fn track(&self) -> Option<&'static dyn Track> {
        None
    }

    /// Runs when the user switches to this mode, once the robot and the clock are ready for it.
    fn enter(&self, _world: &mut World) {}

    /// Runs when the user switches away, before the next mode is entered.
    fn leave(&self, _world: &mut World) {}

    /// Returns the action for a gesture on the first board. A mode that returns one for a press is told of the rest of
    /// the drag. Otherwise the drag pans the board.
    fn on_cell(&self, _world: &World, _gesture: Gesture) -> Option<Action> {
        None
    }

    /// Returns what the status line says about the cell under the pointer.
    fn about_cell(&self, ui: &Ui, cell: Cell) -> String {
        say!(ui.language, "position", row = cell.row, col = cell.col)
    }

    /// Returns the id of the message for a status line that has nothing else to say.
    fn idle_hint(&self, _world: &World) -> Option<&'static str> {
        None
    }

    /// Returns what an export from this mode shows.
    fn pictures(&self, world: &World) -> Pictures {
        Pictures::of_run(Playhead::of(world), Playhead::of(world).tick())
    }

    /// Returns the moment that a link to this screen names. By default that is what an exported PNG would show.
    fn showing(&self, world: &World) -> Showing {
        self.pictures(world).showing()
    }
}

/// What the pointer does on the first board.
#[derive(Clone, Copy)]
pub enum Gesture {
    /// A press that the mode did not take has been released without a drag.
    Click(Cell),
    Press(Cell),
    /// A press that the mode took has been dragged to this cell.
    DragTo(Cell),
    /// A press that the mode took has been released.
    Release,
    /// The press has turned out to be the first finger of a pinch.
    Abandon,
}

/// What a mode exports.
pub struct Pictures {
    /// What a PNG shows, and at which tick or move.
    pub still: (ExportSubject, u64),
    /// What a GIF shows.
    pub animation: ExportSubject,
}

impl Pictures {
    /// Returns the moment of the still picture, as a link names it.
    pub fn showing(&self) -> Showing {
        match &self.still {
            // A link cannot hold a program's own path.
            (ExportSubject::Comparison(both), _) if both.changes.is_none() => Showing::default(),
            (ExportSubject::Comparison(both), at) => Showing { tick: Some(*at), compare: both.changes, ..default() },
            (_, tick) => Showing { tick: Some(*tick), ..default() },
        }
    }

    /// Returns pictures of the robot's run, with the still one at this tick.
    pub fn of_run(playhead: &Playhead, tick: u64) -> Self {
        let run = ExportSubject::Run(playhead.analysis.clone());
        Self { still: (run.clone(), tick), animation: run }
    }

    /// Returns pictures of two robots, with the still one at this move.
    pub fn of_comparison(comparison: Arc<Comparison>, number: u64) -> Self {
        let number = number.min(comparison.moves());
        let both = ExportSubject::Comparison(comparison);
        Self { still: (both.clone(), number), animation: both }
    }

    /// Returns pictures of the robot's run, with the still one showing its whole path.
    pub fn of_outcome(playhead: &Playhead) -> Self {
        let analysis = playhead.analysis.clone();
        Self {
            still: (ExportSubject::Outcome(analysis.clone()), analysis.ticks()),
            animation: ExportSubject::Run(analysis),
        }
    }
}

/// Every mode, and which of them is current.
#[derive(Resource, Default)]
pub struct Modes {
    /// The modes in the order of their tabs, and then those that have no tab. The app opens in the first.
    pub all: Vec<&'static dyn Mode>,
    tab_count: usize,
    /// The current mode's index in `all`.
    current: usize,
    /// Where each mode left the robot, by the mode's index. They are cleared when another room is opened.
    bookmarks: HashMap<usize, Playhead>,
}

impl Modes {
    fn index_of(&self, switch: SwitchMode) -> Option<usize> {
        self.all.iter().position(|mode| SwitchMode::from(*mode) == switch)
    }

    pub fn current(&self) -> &'static dyn Mode {
        self.all[self.current]
    }

    pub fn with_tabs(&self) -> &[&'static dyn Mode] {
        &self.all[..self.tab_count]
    }

    /// Bookmarks the playhead for the mode that was left, and returns the tick at which the entered mode resumes.
    ///
    /// The modes share one robot, and each finds it where it left it. A room that has been edited since starts afresh.
    fn swap_bookmarks(&mut self, left: usize, entered: usize, playhead: Playhead) -> u64 {
        let timeline = playhead.timeline();
        let tick = match self.bookmarks.remove(&entered) {
            Some(bookmark) if bookmark.timeline().room() == timeline.room() => bookmark.tick_in(timeline),
            _ => 0,
        };
        self.bookmarks.insert(left, playhead);
        tick
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Modes>().add_observer(|_: On<Loaded>, mut modes: ResMut<Modes>| modes.bookmarks.clear());
}

/// Returns the current mode.
pub fn current(world: &World) -> &'static dyn Mode {
    world.resource::<Modes>().current()
}

/// Tests whether `M` is the current mode. It also serves as a run condition.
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
        let index = modes.tab_count;
        modes.all.insert(index, mode);
        modes.tab_count += 1;
        self.keys("keys-anywhere", Reach::PastMenus)
            .add("key-modes", [(digits[index], SwitchMode::from(mode))])
            .chief();
        if index == 0 {
            self.world_mut().resource_mut::<Clock>().track = mode.track();
        }
        self
    }
}

/// The action that makes a mode current. It also serves to compare modes.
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
        let mut modes = world.resource_mut::<Modes>();
        let Some(entered) = modes.index_of(*self) else { return };
        let left = modes.current;
        if entered == left {
            return;
        }
        let left_mode = modes.current();
        modes.current = entered;
        left_mode.leave(world);

        let playhead = Playhead::of(world).clone();
        let tick = world.resource_mut::<Modes>().swap_bookmarks(left, entered, playhead);
        playhead::seek(world, tick);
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
