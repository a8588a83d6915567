//! Facts about a whole run: where the robot backs up, and what becomes of each cell.

use crate::rules::{Cell, Heading, Moment, Pose, Room, Rule, Timeline};

/// A timeline, with the facts about it that are worked out once.
#[derive(Debug)]
pub struct Analysis {
    pub timeline: Timeline,
    /// The number of floor cells in the room.
    pub floor: u64,
    /// The ticks at which the robot backs up. A long run's are thinned out, so that they fit on the timeline.
    pub reversals: Vec<u64>,
    /// Holds for each cell whether a path leads to it from the start, so that [`Self::fate`] never searches. It is
    /// empty until the run is recorded.
    reachable: Vec<bool>,
    /// The number of floor cells that walls do not cut off from the start.
    pub reachable_floor: u64,
}

/// What a run does with one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The cell is a wall, or outside the room.
    Wall,
    /// The cell is cleaned at `tick`, as number `order` in the cleaning order.
    Cleaned { tick: u64, order: u64 },
    /// Walls cut the cell off from the start.
    WalledOff,
    /// At `tick` the robot had just cleaned a neighbour, in the pose `from`. It then left towards `went`.
    PassedBy { tick: u64, from: Pose, went: Heading },
    /// A path leads to the cell, but the robot never stands next to it.
    NeverNear,
}

impl Analysis {
    /// Thinning keeps at most one reversal in each of this many parts of the run.
    pub const MOST_MARKED_REVERSALS: u64 = 200;

    pub fn new(timeline: Timeline) -> Self {
        let floor = timeline.footprints().floor;
        let reachable = if timeline.end().robot.has_stopped() { reachable(timeline.room()) } else { Vec::new() };
        let reachable_floor = reachable.iter().filter(|is_reachable| **is_reachable).count() as u64;
        let mut analysis = Self { timeline, floor, reversals: Vec::new(), reachable, reachable_floor };
        let spacing = analysis.ticks() / Self::MOST_MARKED_REVERSALS;
        let mut moment = analysis.timeline.at(0);
        while let Some(reversal) = analysis.reversal_after(&moment) {
            analysis.reversals.push(reversal.robot.tick());
            moment = analysis.timeline.at(reversal.robot.tick() + spacing);
        }
        analysis
    }

    /// Returns the length of the run.
    pub fn ticks(&self) -> u64 {
        self.timeline.end().robot.tick()
    }

    /// Returns the first reversal after `moment`, if there is one.
    pub fn reversal_after(&self, moment: &Moment) -> Option<Moment> {
        self.reversal(moment.robot.uses(Rule::BackUp) + 1)
    }

    /// Returns the last reversal before `moment`, if there is one.
    pub fn reversal_before(&self, moment: &Moment) -> Option<Moment> {
        let earlier = self.timeline.at(moment.robot.tick().saturating_sub(1));
        self.reversal(earlier.robot.uses(Rule::BackUp))
    }

    /// Returns the reversal with this number, counting from 1.
    fn reversal(&self, number: u64) -> Option<Moment> {
        let total = self.timeline.end().robot.uses(Rule::BackUp);
        (1..=total).contains(&number).then(|| self.timeline.at_use(Rule::BackUp, number))
    }

    pub fn fate(&self, cell: Cell) -> Fate {
        let timeline = &self.timeline;
        let room = timeline.room();
        let Some(index) = room.index(cell) else { return Fate::Wall };
        if room.is_wall(cell) {
            return Fate::Wall;
        }
        let cleaning = |order| timeline.at_use(Rule::Clean, order).robot;
        if let Some(order) = timeline.order(cell) {
            return Fate::Cleaned { tick: cleaning(order).tick(), order };
        }
        // The robot's last chance to enter the cell came at the neighbour that it cleaned last.
        let nearby = Heading::ALL.iter().filter_map(|side| timeline.order(cell.neighbour(*side))).max();
        match nearby.map(cleaning) {
            Some(beside) => {
                let left = timeline.at_move(beside.moves() + 1).robot;
                Fate::PassedBy { tick: beside.tick(), from: beside.pose(), went: left.pose().heading }
            }
            None if self.reachable.get(index) == Some(&true) => Fate::NeverNear,
            None => Fate::WalledOff,
        }
    }
}

impl Fate {
    /// Returns the tick that shows this fate best, or `None` if the robot never comes near the cell.
    pub fn tick(self) -> Option<u64> {
        match self {
            Self::Cleaned { tick, .. } | Self::PassedBy { tick, .. } => Some(tick),
            Self::Wall | Self::WalledOff | Self::NeverNear => None,
        }
    }
}

/// Returns, for each cell's index, whether a path over floor leads there from the start.
fn reachable(room: &Room) -> Vec<bool> {
    let mut reached = vec![false; room.area()];
    let mut frontier = std::collections::VecDeque::from([room.start().cell]);
    while let Some(cell) = frontier.pop_front() {
        let Some(index) = room.index(cell) else { continue };
        if !room.walls()[index] && !reached[index] {
            reached[index] = true;
            frontier.extend(Heading::ALL.map(|side| cell.neighbour(side)));
        }
    }
    reached
}
