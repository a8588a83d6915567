//! The robot's animation for each rule.
//!
//! An [`Act`] is what the robot does in one tick. Given a time from 0 to 1, it yields a [`Figure`], which is the robot
//! at that instant. A *share* is a fraction from 0 to 1.

use crate::rules::{Cell, Gait, Heading, Pose, Rule, Step, Stride};

/// How far the robot can back before it touches a wall, in cells.
const BUMP: f32 = 0.13;

/// What the robot is seen to do in one tick, or in one move of a comparison.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Act {
    pub kind: ActKind,
    pub from: Pose,
    pub to: Pose,
    /// Says whether the robot cleans the cell that it ends on.
    pub cleans: bool,
}

/// The kinds of act. Each has its own animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActKind {
    Clean,
    /// The robot stays on its cell, and looks at this side.
    Turn(Heading),
    Move(Gait),
    Stop,
}

impl ActKind {
    /// Returns the kind for a rule. `looks` is the side that a turn looks at.
    pub fn of(rule: Rule, looks: Heading) -> Self {
        match rule {
            Rule::Clean => Self::Clean,
            Rule::Turn => Self::Turn(looks),
            Rule::TurnAndAdvance | Rule::Advance => Self::Move(Gait::Forward),
            Rule::BackUp => Self::Move(Gait::Backward),
            Rule::Stop => Self::Stop,
        }
    }
}

/// The robot as it is drawn at one instant. Angles are in quarter turns clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figure {
    pub row: f32,
    pub col: f32,
    pub angle: f32,
    pub beam_angle: f32,
    /// The brightness of the beam that shows where the robot is looking, from 0 to 1.
    pub beam: f32,
    /// How far the brushes have spun, in whole turns.
    pub brushes: f32,
    /// The brightness of the tail lights, from 0 to 1.
    pub tail_lights: f32,
    /// The opacity of the dirt that is still fading from the robot's cell, from 0 to 1.
    pub dirt: f32,
    /// The progress of the dust being sucked in, while it shows.
    pub dust: Option<f32>,
    /// The progress of the sparkles after a cleaning, while they show.
    pub sparkles: Option<f32>,
    /// The progress of the sparks from backing into a wall, while they show.
    pub impact: Option<f32>,
    /// A move under way, and the share of it that has been made.
    pub travel: Option<(Act, f32)>,
    /// Says that play is too fast for the eye to follow the robot's looking, so its marks are hidden.
    pub is_gliding: bool,
}

impl Figure {
    /// Returns a robot at rest, with its beam lit if it is looking at a side.
    pub fn still(pose: Pose, looking: Option<Heading>) -> Self {
        Self {
            row: pose.cell.row as f32,
            col: pose.cell.col as f32,
            angle: angle(pose.heading),
            beam_angle: angle(looking.unwrap_or(pose.heading)),
            beam: if looking.is_some() { 1.0 } else { 0.0 },
            ..Self::default()
        }
    }

    fn put_between(&mut self, from: Cell, to: Cell, share: f32) {
        self.row = from.row as f32 + (to.row - from.row) as f32 * share;
        self.col = from.col as f32 + (to.col - from.col) as f32 * share;
    }
}

impl Act {
    pub fn of_tick(step: Step) -> Self {
        let kind = ActKind::of(step.rule, step.from.cell.heading_to(step.looked_at).unwrap_or(step.to.heading));
        Self { kind, from: step.from, to: step.to, cleans: kind == ActKind::Clean }
    }

    pub fn of_move(before: Stride, after: Stride) -> Self {
        Self {
            kind: ActKind::Move(after.gait),
            from: before.pose,
            to: after.pose,
            cleans: after.cleaned > before.cleaned,
        }
    }

    /// Returns the side that the robot is looking at when the act ends. Only a turn leaves it looking.
    pub fn looking(self) -> Option<Heading> {
        match self.kind {
            ActKind::Turn(looks) => Some(looks),
            ActKind::Clean | ActKind::Move(_) | ActKind::Stop => None,
        }
    }

    /// Returns the robot at `time`, which goes from 0 at the start of the act to 1 at its end.
    pub fn at(self, time: f32) -> Figure {
        // Each rises from 0 to 1 between two times. `during` is eased, and `progress` is `None` outside those times.
        let during = |start: f32, end: f32| eased(share(time, start, end));
        let progress =
            |start: f32, end: f32| if (start..end).contains(&time) { Some(share(time, start, end)) } else { None };
        let start = angle(self.from.heading);
        let turn = shortest_turn(start, angle(self.to.heading));
        let mut figure = Figure { brushes: time / 3.0, ..Figure::still(self.to, self.looking()) };
        match self.kind {
            ActKind::Clean => {
                figure.brushes = time;
                figure.dust = progress(0.0, 0.8);
                figure.dirt = 1.0 - during(0.1, 0.8);
                figure.sparkles = progress(0.45, 1.0);
            }
            ActKind::Turn(looks) => {
                figure.beam_angle = start + shortest_turn(start, angle(looks)) * during(0.0, 0.4);
                figure.beam = 0.5 + 0.5 * during(0.0, 0.3);
                figure.angle = start + turn * during(0.3, 1.0);
            }
            ActKind::Move(gait) => {
                // The robot looks, then turns if it must, and then drives.
                let sets_off = if turn == 0.0 { 0.15 } else { 0.45 };
                let way = self.from.cell.heading_to(self.to.cell).unwrap_or(self.to.heading);
                let travelled = during(sets_off, 1.0);
                figure.put_between(self.from.cell, self.to.cell, travelled);
                figure.travel = Some((self, travelled));
                figure.angle = start + turn * during(0.15, 0.55);
                figure.beam_angle = angle(way) - turn * (1.0 - during(0.0, 0.2));
                figure.beam = during(0.0, 0.1) - during(sets_off, sets_off + 0.25);
                figure.tail_lights = if gait == Gait::Backward { during(0.0, 0.15) - during(0.9, 1.0) } else { 0.0 };
                figure.dirt = if self.cleans { 1.0 - during(0.7, 1.0) } else { 0.0 };
            }
            ActKind::Stop => {
                let behind = self.to.cell.neighbour(self.to.heading.behind());
                let backed = share(time, 0.15, 0.45).powi(2) - during(0.45, 0.85);
                figure.put_between(self.to.cell, behind, BUMP * backed);
                figure.beam_angle = angle(self.to.heading.behind());
                figure.beam = during(0.0, 0.15) - during(0.45, 0.7);
                figure.tail_lights = during(0.0, 0.15) - during(0.7, 1.0);
                figure.impact = progress(0.45, 0.95);
            }
        }
        figure
    }

    /// Returns the robot at `time` in a move at an even pace, for fast play.
    pub fn gliding(self, time: f32) -> Figure {
        let mut figure = Figure::still(self.to, None);
        figure.put_between(self.from.cell, self.to.cell, time);
        figure.travel = Some((self, time));
        figure.tail_lights = if self.kind == ActKind::Move(Gait::Backward) { 1.0 } else { 0.0 };
        figure
    }
}

/// Converts a heading to quarter turns clockwise from north.
pub fn angle(heading: Heading) -> f32 {
    heading.d().into()
}

/// Returns the signed turn from one angle to another, the short way round. A half turn goes left.
pub fn shortest_turn(from: f32, to: f32) -> f32 {
    (to - from + 2.0).rem_euclid(4.0) - 2.0
}

/// Returns how far `time` has come from `start` to `end`, clamped between 0 and 1.
fn share(time: f32, start: f32, end: f32) -> f32 {
    ((time - start) / (end - start)).clamp(0.0, 1.0)
}

/// Applies smoothstep, so that a motion starts and ends gently.
fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}
