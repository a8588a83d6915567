//! Where each box and arrow of a wording's flowchart goes, and which rules' ways lead through it.
//!
//! There are five rows, with the questions on the left and the rules on the right. A place is given across in per cent
//! of the chart's width, and down in units.

use crate::rules::Rule::{self, Advance, BackUp, Clean, Stop, Turn, TurnAndAdvance};
use crate::rules::Wording;
use bevy::prelude::*;

/// The left and right sides of the three columns of boxes.
const OUTER: (f32, f32) = (0.0, 41.0);
const INNER: (f32, f32) = (8.0, 41.0);
const RIGHT: (f32, f32) = (57.5, 95.5);
/// The upright lines: past an inner question, between two questions, at a fork, and back to the top.
const BYPASS: f32 = 4.5;
const TRUNK: f32 = 24.0;
const FORK: f32 = 46.0;
const LANE: f32 = 99.0;
/// The space above the first row, for the arrow back.
const HEADROOM: f32 = 14.0;

const YES: Option<&str> = Some("flow-yes");
const NO: Option<&str> = Some("flow-no");

#[derive(Default)]
pub struct Chart {
    pub boxes: Vec<ChartBox>,
    pub wires: Vec<Wire>,
    pub box_height: f32,
    pitch: f32,
}

pub struct ChartBox {
    pub holds: Holds,
    pub area: Rect,
    pub ways: Ways,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    /// A message id.
    Question(&'static str),
    /// The question of how many turns have been made.
    TurnCount,
    Rule(Rule),
}

pub struct Wire {
    pub points: Vec<Vec2>,
    pub has_tip: bool,
    /// The message for the answer that it stands for.
    pub answer: Option<&'static str>,
    pub ways: Ways,
}

/// The ticks that go through a box or along a wire.
#[derive(Clone, Copy)]
pub struct Ways {
    pub rules: &'static [Rule],
    /// In the 2023 wording a turn that finds no dirt goes on past the question about it, and one that finds some waits there.
    pub also_fruitless_turn: bool,
}

const fn ways(rules: &'static [Rule]) -> Ways {
    Ways { rules, also_fruitless_turn: false }
}

const fn ways_and_fruitless_turn(rules: &'static [Rule]) -> Ways {
    Ways { rules, also_fruitless_turn: true }
}

impl Chart {
    pub fn new(wording: Wording, height: f32) -> Self {
        let gap = (0.06 * height).clamp(15.0, 26.0).floor();
        let pitch = ((height - HEADROOM + gap) / 5.0).floor();
        let mut chart = Self { pitch, box_height: pitch - gap, ..default() };
        let first = chart.add(
            Holds::Question("flow-dirty-here"),
            OUTER,
            0.0,
            ways(&[Clean, TurnAndAdvance, Turn, BackUp, Stop]),
        );
        chart.add(Holds::Rule(Clean), RIGHT, 0.0, ways(&[Clean]));
        chart.wire(&[(OUTER.1, chart.middle(0.0)), (RIGHT.0, chart.middle(0.0))], YES, ways(&[Clean]));
        chart.descend(TRUNK, 0.0, 1.0, NO, ways(&[TurnAndAdvance, Turn, BackUp, Stop]));
        let returns = match wording {
            Wording::Classic => chart.add_classic(),
            Wording::Revised => chart.add_revised(),
        };
        let top = [(LANE, chart.middle(0.0)), (LANE, 1.0), (TRUNK, 1.0), (TRUNK, first.min.y)];
        chart.wire(&top, None, returns);
        chart.wire(&[(RIGHT.1, chart.middle(0.0)), (LANE, chart.middle(0.0))], None, ways(&[Clean])).has_tip = false;
        chart
    }

    /// These two return the ways that lead back to the top.
    fn add_classic(&mut self) -> Ways {
        self.add(Holds::TurnCount, OUTER, 1.0, ways(&[TurnAndAdvance, Turn, BackUp, Stop]));
        self.descend(TRUNK, 1.0, 2.0, YES, ways(&[TurnAndAdvance, Turn]));
        self.add_fork("flow-dirty-left", INNER, 2.0, ways(&[TurnAndAdvance, Turn]));
        self.branch(2.0, 1.0, YES, &[TurnAndAdvance]);
        self.branch(2.0, 2.0, NO, &[Turn]);
        self.descend(BYPASS, 1.0, 3.5, NO, ways(&[BackUp, Stop]));
        self.add_fork("flow-wall-behind", OUTER, 3.5, ways(&[BackUp, Stop]));
        self.branch(3.5, 3.0, NO, &[BackUp]);
        self.branch(3.5, 4.0, YES, &[Stop]);
        self.lead_back(1.0, 0.0, ways(&[TurnAndAdvance]), ways(&[TurnAndAdvance, Turn, BackUp]));
        self.lead_back(2.0, 1.0, ways(&[Turn]), ways(&[Turn, BackUp]));
        self.lead_back(3.0, 2.0, ways(&[BackUp]), ways(&[BackUp]));
        ways(&[Clean, TurnAndAdvance, Turn, BackUp])
    }

    fn add_revised(&mut self) -> Ways {
        self.add(Holds::Question("flow-dirty-neighbour"), OUTER, 1.0, ways(&[Turn, BackUp, Stop]));
        self.descend(TRUNK, 1.0, 2.0, NO, ways(&[BackUp, Stop]));
        self.add_fork("flow-wall-behind", INNER, 2.0, ways(&[BackUp, Stop]));
        self.branch(2.0, 1.0, NO, &[BackUp]);
        self.branch(2.0, 2.0, YES, &[Stop]);
        self.descend(BYPASS, 1.0, 3.0, YES, ways(&[Turn]));
        self.add(Holds::Rule(Turn), OUTER, 3.0, ways(&[Turn]));
        self.descend(TRUNK, 3.0, 4.0, None, ways(&[Turn]));
        self.add(Holds::Question("flow-dirty-ahead"), OUTER, 4.0, ways(&[Turn, Advance]));
        let last = self.middle(4.0);
        self.wire(&[(OUTER.1, last), (FORK, last)], None, ways_and_fruitless_turn(&[Advance])).has_tip = false;
        self.branch(4.0, 4.0, YES, &[Advance]);
        let no = [(FORK, last), (FORK, self.middle(3.0)), (LANE, self.middle(3.0))];
        self.wire(&no, NO, ways_and_fruitless_turn(&[]));
        self.lead_back(1.0, 0.0, ways(&[BackUp]), ways_and_fruitless_turn(&[BackUp, Advance]));
        self.lead_back(4.0, 3.0, ways(&[Advance]), ways(&[Advance]));
        let between = [(LANE, self.middle(3.0)), (LANE, self.middle(1.0))];
        self.wire(&between, None, ways_and_fruitless_turn(&[Advance])).has_tip = false;
        ways_and_fruitless_turn(&[Clean, BackUp, Advance])
    }

    pub fn height(&self) -> f32 {
        self.middle(4.0) + self.box_height / 2.0
    }

    fn top(&self, row: f32) -> f32 {
        (HEADROOM + row * self.pitch).floor()
    }

    fn middle(&self, row: f32) -> f32 {
        self.top(row) + (self.box_height / 2.0).ceil()
    }

    fn add(&mut self, holds: Holds, (left, right): (f32, f32), row: f32, ways: Ways) -> Rect {
        let area = Rect::new(left, self.top(row), right, self.top(row) + self.box_height);
        self.boxes.push(ChartBox { holds, area, ways });
        area
    }

    /// A question whose two answers both leave by its right side.
    fn add_fork(&mut self, question: &'static str, sides: (f32, f32), row: f32, ways: Ways) {
        self.add(Holds::Question(question), sides, row, ways);
        self.wire(&[(sides.1, self.middle(row)), (FORK, self.middle(row))], None, ways).has_tip = false;
    }

    /// One answer of the fork in row `from`, and the rule that it leads to.
    fn branch(&mut self, from: f32, to: f32, answer: Option<&'static str>, rule: &'static [Rule; 1]) {
        self.add(Holds::Rule(rule[0]), RIGHT, to, ways(rule));
        let points = [(FORK, self.middle(from)), (FORK, self.middle(to)), (RIGHT.0, self.middle(to))];
        self.wire(&points, answer, ways(rule));
    }

    fn descend(&mut self, x: f32, from: f32, to: f32, answer: Option<&'static str>, ways: Ways) {
        self.wire(&[(x, self.top(from) + self.box_height), (x, self.top(to))], answer, ways);
    }

    /// From the rule in row `from` to the lane, which it shares from there up to row `to`.
    fn lead_back(&mut self, from: f32, to: f32, own: Ways, shared: Ways) {
        self.wire(&[(RIGHT.1, self.middle(from)), (LANE, self.middle(from))], None, own).has_tip = false;
        self.wire(&[(LANE, self.middle(from)), (LANE, self.middle(to))], None, shared).has_tip = false;
    }

    fn wire(&mut self, points: &[(f32, f32)], answer: Option<&'static str>, ways: Ways) -> &mut Wire {
        let points = points.iter().map(|point| Vec2::from(*point)).collect();
        self.wires.push_mut(Wire { points, has_tip: true, answer, ways })
    }
}
