//! What a board shows at one moment.

use super::mark::{Judgement, Mark};
use super::motion::{Act, Figure};
use super::tile::floor::{Cover, DUST_PATTERNS, Floor, RAMP_STEPS};
use super::tile::plan::Plan;
use super::tile::wall::Wall;
use super::tile::{LEAST_DETAILED, Look, Motif};
use super::viewport::Viewport;
use crate::lesson::compare::Comparison;
use crate::lesson::question::{Choice, Question};
use crate::lesson::run::Run;
use crate::rules::{Cell, Ending, Footprints, Gait, Ground, Heading, Moment, Pose, Room, Timeline};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlays {
    pub order: bool,
    pub trail: bool,
    pub rulers: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { order: true, trail: true, rulers: true }
    }
}

impl Overlays {
    /// Those that both want.
    pub fn within(self, other: Self) -> Self {
        Self { order: self.order && other.order, trail: self.trail && other.trail, rulers: self.rulers && other.rulers }
    }
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub room: Arc<Room>,
    footprints: Arc<Footprints>,
    pub robot: Pose,
    /// The side that its beam is on.
    pub looking: Option<Heading>,
    pub cleaned: u64,
    pub moves: u64,
    pub has_stopped: bool,
    pub overlays: Overlays,
    /// From the bottom layer to the top.
    pub marks: Vec<(Cell, Mark)>,
}

impl Scene {
    /// A tick, with the cell that is looked at and the sides tried so far.
    pub fn of_tick(timeline: &Timeline, moment: &Moment) -> Self {
        let robot = moment.robot;
        let pose = robot.pose();
        let looking = moment.step.and_then(|step| Act::of_tick(step).looking());
        let looked_at = looking.map(|side| (pose.cell.neighbour(side), Mark::LookedAt));
        let tried = (1..=robot.turns()).filter(|_| looking.is_some()).filter_map(|turn| {
            let cell = pose.cell.neighbour(pose.heading.turned(robot.turns() - turn));
            (timeline.ground(cell, moment) != Ground::Dirty).then_some((cell, Mark::Tried(turn)))
        });
        Self {
            room: timeline.shared_room().clone(),
            footprints: timeline.footprints().clone(),
            robot: pose,
            looking,
            cleaned: robot.cleaned(),
            moves: robot.moves(),
            has_stopped: robot.has_stopped(),
            overlays: Overlays::default(),
            marks: looked_at.into_iter().chain(tried).collect(),
        }
    }

    /// The finished run, with the robot back at its start.
    pub fn of_outcome(timeline: &Timeline) -> Self {
        let end = Self::of_tick(timeline, &timeline.end());
        Self { robot: timeline.room().start(), looking: None, marks: Vec::new(), ..end }
    }

    /// The correct robot's board and the other's after `number` moves. Where they part, each board
    /// judges its own robot and shows the other as a ghost.
    pub fn of_comparison(comparison: &Comparison, number: u64) -> [Self; 2] {
        let mut right = Self::of_move(&comparison.right, number);
        let mut wrong = Self::of_move(&comparison.wrong, number);
        if comparison.parting.is_some_and(|parting| parting.number == number) {
            right.judge(right.robot.cell, Judgement::Right);
            wrong.judge(wrong.robot.cell, Judgement::Wrong);
            // The numbers would crowd the two robots.
            right.overlays.order = false;
            wrong.overlays.order = false;
            if right.robot.cell != wrong.robot.cell {
                right.marks.push((wrong.robot.cell, Mark::Ghost(wrong.robot.heading, Judgement::Wrong)));
                wrong.marks.push((right.robot.cell, Mark::Ghost(right.robot.heading, Judgement::Right)));
            }
        }
        [right, wrong]
    }

    pub fn of_move(run: &Run, number: u64) -> Self {
        let stride = run.at(number);
        Self {
            room: run.room.clone(),
            footprints: run.footprints.clone(),
            robot: stride.pose,
            looking: None,
            cleaned: stride.cleaned,
            moves: number,
            has_stopped: run.ending == Ending::Stops && number >= run.moves(),
            overlays: Overlays::default(),
            marks: Vec::new(),
        }
    }

    /// Offers the four neighbours, and hides what would give the answer away.
    pub fn ask(&mut self, question: &Question) {
        self.looking = None;
        self.marks = Heading::ALL.map(|side| (question.pose().cell.neighbour(side), Mark::Option(side))).into();
    }

    pub fn judge(&mut self, cell: Cell, judgement: Judgement) {
        self.marks.extend([(cell, Mark::Framed(judgement)), (cell, Mark::Judged(judgement))]);
    }

    /// Draws the order in which the robot is about to look, the side that it will take, and the cell that loses by it.
    pub fn show_decision(&mut self, chosen: Heading, missed: Cell) {
        let Pose { cell, heading } = self.robot;
        self.looking = Some(chosen);
        // Two kinds of number would confuse.
        self.overlays.order = false;
        self.marks = vec![(cell.neighbour(chosen), Mark::Framed(Judgement::Right)), (missed, Mark::Pointer)];
        self.marks.push((cell, Mark::LookingOrder(heading)));
        let sides = (1..).zip(heading.looking_order());
        self.marks.extend(sides.map(|(number, side)| (cell.neighbour(side), Mark::Tried(number))));
        self.marks.push((missed, Mark::Name(missed)));
    }

    /// The cells that a program looked at, in order, beside those that the rule looks at.
    pub fn show_looks(&mut self, own: &[Cell], question: &Question) {
        let mut by_the_rule: Vec<_> = question.looks().into_iter().map(|(cell, _)| cell).collect();
        if !matches!(question.answer, Choice::Advance(_)) {
            by_the_rule.push(question.destination(Choice::BackUp));
        }
        for (cells, judgement) in [(own, Judgement::Wrong), (&by_the_rule, Judgement::Right)] {
            for (order, (place, cell)) in (1..=Mark::MOST_LOOKS).zip(cells.iter().enumerate()) {
                let repeat = cells[..place].iter().filter(|earlier| *earlier == cell).count() as u8;
                let fits = repeat < Mark::MOST_LOOKS_AT_A_CELL && self.room.contains(*cell);
                self.marks.extend(fits.then_some((*cell, Mark::Look { order, repeat, judgement })));
            }
        }
    }

    /// The robot once it has come to rest.
    pub fn figure(&self) -> Figure {
        Figure::still(self.robot, self.looking)
    }

    pub fn floor(&self) -> u64 {
        self.footprints.floor
    }

    /// The place of `cell` in the cleaning order, if it has been cleaned by now.
    pub fn order(&self, cell: Cell) -> Option<u64> {
        self.footprints.order(&self.room, cell, self.cleaned)
    }

    pub(super) fn crossed(&self, cell: Cell, side: Heading, gait: Gait, moves: u64) -> bool {
        self.footprints.crossed(&self.room, cell, side, gait, moves)
    }

    /// Each tile's look, row by row from the top left. `plan` is that of its room.
    pub fn looks<'a>(&'a self, viewport: &'a Viewport, plan: &'a Plan) -> impl Iterator<Item = Look> + 'a {
        let is_detailed = viewport.tile >= LEAST_DETAILED;
        viewport.cells().map(move |cell| match (self.room.is_wall(cell), is_detailed) {
            (true, true) => plan.look(cell),
            (true, false) => Motif::Wall(Wall::SOLID).into(),
            (false, true) => self.floor_look(cell, self.cover(cell, dust(cell))),
            (false, false) => self.cover(cell, Cover::Dust(0)).into(),
        })
    }

    /// The ramp spans the floor and not the answer, which it would give away.
    fn cover(&self, cell: Cell, dust: Cover) -> Cover {
        match self.order(cell) {
            Some(order) => Cover::Clean(((order - 1) * u64::from(RAMP_STEPS) / self.floor().max(order)) as u8),
            None if self.has_stopped => Cover::Missed,
            None => dust,
        }
    }

    pub(super) fn dusty_look(&self, cell: Cell) -> Look {
        self.floor_look(cell, dust(cell))
    }

    fn floor_look(&self, cell: Cell, cover: Cover) -> Look {
        let is_shaded = self.room.is_wall(cell.neighbour(Heading::North));
        Motif::Floor(Floor { cover, is_crosswise: (cell.row + cell.col) % 2 == 1, is_shaded }).into()
    }
}

fn dust(cell: Cell) -> Cover {
    let scrambled = ((cell.row * 31 + cell.col * 17 + cell.row * cell.col * 7) % 19) as u8;
    let rare = DUST_PATTERNS - 1;
    Cover::Dust(if scrambled == 11 { rare } else { scrambled % rare })
}

/// Whether two scenes are of the same run at the same point, without comparing their cells.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let state = |scene: &Self| (scene.robot, scene.looking, scene.cleaned, scene.moves, scene.has_stopped);
        Arc::ptr_eq(&self.footprints, &other.footprints)
            && state(self) == state(other)
            && self.overlays == other.overlays
            && self.marks == other.marks
    }
}
