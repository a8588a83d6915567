//! Scores a mutant by how far its robot stays right in each scored room, and then by its answers.

use crate::judge::runners::{QuickEnd, QuickRun, TestCase};
use crate::rules::{Gait, Stride};

/// A room gives these points for a robot that is right from its start to its stop, and a share of them for part of the way.
const POINTS_FOR_THE_PATH: u32 = 100;
/// A room gives these points for the right answer, and fewer for one that is near.
const POINTS_FOR_THE_ANSWER: u32 = 24;
/// After a wrong move a right answer is mostly luck, so its points are divided by this.
const DISCOUNT_OF_LUCK: u32 = 8;

/// Holds a mutant's points in each scored room. The first is the room that the report shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Score(Vec<u32>);

/// The points that one score has gained over another in some rooms, and lost in others.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effect {
    pub gained: u32,
    pub lost: u32,
}

impl Score {
    /// Scores the runs. If `follows_the_robot` is false they have no paths, and the answers stand in for those.
    pub fn new(runs: &[QuickRun], test_cases: &[TestCase], follows_the_robot: bool) -> Self {
        let points = |(run, test_case): (&QuickRun, &TestCase)| {
            let error = run.answer().map(|answer| answer.abs_diff(test_case.answer));
            let for_the_answer = error.map_or(0, |error| u64::from(POINTS_FOR_THE_ANSWER) / error.saturating_add(1));
            let for_the_path = match error {
                _ if follows_the_robot => points_for_the_path(run, &test_case.path),
                Some(0) => POINTS_FOR_THE_PATH,
                _ => 0,
            };
            let is_luck = follows_the_robot && for_the_path < POINTS_FOR_THE_PATH;
            for_the_path + for_the_answer as u32 / if is_luck { DISCOUNT_OF_LUCK } else { 1 }
        };
        Self(runs.iter().zip(test_cases).map(points).collect())
    }

    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    /// Tests whether the mutant does better than another in the report's room, by more than a lucky answer gives.
    pub fn gets_further_than(&self, before: &Self) -> bool {
        let points = |score: &Self| score.0.first().copied().unwrap_or(0);
        points(self) > points(before) + POINTS_FOR_THE_ANSWER / DISCOUNT_OF_LUCK
    }

    pub fn against(&self, before: &Self) -> Effect {
        let mut effect = Effect::default();
        for (now, before) in self.0.iter().zip(&before.0) {
            effect.gained += now.saturating_sub(*before);
            effect.lost += before.saturating_sub(*now);
        }
        effect
    }
}

fn points_for_the_path(run: &QuickRun, right: &[Stride]) -> u32 {
    // The program may number its rows and columns from 1.
    let steps = [0, 1].map(|padding| right_steps(run, right, padding)).into_iter().max().unwrap_or(0);
    POINTS_FOR_THE_PATH * steps as u32 / (right.len() as u32 + 1)
}

/// Counts the cells of the right path that the robot keeps to, and one more if it then stops.
fn right_steps(run: &QuickRun, right: &[Stride], padding: i32) -> usize {
    let mut reached = 0;
    for &(row, col) in &run.path {
        let is_here = |stride: &Stride| (stride.pose.cell.row + padding, stride.pose.cell.col + padding) == (row, col);
        // Some programs back up in an inner loop, where the probe does not see them.
        let unseen = right[reached..].iter().take_while(|stride| stride.gait == Gait::Backward).count();
        match right.get(reached) {
            Some(next) if is_here(next) => reached += 1,
            _ if right.get(reached + unseen).is_some_and(is_here) => reached += unseen + 1,
            _ => return reached,
        }
    }
    let has_stopped = matches!(run.end, QuickEnd::Printed(_) | QuickEnd::NoAnswer);
    reached + usize::from(reached == right.len() && has_stopped)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Habits, Walk};

    #[test]
    fn a_robot_scores_for_each_right_move_and_for_stopping() {
        // The robot goes east, backs up, and stops.
        let room = crate::input::read(b"3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n").unwrap().remove(0);
        let right: Vec<_> = Walk::new(&room, Habits::default()).collect();
        let points = |end, path: &[(i32, i32)]| points_for_the_path(&QuickRun { end, path: path.into() }, &right);
        assert_eq!(points(QuickEnd::Printed(2), &[(1, 1), (1, 2), (1, 1)]), 100);
        assert_eq!(points(QuickEnd::Printed(2), &[(2, 2), (2, 3), (2, 2)]), 100, "it may count from 1");
        assert_eq!(points(QuickEnd::OutOfSteps, &[(1, 1), (1, 2), (1, 1)]), 75);
        assert_eq!(points(QuickEnd::Printed(2), &[(1, 1), (1, 2), (0, 2), (1, 2), (1, 1)]), 50);
        assert_eq!(points(QuickEnd::Crashed, &[]), 0);
    }
}
