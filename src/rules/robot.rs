//! One tick: the only place where the rules are applied.

use super::{Cell, Ground, Habits, Heading, Pose, Reversing, Room, Rule, Wording};

/// The robot's whole state after some tick, apart from which cells are clean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Robot {
    pose: Pose,
    turns: u8,
    uses: [u64; Rule::COUNT],
}

/// What one tick did, and what the robot saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The rule that fired.
    pub rule: Rule,
    /// The pose before the tick.
    pub from: Pose,
    /// The pose after it.
    pub to: Pose,
    /// The cell that the rule was about: the one underneath for cleaning, the one behind for backing
    /// up or stopping, and otherwise the one that the robot turned or moved towards.
    pub looked_at: Cell,
    /// What that cell held before the tick.
    pub found: Ground,
}

impl Robot {
    pub(super) fn new(pose: Pose) -> Self {
        Self { pose, turns: 0, uses: [0; Rule::COUNT] }
    }

    /// Where it is and which way it faces.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// The turns on the spot since the last move, 0 to 4.
    pub fn turns(&self) -> u8 {
        self.turns
    }

    /// How often `rule` has fired.
    pub fn uses(&self, rule: Rule) -> u64 {
        self.uses[rule as usize]
    }

    /// The ticks so far.
    pub fn tick(&self) -> u64 {
        self.uses.iter().sum()
    }

    /// The cells cleaned so far.
    pub fn cleaned(&self) -> u64 {
        self.uses(Rule::Clean)
    }

    /// The moves so far, forward or back.
    pub fn moves(&self) -> u64 {
        self.uses(Rule::TurnAndAdvance) + self.uses(Rule::Advance) + self.uses(Rule::BackUp)
    }

    /// Whether the run is over.
    pub fn has_stopped(&self) -> bool {
        self.uses(Rule::Stop) > 0
    }

    /// Applies one rule. The caller owns the floor, and marks the cell when the rule is `Clean`.
    #[inline(always)]
    pub(super) fn step(
        &mut self,
        room: &Room,
        wording: Wording,
        habits: Habits,
        ground: impl Fn(Cell) -> Ground,
    ) -> Option<Step> {
        if self.has_stopped() {
            return None;
        }
        let from = self.pose;
        let dirty = |side| ground(from.cell.neighbour(side)) == Ground::Dirty;
        let advance = |rule, side| {
            let cell = from.cell.neighbour(side);
            (rule, cell, Pose::new(cell, side))
        };
        let turn = |side, heading| (Rule::Turn, from.cell.neighbour(side), Pose { heading, ..from });

        let (rule, looked_at, to) = match wording {
            _ if ground(from.cell) == Ground::Dirty => (Rule::Clean, from.cell, from),
            Wording::Classic if self.turns < 4 => match habits.looking.next(from.heading, self.turns) {
                (side, _) if dirty(side) => advance(Rule::TurnAndAdvance, side),
                (side, heading) => turn(side, heading),
            },
            Wording::Revised if self.turns > 0 && dirty(from.heading) => advance(Rule::Advance, from.heading),
            Wording::Revised if Heading::ALL.into_iter().any(dirty) => turn(from.heading.left(), from.heading.left()),
            _ => back_up_or_stop(room, from, habits.reversing),
        };

        self.pose = to;
        self.uses[rule as usize] += 1;
        if rule == Rule::Turn {
            self.turns += 1;
        } else if rule.is_move() {
            self.turns = 0;
        }
        Some(Step { rule, from, to, looked_at, found: ground(looked_at) })
    }
}

#[inline(always)]
fn back_up_or_stop(room: &Room, from: Pose, reversing: Reversing) -> (Rule, Cell, Pose) {
    let behind = from.heading.behind();
    let target = match reversing {
        Reversing::TwoCells => from.cell.neighbour(behind).neighbour(behind),
        _ => from.cell.neighbour(behind),
    };
    let open = match reversing {
        Reversing::Never => false,
        Reversing::ThroughWalls => room.contains(target),
        _ => !room.is_wall(target),
    };
    let heading = if reversing == Reversing::TurningRound { behind } else { from.heading };
    if open { (Rule::BackUp, target, Pose::new(target, heading)) } else { (Rule::Stop, target, from) }
}
