//! A recorded run that can be entered at any tick.

use super::{Cell, Ending, Footprints, Gait, Ground, Habits, Robot, Room, Rule, Simulation, Step, Stride, Wording};
use std::sync::Arc;

/// The fewest ticks between two checkpoints. A larger spacing would save memory and lengthen each seek.
const CHECKPOINT_SPACING: u64 = 256;

/// A whole run. Its memory grows with the room's cells, not with the run's ticks.
///
/// The cleaning order gives the floor at any tick. The robot is saved at some of the cleanings, which are the
/// checkpoints, and a seek replays from the last one before its target. The replay is short, because between two
/// cleanings the robot can only back along one line.
///
/// ```
/// use robovac::rules::{Rule, Timeline, Wording};
///
/// let room = robovac::input::read(b"3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n")?.remove(0);
/// let timeline = Timeline::new(room, Wording::Classic);
/// assert_eq!(timeline.end().robot.tick(), 6);
/// assert_eq!(timeline.at(2).step.map(|step| step.rule), Some(Rule::Turn));
/// # Ok::<(), robovac::input::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    room: Arc<Room>,
    wording: Wording,
    habits: Habits,
    footprints: Arc<Footprints>,
    checkpoints: Vec<Robot>,
    end: Moment,
}

/// A place on a [`Timeline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The robot after this tick.
    pub robot: Robot,
    /// What this tick did, or `None` at tick 0.
    pub step: Option<Step>,
}

impl Timeline {
    /// Runs the robot to its stop once, and records what seeking needs.
    pub fn new(room: impl Into<Arc<Room>>, wording: Wording) -> Self {
        Self::with_habits(room.into(), wording, Habits::default())
    }

    /// Returns a timeline that ends at tick 0, to show while a long run is being recorded.
    pub(crate) fn unrecorded(room: Arc<Room>, wording: Wording) -> Self {
        let robot = Robot::new(room.start());
        Self {
            footprints: Arc::new(Footprints::new(&room)),
            room,
            wording,
            habits: Habits::default(),
            checkpoints: vec![robot],
            end: Moment { robot, step: None },
        }
    }

    /// Records the run of a robot with these habits, until it stops or loops.
    pub(crate) fn with_habits(room: Arc<Room>, wording: Wording, habits: Habits) -> Self {
        let mut timeline = Self { habits, ..Self::unrecorded(room.clone(), wording) };
        let mut simulation = Simulation::new(&room, wording).with_habits(habits);
        let footprints = Arc::make_mut(&mut timeline.footprints);
        let mut last_step = None;
        let mut saved_at = 0;
        while let Some(step) = simulation.next() {
            let robot = simulation.robot();
            if step.rule == Rule::Clean {
                footprints.clean(&room, step.to.cell, robot.cleaned());
                if robot.tick() - saved_at >= CHECKPOINT_SPACING {
                    saved_at = robot.tick();
                    timeline.checkpoints.push(*robot);
                }
            } else if step.rule.is_move() {
                let gait = Gait::of(step.rule);
                footprints.travel(&room, step.from.cell, step.to.cell, gait, robot.moves());
            }
            last_step = Some(step);
        }
        timeline.end = Moment { robot: *simulation.robot(), step: last_step };
        timeline
    }

    /// Returns the room that was run.
    pub fn room(&self) -> &Room {
        &self.room
    }

    /// Returns the wording that the run followed.
    pub fn wording(&self) -> Wording {
        self.wording
    }

    /// Returns the moment of the last tick.
    pub fn end(&self) -> Moment {
        self.end
    }

    /// Returns the moment of the given tick, or of the last tick if the run is shorter.
    pub fn at(&self, tick: u64) -> Moment {
        self.first_where(|robot| robot.tick() >= tick)
    }

    /// Returns the moment of the given move, counting from 1, or of the last tick if there are fewer moves.
    pub fn at_move(&self, number: u64) -> Moment {
        self.first_where(|robot| robot.moves() >= number)
    }

    /// Returns the moment at which `rule` fires for the `count`th time, or the last tick if it never does.
    pub(crate) fn at_use(&self, rule: Rule, count: u64) -> Moment {
        self.first_where(|robot| robot.uses(rule) >= count)
    }

    /// Moves a moment of this timeline on by one tick, and returns what the tick did. Returns `None` at the last tick.
    pub fn advance(&self, moment: &mut Moment) -> Option<Step> {
        if moment.robot.tick() >= self.end.robot.tick() {
            return None;
        }
        let cleaned = moment.robot.cleaned();
        let ground = |cell| self.ground_after(cell, cleaned);
        moment.step = moment.robot.step(&self.room, self.wording, self.habits, ground);
        moment.step
    }

    /// Returns what `cell` holds at a moment of this timeline.
    pub fn ground(&self, cell: Cell, moment: &Moment) -> Ground {
        self.ground_after(cell, moment.robot.cleaned())
    }

    /// Returns the place of `cell` in the cleaning order, counting from 1, or `None` if it is never cleaned.
    pub fn order(&self, cell: Cell) -> Option<u64> {
        self.footprints.order(&self.room, cell, u64::MAX)
    }

    pub(crate) fn habits(&self) -> Habits {
        self.habits
    }

    pub(crate) fn shared_room(&self) -> &Arc<Room> {
        &self.room
    }

    pub(crate) fn footprints(&self) -> &Arc<Footprints> {
        &self.footprints
    }

    pub(crate) fn ending(&self) -> Ending {
        Ending::of(&self.end.robot)
    }

    /// Returns the path's entry after `number` moves. The run must have that many.
    pub(crate) fn stride(&self, number: u64) -> Stride {
        let moment = self.at_move(number);
        let on_dirt = self.ground(moment.robot.pose().cell, &moment) == Ground::Dirty;
        Stride::of(&moment.robot, moment.step.map(|step| step.rule), on_dirt, self.habits)
    }

    /// Returns what `cell` holds once the robot has cleaned this many cells.
    fn ground_after(&self, cell: Cell, cleaned: u64) -> Ground {
        if self.room.is_wall(cell) {
            Ground::Wall
        } else if self.footprints.order(&self.room, cell, cleaned).is_some() {
            Ground::Clean
        } else {
            Ground::Dirty
        }
    }

    /// Returns the first moment at which `reached` holds, or the last moment if it never does.
    /// The search is binary, so `reached` must stay true once it is true.
    fn first_where(&self, reached: impl Fn(&Robot) -> bool) -> Moment {
        let before = self.checkpoints.partition_point(|robot| !reached(robot));
        let mut moment = Moment { robot: self.checkpoints[before.saturating_sub(1)], step: None };
        while !reached(&moment.robot) && self.advance(&mut moment).is_some() {}
        moment
    }
}
