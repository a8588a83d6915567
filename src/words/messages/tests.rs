use super::Language;
use std::collections::{BTreeMap, BTreeSet};

/// Maps each message's id to the variables that the message uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in language.source().lines().filter(|line| !line.is_empty()) {
        // An indented line continues the message above it.
        if !line.starts_with(' ')
            && let Some((new_id, _)) = line.split_once(" = ")
        {
            id = new_id;
        }
        let variables = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        messages.entry(id).or_default().extend(variables);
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
        let arguments = || variables.iter().map(|name| (*name, 2.into())).collect();
        let english = Language::English.message(id, arguments());
        let korean = Language::Korean.message(id, arguments());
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
fn a_korean_report_has_one_word_for_a_room_and_one_way_to_count_moves() {
    for id in ["all-passed", "some-passed", "cut-short-rooms", "cut-short-footnote", "fix-was-tested", "fits-exactly"] {
        let arguments = messages(Language::Korean)[id].iter().map(|name| (*name, 2.into())).collect();
        let sentence = Language::Korean.message(id, arguments);
        assert!(sentence.contains('방') && !sentence.contains("테스트 케이스"), "{sentence}");
    }
    assert!(super::say!(Language::Korean, "wrong-move-title", number = 1_usize).starts_with("1번째 이동"));
}

#[test]
fn the_korean_keeps_to_the_words_of_the_problem() {
    for word in ["더러", "더럽", "깨끗", "살핀", "살핍", "구판", "판본", "소용돌이", "놓칩", "갈립"]
    {
        assert!(!Language::Korean.source().contains(word), "{word}");
    }
}
