use super::Language;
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
