//! Tests of the facts that are found in a program's output and in a compiler's.

use super::{SUITE, judged, output, prints, trial};
use crate::judge::code::files::OpenedFiles;
use crate::judge::facts::{crash_line, of_all_rooms, of_one_room, of_rejection, warned_line};
use crate::judge::reading::Reading;
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::{End, Fact};
use crate::rules::solve;

#[test]
fn silence_and_sameness_are_said_only_of_every_room() {
    let writes = OpenedFiles { reads_on_line: None, writes_on_line: Some(4) };
    assert_eq!(of_all_rooms(&judged(|_| prints("\n")), writes), [Fact::PrintsNothing, Fact::WritesAFile { line: 4 }]);
    assert_eq!(of_all_rooms(&judged(|_| prints(57)), writes), [Fact::SameForEveryRoom]);
    assert_eq!(of_all_rooms(&judged(|room| prints(solve(room).min(2))), writes), []);
    assert_eq!(of_all_rooms(&judged(|_| output(End::Signalled(11), "", "")), writes), []);
}

#[test]
fn what_comes_with_an_answer_is_named() {
    let fact = |end, text, reading| of_one_room(&trial(SUITE[0].room.clone(), output(end, text, "")), reading);
    assert_eq!(fact(End::TimedOut, "1\n", Reading::Whole), Some(Fact::DoesNotExit { was_right: true }));
    assert_eq!(fact(End::Exited(0), "1\n2\n", Reading::FirstAlone), Some(Fact::AnswersRepeatedly { times: 2 }));
    assert_eq!(fact(End::Exited(0), "at 1 1\n3\n", Reading::LastAlone), Some(Fact::ExtraOutput { answer: Some(3) }));
    assert_eq!(fact(End::Exited(0), "count: 1\n3\n", Reading::LastAlone), Some(Fact::ExtraOutput { answer: None }));
    assert_eq!(fact(End::Exited(0), "2\n3\nend\n", Reading::LastAlone), Some(Fact::ExtraOutput { answer: None }));
    assert_eq!(fact(End::Exited(0), "3\n", Reading::LastAlone), None);
}

#[test]
fn a_rejection_names_its_line_and_a_character_from_a_blog() {
    let source =
        Source::new(SourceLanguage::C, "a.c".into(), "int 방; // \u{a0}\r\nchar *s = \"\u{a0}\"\r\nint\u{a0}n;\r\n");
    let facts = |line| of_rejection(&source, &format!("a.c:1:1: warning: unused\na.c:{line}:4: error: stray"));
    assert_eq!([1, 2].map(facts), [[Fact::RejectedOn { line: 1 }], [Fact::RejectedOn { line: 2 }]]);
    assert_eq!(facts(3), [Fact::OddCharacter { line: 3, character: '\u{a0}' }]);
    assert_eq!(of_rejection(&source, "undefined reference to `main'"), []);
}

#[test]
fn a_crash_is_on_the_innermost_line_of_the_program_itself() {
    let line = |language, name: &str, stderr| {
        let source = Source::new(language, name.into(), &"\n".repeat(50));
        crash_line(&source, &trial(SUITE[0].room.clone(), output(End::Exited(1), "", stderr)))
    };
    let python =
        "File \"a.py\", line 30, in <module>\nFile \"a.py\", line 12, in go\nFile \"/lib/data.py\", line 7, in get";
    assert_eq!(line(SourceLanguage::Python, "a.py", python), Some(12));
    let java = "at java.util.Scanner.next(Scanner.java:14)\nat Main.go(a.java:9)\nat Main.main(a.java:31)";
    assert_eq!(line(SourceLanguage::Java, "a.java", java), Some(9));
}

#[test]
fn only_a_telling_warning_names_a_line() {
    let source = Source::new(SourceLanguage::C, "a.c".into(), &"\n".repeat(20));
    let unused = "a.c:3:9: warning: unused variable 'k' [-Wunused-variable]\n";
    let empty = "a.c:12:15: warning: suggest braces around empty body in an 'if' statement [-Wempty-body]\n";
    assert_eq!(warned_line(&source, unused), None);
    assert_eq!(warned_line(&source, &format!("{unused}{empty}")), Some(12));
}
