//! A report made ready for the screen. That takes a while, so it is done in the check's job.

use super::listing::Listing;
use crate::judge::trace::Walkthrough;
use crate::judge::{Findings, Report, RoomReport, Verdict};
use crate::picture::scene::Scene;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Room, Timeline, Wording};
use crate::words::messages::Language;
use crate::words::sentences::report::window::{Telling, telling, telling_of_room};
use crate::words::text::file_name;
use std::sync::Arc;

pub struct Outcome {
    pub findings: Findings,
    /// Only the room that failed last time has been run so far.
    pub is_of_one_room: bool,
    /// What the board shows where there are no lines to step through.
    pub scene: Option<Scene>,
    pub listing: Option<Arc<Listing>>,
    pub walkthrough: Option<Arc<Walkthrough>>,
    /// The room that failed last time has passed, and this is another.
    pub follows_a_pass: bool,
    english: Telling,
    korean: Telling,
}

impl Outcome {
    pub fn new(mut report: Report) -> Self {
        report.findings.program = file_name(report.findings.program.as_ref());
        let tellings = Language::ALL.map(|language| telling(language, &report));
        let sample = (report.findings.verdict == Verdict::Accepted).then(|| BuiltInRoom::SAMPLE_2.room().into());
        let room = report.findings.counterexample.as_ref().map(|example| example.room.clone()).or(sample);
        Self::in_room(report.findings, room, tellings)
    }

    pub fn of_room(report: RoomReport) -> Self {
        let tellings = Language::ALL.map(|language| telling_of_room(language, &report));
        Self { is_of_one_room: true, ..Self::in_room(report.findings, Some(report.room), tellings) }
    }

    fn in_room(findings: Findings, room: Option<Arc<Room>>, [english, korean]: [Telling; 2]) -> Self {
        let example = findings.counterexample.as_ref();
        let scene = room.map(|room| {
            let timeline = Timeline::new(room, Wording::Classic);
            Scene::of_tick(&timeline, &if example.is_some() { timeline.at(0) } else { timeline.end() })
        });
        let walkthrough =
            example.and_then(|example| Some(Walkthrough::new(example.trace.clone().ok()?, example.path.clone())));
        let first_marked = findings.marked_lines().first().copied().unwrap_or(1);
        Self {
            scene,
            listing: findings.source.clone().map(|source| Listing::new(source, first_marked).into()),
            walkthrough: walkthrough.map(Arc::new),
            follows_a_pass: false,
            is_of_one_room: false,
            english,
            korean,
            findings,
        }
    }

    /// The room that it fails, the one that it has just come to pass, or sample 2 once it is accepted.
    pub fn room(&self) -> Option<Arc<Room>> {
        self.scene.as_ref().map(|scene| scene.room.clone())
    }

    pub fn is_accepted(&self) -> bool {
        self.findings.verdict == Verdict::Accepted && !self.is_of_one_room
    }

    /// It ran out of time, and was not seen to go round for ever.
    pub fn may_need_time(&self) -> bool {
        self.findings.verdict == Verdict::TimeLimit && self.walkthrough.is_none()
    }

    pub fn telling(&self, language: Language) -> &Telling {
        match language {
            Language::English => &self.english,
            Language::Korean => &self.korean,
        }
    }
}
