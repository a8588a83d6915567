//! How far the learner has come through the course.

use crate::app::state::progress::Progress;
use crate::lesson::course::CourseStep;

pub fn steps_done(progress: &Progress) -> usize {
    CourseStep::ALL.into_iter().filter(|step| progress.has_done(step.id)).count()
}

pub fn first_undone(progress: &Progress) -> Option<CourseStep> {
    CourseStep::ALL.into_iter().find(|step| !progress.has_done(step.id))
}
