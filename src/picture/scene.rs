//! What a board shows at one moment.

use super::tile::{Badge, LEAST_DETAILED, Look, Outline, Surface};
use super::viewport::Viewport;
use crate::lesson::compare::Comparison;
use crate::lesson::run::Run;
use crate::rules::{Cell, Ending, Footprints, Gait, Ground, Heading, Moment, Pose, Room, Rule, Timeline};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlays {
    pub order: bool,
    pub trail: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { order: true, trail: true }
    }
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub room: Arc<Room>,
    footprints: Arc<Footprints>,
    pub robot: Pose,
    pub cleaned: u64,
    pub moves: u64,
    stopped: bool,
    pub overlays: Overlays,
    /// Where two are on one cell, the later shows.
    pub outlines: Vec<(Cell, Outline)>,
    pub badges: Vec<(Cell, Badge)>,
}

impl Scene {
    /// A tick, with the cell that was looked at and the sides tried so far.
    pub fn of_tick(timeline: &Timeline, moment: &Moment) -> Self {
        let (robot, pose) = (moment.robot, moment.robot.pose());
        let spinning = moment.step.is_some_and(|step| step.rule == Rule::Turn);
        let tried = (1..=robot.turns()).filter(|_| spinning).filter_map(|turn| {
            let cell = pose.cell.neighbour(pose.heading.turned(robot.turns() - turn));
            (timeline.ground(cell, moment) != Ground::Dirty).then_some((cell, Badge::Tried(turn)))
        });
        Self {
            room: timeline.shared_room().clone(),
            footprints: timeline.footprints().clone(),
            robot: pose,
            cleaned: robot.cleaned(),
            moves: robot.moves(),
            stopped: robot.has_stopped(),
            overlays: Overlays::default(),
            outlines: moment.step.iter().map(|step| (step.looked_at, Outline::LookedAt)).collect(),
            badges: tried.collect(),
        }
    }

    /// The finished run, with the robot back at its start.
    pub fn of_outcome(timeline: &Timeline) -> Self {
        Self { robot: timeline.room().start(), outlines: Vec::new(), ..Self::of_tick(timeline, &timeline.end()) }
    }

    /// The correct robot's board and the other's after `number` moves. At the move where they
    /// part, both boards mark both choices.
    pub fn of_comparison(comparison: &Comparison, number: u64) -> [Self; 2] {
        let mut scenes = [&comparison.right, &comparison.wrong].map(|run| Self::of_move(run, number));
        if comparison.parting.is_some_and(|parting| parting.number == number) {
            let right = (scenes[0].robot.cell, Outline::Right, Badge::Right);
            let wrong = (scenes[1].robot.cell, Outline::Wrong, Badge::Wrong);
            for (scene, marks) in scenes.iter_mut().zip([[wrong, right], [right, wrong]]) {
                for (cell, outline, badge) in marks {
                    scene.mark(cell, outline, badge);
                }
            }
        }
        scenes
    }

    fn of_move(run: &Run, number: u64) -> Self {
        let stride = run.at(number);
        let stopped = run.ending == Ending::Stops && number >= run.moves();
        Self {
            room: run.room.clone(),
            footprints: run.footprints.clone(),
            robot: stride.pose,
            cleaned: stride.cleaned,
            moves: number,
            stopped,
            overlays: Overlays::default(),
            outlines: Vec::new(),
            badges: Vec::new(),
        }
    }

    pub fn mark(&mut self, cell: Cell, outline: Outline, badge: Badge) {
        self.outlines.push((cell, outline));
        self.badges.push((cell, badge));
    }

    /// The place of `cell` in the cleaning order, if it has been cleaned by now.
    pub fn order(&self, cell: Cell) -> Option<u64> {
        self.footprints.order(&self.room, cell, self.cleaned)
    }

    /// Each tile's look, row by row from the top left.
    pub fn looks<'a>(&'a self, viewport: &'a Viewport) -> impl Iterator<Item = Look> + 'a {
        let detailed = viewport.tile >= LEAST_DETAILED;
        viewport.cells().map(move |cell| if detailed { self.look(cell) } else { Look::plain(self.surface(cell, 0)) })
    }

    fn surface(&self, cell: Cell, pattern: u8) -> Surface {
        match self.order(cell) {
            Some(_) => Surface::Clean,
            None if self.room.is_wall(cell) => Surface::Wall,
            None if self.stopped => Surface::Missed,
            None => Surface::Dirty(pattern),
        }
    }

    fn look(&self, cell: Cell) -> Look {
        fn on<T: Copy>(marks: &[(Cell, T)], cell: Cell) -> Option<T> {
            marks.iter().rfind(|(marked, _)| *marked == cell).map(|(_, mark)| *mark)
        }
        let crossings = |gait| {
            Heading::ALL
                .map(|side| self.overlays.trail && self.footprints.crossed(&self.room, cell, side, gait, self.moves))
        };
        Look {
            surface: self.surface(cell, ((cell.row * 7 + cell.col * 3 + cell.row * cell.col) % 5) as u8),
            forward: crossings(Gait::Forward),
            backward: crossings(Gait::Backward),
            outline: on(&self.outlines, cell),
            badge: on(&self.badges, cell),
        }
    }
}

/// Whether two scenes are of the same run at the same point, without comparing their cells.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let state = |scene: &Self| (scene.robot, scene.cleaned, scene.moves, scene.stopped, scene.overlays);
        Arc::ptr_eq(&self.footprints, &other.footprints)
            && state(self) == state(other)
            && (&self.outlines, &self.badges) == (&other.outlines, &other.badges)
    }
}
