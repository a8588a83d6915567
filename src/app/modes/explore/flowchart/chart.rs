//! The flowchart's geometry: where each box and wire goes, and which rules' ticks pass through it.
//!
//! There are five rows, with the questions on the left and the rules on the right. An x is in per cent of the chart's
//! width, and a y is in logical pixels.

use crate::rules::Rule::{self, Advance, BackUp, Clean, Stop, Turn, TurnAndAdvance};
use crate::rules::Wording;
use bevy::prelude::*;

/// The left and right edges of a column of boxes.
#[derive(Clone, Copy)]
struct Column {
    left: f32,
    right: f32,
}

/// The column of the questions.
const OUTER: Column = Column { left: 0.0, right: 41.0 };
/// The column of a question that is indented, so that a wire can pass it.
const INNER: Column = Column { left: 8.0, right: 41.0 };
/// The column of the rules.
const RIGHT: Column = Column { left: 57.5, right: 95.5 };
/// The x of the vertical wire that passes an indented question.
const BYPASS: f32 = 4.5;
/// The x of the vertical wire from one question to the next.
const TRUNK: f32 = 24.0;
/// The x at which a question's two answers divide.
const FORK: f32 = 46.0;
/// The x of the vertical wire that leads back to the top.
const LANE: f32 = 99.0;
/// The space above the first row, for the arrow back.
const HEADROOM: f32 = 14.0;
/// The height of the start's box, which stands above that space.
pub const START_HEIGHT: f32 = 28.0;
/// The x of the wire from the start to the first question.
const ENTRY: f32 = 12.0;

const YES: Option<&str> = Some("flow-yes");
const NO: Option<&str> = Some("flow-no");

#[derive(Default)]
pub struct Chart {
    pub boxes: Vec<ChartBox>,
    pub wires: Vec<Wire>,
    pub box_height: f32,
    /// The distance from the top of one row to the top of the next.
    pitch: f32,
    /// The y of the first row's top.
    first_top: f32,
}

pub struct ChartBox {
    pub content: Content,
    pub area: Rect,
    pub traffic: Traffic,
}

/// What a box says.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    /// A question, by its message's id.
    Question(&'static str),
    /// The question of how many turns have been made.
    TurnCount,
    /// The question of whether the side that the robot looks at is dirty.
    IsSideDirty,
    /// The question of whether the robot cannot back up.
    IsBlocked,
    Rule(Rule),
    /// The box that says where the robot starts.
    Start,
}

/// A line between boxes, made of horizontal and vertical pieces.
pub struct Wire {
    pub points: Vec<Vec2>,
    /// Whether the wire ends in an arrowhead.
    pub has_tip: bool,
    /// The id of the wire's label, "yes" or "no".
    pub answer: Option<&'static str>,
    pub traffic: Traffic,
}

/// The ticks that pass through a box or along a wire, and so light it.
#[derive(Clone, Copy)]
pub struct Traffic {
    pub rules: &'static [Rule],
    /// Whether a turn that finds no dirt passes here too. In the 2023 wording such a turn goes on past the question
    /// "dirty ahead?", while a turn that finds dirt ends at that question.
    pub also_fruitless_turn: bool,
}

const fn traffic(rules: &'static [Rule]) -> Traffic {
    Traffic { rules, also_fruitless_turn: false }
}

const fn traffic_and_fruitless_turn(rules: &'static [Rule]) -> Traffic {
    Traffic { rules, also_fruitless_turn: true }
}

impl Chart {
    pub fn new(wording: Wording, height: f32, has_start: bool) -> Self {
        let first_top = if has_start { START_HEIGHT + HEADROOM + 5.0 } else { HEADROOM };
        let gap = (0.06 * (height - first_top)).clamp(15.0, 26.0).floor();
        let pitch = ((height - first_top + gap) / 5.0).floor();
        let mut chart = Self { pitch, box_height: pitch - gap, first_top, ..default() };
        if has_start {
            let area = Rect::new(OUTER.left, 0.0, FORK, START_HEIGHT);
            chart.boxes.push(ChartBox { content: Content::Start, area, traffic: traffic(&[]) });
            chart.wire(&[(ENTRY, START_HEIGHT), (ENTRY, first_top)], None, traffic(&[]));
        }
        let first = chart.add(
            Content::Question("flow-dirty-here"),
            OUTER,
            0.0,
            traffic(&[Clean, TurnAndAdvance, Turn, BackUp, Stop]),
        );
        chart.add(Content::Rule(Clean), RIGHT, 0.0, traffic(&[Clean]));
        chart.wire(&[(OUTER.right, chart.middle(0.0)), (RIGHT.left, chart.middle(0.0))], YES, traffic(&[Clean]));
        chart.descend(TRUNK, 0.0, 1.0, NO, traffic(&[TurnAndAdvance, Turn, BackUp, Stop]));
        let returns = match wording {
            Wording::Classic => chart.add_classic(),
            Wording::Revised => chart.add_revised(),
        };
        let ceiling = first_top - HEADROOM + 1.0;
        let top = [(LANE, chart.middle(0.0)), (LANE, ceiling), (TRUNK, ceiling), (TRUNK, first.min.y)];
        chart.wire(&top, None, returns);
        chart.plain_wire(&[(RIGHT.right, chart.middle(0.0)), (LANE, chart.middle(0.0))], traffic(&[Clean]));
        chart
    }

    /// Adds the rest of the classic wording's chart. Returns the traffic that leads back to the top.
    fn add_classic(&mut self) -> Traffic {
        self.add(Content::TurnCount, OUTER, 1.0, traffic(&[TurnAndAdvance, Turn, BackUp, Stop]));
        self.descend(TRUNK, 1.0, 2.0, YES, traffic(&[TurnAndAdvance, Turn]));
        self.add_fork(Content::IsSideDirty, INNER, 2.0, traffic(&[TurnAndAdvance, Turn]));
        self.branch(2.0, 1.0, YES, &[TurnAndAdvance]);
        self.branch(2.0, 2.0, NO, &[Turn]);
        self.descend(BYPASS, 1.0, 3.5, NO, traffic(&[BackUp, Stop]));
        self.add_fork(Content::IsBlocked, OUTER, 3.5, traffic(&[BackUp, Stop]));
        self.branch(3.5, 3.0, NO, &[BackUp]);
        self.branch(3.5, 4.0, YES, &[Stop]);
        self.lead_back(1.0, 0.0, traffic(&[TurnAndAdvance]), traffic(&[TurnAndAdvance, Turn, BackUp]));
        self.lead_back(2.0, 1.0, traffic(&[Turn]), traffic(&[Turn, BackUp]));
        self.lead_back(3.0, 2.0, traffic(&[BackUp]), traffic(&[BackUp]));
        traffic(&[Clean, TurnAndAdvance, Turn, BackUp])
    }

    /// Adds the rest of the 2023 wording's chart. Returns the traffic that leads back to the top.
    fn add_revised(&mut self) -> Traffic {
        self.add(Content::Question("flow-dirty-neighbour"), OUTER, 1.0, traffic(&[Turn, BackUp, Stop]));
        self.descend(TRUNK, 1.0, 2.0, NO, traffic(&[BackUp, Stop]));
        self.add_fork(Content::IsBlocked, INNER, 2.0, traffic(&[BackUp, Stop]));
        self.branch(2.0, 1.0, NO, &[BackUp]);
        self.branch(2.0, 2.0, YES, &[Stop]);
        self.descend(BYPASS, 1.0, 3.0, YES, traffic(&[Turn]));
        self.add(Content::Rule(Turn), OUTER, 3.0, traffic(&[Turn]));
        self.descend(TRUNK, 3.0, 4.0, None, traffic(&[Turn]));
        self.add(Content::Question("flow-dirty-ahead"), OUTER, 4.0, traffic(&[Turn, Advance]));
        let last = self.middle(4.0);
        self.plain_wire(&[(OUTER.right, last), (FORK, last)], traffic_and_fruitless_turn(&[Advance]));
        self.branch(4.0, 4.0, YES, &[Advance]);
        let no = [(FORK, last), (FORK, self.middle(3.0)), (LANE, self.middle(3.0))];
        self.wire(&no, NO, traffic_and_fruitless_turn(&[]));
        self.lead_back(1.0, 0.0, traffic(&[BackUp]), traffic_and_fruitless_turn(&[BackUp, Advance]));
        self.lead_back(4.0, 3.0, traffic(&[Advance]), traffic(&[Advance]));
        let between = [(LANE, self.middle(3.0)), (LANE, self.middle(1.0))];
        self.plain_wire(&between, traffic_and_fruitless_turn(&[Advance]));
        traffic_and_fruitless_turn(&[Clean, BackUp, Advance])
    }

    pub fn height(&self) -> f32 {
        self.middle(4.0) + self.box_height / 2.0
    }

    fn top(&self, row: f32) -> f32 {
        (self.first_top + row * self.pitch).floor()
    }

    fn middle(&self, row: f32) -> f32 {
        self.top(row) + (self.box_height / 2.0).ceil()
    }

    /// Adds a box, and returns its area.
    fn add(&mut self, content: Content, Column { left, right }: Column, row: f32, traffic: Traffic) -> Rect {
        let area = Rect::new(left, self.top(row), right, self.top(row) + self.box_height);
        self.boxes.push(ChartBox { content, area, traffic });
        area
    }

    /// Adds a question whose two answers both leave by its right side.
    fn add_fork(&mut self, question: Content, column: Column, row: f32, traffic: Traffic) {
        self.add(question, column, row, traffic);
        self.plain_wire(&[(column.right, self.middle(row)), (FORK, self.middle(row))], traffic);
    }

    /// Adds one answer of the fork in row `from`, and the rule in row `to` that it leads to.
    fn branch(&mut self, from: f32, to: f32, answer: Option<&'static str>, rule: &'static [Rule; 1]) {
        self.add(Content::Rule(rule[0]), RIGHT, to, traffic(rule));
        let points = [(FORK, self.middle(from)), (FORK, self.middle(to)), (RIGHT.left, self.middle(to))];
        self.wire(&points, answer, traffic(rule));
    }

    /// Adds a wire down from the box in row `from` to the box in row `to`.
    fn descend(&mut self, x: f32, from: f32, to: f32, answer: Option<&'static str>, traffic: Traffic) {
        self.wire(&[(x, self.top(from) + self.box_height), (x, self.top(to))], answer, traffic);
    }

    /// Adds wires from the rule in row `from` to the lane, and up the lane to row `to`. Other rules share the second
    /// wire.
    fn lead_back(&mut self, from: f32, to: f32, own: Traffic, shared: Traffic) {
        self.plain_wire(&[(RIGHT.right, self.middle(from)), (LANE, self.middle(from))], own);
        self.plain_wire(&[(LANE, self.middle(from)), (LANE, self.middle(to))], shared);
    }

    /// Adds a wire that ends in an arrowhead.
    fn wire(&mut self, points: &[(f32, f32)], answer: Option<&'static str>, traffic: Traffic) {
        let points = points.iter().map(|point| Vec2::from(*point)).collect();
        self.wires.push(Wire { points, has_tip: true, answer, traffic });
    }

    /// Adds a wire with no arrowhead and no label, which joins another.
    fn plain_wire(&mut self, points: &[(f32, f32)], traffic: Traffic) {
        let points = points.iter().map(|point| Vec2::from(*point)).collect();
        self.wires.push(Wire { points, has_tip: false, answer: None, traffic });
    }
}
