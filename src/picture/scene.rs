//! What a board shows at one moment.

use super::mark::{Judgement, Mark};
use super::motion::{Act, Figure};
use crate::lesson::compare::Comparison;
use crate::lesson::question::{Looks, Question};
use crate::lesson::route::Route;
use crate::rooms::view::BoardView;
use crate::rules::{Cell, Ending, Footprints, Gait, Ground, Heading, Moment, Pose, Room, Rule, Timeline};
use crate::words::messages::Language;
use std::sync::Arc;

/// The number that the model solutions store in a cleaned cell.
const USUAL_CLEANED_NUMBER: u8 = 2;
/// Up to this many steps a second, play is slow enough for the robot's sides to be named.
pub const FASTEST_WITH_NAMES: f64 = 2.0;

/// Says which optional layers are drawn: the cleaning order's numbers, the trail, the rulers, the names of
/// the robot's sides, and its beam.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlays {
    pub order: bool,
    pub trail: bool,
    pub rulers: bool,
    pub sides: bool,
    pub beam: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { order: true, trail: true, rulers: true, sides: true, beam: true }
    }
}

impl Overlays {
    /// Returns the overlays that both `self` and `other` have on.
    pub fn within(self, other: Self) -> Self {
        Self {
            order: self.order && other.order,
            trail: self.trail && other.trail,
            rulers: self.rulers && other.rulers,
            sides: self.sides && other.sides,
            beam: self.beam && other.beam,
        }
    }
}

/// A room at one moment of a run, with the marks on its cells. Cloning is cheap, since the cells are shared.
#[derive(Clone, Debug)]
pub struct Scene {
    pub room: Arc<Room>,
    footprints: Arc<Footprints>,
    pub robot: Pose,
    /// The side that the robot's beam shines on, if the beam is lit.
    pub looking: Option<Heading>,
    pub cleaned: u64,
    /// How many more cells the robot has counted than it has cleaned.
    pub overcount: u64,
    pub moves: u64,
    pub has_stopped: bool,
    pub overlays: Overlays,
    pub view: BoardView,
    /// The number that a cleaned cell holds in the array view.
    pub cleaned_as: u8,
    /// The language in which the robot's sides are named, or `None` while play is too fast for names.
    pub sides_named_in: Option<Language>,
    /// Lists the marks and their cells, from the bottom layer to the top.
    pub marks: Vec<(Cell, Mark)>,
}

/// What a cell is in a scene, which decides its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellState {
    Wall,
    Dirty,
    /// The cell was the `order`th to be cleaned, counting from 1.
    Cleaned {
        order: u64,
    },
}

impl Scene {
    /// Returns the scene after a tick. After a turn, it marks the cell being looked at and the sides tried so far.
    pub fn of_tick(timeline: &Timeline, moment: &Moment) -> Self {
        let robot = moment.robot;
        let pose = robot.pose();
        let looking = moment.step.and_then(|step| Act::of_tick(step).looking());
        let mut marks = Vec::new();
        if let Some(side) = looking {
            marks.push((pose.cell.neighbour(side), Mark::LookedAt));
            marks.extend(fruitless_looks(timeline, moment));
        }
        Self {
            room: timeline.shared_room().clone(),
            footprints: timeline.footprints().clone(),
            robot: pose,
            looking,
            cleaned: robot.cleaned(),
            overcount: timeline.habits().overcount(&robot),
            moves: robot.moves(),
            has_stopped: robot.has_stopped(),
            overlays: Overlays::default(),
            view: BoardView::Home,
            cleaned_as: USUAL_CLEANED_NUMBER,
            sides_named_in: None,
            marks,
        }
    }

    /// Returns the scene before the first tick.
    pub fn of_start(timeline: &Timeline) -> Self {
        Self::of_tick(timeline, &timeline.at(0))
    }

    /// Returns the scene of the finished run, with the robot back at its start.
    pub fn of_outcome(timeline: &Timeline) -> Self {
        let end = Self::of_tick(timeline, &timeline.end());
        Self { robot: timeline.room().start(), looking: None, marks: Vec::new(), ..end }
    }

    /// Returns the correct robot's scene and the wrong robot's after `number` moves. At the move where they part, each
    /// scene judges its own robot and shows the other as a ghost.
    pub fn of_comparison(comparison: &Comparison, number: u64) -> [Self; 2] {
        let mut right = Self::of_move(&comparison.right, number);
        let mut wrong = Self::of_move(&comparison.wrong, number);
        if comparison.parting.is_some_and(|parting| parting.number == number) {
            right.judge(right.robot.cell, Judgement::Right);
            wrong.judge(wrong.robot.cell, Judgement::Wrong);
            // The cleaning order's numbers and the names of the sides would crowd the two robots.
            let overlays = Overlays { order: false, sides: false, ..Overlays::default() };
            right.overlays = overlays;
            wrong.overlays = overlays;
            if right.robot.cell != wrong.robot.cell {
                right.marks.push((wrong.robot.cell, Mark::Ghost(wrong.robot.heading, Judgement::Wrong)));
                wrong.marks.push((right.robot.cell, Mark::Ghost(right.robot.heading, Judgement::Right)));
            }
        }
        [right, wrong]
    }

    /// Returns the scene after `number` moves, with no marks.
    pub fn of_move(run: &Route, number: u64) -> Self {
        let stride = run.at(number);
        Self {
            room: run.room.clone(),
            footprints: run.footprints.clone(),
            robot: stride.pose,
            looking: None,
            cleaned: stride.cleaned,
            overcount: 0,
            moves: number,
            has_stopped: run.ending == Ending::Stops && number >= run.moves(),
            overlays: Overlays::default(),
            view: BoardView::Home,
            cleaned_as: USUAL_CLEANED_NUMBER,
            sides_named_in: None,
            marks: Vec::new(),
        }
    }

    /// Chooses how the scene is drawn. An array always has its indices, and nothing that would hide its
    /// numbers or be taken for them.
    pub fn set_view(&mut self, view: BoardView) {
        self.view = view;
        if view == BoardView::Array {
            self.overlays.rulers = true;
            self.overlays.trail = false;
            self.overlays.beam = false;
            self.overlays.order = false;
            if self.marks.iter().all(|(_, mark)| !matches!(mark, Mark::LookingOrder(_) | Mark::Subject)) {
                // The badges that count looks stay only where the order of looking is the point.
                self.marks.retain(|(_, mark)| !matches!(mark, Mark::Tried(_)));
            }
        }
    }

    /// Marks the four neighbours as options, and hides the beam and the marks that would give the answer away.
    pub fn ask(&mut self, question: &Question) {
        self.overlays.sides = false;
        self.looking = None;
        self.marks = Heading::ALL.map(|side| (question.pose().cell.neighbour(side), Mark::Option(side))).into();
    }

    /// Frames `cell`, and gives it a check mark or a cross.
    pub fn judge(&mut self, cell: Cell, judgement: Judgement) {
        self.marks.extend([(cell, Mark::Framed(judgement)), (cell, Mark::Judged(judgement))]);
    }

    /// Marks the order in which the robot is about to look, the side that it will choose, and the cell that
    /// it will miss.
    pub fn show_decision(&mut self, chosen: Heading, missed: Cell) {
        let Pose { cell, heading } = self.robot;
        self.looking = Some(chosen);
        // The cleaning order's numbers could be mistaken for the looking order's.
        self.overlays.order = false;
        self.overlays.sides = false;
        self.marks = vec![(cell.neighbour(chosen), Mark::Framed(Judgement::Right)), (missed, Mark::Pointer)];
        self.marks.push((cell, Mark::LookingOrder(heading)));
        let sides = (1..).zip(heading.looking_order());
        self.marks.extend(sides.map(|(number, side)| (cell.neighbour(side), Mark::Tried(number))));
        self.marks.push((missed, Mark::Name(missed)));
    }

    /// Numbers every cell that a program looked at, and every cell that the rule looks at. A look that is beyond the
    /// grid, or whose badge does not fit, is left out.
    pub fn show_all_looks(&mut self, looks: &Looks) {
        for (cells, judgement) in [(&looks.own, Judgement::Wrong), (&looks.by_the_rule, Judgement::Right)] {
            for (index, &cell) in cells.iter().take(Mark::MOST_LOOKS.into()).enumerate() {
                let repeat = cells[..index].iter().filter(|earlier| **earlier == cell).count() as u8;
                if repeat < Mark::MOST_LOOKS_AT_A_CELL && self.room.contains(cell) {
                    self.marks.push((cell, Mark::Look { order: index as u8 + 1, repeat, judgement }));
                }
            }
        }
    }

    /// Frames only the look at which a program and the rule part.
    pub fn show_parting_look(&mut self, looks: &Looks) {
        let (own, right) = looks.parting();
        let frames = if own == right {
            vec![(own, Mark::Read { is_pointed_at: false })]
        } else {
            vec![(own, Mark::Framed(Judgement::Wrong)), (right, Mark::Framed(Judgement::Right))]
        };
        for (cell, frame) in frames {
            if let Some(cell) = cell
                && self.room.contains(cell)
            {
                self.marks.insert(0, (cell, frame));
            }
        }
    }

    /// Returns the robot's figure once it has come to rest.
    pub fn figure(&self) -> Figure {
        Figure::still(self.robot, self.looking)
    }

    /// Returns the number of floor cells in the room.
    pub fn floor(&self) -> u64 {
        self.footprints.floor
    }

    /// Returns the place of `cell` in the cleaning order, or `None` if it has not been cleaned by now.
    pub fn order(&self, cell: Cell) -> Option<u64> {
        self.footprints.order(&self.room, cell, self.cleaned)
    }

    /// Returns what `cell` is at this moment: a wall, dirty or cleaned.
    pub fn state_of(&self, cell: Cell) -> CellState {
        if self.room.is_wall(cell) {
            return CellState::Wall;
        }
        match self.order(cell) {
            Some(order) => CellState::Cleaned { order },
            None => CellState::Dirty,
        }
    }

    /// Tests whether one of the first `moves` moves crossed that side of `cell` in that gait.
    pub(super) fn crossed(&self, cell: Cell, side: Heading, gait: Gait, moves: u64) -> bool {
        self.footprints.crossed(&self.room, cell, side, gait, moves)
    }
}

/// Numbers the cells that the robot has looked at in its latest turns, and found no dirt on.
fn fruitless_looks(timeline: &Timeline, moment: &Moment) -> Vec<(Cell, Mark)> {
    let mut marks = Vec::new();
    let mut earlier = *moment;
    while let Some(step) = earlier.step
        && step.rule == Rule::Turn
    {
        if step.found != Ground::Dirty {
            marks.insert(0, (step.looked_at, Mark::Tried(earlier.robot.turns())));
        }
        earlier = timeline.at(earlier.robot.tick() - 1);
    }
    marks
}

/// Tests whether two scenes show the same point of the same run in the same way, without comparing their cells.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let state = |scene: &Self| (scene.robot, scene.looking, scene.cleaned, scene.moves, scene.has_stopped);
        Arc::ptr_eq(&self.footprints, &other.footprints)
            && state(self) == state(other)
            && self.overlays == other.overlays
            && (self.view, self.cleaned_as, self.sides_named_in) == (other.view, other.cleaned_as, other.sides_named_in)
            && self.marks == other.marks
    }
}
