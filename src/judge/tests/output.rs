//! Tests of how a process's output and exit status are understood.

use super::{output, prints};
use crate::judge::output::{Crash, End};
use crate::judge::reading::Reading;
use crate::system::Os;

#[test]
fn an_answer_is_one_number_with_only_space_round_it() {
    let gap = " ".repeat(100_000);
    for right in ["57".into(), "57\r\n".into(), "\n 57 \r".into(), format!("{gap}57"), format!("57{gap}\n")] {
        assert_eq!(Reading::Whole.answer(&prints(right)), Some(57));
    }
    for wrong in
        ["5\r7".into(), "5\u{1b}7".into(), "5\u{0}7".into(), format!("57{gap}junk{gap}"), format!("{gap}1{gap}57")]
    {
        assert_eq!(Reading::Whole.answer(&prints(wrong)), None);
    }
}

#[test]
fn a_number_among_other_output_is_an_answer_only_if_the_run_ended_normally() {
    let answer = |end| Reading::LastAlone.answer(&output(end, "cleaning\n57\n", ""));
    assert_eq!([End::Exited(0), End::Exited(1), End::TimedOut].map(answer), [Some(57), None, None]);
}

#[test]
fn each_system_has_its_own_numbers_for_a_crash() {
    let cases = [
        (Os::Windows, End::Exited(-1_073_741_571), Some(Crash::StackOverflow)),
        (Os::Windows, End::Exited(-1_073_741_819), Some(Crash::BadMemoryAccess)),
        (Os::Windows, End::Exited(-1_073_740_791), Some(Crash::Aborted)),
        (Os::Windows, End::Exited(1), None),
        (Os::Mac, End::Signalled(10), Some(Crash::BadMemoryAccess)),
        (Os::Linux, End::Signalled(7), Some(Crash::BadMemoryAccess)),
        (Os::Linux, End::Signalled(10), None),
    ];
    for (os, end, crash) in cases {
        assert_eq!(end.crash_on(os), crash, "{end:?} on {os:?}");
    }
}
