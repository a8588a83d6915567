//! A check's report, made ready for the screen. Preparing it takes a while, so the check's job does that too.

use super::listing::Listing;
use crate::judge::trace::Walkthrough;
use crate::judge::{Findings, Report, RoomReport, Verdict};
use crate::picture::scene::Scene;
use crate::rooms::built_in::BuiltInRoom;
use crate::rules::{Room, Timeline, Wording};
use crate::words::messages::Language;
use crate::words::sentences::report::window::{WindowReport, room_report, window_report};
use crate::words::text::file_name;
use std::sync::Arc;

/// All that the screen shows of one check.
pub struct CheckOutcome {
    pub findings: Findings,
    /// Whether only the room that failed last time has been run so far.
    pub is_of_one_room: bool,
    /// What the board shows when there is no walkthrough.
    pub scene: Option<Scene>,
    pub listing: Option<Arc<Listing>>,
    pub walkthrough: Option<Arc<Walkthrough>>,
    /// Whether the room that failed last time has passed, and the program now fails another.
    pub follows_a_pass: bool,
    /// The report is put into words in both languages, since the user can switch at any time.
    english: WindowReport,
    korean: WindowReport,
}

impl CheckOutcome {
    /// Prepares the report of a whole check.
    pub fn new(mut report: Report) -> Self {
        report.findings.program = file_name(report.findings.program.as_ref());
        let english = window_report(Language::English, &report);
        let korean = window_report(Language::Korean, &report);
        let findings = report.findings;
        let room = if let Some(example) = &findings.counterexample {
            Some(example.room.clone())
        } else if findings.verdict == Verdict::Accepted {
            Some(BuiltInRoom::SAMPLE_2.room().into())
        } else {
            None
        };
        Self::in_room(findings, room, english, korean)
    }

    /// Prepares the report of the one room that was run ahead of the whole check.
    pub fn of_room(report: RoomReport) -> Self {
        let english = room_report(Language::English, &report);
        let korean = room_report(Language::Korean, &report);
        Self { is_of_one_room: true, ..Self::in_room(report.findings, Some(report.room), english, korean) }
    }

    fn in_room(findings: Findings, room: Option<Arc<Room>>, english: WindowReport, korean: WindowReport) -> Self {
        let example = findings.counterexample.as_ref();
        // A room that the program fails is shown at its start, and a room that it passes is shown cleaned.
        let scene = room.map(|room| {
            let timeline = Timeline::new(room, Wording::Classic);
            let moment = if example.is_some() { timeline.at(0) } else { timeline.end() };
            Scene::of_tick(&timeline, &moment)
        });
        let walkthrough = if let Some(example) = example
            && let Ok(trace) = &example.trace
        {
            Some(Arc::new(Walkthrough::new(trace.clone(), example.path.clone())))
        } else {
            None
        };
        let first_marked = findings.marked_lines().first().copied().unwrap_or(1);
        Self {
            scene,
            listing: findings.source.clone().map(|source| Listing::new(source, first_marked).into()),
            walkthrough,
            follows_a_pass: false,
            is_of_one_room: false,
            english,
            korean,
            findings,
        }
    }

    /// Returns the room on the board: the room that the program fails or has just come to pass,
    /// or sample 2 once it is accepted.
    pub fn room(&self) -> Option<Arc<Room>> {
        self.scene.as_ref().map(|scene| scene.room.clone())
    }

    /// Tests whether the program has passed the whole suite.
    pub fn is_accepted(&self) -> bool {
        self.findings.verdict == Verdict::Accepted && !self.is_of_one_room
    }

    /// Tests whether a longer time limit might help: the program timed out, and was not seen to loop for ever.
    pub fn may_need_time(&self) -> bool {
        self.findings.verdict == Verdict::TimeLimit && self.walkthrough.is_none()
    }

    /// Returns the report in words.
    pub fn window_report(&self, language: Language) -> &WindowReport {
        match language {
            Language::English => &self.english,
            Language::Korean => &self.korean,
        }
    }
}
