//! Tests that a mutant stays confined when it is built and traced as an ordinary program is.

use super::RUNNER;
use crate::judge::CheckOptions;
use crate::judge::examine::walk_through;
use crate::judge::source::{Source, SourceLanguage};
use crate::rooms::built_in::BuiltInRoom;
use futures_lite::future::block_on;
use std::fs;

#[test]
#[cfg(unix)]
#[ignore = "needs Python, C and C++"]
fn a_mutant_is_followed_under_its_own_names_and_runs_no_other_program() {
    let folder = tempfile::tempdir().unwrap();
    let touch = format!("system(\"touch {}\")", folder.path().join("mark").display());
    let c = include_str!("../../../../../tests/programs/right/scanf.c");
    let c = format!("#include <stdlib.h>\n{}", c.replace("printf(", &format!("{touch}; printf(")));
    let python = format!("{}import os\nos.{touch}\n", include_str!("../../../../../assets/solutions/classic.py"));
    for (language, text) in [(SourceLanguage::C, &c), (SourceLanguage::Cpp, &c), (SourceLanguage::Python, &python)] {
        let mutant = Source::new(language, "a".into(), "").mutant(text);
        let run = block_on(walk_through(
            &*RUNNER,
            mutant.into(),
            BuiltInRoom::SAMPLE_2.room().into(),
            CheckOptions::default(),
        ));
        let trace = run.unwrap().unwrap().trace;
        assert_eq!([&trace.variables.row, &trace.variables.col].map(ToString::to_string), ["r", "c"]);
        let printing = text.lines().position(|line| line.contains("print")).unwrap() + 1;
        assert!(trace.marks.contains_key(&printing), "its lines keep their numbers");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
