//! Describes a class's results: a row for each program, and a tally of what went wrong.

use super::diagnosis::{Naming, qualified};
use super::{Names, Tone, check_error_in_brief, facts, fix, verdict};
use crate::judge::{Cause, ClassEntry, End, Fact, Findings, Verdict};
use crate::lesson::misreading::Misreading;
use crate::rooms::link::{self, Link};
use crate::words::messages::{Language, say};
use crate::words::text::clip;
use std::cmp::Reverse;

/// A row quotes at most this many characters of a program's output.
const LONGEST_OUTPUT: usize = 12;

pub fn headings(language: Language) -> [String; 4] {
    ["column-program", "column-verdict", "column-passed", "column-diagnosis"].map(|id| say!(language, id))
}

/// Returns one program's cells, in the order of the [`headings`], and the tone of its verdict.
pub fn row(language: Language, marked: &ClassEntry, naming: Naming, names: Names) -> ([String; 4], Tone) {
    let name = names.learner(language, &marked.name, marked.number);
    let report = match &marked.result {
        Ok(report) => report,
        Err(error) => {
            let reason = check_error_in_brief(language, error, names);
            return ([name, say!(language, "not-checked"), "-".into(), reason], Tone::Plain);
        }
    };
    let (verdict, tone) = verdict(language, &report.findings);
    let mut passed = match report.tally.total {
        0 => "-".into(),
        total => format!("{}/{total}", report.tally.passed),
    };
    if report.tally.is_cut_short {
        passed = say!(language, "cut-short-cell", count = passed);
    }
    let mut diagnosis = in_brief(language, &report.findings, naming, names);
    if report.findings.fix().is_some()
        && let Some((title, _)) = fix::line_hint(language, &report.findings)
    {
        diagnosis = format!("{diagnosis}. {title}");
    }
    ([name, verdict, passed, diagnosis], tone)
}

/// Says in a few words what is wrong with a program, and where.
fn in_brief(language: Language, findings: &Findings, naming: Naming, names: Names) -> String {
    let mut phrases = reasons(language, findings, names);
    if let Some(diagnosis) = findings.diagnosis {
        phrases.push(qualified(language, diagnosis, naming.name(language, diagnosis.cause)));
    } else if let Some(example) = &findings.counterexample
        && example.end == End::Exited(0)
    {
        let expected = example.expected.to_string();
        phrases.push(match example.actual.lines().next() {
            None => say!(language, "brief-prints-nothing"),
            Some(_) if names == Names::Hidden => say!(language, "brief-wrong-output-unquoted"),
            Some(line) => {
                say!(language, "brief-wrong-output", actual = clip(line, LONGEST_OUTPUT), expected = expected)
            }
        });
    }
    if let Some(wrong) = findings.wrong_move() {
        let line = findings.seen_suspect().unwrap_or(wrong.line);
        phrases.push(say!(language, "move-and-line", number = wrong.number, line = line));
    } else if let Some(line) = findings.facts.iter().find_map(Fact::line) {
        phrases.push(say!(language, "brief-line", line = line));
    }
    if phrases.is_empty() { "-".into() } else { phrases.join("; ") }
}

/// Describes each fact that is by itself a reason to fail. A learner may have named a file or a function after
/// themselves.
fn reasons(language: Language, findings: &Findings, names: Names) -> Vec<String> {
    let reason = |fact: &Fact| match (fact, names) {
        (Fact::NeedsNeighbour { .. }, Names::Hidden) => Some(say!(language, "brief-needs-a-second-file")),
        (Fact::NeverCalled { .. }, Names::Hidden) => Some(say!(language, "brief-function-never-called")),
        _ => facts::reason(language, fact),
    };
    findings.facts.iter().filter_map(reason).collect()
}

/// Explains the star on a count that was cut short. Returns `None` if no row has one.
pub fn footnote(language: Language, class: &[ClassEntry]) -> Option<String> {
    let is_cut_short = |marked: &ClassEntry| marked.result.as_ref().is_ok_and(|report| report.tally.is_cut_short);
    class.iter().any(is_cut_short).then(|| say!(language, "cut-short-footnote"))
}

/// Says how many programs were accepted, and how many could not be checked.
pub fn score(language: Language, class: &[ClassEntry]) -> String {
    let verdicts = || class.iter().filter_map(|marked| Some(marked.result.as_ref().ok()?.findings.verdict));
    let accepted = verdicts().filter(|verdict| *verdict == Verdict::Accepted).count();
    let score = say!(language, "class-score", accepted = accepted, of = verdicts().count());
    match class.len() - verdicts().count() {
        0 => score,
        count => format!("{score} {}", say!(language, "class-unchecked", count = count)),
    }
}

/// A misreading or a kind of fault, and the programs that have it.
pub struct SharedFault {
    pub name: String,
    pub misreading: Option<Misreading>,
    /// Holds the programs' names. A name has a caveat if its diagnosis does not fit every room.
    pub programs: Vec<String>,
}

/// Groups a class's programs by what is wrong, the commonest trouble first. A program with two faults is under both.
pub fn tally(language: Language, class: &[ClassEntry], naming: Naming, names: Names) -> Vec<SharedFault> {
    let mut class: Vec<_> = class.iter().collect();
    if names == Names::Hidden {
        class.sort_by_key(|marked| marked.number);
    }
    let mut tally: Vec<SharedFault> = Vec::new();
    for marked in class {
        let Ok(report) = &marked.result else { continue };
        let learner = names.learner(language, &marked.name, marked.number);
        for trouble in troubles(language, &learner, &report.findings, naming, names) {
            match tally.iter_mut().find(|known| known.name == trouble.name) {
                Some(known) => known.programs.extend(trouble.programs),
                None => tally.push(trouble),
            }
        }
    }
    tally.sort_by_key(|trouble| (Reverse(trouble.programs.len()), trouble.misreading.is_none()));
    tally
}

/// Returns one program's troubles: its facts and diagnosed causes, or else just its verdict.
fn troubles(language: Language, program: &str, findings: &Findings, naming: Naming, names: Names) -> Vec<SharedFault> {
    if findings.verdict == Verdict::Accepted {
        return Vec::new();
    }
    let plain = |name| SharedFault { name, misreading: None, programs: vec![program.into()] };
    let mut troubles: Vec<_> = reasons(language, findings, names).into_iter().map(plain).collect();
    if let Some(diagnosis) = findings.diagnosis {
        for cause in [diagnosis.cause].into_iter().chain(diagnosis.also) {
            troubles.push(SharedFault {
                name: naming.name(language, cause),
                misreading: if let Cause::Misreading(misreading) = cause { Some(misreading) } else { None },
                programs: vec![qualified(language, diagnosis, program.into())],
            });
        }
    }
    if troubles.is_empty() {
        troubles.push(plain(match findings.verdict {
            Verdict::WrongAnswer if !findings.is_not_begun => say!(language, "wrong-without-diagnosis"),
            _ => verdict(language, findings).0,
        }));
    }
    troubles
}

/// Returns a link that shows a misreading on the site, or a command if this build knows of no site.
/// Neither contains any of a user's data.
pub fn way_to_show(misreading: Misreading) -> String {
    let fragment = Link::to_misreading(misreading).fragment().unwrap_or_default();
    match link::site() {
        Some(site) => format!("{site}#{fragment}"),
        None => format!("robovac \"#{fragment}\""),
    }
}
