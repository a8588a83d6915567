//! The source asks for every message in `assets/locales`, and for no other.

use crate::sources;
use std::collections::BTreeSet;

/// Gives the id of each English message. A unit test checks that the Korean ones have the same ids.
fn message_ids() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/en")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let first_lines = text.lines().filter(|line| !line.starts_with(' '));
        ids.extend(first_lines.filter_map(|line| line.split_once(" = ")).map(|(id, _)| id.to_owned()));
    }
    ids
}

/// Every string in the source that could be an id.
fn literals() -> BTreeSet<String> {
    let literal = regex_lite::Regex::new(r#""([a-z][a-zA-Z0-9-]*)""#).unwrap();
    let sources = sources("");
    sources.iter().flat_map(|(_, text)| literal.captures_iter(text)).map(|found| found[1].to_owned()).collect()
}

/// Ids are written whole, except those that add a fixed part to the id of a lesson, a misreading or an option.
#[test]
fn every_message_is_used() {
    let literals = literals();
    let options: String = sources("cli").into_iter().map(|(_, text)| text.to_lowercase().replace('_', "-")).collect();
    let is_used = |id: &str| {
        let parts = ["-does", "-thought", "-rule", "-code", "-cure", "-note", "-caption", "-task", "-clue", "-moral"];
        let stem = parts.into_iter().find_map(|part| id.strip_suffix(part)).unwrap_or(id);
        let stem = stem.strip_prefix("lesson-").unwrap_or(stem);
        let is_help = id.strip_prefix("help-").is_some_and(|option| options.contains(option));
        literals.contains(id) || literals.contains(stem) || is_help
    };
    let unused: Vec<_> = message_ids().into_iter().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "nothing says {unused:?}");
}

#[test]
fn every_message_that_is_asked_for_exists() {
    let calls = r"(say!\(\s*[\w.()]+,|tell_message\(world,|\.(say|press|switch|hint|caption|add|keys)\()";
    let call = regex_lite::Regex::new(&format!(r#"{calls}\s*"(?<id>[a-z][a-zA-Z0-9-]*)""#)).unwrap();
    let messages = message_ids();
    let sources = sources("");
    let ids: Vec<_> = sources.iter().flat_map(|(_, text)| call.captures_iter(text)).collect();
    assert!(ids.len() > messages.len() / 3);
    for found in ids {
        assert!(messages.contains(&found["id"]), "there is no message {}", &found["id"]);
    }
}
