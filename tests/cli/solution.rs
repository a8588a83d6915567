use crate::check::check;
use crate::support::sweep::sample;
use crate::{finish, robovac};

fn printed(words: &[&str]) -> String {
    finish(robovac([&["solution"], words].concat()), "").success()
}

#[test]
fn it_prints_a_clean_program_with_comments_in_the_users_language() {
    for (language, comment) in [("en", "# d = 0, 1, 2, 3 is north"), ("ko", "# d = 0, 1, 2, 3은 북")] {
        let program = printed(&["python", "--lang", language]);
        assert!(program.contains(comment) && program.contains("  # 2a\n") && program.ends_with("print(count)\n"));
        assert!(!program.contains(['@', '{']) && !program.contains(" \n"));
    }
    assert!(printed(&["cpp", "--wording", "2023"]).contains("// 3-1\n"));
    assert!(printed(&["java", "--starter"]).contains("        //   2c  4 turns made, and floor behind"));
    finish(robovac(["solution", "rust"]), "").assert_refused("python, cpp, java");
}

#[test]
#[ignore = "needs Python, C++ and Java"]
fn every_solution_is_accepted_and_every_starter_runs() {
    let folder = tempfile::tempdir().unwrap();
    for (language, name) in sample(1, [("python", "a.py"), ("cpp", "a.cpp"), ("java", "Main.java")]) {
        for (options, verdict) in
            [(&["--wording", "classic"][..], "AC"), (&["--wording", "2023"], "AC"), (&["--starter"], "WA")]
        {
            let path = folder.path().join(name);
            std::fs::write(&path, printed(&[&[language, "--lang", "ko"], options].concat())).unwrap();
            assert_eq!(check(&path)["verdict"], verdict, "{language} {options:?}");
        }
    }
}
