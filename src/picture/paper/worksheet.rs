//! Worksheets to print: a sheet of rooms for each learner, and then the answer key for the teacher.

use super::{diagram, page};
use crate::input;
use crate::lesson::worksheet::{Level, Sheet, worked_example, wrong_answers};
use crate::rules::{Room, Timeline, Wording};
use crate::words::messages::{Language, say};
use crate::words::sentences::lesson::{self, Aspect};
use crate::words::sentences::rules;
use maud::{Markup, html};

/// The options that a set of worksheets is made with.
#[derive(Clone, Copy)]
pub struct Worksheets {
    pub level: Level,
    pub seed: u64,
    pub wording: Wording,
    pub language: Language,
}

impl Worksheets {
    /// Returns the HTML page. `sheets` must be those of this level and seed, since the key says how to make them again.
    pub fn page(self, sheets: &[Sheet]) -> String {
        let Self { level, seed, wording, language } = self;
        let command = format!(
            "robovac worksheet -o FILE.html --pupils {} --level {} --seed {seed} --wording {} --lang {}",
            sheets.len(),
            level.id(),
            wording.id(),
            language.id()
        );
        let body = html! {
            @for (number, sheet) in (1..).zip(sheets) { (self.sheet(number, sheet)) }
            section.page.key {
                h1 { (say!(language, "key-title")) }
                p { (lesson::level(language, level)) " " (say!(language, "key-how")) }
                p { (say!(language, "key-again")) " " code { (command) } }
                @for (number, sheet) in (1..).zip(sheets) {
                    section {
                        h2 { (self.sheet_name(number)) }
                        div.thirds { @for (number, room) in (1..).zip(sheet) { (self.solution(number, room)) } }
                    }
                }
            }
        };
        page(language, &say!(language, "problem-title"), body)
    }

    fn sheet_name(self, number: usize) -> String {
        say!(self.language, "sheet-number", number = number)
    }

    /// Lays out one learner's sheet: the worked example, the rules, and then the rooms.
    fn sheet(self, number: usize, sheet: &Sheet) -> Markup {
        let language = self.language;
        html! {
            section.page.sheet {
                header {
                    h1 { (say!(language, "problem-title")) }
                    span { (self.sheet_name(number)) }
                    span.name { (say!(language, "sheet-name")) span.blank {} }
                }
                (self.example())
                div.quarters {
                    (self.rules())
                    @for (number, room) in (1..).zip(sheet) { (self.exercise(number, room)) }
                }
            }
        }
    }

    /// Shows a tiny room that is solved already. It has no `data-room`, which marks the rooms to be solved.
    fn example(self) -> Markup {
        let timeline = Timeline::new(worked_example(), self.wording);
        html! {
            figure.example {
                (diagram::solved(&timeline))
                figcaption {
                    b { (say!(self.language, "sheet-example")) }
                    p { (say!(self.language, "sheet-example-how")) }
                }
            }
        }
    }

    fn rules(self) -> Markup {
        let Self { language, wording, .. } = self;
        html! {
            div.rules {
                p { b { (say!(language, "sheet-task")) } }
                p { (say!(language, "sheet-legend")) }
                p { (say!(language, "problem-rules", wording = wording.id())) }
                table {
                    @for rule in wording.rules() {
                        @let (condition, effect) = rules::rule(language, rule, wording);
                        tr { th { (rule.label(wording)) } td { (condition) " " (effect) } }
                    }
                }
                p { (say!(language, "sheet-terms")) }
            }
        }
    }

    /// Shows one room, with a blank for its answer.
    fn exercise(self, number: usize, room: &Room) -> Markup {
        let language = self.language;
        let start = room.start();
        html! {
            figure data-room=(input::write(room)) {
                figcaption {
                    b { (say!(language, "room-number", number = number)) }
                    " · "
                    (say!(language, "sheet-start", cell = start.cell, heading = rules::heading(language, start.heading)))
                }
                (diagram::room(room))
                p.answer { (say!(language, "sheet-answer")) span.blank {} }
            }
        }
    }

    /// Shows one room in the key: its answer, its path, and the wrong answers that the misreadings give.
    fn solution(self, number: usize, room: &Room) -> Markup {
        let language = self.language;
        let timeline = Timeline::new(room.clone(), self.wording);
        let end = timeline.end().robot;
        let name = |misreading| lesson::misreading(language, misreading, Aspect::Name);
        html! {
            figure data-room=(input::write(room)) data-answer=(end.cleaned()) {
                h3 { (say!(language, "key-answer-is", number = number, answer = end.cleaned(), cell = end.pose().cell)) }
                (diagram::solved(&timeline))
                table {
                    @for (count, misreadings) in wrong_answers(room, end.cleaned()) {
                        tr {
                            th { (count.map_or_else(|| say!(language, "key-no-end"), |count| count.to_string())) }
                            td { (misreadings.into_iter().map(name).collect::<Vec<_>>().join(" / ")) }
                        }
                    }
                }
            }
        }
    }
}
