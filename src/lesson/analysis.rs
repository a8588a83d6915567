//! Questions about a whole run: where it reverses, and what became of each cell.

use crate::rules::{Cell, Heading, Moment, Pose, Room, Rule, Timeline};

#[derive(Debug)]
pub struct Analysis {
    pub timeline: Timeline,
    pub floor: u64,
    /// Ticks of reversals, thinned to at most one in each of [`Self::MARKS`] parts of the run.
    pub reversals: Vec<u64>,
    /// Found with the run, so that asking for a cell's fate never searches. It is empty until the run is recorded.
    reachable: Vec<bool>,
    /// The floor cells that walls do not cut off from the start.
    pub reachable_floor: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Wall,
    Cleaned {
        tick: u64,
        order: u64,
    },
    WalledOff,
    /// At `tick` the robot had just cleaned a neighbour, in the pose `from`. It then left towards `went`.
    PassedBy {
        tick: u64,
        from: Pose,
        went: Heading,
    },
    NeverNear,
}

impl Analysis {
    pub const MARKS: u64 = 200;

    pub fn new(timeline: Timeline) -> Self {
        let floor = timeline.footprints().floor;
        let reachable = if timeline.end().robot.has_stopped() { reachable(timeline.room()) } else { Vec::new() };
        let reachable_floor = reachable.iter().filter(|is_reachable| **is_reachable).count() as u64;
        let mut analysis = Self { timeline, floor, reversals: Vec::new(), reachable, reachable_floor };
        let part = analysis.ticks() / Self::MARKS;
        let mut moment = analysis.timeline.at(0);
        while let Some(reversal) = analysis.reversal_after(&moment) {
            analysis.reversals.push(reversal.robot.tick());
            moment = analysis.timeline.at(reversal.robot.tick() + part);
        }
        analysis
    }

    pub fn ticks(&self) -> u64 {
        self.timeline.end().robot.tick()
    }

    pub fn reversal_after(&self, moment: &Moment) -> Option<Moment> {
        self.reversal(moment.robot.uses(Rule::BackUp) + 1)
    }

    pub fn reversal_before(&self, moment: &Moment) -> Option<Moment> {
        let earlier = self.timeline.at(moment.robot.tick().saturating_sub(1));
        self.reversal(earlier.robot.uses(Rule::BackUp))
    }

    fn reversal(&self, number: u64) -> Option<Moment> {
        let total = self.timeline.end().robot.uses(Rule::BackUp);
        (1..=total).contains(&number).then(|| self.timeline.at_use(Rule::BackUp, number))
    }

    pub fn fate(&self, cell: Cell) -> Fate {
        let timeline = &self.timeline;
        let room = timeline.room();
        let Some(index) = room.index(cell).filter(|_| !room.is_wall(cell)) else { return Fate::Wall };
        let cleaning = |order| timeline.at_use(Rule::Clean, order).robot;
        if let Some(order) = timeline.order(cell) {
            return Fate::Cleaned { tick: cleaning(order).tick(), order };
        }
        // The last neighbour to be cleaned was the best chance.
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
    /// The tick that shows this fate best.
    pub fn tick(self) -> Option<u64> {
        match self {
            Self::Cleaned { tick, .. } | Self::PassedBy { tick, .. } => Some(tick),
            Self::Wall | Self::WalledOff | Self::NeverNear => None,
        }
    }
}

fn reachable(room: &Room) -> Vec<bool> {
    let mut reached = vec![false; room.area()];
    let mut frontier = std::collections::VecDeque::from([room.start().cell]);
    while let Some(cell) = frontier.pop_front() {
        if let Some(index) = room.index(cell).filter(|index| !room.walls()[*index] && !reached[*index]) {
            reached[index] = true;
            frontier.extend(Heading::ALL.map(|side| cell.neighbour(side)));
        }
    }
    reached
}
