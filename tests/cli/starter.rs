//! `check` on a starter file to which no code has been added.

use crate::class::{folder_of, run_in};
use crate::run;
use crate::support::sweep::sample;
use serde_json::{Value, json};
use std::fs;

fn starter(options: &str) -> String {
    run(&format!("solution {options} --starter"), "").success()
}

#[test]
#[ignore = "needs python3, C++ and Java"]
fn a_starter_is_not_begun_however_it_was_saved() {
    let folder = folder_of(&[]);
    for (written_in, name) in [("python", "a.py"), ("cpp", "a.cpp"), ("java", "Main.java")] {
        let korean = starter(&format!("{written_in} --lang ko --wording 2023")).replace('\n', "\r\n");
        let header = if written_in == "python" { "\"\"\"Kim\n\"\"\"\n# 3\n" } else { "/* Kim\n*/\n" };
        let files = [
            encoding_rs::EUC_KR.encode(&korean).0.into_owned(),
            format!("\u{feff}{header}{}", starter(written_in)).into_bytes(),
            format!("\u{feff}{korean}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for bytes in sample(if written_in == "python" { 3 } else { 1 }, files) {
            fs::write(folder.path().join(name), bytes).unwrap();
            let ran = run_in(&folder, &format!("check {name} --json"));
            let expected = json!({
                "program": name, "verdict": "WA", "passed": 0, "total": 0, "counterexample": null, "diagnosis": null,
                "first_wrong_move": null, "trace": null, "cut_short": false, "suspect": null, "fix": null,
                "not_begun": true,
                "search": "skipped",
            });
            let report: Value = serde_json::from_str(&ran.out).unwrap();
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(&report[field], value, "{field} in {}", ran.out);
            }
            assert_eq!(ran.code, 1);
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn a_class_tells_the_starter_from_a_begun_program_and_prints_a_sheet_only_for_that() {
    let untouched = starter("python");
    let begun = untouched.replace("count = 0", "count = 1");
    let right = run("solution python", "").success();
    let folder = folder_of(&[("c/a.py", &untouched), ("c/b.py", &begun), ("c/c.py", &right)]);
    let alone = run_in(&folder, "check c/a.py");
    assert!(alone.out.starts_with("c/a.py: Not begun\nThis is still the starter") && !alone.out.contains("Diagnosis"));

    let ran = run_in(&folder, "check c --html t.html --no-fix");
    for (row, verdict) in ran.rows().zip(["Not begun", "Wrong answer", "Accepted"]) {
        assert!(row.contains(verdict), "{row}");
    }
    assert!(ran.out.contains("1 of 3 accepted.") && ran.out.contains("  1  Not begun\n     c/a.py\n"), "{}", ran.out);
    let html = fs::read_to_string(folder.path().join("t.html")).unwrap();
    assert!(html.contains("<b>Not begun</b>") && html.contains("<h2>c/b.py: Wrong answer"));
    assert_eq!(["class=\"page report\"", "href=\"#"].map(|part| html.matches(part).count()), [1, 1]);
}
