//! A class's results in words: a row for each program, and a tally of what went wrong.

use super::{Tone, check_error_in_brief, facts, fix, in_brief, named, qualified, verdict};
use crate::judge::{Cause, Findings, Marked, Verdict};
use crate::lesson::misreading::Misreading;
use crate::rooms::link::{self, Link};
use crate::words::messages::{Language, say};
use std::cmp::Reverse;

pub fn headings(language: Language) -> [String; 4] {
    ["column-program", "column-verdict", "column-passed", "column-diagnosis"].map(|id| say!(language, id))
}

/// What goes under the [`headings`], with the tone of its verdict.
pub fn row(language: Language, Marked { name, result }: &Marked) -> ([String; 4], Tone) {
    let report = match result {
        Ok(report) => report,
        Err(error) => {
            let reason = check_error_in_brief(language, error);
            return ([name.clone(), say!(language, "not-checked"), "-".into(), reason], Tone::Plain);
        }
    };
    let (verdict, tone) = verdict(language, report.findings.verdict);
    let mut passed = match report.tally.total {
        0 => "-".into(),
        total => format!("{}/{total}", report.tally.passed),
    };
    if report.tally.is_cut_short {
        passed = say!(language, "cut-short-cell", count = passed);
    }
    let mut diagnosis = in_brief(language, &report.findings);
    if let Some((title, _)) = fix::the_line(language, &report.findings).filter(|_| report.findings.fix().is_some()) {
        diagnosis = format!("{diagnosis}. {title}");
    }
    ([name.clone(), verdict, passed, diagnosis], tone)
}

/// What the star on a count means, if any has one.
pub fn footnote(language: Language, class: &[Marked]) -> Option<String> {
    let is_cut_short = |marked: &Marked| marked.result.as_ref().is_ok_and(|report| report.tally.is_cut_short);
    class.iter().any(is_cut_short).then(|| say!(language, "cut-short-footnote"))
}

pub fn score(language: Language, class: &[Marked]) -> String {
    let verdicts = || class.iter().filter_map(|marked| Some(marked.result.as_ref().ok()?.findings.verdict));
    let accepted = verdicts().filter(|verdict| *verdict == Verdict::Accepted).count();
    let score = say!(language, "class-score", accepted = accepted, of = verdicts().count());
    match class.len() - verdicts().count() {
        0 => score,
        count => format!("{score} {}", say!(language, "class-unchecked", count = count)),
    }
}

/// A misreading or a kind of fault, and the programs that have it.
pub struct Trouble {
    pub name: String,
    pub misreading: Option<Misreading>,
    /// Each with a caveat, unless its diagnosis fits every room.
    pub programs: Vec<String>,
}

/// The commonest first. A program with two faults is under both.
pub fn tally(language: Language, class: &[Marked]) -> Vec<Trouble> {
    let mut tally: Vec<Trouble> = Vec::new();
    let checked = class.iter().filter_map(|marked| Some((&marked.name, &marked.result.as_ref().ok()?.findings)));
    for trouble in checked.flat_map(|(name, findings)| troubles(language, name, findings)) {
        match tally.iter_mut().find(|known| known.name == trouble.name) {
            Some(known) => known.programs.extend(trouble.programs),
            None => tally.push(trouble),
        }
    }
    tally.sort_by_key(|trouble| (Reverse(trouble.programs.len()), trouble.misreading.is_none()));
    tally
}

fn troubles(language: Language, program: &str, findings: &Findings) -> Vec<Trouble> {
    let plain = |name| Trouble { name, misreading: None, programs: vec![program.into()] };
    let mut troubles: Vec<_> =
        findings.facts.iter().filter_map(|fact| facts::reason(language, fact)).map(plain).collect();
    if let Some(diagnosis) = findings.diagnosis {
        troubles.extend([diagnosis.cause].into_iter().chain(diagnosis.also).map(|cause| Trouble {
            name: named(language, cause),
            misreading: if let Cause::Misreading(misreading) = cause { Some(misreading) } else { None },
            programs: vec![qualified(language, diagnosis, program.into())],
        }));
    }
    match findings.verdict {
        Verdict::Accepted => Vec::new(),
        _ if !troubles.is_empty() => troubles,
        Verdict::WrongAnswer => vec![plain(say!(language, "wrong-without-diagnosis"))],
        other => vec![plain(verdict(language, other).0)],
    }
}

/// A link to the site if this build knows of one, and otherwise a command. Neither holds anything of a user's.
pub fn way_to_show(misreading: Misreading) -> String {
    let fragment = Link::to_misreading(misreading).fragment().unwrap_or_default();
    match link::site() {
        Some(site) => format!("{site}#{fragment}"),
        None => format!("robovac \"#{fragment}\""),
    }
}
