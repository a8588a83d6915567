use super::Language;
use crate::sources::sources;
use std::collections::{BTreeMap, BTreeSet};

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in language.source().lines().filter(|line| !line.is_empty()) {
        id = line.split_once(" = ").filter(|_| !line.starts_with(' ')).map_or(id, |(id, _)| id);
        messages.entry(id).or_default().extend(line.split('$').skip(1).filter_map(|rest| rest.split(' ').next()));
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    assert_eq!(messages(Language::English), messages(Language::Korean));
}

#[test]
fn every_message_formats_and_every_korean_sentence_is_in_korean() {
    for (id, variables) in messages(Language::English) {
        let [english, korean] = Language::ALL
            .map(|language| language.message(id, variables.iter().map(|name| (*name, 2.into())).collect()));
        assert!(!english.contains('{') && !korean.contains('{'), "{id}");
        let is_sentence = english.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).count() > 1;
        assert!(!is_sentence || korean.contains(|c| ('가'..='힣').contains(&c)), "{id}");
    }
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
    let unused: Vec<_> = messages(Language::English).into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "nothing says {unused:?}");
}

#[test]
fn every_message_that_is_asked_for_exists() {
    let calls = r"(say!\(\s*[\w.()]+,|tell_message\(world,|\.(say|press|switch|hint|caption|add|keys)\()";
    let call = regex_lite::Regex::new(&format!(r#"{calls}\s*"(?<id>[a-z][a-zA-Z0-9-]*)""#)).unwrap();
    let messages = messages(Language::English);
    let sources = sources("");
    let ids: Vec<_> = sources.iter().flat_map(|(_, text)| call.captures_iter(text)).collect();
    assert!(ids.len() > messages.len() / 3);
    for found in ids {
        assert!(messages.contains_key(&found["id"]), "there is no message {}", &found["id"]);
    }
}

#[test]
fn no_coordinate_can_break_across_lines() {
    let breakable = regex_lite::Regex::new(r#"\([^()"]{1,6}, [^()"]{1,6}\)"#).unwrap();
    for language in Language::ALL {
        assert_eq!(breakable.find(language.source()).map(|found| found.as_str()), None);
        assert!(!super::say!(language, "fate-wall", cell = crate::rules::Cell::new(5, 6)).contains(", 6"));
    }
}

#[test]
fn the_korean_keeps_to_the_words_of_the_problem() {
    for word in ["더러", "더럽", "깨끗", "살핀", "살핍", "구판", "판본", "소용돌이", "놓칩", "갈립"]
    {
        assert!(!Language::Korean.source().contains(word), "{word}");
    }
}
