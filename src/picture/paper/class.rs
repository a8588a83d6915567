//! A class as one page: the tally and the table, and then each wrong program's report on a page of its own.

use super::{diagram, page};
use crate::input;
use crate::judge::{ClassEntry, Report, Verdict};
use crate::rooms::link;
use crate::words::messages::{Language, say};
use crate::words::sentences::report::excerpt::{Emphasis, Excerpt};
use crate::words::sentences::report::{self, Block, Names, Naming, Tone, class, fix};
use crate::words::text::printable;
use maud::{Markup, html};

/// Returns the page. With `shows_changes`, each report includes the change that mends its program.
pub fn html(language: Language, class: &[ClassEntry], shows_changes: bool) -> String {
    let title = say!(language, "class-title");
    let body = html! {
        section.page.class {
            h1 { (title) }
            p { (class::score(language, class)) }
            (tally(language, class))
            (table(language, class))
        }
        @for (index, marked) in class.iter().enumerate() {
            @if let Some(report) = worth_a_sheet(marked) {
                section.page.report #(anchor(index)) { (learners_report(language, &marked.name, report, shows_changes)) }
            }
        }
    };
    page(language, &title, body)
}

/// Returns the program's report, unless that would say no more than its row of the table.
fn worth_a_sheet(marked: &ClassEntry) -> Option<&Report> {
    let report = marked.result.as_ref().ok()?;
    (report.findings.verdict != Verdict::Accepted && !report.findings.is_not_begun).then_some(report)
}

/// Returns the id by which a row of the table links to its report.
fn anchor(index: usize) -> String {
    format!("program-{}", index + 1)
}

/// Lists the class's troubles, each with the programs that have it.
fn tally(language: Language, class: &[ClassEntry]) -> Markup {
    let tally = class::tally(language, class, Naming::WithId, Names::Shown);
    html! {
        @if !tally.is_empty() { h2 { (say!(language, "tally-title")) } }
        table.listing {
            @for trouble in tally {
                tr {
                    th.short { (trouble.programs.len()) }
                    td {
                        b { (trouble.name) }
                        p { (trouble.programs.join(", ")) }
                        @if let Some(way) = trouble.misreading.map(class::way_to_show) {
                            (say!(language, "tally-show")) " "
                            @if link::site().is_some() { a href=(way) { (way) } } @else { code { (way) } }
                        }
                    }
                }
            }
        }
    }
}

/// Lists every program with its verdict.
fn table(language: Language, class: &[ClassEntry]) -> Markup {
    html! {
        h2 { (say!(language, "class-programs")) }
        table.listing {
            thead { tr { @for heading in class::headings(language) { th.short { (heading) } } } }
            @for (index, marked) in class.iter().enumerate() {
                @let ([name, verdict, passed, diagnosis], _) = class::row(language, marked, Naming::WithId, Names::Shown);
                tr {
                    td { @if worth_a_sheet(marked).is_some() { a href={ "#" (anchor(index)) } { (name) } } @else { (name) } }
                    td.short { (verdict) }
                    td.short { (passed) }
                    td { (diagnosis) }
                }
            }
        }
        @if let Some(footnote) = class::footnote(language, class) { p { (footnote) } }
    }
}

fn learners_report(language: Language, name: &str, report: &Report, shows_change: bool) -> Markup {
    let (verdict, _) = report::verdict(language, &report.findings);
    let blocks = report::page(language, report).into_iter().chain(fix::teachers_blocks(
        language,
        &report.findings,
        shows_change,
    ));
    html! {
        h2 { (name) ": " (verdict) }
        @for each in blocks { (block(&each)) }
    }
}

fn block(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Title(text, Tone::Plain) => h3 { (text) },
            // A coloured title is the verdict, which the page's own heading has already given.
            Block::Title(..) => {},
            Block::Text(text) => p { (text) },
            Block::Labelled(label, text) => p { b { (label) ":" } " " (text) },
            Block::Quoted(text) | Block::Patch(text) => pre { (printable(&text.replace("\r\n", "\n"))) },
            Block::Room(room) => div.room { (diagram::room(room)) pre { (input::write(room)) } },
            Block::Excerpt(excerpt) => (source(excerpt)),
        }
    }
}

/// Shows an excerpt of the learner's source, with a row of dots wherever lines are left out.
fn source(excerpt: &Excerpt) -> Markup {
    html! {
        table.source {
            @for (index, line) in excerpt.lines.iter().enumerate() {
                @if index > 0 && excerpt.lines[index - 1].number + 1 < line.number { tr { th { "⋮" } td {} } }
                tr.marked[line.emphasis != Emphasis::None].culprit[line.emphasis == Emphasis::Culprit] {
                    th { (line.number) }
                    td { code { (line.text) } @if !line.note.is_empty() { " " span.note { "← " (line.note) } } }
                }
            }
        }
    }
}
